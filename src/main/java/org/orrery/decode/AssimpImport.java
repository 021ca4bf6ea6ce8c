package org.orrery.decode;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.joml.Matrix4f;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;
import org.orrery.asset.AssetKind;

/** Reads a mesh file with Assimp and places it as Irrlicht would. Runs in the helper process. */
final class AssimpImport {
  private static final int STEPS =
      Assimp.aiProcess_ValidateDataStructure
          | Assimp.aiProcess_Triangulate
          | Assimp.aiProcess_SortByPType
          | Assimp.aiProcess_GenSmoothNormals
          | Assimp.aiProcess_GenUVCoords
          | Assimp.aiProcess_TransformUVCoords
          | Assimp.aiProcess_JoinIdenticalVertices;

  /** Generated normals keep edges sharper than this, in degrees. */
  private static final float CREASE = 45;

  private static final double FRAMES_A_SECOND = 25;
  private static final int MD2_FRAME_COUNT = 40;

  private final AIScene scene;
  private final String format;
  private final Map<Integer, PartBuilder> byMaterial = new TreeMap<>();

  private AssimpImport(AIScene scene, String format) {
    this.scene = scene;
    this.format = format;
  }

  static Imported read(Path file) throws IOException {
    String format = AssetKind.extension(file);
    AIPropertyStore settings = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
    Assimp.aiSetImportPropertyFloat(settings, Assimp.AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, CREASE);
    Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    AIScene scene =
        Assimp.aiImportFileExWithProperties(file.toString(), steps(format), null, settings);
    Assimp.aiReleasePropertyStore(settings);
    if (scene == null) {
      return Imported.refused(refusal(file, format));
    }
    try {
      return new AssimpImport(scene, format).convert(file);
    } finally {
      Assimp.aiReleaseImport(scene);
    }
  }

  private static int steps(String format) {
    return switch (format) {
      // The normals in STL files are often wrong, and never smooth.
      case "stl" -> STEPS | Assimp.aiProcess_ForceGenNormals;
      // PLY faces share vertices, which Assimp would give the normal of just one of them.
      case "ply" -> STEPS & ~Assimp.aiProcess_GenSmoothNormals;
      default -> STEPS;
    };
  }

  private static String refusal(Path file, String format) {
    String detail =
        Objects.requireNonNullElse(Assimp.aiGetErrorString(), "")
            .replace(file.getParent() + File.separator, "")
            .replaceAll("[\\s\\p{Cntrl}]+", " ")
            .strip();
    String reason = "it is not a valid ." + format + " file";
    return detail.isEmpty() || detail.length() > 120 ? reason : reason + " (" + detail + ")";
  }

  private Imported convert(Path file) throws IOException {
    collect(Objects.requireNonNull(scene.mRootNode()), placement());
    AssimpSurfaces surfaces = new AssimpSurfaces(scene, isGltf(), format.equals("obj"));
    List<Imported.Part> parts = new ArrayList<>();
    byMaterial.forEach((index, part) -> parts.add(part.build(surfaces.read(index, part.tinted()))));
    parts.removeIf(part -> part.indices().length == 0);
    if (parts.isEmpty()) {
      return Imported.refused("it holds no triangles");
    }
    return new Imported(parts, format.equals("md2") ? keyFrames(file) : animations(), null);
  }

  /** Takes Assimp's right-handed output to where Irrlicht puts the same file. */
  private Matrix4f placement() {
    return switch (format) {
      case "obj", "stl" -> new Matrix4f().scaling(-1, 1, 1);
      case "ply" -> new Matrix4f(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1);
      default -> new Matrix4f().scaling(1, 1, -1);
    };
  }

  private boolean isGltf() {
    return format.equals("gltf") || format.equals("glb");
  }

  private void collect(AINode node, Matrix4f parent) {
    Matrix4f local = new Matrix4f();
    local.set(MemoryUtil.memFloatBuffer(node.mTransformation().address(), 16)).transpose();
    Matrix4f world = parent.mul(local, new Matrix4f());
    IntBuffer meshes = node.mMeshes();
    for (int i = 0; meshes != null && i < meshes.limit(); i++) {
      AIMesh mesh = AIMesh.create(Objects.requireNonNull(scene.mMeshes()).get(meshes.get(i)));
      byMaterial
          .computeIfAbsent(mesh.mMaterialIndex(), index -> new PartBuilder(isGltf()))
          .add(mesh, world);
    }
    PointerBuffer children = node.mChildren();
    for (int i = 0; children != null && i < children.limit(); i++) {
      collect(AINode.create(children.get(i)), world);
    }
  }

  /** In X and B3D files a tick is a frame; the others count time. */
  private List<Imported.Animation> animations() {
    List<Imported.Animation> clips = new ArrayList<>();
    PointerBuffer animations = scene.mAnimations();
    for (int i = 0; animations != null && i < animations.limit(); i++) {
      AIAnimation animation = AIAnimation.create(animations.get(i));
      double frames = animation.mDuration();
      if (!format.equals("x") && !format.equals("b3d") && animation.mTicksPerSecond() > 0) {
        frames *= FRAMES_A_SECOND / animation.mTicksPerSecond();
      }
      // B3D numbers its frames from 1, so its last key is its count.
      int count = (int) Math.rint(frames + (format.equals("b3d") ? 0 : 1));
      clips.add(new Imported.Animation(animation.mName().dataString(), Math.max(1, count)));
    }
    return clips;
  }

  /** Assimp reads only the first pose of an MD2 file, so the count comes from the header. */
  private static List<Imported.Animation> keyFrames(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      ByteBuffer header = ByteBuffer.wrap(in.readNBytes(MD2_FRAME_COUNT + 4));
      int frames = header.order(ByteOrder.LITTLE_ENDIAN).getInt(MD2_FRAME_COUNT);
      return frames > 1 ? List.of(new Imported.Animation("", frames)) : List.of();
    }
  }
}

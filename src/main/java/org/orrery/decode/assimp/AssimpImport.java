package org.orrery.decode.assimp;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.joml.Matrix4f;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.orrery.asset.AssetKind;
import org.orrery.decode.mesh.ImportedMesh;

/** Reads a mesh file with Assimp and orients it as Irrlicht would. Runs in the helper process. */
public final class AssimpImport {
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

  private final AIScene scene;
  private final String format;

  private AssimpImport(AIScene scene, String format) {
    this.scene = scene;
    this.format = format;
  }

  public static ImportedMesh read(Path file) throws IOException {
    String format = AssetKind.extension(file);
    AIPropertyStore settings = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
    Assimp.aiSetImportPropertyFloat(settings, Assimp.AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, CREASE);
    Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    AIScene scene;
    try {
      scene = format.equals("dae") ? ColladaSkins.importCorrected(file, STEPS, settings) : null;
      if (scene == null) {
        scene = Assimp.aiImportFileExWithProperties(file.toString(), steps(format), null, settings);
      }
    } finally {
      Assimp.aiReleasePropertyStore(settings);
    }
    if (scene == null) {
      return ImportedMesh.refused(refusal(file, format));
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
      // PLY faces share vertices, and Assimp would give a shared vertex the normal of only one
      // face.
      case "ply" -> STEPS & ~Assimp.aiProcess_GenSmoothNormals;
      // Vertices that coincide at rest may separate when animated.
      case "gltf", "glb" -> STEPS & ~Assimp.aiProcess_JoinIdenticalVertices;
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

  private ImportedMesh convert(Path file) throws IOException {
    AssimpSurfaces surfaces = new AssimpSurfaces(scene, isGltf(), format.equals("obj"));
    if (format.equals("md2")) {
      return Md2Frames.read(Files.readAllBytes(file), surfaces.read(0, false));
    }
    NodeTree tree =
        new NodeTree(
            scene, placement(), format.equals("dae") ? ColladaNodes.names(file) : Map.of());
    AssimpMotion motion = new AssimpMotion(tree, format);
    List<ImportedMesh.Part> parts = new ArrayList<>();
    for (PartBuilder part : gather(tree, motion)) {
      parts.add(part.build(surfaces.read(part.material(), part.tinted())));
    }
    parts.removeIf(part -> part.indices().length == 0);
    if (parts.isEmpty()) {
      return ImportedMesh.refused("it holds no triangles");
    }
    NodeTree.addresses(scene.mAnimations()).forEach(clip -> motion.add(AIAnimation.create(clip)));
    return ImportedMesh.mesh(parts, motion.clips(), motion.rig());
  }

  /** Creates one part for each material, and one part for each mesh that has morph targets. */
  private List<PartBuilder> gather(NodeTree tree, AssimpMotion motion) {
    // A Collada skin is often moved by the animations in other files.
    boolean animated =
        scene.mNumAnimations() > 0
            || (format.equals("dae")
                && tree.meshes().stream().anyMatch(each -> each.mesh().mNumBones() > 0));
    Map<Integer, PartBuilder> byMaterial = new TreeMap<>();
    List<PartBuilder> parts = new ArrayList<>();
    for (NodeTree.Placed placed : tree.meshes()) {
      AIMesh mesh = placed.mesh();
      PartBuilder part = new PartBuilder(mesh.mMaterialIndex(), isGltf(), animated);
      if (mesh.mNumAnimMeshes() > 0) {
        MorphTargets targets = new MorphTargets(mesh, isGltf());
        part.setMorph(motion.addMorph(placed.node(), targets.weights()), targets);
        parts.add(part);
      } else {
        part = Objects.requireNonNullElse(byMaterial.putIfAbsent(part.material(), part), part);
      }
      part.add(mesh, new SkinWeights(tree, placed));
    }
    parts.addAll(0, byMaterial.values());
    return parts;
  }

  /**
   * The transform from Assimp's right-handed output to the coordinates that Irrlicht gives the same
   * file.
   */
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
}

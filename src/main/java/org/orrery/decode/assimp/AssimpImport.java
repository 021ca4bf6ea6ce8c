package org.orrery.decode.assimp;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.decode.mesh.ImportedGeometry;
import org.orrery.decode.mesh.ImportedMesh;
import org.orrery.decode.mesh.PartList;
import org.orrery.decode.mesh.RigBuilder;
import org.orrery.decode.mesh.SkinWeights;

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

  /** The name that Assimp gives a file that it reads from memory. */
  private static final String IN_MEMORY = "$$$___magic___$$$";

  private final AIScene scene;
  private final String format;
  private final @Nullable B3dLightMaps lightMaps;
  private final Set<String> notes = new LinkedHashSet<>();

  private AssimpImport(AIScene scene, String format, @Nullable B3dLightMaps lightMaps) {
    this.lightMaps = lightMaps;
    this.scene = scene;
    this.format = format;
  }

  public static ImportedMesh read(Path file) throws AssetException {
    String format = AssetKind.extension(file);
    String collada =
        format.equals("dae") ? new String(AssetFiles.read(file), StandardCharsets.ISO_8859_1) : "";
    String corrected = ColladaSkins.corrected(collada);
    B3dLightMaps lightMaps = format.equals("b3d") ? B3dLightMaps.of(AssetFiles.read(file)) : null;
    AIPropertyStore settings = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
    Assimp.aiSetImportPropertyFloat(
        settings, Assimp.AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, ImportedGeometry.CREASE_DEGREES);
    Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    AIScene scene;
    try {
      scene =
          corrected.equals(collada)
              ? null
              : fromMemory(
                  corrected.getBytes(StandardCharsets.ISO_8859_1), format, STEPS, settings);
      if (lightMaps != null) {
        scene = fromMemory(lightMaps.numbered(), format, STEPS, settings);
      } else if (scene == null) {
        scene =
            AssetFiles.archiveOf(file) == null
                ? Assimp.aiImportFileExWithProperties(
                    file.toString(), steps(format), null, settings)
                : fromMemory(AssetFiles.read(file), format, steps(format), settings);
      }
    } finally {
      Assimp.aiReleasePropertyStore(settings);
    }
    if (scene == null) {
      return ImportedMesh.invalid(
          format,
          Objects.requireNonNullElse(Assimp.aiGetErrorString(), "")
              .replace(file.getParent() + File.separator, "")
              .replace(IN_MEMORY, AssetKind.stem(file)));
    }
    try {
      return new AssimpImport(scene, format, lightMaps).convert(ColladaNodes.names(collada));
    } finally {
      Assimp.aiReleaseImport(scene);
    }
  }

  /** Imports the content of a file, or returns null. The caller releases the scene. */
  static @Nullable AIScene fromMemory(
      byte[] content, String format, int steps, @Nullable AIPropertyStore settings) {
    ByteBuffer copy = MemoryUtil.memAlloc(Math.max(1, content.length));
    try {
      copy.put(content).flip();
      return settings == null
          ? Assimp.aiImportFileFromMemory(copy, steps, format)
          : Assimp.aiImportFileFromMemoryWithProperties(copy, steps, format, settings);
    } finally {
      MemoryUtil.memFree(copy);
    }
  }

  private static int steps(String format) {
    return switch (format) {
      // The normals in STL files are often wrong, and never smooth.
      case "stl" -> STEPS | Assimp.aiProcess_ForceGenNormals;
      // PLY faces share vertices, and Assimp would give a shared vertex the normal of only one
      // face.
      case "ply" -> STEPS & ~Assimp.aiProcess_GenSmoothNormals;

      default -> STEPS;
    };
  }

  private ImportedMesh convert(Map<String, String> nodeNames) {
    RigBuilder rig = new RigBuilder(placement());
    NodeTree tree = new NodeTree(scene, rig, nodeNames);
    List<ImportedMesh.Part> parts = gather(tree);
    AssimpMotion motion = new AssimpMotion(tree, rig, format);
    NodeTree.addresses(scene.mAnimations()).forEach(clip -> motion.add(AIAnimation.create(clip)));
    noteIf(scene.mNumLights() > 0, "lights");
    noteIf(scene.mNumCameras() > 0, "cameras");
    return rig.mesh(parts, format.equals("dae")).with(List.of(), notes, List.of());
  }

  /** Creates one part for each material, and one part for each mesh that has morph targets. */
  private List<ImportedMesh.Part> gather(NodeTree tree) {
    // A Collada skin is often moved by the animations in other files.
    boolean animated =
        scene.mNumAnimations() > 0
            || (format.equals("dae")
                && tree.meshes().stream().anyMatch(each -> each.mesh().mNumBones() > 0));
    PartList parts = new PartList(animated);
    for (NodeTree.Placed placed : tree.meshes()) {
      AIMesh mesh = placed.mesh();
      ImportedGeometry geometry = AssimpGeometry.of(mesh);
      if (lightMaps != null) {
        geometry = lightMaps.restore(geometry, mesh.mMaterialIndex());
      }
      SkinWeights skin = tree.skin(placed);
      // Assimp's weights for FBX are those at full strength, so every target rests at 0.
      parts.add(mesh.mMaterialIndex(), geometry, skin, List.of());
      noteIf(skin.isTruncated(), SkinWeights.TRUNCATED);
      noteIf((mesh.mPrimitiveTypes() & Assimp.aiPrimitiveType_POINT) != 0, "points");
      noteIf((mesh.mPrimitiveTypes() & Assimp.aiPrimitiveType_LINE) != 0, "lines");
    }
    AssimpSurfaces surfaces = new AssimpSurfaces(scene, notes);
    return parts.build(
        (index, tinted) ->
            surfaces.read(index, tinted, lightMaps == null ? Map.of() : lightMaps.maps(index)));
  }

  private void noteIf(boolean found, String note) {
    if (found) {
      notes.add(note);
    }
  }

  /**
   * The transform from Assimp's right-handed output to the coordinates that Irrlicht gives the same
   * file.
   */
  private Matrix4f placement() {
    return switch (format) {
      case "stl" -> new Matrix4f().scaling(-1, 1, 1);
      case "ply" -> new Matrix4f(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1);
      default -> new Matrix4f().scaling(1, 1, -1);
    };
  }
}

package org.orrery.decode.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.orrery.asset.AssetException;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.mesh.MeshLight;
import org.orrery.decode.assimp.AssimpImport;
import org.orrery.decode.mesh.ImportedMesh;
import org.orrery.decode.mesh.PartList;
import org.orrery.decode.mesh.RigBuilder;
import org.orrery.decode.mesh.SkinWeights;

/** Reads the scene of a glTF file, with Z negated. */
public final class GltfImport {
  private static final String LIGHTS = "KHR_lights_punctual";
  private static final Set<String> EXTENSIONS =
      Set.of(
          LIGHTS,
          GltfPrimitive.DRACO,
          "KHR_materials_emissive_strength",
          "KHR_materials_unlit",
          "KHR_mesh_quantization",
          "KHR_texture_transform");

  private final GltfFile file;
  private final GlTF root;
  private final RigBuilder rig = new RigBuilder(new Matrix4f().scaling(1, 1, -1));
  private final Set<String> notes = new LinkedHashSet<>();
  private final GltfSurfaces surfaces;
  private final Map<Integer, Integer> parents = new HashMap<>();

  /** The rig's index of each of the file's nodes, in the order in which they were added. */
  private final Map<Integer, Integer> rigNodes = new LinkedHashMap<>();

  /** The place of each material in the order of first use, which is the order of the parts. */
  private final Map<Integer, Integer> materialOrder = new LinkedHashMap<>();

  private final Map<Integer, int[]> skins = new HashMap<>();
  private final IdentityHashMap<MeshPrimitive, Optional<GltfPrimitive>> primitives =
      new IdentityHashMap<>();

  private GltfImport(GltfFile file) {
    this.file = file;
    root = file.root();
    surfaces = new GltfSurfaces(file, notes);
  }

  /** Reads a {@code .gltf} or {@code .glb} file. One of glTF 1 goes to Assimp. */
  public static ImportedMesh read(Path path) throws AssetException {
    byte[] content = AssetFiles.read(path);
    try {
      GltfFile file = GltfFile.parse(path, content);
      if (file != null) {
        return new GltfImport(file).convert();
      }
    } catch (InvalidGltfException | IOException | IllegalArgumentException e) {
      return ImportedMesh.invalid(
          AssetKind.extension(path), requireNonNullElse(e.getMessage(), ""));
    }
    return AssimpImport.read(path);
  }

  private ImportedMesh convert() {
    for (String name : GltfFile.list(root.getExtensionsRequired())) {
      if (!EXTENSIONS.contains(name) && name.contains("compression")) {
        return ImportedMesh.refused(
            "it needs the extension " + name + ", which Orrery cannot read");
      }
    }
    Stream.concat(
            GltfFile.list(root.getExtensionsUsed()).stream(),
            GltfFile.list(root.getExtensionsRequired()).stream())
        .filter(name -> !EXTENSIONS.contains(name))
        .forEach(name -> notes.add("the extension " + name));
    sceneRoots().forEach(this::addTree);
    List<Integer> shown = List.copyOf(rigNodes.keySet());
    boolean skinned = shown.stream().anyMatch(index -> node(index).getSkin() != null);
    PartList parts = new PartList(skinned || !GltfFile.list(root.getAnimations()).isEmpty());
    List<MeshLight> lights = new ArrayList<>();
    JsonValue definitions = GltfFile.extension(root, LIGHTS).path("lights");
    Set<Integer> meshes = new HashSet<>();
    for (int index : shown) {
      Node node = node(index);
      if (node.getMesh() != null) {
        meshes.add(node.getMesh());
        addMesh(node, rigNode(index), parts);
      }
      JsonValue light = definitions.path(GltfFile.extension(node, LIGHTS).path("light").asInt(-1));
      if (!light.isAbsent()) {
        lights.add(light(light, rig.world(rigNode(index))));
      }
      if (node.getCamera() != null) {
        notes.add("cameras");
      }
    }
    if (meshes.size() < GltfFile.list(root.getMeshes()).size()
        && GltfFile.list(root.getScenes()).size() < 2) {
      notes.add("meshes that are not in the scene");
    }
    GltfFile.list(root.getAnimations()).forEach(new GltfMotion(file, rig, rigNodes, notes)::add);
    if (!lights.isEmpty() && !GltfFile.list(root.getAnimations()).isEmpty()) {
      notes.add("any motion of its lights");
    }
    List<Integer> materials = List.copyOf(materialOrder.keySet());
    return rig.mesh(
            parts.build((place, tinted) -> surfaces.read(materials.get(place), tinted)), skinned)
        .with(lights, notes, List.of());
  }

  /**
   * The roots of the default scene, or else of the first. A file without scenes shows all its
   * nodes, and one without nodes all its meshes.
   */
  private List<Integer> sceneRoots() {
    if (root.getNodes() == null) {
      for (int mesh = 0; mesh < GltfFile.list(root.getMeshes()).size(); mesh++) {
        Node node = new Node();
        node.setMesh(mesh);
        root.addNodes(node);
      }
    }
    int count = GltfFile.list(root.getNodes()).size();
    for (int index = 0; index < count; index++) {
      for (int child : GltfFile.list(node(index).getChildren())) {
        if (parents.put(child, index) != null) {
          throw new InvalidGltfException("node " + child + " has two parents");
        }
      }
    }
    if (GltfFile.list(root.getScenes()).isEmpty()) {
      return IntStream.range(0, count)
          .filter(index -> !parents.containsKey(index))
          .boxed()
          .toList();
    }
    if (root.getScenes().size() > 1) {
      notes.add("its other scenes");
    }
    return GltfFile.list(
        GltfFile.item(root.getScenes(), requireNonNullElse(root.getScene(), 0), "scene")
            .getNodes());
  }

  /** Adds a node and all below it to the rig, depth first, unless they are in it. */
  private void addTree(int top) {
    Deque<Integer> waiting = new ArrayDeque<>(List.of(top));
    while (!waiting.isEmpty()) {
      int index = waiting.pop();
      if (rigNodes.containsKey(index)) {
        continue;
      }
      Node node = node(index);
      rigNodes.put(
          index,
          rig.addNode(
              rigNodes.getOrDefault(parents.get(index), 0),
              local(node),
              requireNonNullElse(node.getName(), "")));
      List<Integer> children = GltfFile.list(node.getChildren());
      for (int i = children.size() - 1; i >= 0; i--) {
        waiting.push(children.get(i));
      }
    }
  }

  /** A node's index in the rig. A joint may lie outside the scene, and its tree is then added. */
  private int rigNode(int index) {
    if (!rigNodes.containsKey(index)) {
      int top = index;
      for (int steps = 0; steps < parents.size(); steps++) {
        Integer parent = parents.get(top);
        if (parent == null) {
          break;
        }
        top = parent;
      }
      addTree(top);
      addTree(index);
    }
    return Objects.requireNonNull(rigNodes.get(index));
  }

  private Node node(int index) {
    return GltfFile.item(root.getNodes(), index, "node");
  }

  private static Matrix4f local(Node node) {
    if (node.getMatrix() != null) {
      return new Matrix4f()
          .set(GltfFile.numbers(node.getMatrix(), node.defaultMatrix(), "a node's matrix"));
    }
    float[] turn =
        GltfFile.numbers(node.getRotation(), node.defaultRotation(), "a node's rotation");
    Quaternionf rotation = new Quaternionf(turn[0], turn[1], turn[2], turn[3]).normalize();
    return new Matrix4f()
        .translationRotateScale(
            new Vector3f(
                GltfFile.numbers(
                    node.getTranslation(), node.defaultTranslation(), "a node's translation")),
            rotation.isFinite() ? rotation : rotation.identity(),
            new Vector3f(GltfFile.numbers(node.getScale(), node.defaultScale(), "a node's scale")));
  }

  private void addMesh(Node node, int rigNode, PartList parts) {
    Mesh mesh = GltfFile.item(root.getMeshes(), node.getMesh(), "mesh");
    int[] joints =
        node.getSkin() == null ? new int[0] : skins.computeIfAbsent(node.getSkin(), this::bind);
    for (MeshPrimitive source : GltfFile.list(mesh.getPrimitives())) {
      int material = requireNonNullElse(source.getMaterial(), GltfSurfaces.DEFAULT);
      GltfPrimitive primitive =
          primitives
              .computeIfAbsent(
                  source,
                  key ->
                      Optional.ofNullable(
                          GltfPrimitive.read(file, source, surfaces.uvSets(material), notes)))
              .orElse(null);
      if (primitive != null) {
        SkinWeights skin = primitive.skin(rig, rigNode, joints);
        parts.add(
            materialOrder.computeIfAbsent(material, key -> materialOrder.size()),
            primitive.geometry(),
            skin,
            GltfFile.list(node.getWeights() == null ? mesh.getWeights() : node.getWeights()));
        if (skin.isTruncated()) {
          notes.add(SkinWeights.TRUNCATED);
        }
      }
    }
  }

  /** Adds a skin's joints to the rig, and returns their indices there. */
  private int[] bind(int index) {
    Skin skin = GltfFile.item(root.getSkins(), index, "skin");
    List<Integer> nodes = GltfFile.list(skin.getJoints());
    float[] matrices =
        skin.getInverseBindMatrices() == null ? null : file.floats(skin.getInverseBindMatrices());
    if (matrices != null && matrices.length < 16 * nodes.size()) {
      throw new InvalidGltfException("skin " + index + " has fewer matrices than joints");
    }
    return IntStream.range(0, nodes.size())
        .map(
            i ->
                rig.bind(
                    rigNode(nodes.get(i)),
                    matrices == null ? new Matrix4f() : new Matrix4f().set(matrices, 16 * i)))
        .toArray();
  }

  private static MeshLight light(JsonValue light, Matrix4fc world) {
    String type = light.path("type").asText();
    Vector3d direction =
        new Vector3d(world.transformDirection(0, 0, -1, new Vector3f())).normalize();
    boolean spot = type.equals("spot");
    return new MeshLight(
        type.equals("directional") ? null : new Vector3d(world.getTranslation(new Vector3f())),
        direction.isFinite() ? direction : direction.set(0, 0, 1),
        new Vector3d(light.path("color").asFloats(1, 1, 1))
            .mul(light.path("intensity").asDouble(1)),
        (float) light.path("range").asDouble(0),
        spot ? (float) Math.toDegrees(light.path("spot").path("innerConeAngle").asDouble(0)) : 0,
        spot
            ? (float)
                Math.toDegrees(light.path("spot").path("outerConeAngle").asDouble(Math.PI / 4))
            : 0);
  }
}

package org.orrery.decode.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.decode.assimp.DracoDecoder;
import org.orrery.decode.mesh.ImportedGeometry;
import org.orrery.decode.mesh.RigBuilder;
import org.orrery.decode.mesh.SkinWeights;

/** The vertices and triangles of one primitive of a glTF mesh. */
final class GltfPrimitive {
  static final String DRACO = "KHR_draco_mesh_compression";
  private static final Pattern DRAWN =
      Pattern.compile("POSITION|NORMAL|TANGENT|COLOR_0|(TEXCOORD|JOINTS|WEIGHTS)_\\d+");

  private final GltfFile file;
  private final MeshPrimitive primitive;
  private final Map<String, Integer> attributes;
  private final Map<String, float[]> decompressed = new HashMap<>();
  private final int count;
  private final ImportedGeometry geometry;

  private GltfPrimitive(GltfFile file, MeshPrimitive primitive, List<Integer> uvSets) {
    this.file = file;
    this.primitive = primitive;
    attributes = primitive.getAttributes();
    count = file.accessor(attributes.get("POSITION")).getCount();
    boolean compressed = !GltfFile.extension(primitive, DRACO).isAbsent();
    if (!compressed) {
      // Reading the positions checks the count, before anything else is allocated by it.
      attribute("POSITION", 3);
    }
    int[] triangles = compressed ? decompress() : triangles();
    for (int index : triangles) {
      if (index < 0 || index >= count) {
        throw new InvalidGltfException("a triangle uses vertex " + index + " of " + count);
      }
    }
    float[] normals = attribute("NORMAL", 3);
    List<ImportedGeometry.Target> targets =
        GltfFile.list(primitive.getTargets()).stream()
            .map(
                target ->
                    new ImportedGeometry.Target(
                        values(target.get("POSITION"), 3),
                        normals == null ? null : values(target.get("NORMAL"), 3)))
            .toList();
    geometry =
        new ImportedGeometry(
            triangles,
            Objects.requireNonNull(attribute("POSITION", 3)),
            normals,
            attribute("TEXCOORD_" + uvSets.get(0), 2),
            attribute("TEXCOORD_" + uvSets.get(1), 2),
            normals == null ? null : attribute("TANGENT", 4),
            colours(),
            targets);
  }

  /**
   * Reads a primitive with two sets of its texture coordinates, or returns null if it has no
   * triangles.
   */
  static @Nullable GltfPrimitive read(
      GltfFile file, MeshPrimitive primitive, List<Integer> uvSets, Set<String> notes) {
    Integer positions =
        primitive.getAttributes() == null ? null : primitive.getAttributes().get("POSITION");
    if (positions == null) {
      notes.add("primitives without positions");
      return null;
    }
    if (mode(primitive) < GltfConstants.GL_TRIANGLES) {
      notes.add(mode(primitive) == GltfConstants.GL_POINTS ? "points" : "lines");
      return null;
    }
    Accessor accessor = file.accessor(positions);
    if (accessor.getBufferView() == null
        && accessor.getSparse() == null
        && primitive.getTargets() == null
        && GltfFile.extension(primitive, DRACO).isAbsent()) {
      // Every vertex is at the origin.
      return null;
    }
    primitive.getAttributes().keySet().stream()
        .filter(DRAWN.asMatchPredicate().negate())
        .forEach(name -> notes.add("the vertex attribute " + name));
    GltfFile.list(primitive.getTargets()).stream()
        .flatMap(target -> target.keySet().stream())
        .filter(name -> !name.equals("POSITION") && !name.equals("NORMAL"))
        .forEach(name -> notes.add("morph targets of " + name));
    return new GltfPrimitive(file, primitive, uvSets);
  }

  ImportedGeometry geometry() {
    return geometry;
  }

  /**
   * Binds the vertices to a skin, given as the rig's joint for each of its joints, or to the node
   * if there are none.
   */
  SkinWeights skin(RigBuilder rig, int node, int[] joints) {
    boolean skinned = joints.length > 0 && attributes.containsKey("JOINTS_0");
    SkinWeights skin = new SkinWeights(rig, node, skinned ? count : 0);
    for (int set = 0; skinned && attributes.containsKey("JOINTS_" + set); set++) {
      float[] numbers = attribute("JOINTS_" + set, 4);
      float[] weights = attribute("WEIGHTS_" + set, 4);
      if (numbers == null || weights == null) {
        break;
      }
      for (int i = 0; i < 4 * count; i++) {
        if (weights[i] > 0) {
          if (numbers[i] < 0 || numbers[i] >= joints.length) {
            throw new InvalidGltfException(
                "a vertex uses joint " + (int) numbers[i] + " of " + joints.length);
          }
          skin.offer(i / 4, joints[(int) numbers[i]], weights[i]);
        }
      }
    }
    return skin;
  }

  private static int mode(MeshPrimitive primitive) {
    return requireNonNullElse(primitive.getMode(), GltfConstants.GL_TRIANGLES);
  }

  private int[] triangles() {
    int[] order =
        primitive.getIndices() == null
            ? IntStream.range(0, count).toArray()
            : file.integers(primitive.getIndices());
    if (mode(primitive) == GltfConstants.GL_TRIANGLES) {
      return Arrays.copyOf(order, order.length / 3 * 3);
    }
    boolean strip = mode(primitive) == GltfConstants.GL_TRIANGLE_STRIP;
    IntBuffer triangles = IntBuffer.allocate(3 * Math.max(0, order.length - 2));
    for (int i = 0; i < order.length - 2; i++) {
      if (strip) {
        triangles.put(order[i]).put(order[i + 1 + i % 2]).put(order[i + 2 - i % 2]);
      } else {
        triangles.put(order[i + 1]).put(order[i + 2]).put(order[0]);
      }
    }
    return triangles.array();
  }

  /** Fills in the compressed attributes, and returns the triangles. */
  private int[] decompress() {
    JsonValue draco = GltfFile.extension(primitive, DRACO);
    List<String> names =
        attributes.keySet().stream().filter(draco.path("attributes")::has).toList();
    List<DracoDecoder.Attribute> wanted =
        names.stream()
            .map(
                name ->
                    new DracoDecoder.Attribute(
                        draco.path("attributes").path(name).asInt(0),
                        GltfFile.components(file.accessor(attributes.get(name)))))
            .toList();
    DracoDecoder.Decoded decoded =
        DracoDecoder.decode(
            file.bytes(draco.path("bufferView").asInt(-1)),
            draco.path("attributes").path("POSITION").asInt(0),
            wanted,
            count,
            primitive.getIndices() == null
                ? count
                : file.accessor(primitive.getIndices()).getCount());
    if (decoded == null) {
      throw new InvalidGltfException("its Draco data is damaged");
    }
    for (int i = 0; i < names.size(); i++) {
      float[] values = decoded.attributes().get(i);
      // Draco scales integers itself only if its own data marks them as normalised.
      if (IntStream.range(0, values.length).anyMatch(at -> Math.abs(values[at]) > 1.01f)) {
        int unit = GltfFile.unit(file.accessor(attributes.get(names.get(i))));
        for (int at = 0; at < values.length; at++) {
          values[at] /= unit;
        }
      }
      decompressed.put(names.get(i), values);
    }
    return decoded.triangles();
  }

  private float @Nullable [] colours() {
    int size =
        attributes.containsKey("COLOR_0")
                && GltfFile.components(file.accessor(attributes.get("COLOR_0"))) == 3
            ? 3
            : 4;
    float[] linear = attribute("COLOR_0", size);
    if (linear == null) {
      return null;
    }
    float[] colours = new float[4 * count];
    for (int vertex = 0; vertex < count; vertex++) {
      for (int channel = 0; channel < 3; channel++) {
        colours[4 * vertex + channel] = GltfSurfaces.toSrgb(linear[size * vertex + channel]);
      }
      colours[4 * vertex + 3] = size == 3 ? 1 : linear[4 * vertex + 3];
    }
    return colours;
  }

  private float @Nullable [] attribute(String name, int components) {
    return decompressed.containsKey(name)
        ? decompressed.get(name)
        : values(attributes.get(name), components);
  }

  private float @Nullable [] values(@Nullable Integer index, int components) {
    if (index == null) {
      return null;
    }
    Accessor accessor = file.accessor(index);
    if (GltfFile.components(accessor) != components || accessor.getCount() < count) {
      throw new InvalidGltfException(
          "accessor "
              + index
              + " does not hold "
              + count
              + " vectors of "
              + components
              + " numbers");
    }
    return file.floats(index);
  }
}

package org.orrery.art;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.orrery.art.ObjFile.Corner;

/**
 * Collects triangles that each follow one bone, and writes them as a skinned binary glTF. The input
 * is in Orrery's space; Z is negated on writing, and Orrery negates it again on reading.
 */
final class GlbFile {
  private static final double FRAMES_A_SECOND = 25;
  private static final int BYTE = 5121;
  private static final int SHORT = 5123;
  private static final int FLOAT = 5126;

  private record Vertex(Bone bone, Vec3 position, Vec3 normal) {}

  private final Map<Material, List<Vertex>> corners = new LinkedHashMap<>();
  private final ByteBuffer data = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
  private final List<String> views = new ArrayList<>();
  private final List<String> accessors = new ArrayList<>();

  Faces on(Bone bone) {
    return (material, a, b, c) -> {
      Vec3 area = b.position().minus(a.position()).cross(c.position().minus(a.position()));
      // Negating Z reverses the winding.
      for (Corner corner : area.dot(a.normal()) > 0 ? List.of(a, c, b) : List.of(a, b, c)) {
        corners
            .computeIfAbsent(material, unused -> new ArrayList<>())
            .add(new Vertex(bone, corner.position(), corner.normal()));
      }
    };
  }

  /** The height of the mesh's lowest point. */
  double lowest(SkeletonPose stance) {
    return corners.values().stream()
        .flatMap(List::stream)
        .mapToDouble(vertex -> stance.place(vertex.bone(), vertex.position()).y())
        .min()
        .orElse(0);
  }

  /** Writes the file once, with one animation that has a key for each frame. */
  void write(Path file, List<SkeletonPose> frames) throws IOException {
    List<String> primitives = new ArrayList<>();
    corners.values().forEach(vertices -> primitives.add(primitive(vertices, primitives.size())));
    List<Bone> bones = List.of(Bone.values());
    List<String> nodes = new ArrayList<>(bones.stream().map(GlbFile::node).toList());
    nodes.add(json("{'name':'body','mesh':0,'skin':0}"));
    String text =
        json(
            "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0,%s]}],'nodes':%s,"
                + "'materials':%s,'meshes':[{'primitives':%s}],"
                + "'skins':[{'joints':%s,'inverseBindMatrices':%s}],'animations':[%s],"
                + "'accessors':%s,'bufferViews':%s,'buffers':[{'byteLength':%s}]}",
            bones.size(),
            nodes,
            corners.keySet().stream().map(GlbFile::material).toList(),
            primitives,
            IntStream.range(0, bones.size()).boxed().toList(),
            accessor("MAT4", FLOAT, bones, GlbFile::inverseBind),
            animation(frames),
            accessors,
            views,
            data.position());
    byte[] head = (text + " ".repeat(-text.length() & 3)).getBytes(StandardCharsets.US_ASCII);
    ByteBuffer glb =
        ByteBuffer.allocate(28 + head.length + data.position()).order(ByteOrder.LITTLE_ENDIAN);
    glb.put("glTF".getBytes(StandardCharsets.US_ASCII)).putInt(2).putInt(glb.capacity());
    glb.putInt(head.length).put("JSON".getBytes(StandardCharsets.US_ASCII)).put(head);
    glb.putInt(data.position()).put("BIN\0".getBytes(StandardCharsets.US_ASCII)).put(data.flip());
    Files.write(file, glb.array());
  }

  private String primitive(List<Vertex> all, int material) {
    Map<Vertex, Integer> indices = new LinkedHashMap<>();
    all.forEach(vertex -> indices.putIfAbsent(vertex, indices.size()));
    Collection<Vertex> vertices = indices.keySet();
    return json(
        "{'material':%s,'indices':%s,"
            + "'attributes':{'POSITION':%s,'NORMAL':%s,'JOINTS_0':%s,'WEIGHTS_0':%s}}",
        material,
        accessor("SCALAR", SHORT, all, vertex -> new double[] {indices.get(vertex)}),
        accessor("VEC3", FLOAT, vertices, vertex -> flipped(vertex.position())),
        accessor("VEC3", FLOAT, vertices, vertex -> flipped(vertex.normal())),
        accessor("VEC4", BYTE, vertices, vertex -> new double[] {vertex.bone().ordinal(), 0, 0, 0}),
        accessor("VEC4", FLOAT, vertices, vertex -> new double[] {1, 0, 0, 0}));
  }

  private String animation(List<SkeletonPose> frames) {
    List<Integer> numbers = IntStream.range(0, frames.size()).boxed().toList();
    int times = accessor("SCALAR", FLOAT, numbers, frame -> new double[] {frame / FRAMES_A_SECOND});
    List<String> samplers = new ArrayList<>();
    List<String> channels = new ArrayList<>();
    for (Bone bone : Bone.values()) {
      Map<String, Integer> outputs = new LinkedHashMap<>();
      outputs.put("rotation", accessor("VEC4", FLOAT, frames, at -> flipped(at.rotation(bone))));
      if (frames.stream().anyMatch(at -> at.translation(bone).minus(bone.offset()).length() > 0)) {
        outputs.put(
            "translation", accessor("VEC3", FLOAT, frames, at -> flipped(at.translation(bone))));
      }
      outputs.forEach(
          (path, output) -> {
            channels.add(
                json(
                    "{'sampler':%s,'target':{'node':%s,'path':'%s'}}",
                    samplers.size(), bone.ordinal(), path));
            samplers.add(json("{'input':%s,'output':%s}", times, output));
          });
    }
    return json("{'name':'sentinel','samplers':%s,'channels':%s}", samplers, channels);
  }

  /** Stores some numbers for each item, and returns the index of their accessor. */
  private <T> int accessor(
      String type, int component, Collection<T> items, Function<T, double[]> numbers) {
    List<double[]> rows = items.stream().map(numbers).toList();
    int start = data.position();
    float[] min = new float[rows.get(0).length];
    float[] max = new float[min.length];
    Arrays.fill(min, Float.POSITIVE_INFINITY);
    Arrays.fill(max, Float.NEGATIVE_INFINITY);
    for (double[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        // Rounding drops the last bits, in which the sine function differs between machines.
        float value = (float) (Math.round(row[i] * 1e6) / 1e6);
        min[i] = Math.min(min[i], value);
        max[i] = Math.max(max[i], value);
        switch (component) {
          case BYTE -> data.put((byte) value);
          case SHORT -> data.putShort((short) value);
          default -> data.putFloat(value);
        }
      }
    }
    views.add(json("{'buffer':0,'byteOffset':%s,'byteLength':%s}", start, data.position() - start));
    data.position((data.position() + 3) & ~3);
    String range =
        component == FLOAT
            ? json(",'min':%s,'max':%s", Arrays.toString(min), Arrays.toString(max))
            : "";
    accessors.add(
        json(
            "{'bufferView':%s,'componentType':%s,'count':%s,'type':'%s'%s}",
            accessors.size(), component, rows.size(), type, range));
    return accessors.size() - 1;
  }

  private static String node(Bone bone) {
    List<Integer> children =
        Arrays.stream(Bone.values())
            .filter(other -> other != bone && other.parent() == bone)
            .map(Bone::ordinal)
            .toList();
    return json(
        "{'name':'%s','translation':%s%s}",
        bone,
        array(flipped(bone.offset())),
        children.isEmpty() ? "" : json(",'children':%s", children));
  }

  private static String material(Material material) {
    Rgb base = linear(material.diffuse());
    Rgb glow = linear(material.emission());
    return json(
        "{'name':'%s','emissiveFactor':%s,"
            + "'pbrMetallicRoughness':{'baseColorFactor':%s,'metallicFactor':%s,'roughnessFactor':%s}}",
        material.name(),
        array(glow.red(), glow.green(), glow.blue()),
        array(base.red(), base.green(), base.blue(), 1),
        ObjFile.numbers(material.metal()),
        ObjFile.numbers(material.roughness()));
  }

  private static Rgb linear(int hex) {
    Rgb shown = Rgb.of(hex);
    return new Rgb(
        Math.pow(shown.red(), 2.2), Math.pow(shown.green(), 2.2), Math.pow(shown.blue(), 2.2));
  }

  private static double[] inverseBind(Bone bone) {
    double[] back = flipped(bone.pivot().times(-1));
    return new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, back[0], back[1], back[2], 1};
  }

  private static double[] flipped(Vec3 point) {
    return new double[] {point.x(), point.y(), -point.z()};
  }

  private static double[] flipped(Rotation turn) {
    return new double[] {-turn.axis().x(), -turn.axis().y(), turn.axis().z(), turn.w()};
  }

  private static String array(double... values) {
    return "[" + ObjFile.numbers(values).replace(' ', ',') + "]";
  }

  /** Fills in a template whose single quotes stand for double ones. */
  private static String json(String template, Object... values) {
    return template.replace('\'', '"').formatted(values);
  }
}

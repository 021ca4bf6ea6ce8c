package org.orrery.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.AssetStore;

/** Writes small animated meshes into a folder, and reads them as the editor does. */
public final class TestMeshes implements AutoCloseable {
  private final Path folder;
  private final AssetStore store;
  private final List<String> buffers = new ArrayList<>();
  private final List<String> views = new ArrayList<>();
  private final List<String> accessors = new ArrayList<>();
  private int files;

  public TestMeshes(Path folder) {
    this.folder = folder;
    store = new AssetStore(new NativeDecoder(), new AssetLocator(folder, List.of()), Runnable::run);
  }

  /**
   * A triangle from (0, 0), (1, 0) to a tip at (0, 2), which alone follows a joint at (0, 1). In
   * "bend" that turns a quarter to the left in one second; in "rise" it goes up 4 in two.
   */
  public MeshData arm() throws IOException {
    return gltf(
        """
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {"children": [2]},
          {"translation": [0, 1, 0]}],
        "materials": [{"name": "Skin"}],
        "meshes": [{"primitives": [{"material": 0,
          "attributes": {"POSITION": %s, "JOINTS_0": %s, "WEIGHTS_0": %s}}]}],
        "skins": [{"joints": [1, 2], "inverseBindMatrices": %s}],
        "animations": [%s, %s]"""
            .formatted(
                triangle(),
                accessor("VEC4", 5121, 3, new byte[] {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}),
                floats("VEC4", 3, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0),
                floats(
                    "MAT4",
                    2,
                    numbers("1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 1 0 0 0 0 1 0 0 0 0 1 0 0 -1 0 1")),
                clip(
                    "bend",
                    2,
                    "rotation",
                    "LINEAR",
                    1,
                    floats("VEC4", 2, numbers("0 0 0 1 0 0 .7071068 .7071068"))),
                clip("rise", 2, "translation", "LINEAR", 2, floats("VEC3", 2, 0, 1, 0, 0, 5, 0))));
  }

  /**
   * The same triangle, whose tip a morph target takes 2 to the right: a quarter of that at rest.
   */
  public MeshData leaning() throws IOException {
    return gltf(
        """
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"weights": [0.25], "primitives": [
          {"attributes": {"POSITION": %s}, "targets": [{"POSITION": %s}]}]}],
        "animations": [%s]"""
            .formatted(
                triangle(),
                floats("VEC3", 3, 0, 0, 0, 0, 0, 0, 2, 0, 0),
                clip("lean", 0, "weights", "LINEAR", 1, floats("SCALAR", 2, 0, 1))));
  }

  /** The same triangle on a node whose translation has two keys, two seconds apart. */
  MeshData sliding(String interpolation, String values) throws IOException {
    float[] keys = numbers(values);
    return gltf(
        """
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": %s}}]}],
        "animations": [%s]"""
            .formatted(
                triangle(),
                clip(
                    "slide",
                    0,
                    "translation",
                    interpolation,
                    2,
                    floats("VEC3", keys.length / 3, keys))));
  }

  /** The same triangle, coloured from one point across a texture of red, green and blue. */
  public MeshData wrapped(int mode, float across) throws IOException {
    TestImages.write(
        folder.resolve("thirds.png"),
        ImageData.of(12, 1, (x, y) -> 0xff000000 | (0xff0000 >> (8 * (x / 4)))));
    return gltf(
        """
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "images": [{"uri": "thirds.png"}], "samplers": [{"wrapS": %s}],
        "textures": [{"source": 0, "sampler": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "meshes": [{"primitives": [
          {"material": 0, "attributes": {"POSITION": %s, "TEXCOORD_0": %s}}]}]"""
            .formatted(mode, triangle(), floats("VEC2", 3, across, 0, across, 0, across, 0)));
  }

  /**
   * An MD2 triangle with a frame for each name. Its tip is 2 high in the first frame, and 2 higher
   * in each later frame.
   */
  MeshData md2(String... names) throws IOException {
    return read(Files.write(folder.resolve(files++ + ".md2"), md2File(names)));
  }

  static byte[] md2File(String... names) {
    ByteBuffer file = ByteBuffer.allocate(84 + 52 * names.length).order(ByteOrder.LITTLE_ENDIAN);
    file.put("IDP2".getBytes(StandardCharsets.US_ASCII));
    for (int number : new int[] {8, 4, 4, 52, 0, 3, 1, 1, 0, names.length, 68, 68, 72, 84, 84}) {
      file.putInt(number);
    }
    file.putInt(file.capacity())
        .putInt(0)
        .putShort((short) 0)
        .putShort((short) 1)
        .putShort((short) 2);
    for (int frame = 0; frame < names.length; frame++) {
      file.position(84 + 52 * frame).putFloat(1).putFloat(1).putFloat(2);
      file.put(108 + 52 * frame, names[frame].getBytes(StandardCharsets.US_ASCII));
      file.put(124 + 52 * frame, new byte[] {0, 0, 0, 0, 1, 0, 0, 0, 0, 0, (byte) (frame + 1), 0});
    }
    return file.array();
  }

  MeshData text(String extension, String content) throws IOException {
    return read(Files.writeString(folder.resolve(files++ + "." + extension), content));
  }

  MeshData read(Path file) {
    return TestImages.ready(store, () -> store.mesh(file));
  }

  @Override
  public void close() {
    store.close();
  }

  private MeshData gltf(String body) throws IOException {
    return text(
        "gltf",
        """
        {"asset": {"version": "2.0"}, "scene": 0, %s,
         "buffers": %s, "bufferViews": %s, "accessors": %s}"""
            .formatted(body, buffers, views, accessors));
  }

  private String clip(String name, int node, String path, String kind, float seconds, int values) {
    return """
        {"name": "%s", "channels": [{"sampler": 0, "target": {"node": %s, "path": "%s"}}],
         "samplers": [{"input": %s, "output": %s, "interpolation": "%s"}]}"""
        .formatted(name, node, path, floats("SCALAR", 2, 0, seconds), values, kind);
  }

  private int triangle() {
    return floats("VEC3", 3, 0, 0, 0, 1, 0, 0, 0, 2, 0);
  }

  private int floats(String type, int count, float... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    return accessor(type, 5126, count, bytes.array());
  }

  private int accessor(String type, int component, int count, byte[] bytes) {
    int index = accessors.size();
    buffers.add(
        "{\"byteLength\": %s, \"uri\": \"data:application/octet-stream;base64,%s\"}"
            .formatted(bytes.length, Base64.getEncoder().encodeToString(bytes)));
    views.add("{\"buffer\": %s, \"byteLength\": %s}".formatted(index, bytes.length));
    accessors.add(
        "{\"bufferView\": %s, \"componentType\": %s, \"count\": %s, \"type\": \"%s\"}"
            .formatted(index, component, count, type));
    return index;
  }

  private static float[] numbers(String text) {
    String[] words = text.split(" ");
    float[] numbers = new float[words.length];
    for (int i = 0; i < words.length; i++) {
      numbers[i] = Float.parseFloat(words[i]);
    }
    return numbers;
  }
}

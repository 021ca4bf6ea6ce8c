package org.orrery.decode.assimp;

import com.google.gson.Gson;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/**
 * Decompresses one Draco mesh. Assimp offers its Draco decoder only for whole glTF files, so the
 * data is wrapped in a minimal one. That file presents each attribute as a set of vertex colours,
 * which Assimp passes on unchanged.
 */
public final class DracoDecoder {
  /** An attribute's id in the compressed data, and its floats per vertex. */
  public record Attribute(int id, int components) {}

  /** The triangles' indices, and each attribute's values. */
  @SuppressWarnings("ArrayRecordComponent") // Results are never compared.
  public record Decoded(int[] triangles, List<float[]> attributes) {}

  /** Assimp reorders vertices, so the first set of colours holds their original numbers. */
  private static final int ATTRIBUTES_AT_ONCE = Assimp.AI_MAX_NUMBER_OF_COLOR_SETS - 1;

  private static final String FILE =
      """
    {"asset": {"version": "2.0"}, "extensionsUsed": ["KHR_draco_mesh_compression"],
     "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
     "meshes": [{"primitives": [{"indices": 0, "attributes": %s,
       "extensions": {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": %s}}}]}],
     "accessors": %s, "buffers": [%s, %s],
     "bufferViews": [{"buffer": 0, "byteLength": %s}, {"buffer": 1, "byteLength": %s}]}""";

  private DracoDecoder() {}

  /**
   * Decodes attributes of a mesh with so many vertices and indices, or returns null if the data is
   * damaged.
   */
  public static @Nullable Decoded decode(
      byte[] data, int positionId, List<Attribute> attributes, int vertices, int indices) {
    int[] triangles = new int[0];
    List<float[]> values = new ArrayList<>();
    for (int first = 0; first < attributes.size(); first += ATTRIBUTES_AT_ONCE) {
      List<Attribute> some =
          attributes.subList(first, Math.min(attributes.size(), first + ATTRIBUTES_AT_ONCE));
      AIScene scene =
          AssimpImport.fromMemory(wrap(data, positionId, some, vertices, indices), "gltf", 0, null);
      if (scene == null) {
        return null;
      }
      try {
        AIMesh mesh = AIMesh.create(Objects.requireNonNull(scene.mMeshes()).get(0));
        float[] numbers = Objects.requireNonNull(AssimpGeometry.colours(mesh, 0));
        triangles =
            Arrays.stream(AssimpGeometry.triangles(mesh))
                .map(vertex -> number(numbers, vertex))
                .toArray();
        for (int set = 0; set < some.size(); set++) {
          int size = some.get(set).components();
          float[] colours = Objects.requireNonNull(AssimpGeometry.colours(mesh, set + 1));
          float[] ordered = new float[size * vertices];
          for (int vertex = 0; vertex < mesh.mNumVertices(); vertex++) {
            System.arraycopy(colours, 4 * vertex, ordered, size * number(numbers, vertex), size);
          }
          values.add(ordered);
        }
      } finally {
        Assimp.aiReleaseImport(scene);
      }
    }
    return new Decoded(triangles, values);
  }

  private static int number(float[] numbers, int vertex) {
    return (int) numbers[4 * vertex];
  }

  private static byte[] wrap(
      byte[] data, int positionId, List<Attribute> attributes, int vertices, int indices) {
    ByteBuffer numbers =
        ByteBuffer.allocate(Math.multiplyExact(vertices, 4)).order(ByteOrder.LITTLE_ENDIAN);
    IntStream.range(0, vertices).forEach(numbers::putFloat);
    List<Map<String, Object>> accessors = new ArrayList<>();
    accessors.add(Map.of("componentType", 5125, "type", "SCALAR", "count", indices));
    accessors.add(Map.of("componentType", 5126, "type", "VEC3", "count", vertices));
    accessors.add(
        Map.of("componentType", 5126, "type", "SCALAR", "count", vertices, "bufferView", 1));
    Map<String, Integer> accessorByName = new TreeMap<>(Map.of("POSITION", 1, "COLOR_0", 2));
    Map<String, Integer> idByName = new TreeMap<>(Map.of("POSITION", positionId));
    for (Attribute attribute : attributes) {
      String name = "COLOR_" + idByName.size();
      idByName.put(name, attribute.id());
      accessorByName.put(name, accessors.size());
      accessors.add(
          Map.of(
              "componentType",
              5126,
              "type",
              attribute.components() == 1 ? "SCALAR" : "VEC" + attribute.components(),
              "count",
              vertices));
    }
    Gson json = new Gson();
    return FILE.formatted(
            json.toJson(accessorByName),
            json.toJson(idByName),
            json.toJson(accessors),
            buffer(data),
            buffer(numbers.array()),
            data.length,
            numbers.capacity())
        .getBytes(StandardCharsets.UTF_8);
  }

  private static String buffer(byte[] content) {
    return "{\"byteLength\": %s, \"uri\": \"data:application/octet-stream;base64,%s\"}"
        .formatted(content.length, Base64.getEncoder().encodeToString(content));
  }
}

package org.orrery.art;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Collects triangles by material and writes an OBJ with its MTL, in OBJ's right-handed space. */
final class ObjFile implements Faces {
  /** A corner of a face; v runs up the texture. */
  record Corner(Vec3 position, Vec3 normal, double u, double v) {}

  private final Map<String, Integer> positions = new LinkedHashMap<>();
  private final Map<String, Integer> uvs = new LinkedHashMap<>();
  private final Map<String, Integer> normals = new LinkedHashMap<>();
  private final Map<Material, StringBuilder> faces = new LinkedHashMap<>();

  /** Four decimals at most, with no trailing zeros. */
  static String numbers(double... values) {
    return Arrays.stream(values)
        .mapToObj(value -> BigDecimal.valueOf(Math.round(value * 1e4), 4).stripTrailingZeros())
        .map(BigDecimal::toPlainString)
        .collect(Collectors.joining(" "));
  }

  /**
   * Adds a triangle, wound counter-clockwise about its normals. A triangle without area is dropped.
   */
  @Override
  public void triangle(Material material, Corner a, Corner b, Corner c) {
    Vec3 area = b.position().minus(a.position()).cross(c.position().minus(a.position()));
    if (area.length() < 1e-8) {
      return;
    }
    boolean counterClockwise = area.dot(a.normal().plus(b.normal()).plus(c.normal())) > 0;
    faces
        .computeIfAbsent(material, unused -> new StringBuilder())
        .append("f ")
        .append(indices(a))
        .append(' ')
        .append(indices(counterClockwise ? b : c))
        .append(' ')
        .append(indices(counterClockwise ? c : b))
        .append('\n');
  }

  void write(Path folder, String name) throws IOException {
    StringBuilder obj = new StringBuilder("mtllib " + name + ".mtl\no " + name + "\n");
    positions.keySet().forEach(line -> obj.append("v ").append(line).append('\n'));
    uvs.keySet().forEach(line -> obj.append("vt ").append(line).append('\n'));
    normals.keySet().forEach(line -> obj.append("vn ").append(line).append('\n'));
    faces.forEach(
        (material, lines) -> obj.append("usemtl " + material.name() + "\n").append(lines));
    Files.writeString(folder.resolve(name + ".obj"), obj);
    Files.writeString(
        folder.resolve(name + ".mtl"),
        faces.keySet().stream().map(Material::toMtl).collect(Collectors.joining("\n")));
  }

  private String indices(Corner corner) {
    Vec3 position = corner.position();
    Vec3 normal = corner.normal();
    return index(positions, position.x(), position.y(), position.z())
        + "/"
        + index(uvs, corner.u(), corner.v())
        + "/"
        + index(normals, normal.x(), normal.y(), normal.z());
  }

  private static int index(Map<String, Integer> table, double... values) {
    return table.computeIfAbsent(numbers(values), unused -> table.size() + 1);
  }
}

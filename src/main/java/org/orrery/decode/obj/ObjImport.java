package org.orrery.decode.obj;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.Mtls;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.decode.mesh.ImportedGeometry;
import org.orrery.decode.mesh.ImportedMesh;
import org.orrery.decode.mesh.PartList;
import org.orrery.decode.mesh.RigBuilder;
import org.orrery.decode.mesh.SkinWeights;

/** Reads an OBJ file, with X negated as in Irrlicht. */
public final class ObjImport {
  /**
   * A point that more triangles share is an apex, whose corners stay flat. That keeps smoothing
   * linear in time.
   */
  private static final int MOST_SMOOTHED = 256;

  private static final float CREASE_COSINE =
      (float) Math.cos(Math.toRadians(ImportedGeometry.CREASE_DEGREES)) - 1e-5f;

  /**
   * A corner's position and texture coordinates as indices, of which the second is -1 if absent,
   * and its normal.
   */
  private record Corner(int position, int uv, Vector3f normal) {}

  private final List<Vector3f> positions = new ArrayList<>();
  private final List<FloatTuple> uvs = new ArrayList<>();
  private final List<Vector3f> normals = new ArrayList<>();
  private final Map<String, List<ObjFace>> facesByMaterial = new LinkedHashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private String material = "";

  private ObjImport() {}

  public static ImportedMesh read(Path file) throws AssetException {
    ObjImport obj = new ObjImport();
    ObjStatements statements = new ObjStatements(AssetFiles.read(file), obj.notes);
    try {
      ObjReader.read(statements, obj.receiver());
    } catch (IOException | NumberFormatException e) {
      return ImportedMesh.invalid(
          "obj",
          "line "
              + statements.line()
              + ": "
              + (e instanceof NumberFormatException || e.getCause() != null
                  ? "a number is malformed"
                  : e.getMessage()));
    }
    String fault = obj.missingVertex();
    return fault == null
        ? obj.convert(
            new MaterialLibraries(file, statements.libraries(), obj.notes), statements.colours())
        : ImportedMesh.invalid("obj", fault);
  }

  private BasicWritableObj receiver() {
    BasicWritableObj receiver = new BasicWritableObj();
    receiver.setVertexConsumer(vertex -> positions.add(vector(vertex)));
    receiver.setTexCoordConsumer(uvs::add);
    receiver.setNormalConsumer(normal -> normals.add(vector(normal)));
    receiver.setMaterialGroupNameConsumer(name -> material = name);
    receiver.setFaceConsumer(
        face -> {
          if (face.getNumVertices() >= 3) {
            facesByMaterial.computeIfAbsent(material, name -> new ArrayList<>()).add(face);
          } else if (face.getNumVertices() > 0) {
            notes.add(face.getNumVertices() == 1 ? "points" : "lines");
          }
        });
    return receiver;
  }

  private @Nullable String missingVertex() {
    for (List<ObjFace> faces : facesByMaterial.values()) {
      for (ObjFace face : faces) {
        for (int i = 0; i < face.getNumVertices(); i++) {
          int index = face.getVertexIndex(i);
          if (index < 0 || index >= positions.size()) {
            return "a face uses vertex " + (index + 1) + " of " + positions.size();
          }
        }
      }
    }
    return null;
  }

  private ImportedMesh convert(MaterialLibraries libraries, List<float @Nullable []> colours) {
    Set<String> names = new LinkedHashSet<>(List.of(""));
    names.addAll(libraries.materials().keySet());
    names.addAll(facesByMaterial.keySet());
    names.retainAll(facesByMaterial.keySet());
    List<Mtl> materials = new ArrayList<>();
    RigBuilder rig = new RigBuilder(new Matrix4f().scaling(-1, 1, 1));
    PartList parts = new PartList(false);
    // Some scanners write colours from 0 to 255.
    float unit =
        colours.stream()
                .anyMatch(rgb -> rgb != null && Math.max(rgb[0], Math.max(rgb[1], rgb[2])) > 2)
            ? 255
            : 1;
    for (String name : names) {
      parts.add(
          materials.size(),
          geometry(
              smoothed(corners(Objects.requireNonNull(facesByMaterial.get(name)))), colours, unit),
          new SkinWeights(rig, 0, 0),
          List.of());
      materials.add(libraries.materials().getOrDefault(name, Mtls.create(name)));
      if (!name.isEmpty()
          && !libraries.materials().isEmpty()
          && !libraries.materials().containsKey(name)) {
        notes.add("the material " + name + ", which no library defines");
      }
    }
    return rig.mesh(
            parts.build((index, tinted) -> ObjMaterials.convert(materials.get(index), tinted)),
            false)
        .with(List.of(), notes, libraries.missing());
  }

  /** Three corners for each triangle. A corner without a normal has a zero one. */
  private List<Corner> corners(List<ObjFace> faces) {
    List<Corner> corners = new ArrayList<>();
    Vector3f none = new Vector3f();
    for (ObjFace face : faces) {
      Vector3f[] points = new Vector3f[face.getNumVertices()];
      Arrays.setAll(points, i -> positions.get(face.getVertexIndex(i)));
      for (int i : EarClipping.triangulate(points)) {
        int uv = face.containsTexCoordIndices() ? face.getTexCoordIndex(i) : -1;
        int normal = face.containsNormalIndices() ? face.getNormalIndex(i) : -1;
        corners.add(
            new Corner(
                face.getVertexIndex(i),
                uv < uvs.size() ? uv : -1,
                normal >= 0 && normal < normals.size() ? normals.get(normal) : none));
      }
    }
    return corners;
  }

  /**
   * Gives each corner without a normal the mean of those of the triangles around its point, except
   * across creases.
   */
  private List<Corner> smoothed(List<Corner> corners) {
    Map<Vector3f, List<Integer>> cornersByPoint = new HashMap<>();
    Vector3f[] flat = new Vector3f[corners.size() / 3];
    for (int i = 0; i < corners.size(); i++) {
      if (corners.get(i).normal().lengthSquared() == 0) {
        cornersByPoint.computeIfAbsent(point(corners, i), point -> new ArrayList<>()).add(i);
        if (flat[i / 3] == null) {
          int first = i - i % 3;
          Vector3f a = point(corners, first);
          flat[i / 3] =
              point(corners, first + 1).sub(a).cross(point(corners, first + 2).sub(a)).normalize();
        }
      }
    }
    for (List<Integer> around : cornersByPoint.values()) {
      for (int i = 0; around.size() <= MOST_SMOOTHED && i < around.size(); i++) {
        int at = around.get(i);
        Vector3f sum = new Vector3f();
        for (int other : around) {
          if (flat[at / 3].dot(flat[other / 3]) >= CREASE_COSINE) {
            sum.add(flat[other / 3]);
          }
        }
        corners.set(at, new Corner(corners.get(at).position(), corners.get(at).uv(), sum));
      }
    }
    return corners;
  }

  private Vector3f point(List<Corner> corners, int index) {
    return new Vector3f(positions.get(corners.get(index).position()));
  }

  private ImportedGeometry geometry(
      List<Corner> corners, List<float @Nullable []> colours, float unit) {
    Map<Corner, Integer> numbers = new LinkedHashMap<>();
    int[] triangles =
        corners.stream()
            .mapToInt(corner -> numbers.computeIfAbsent(corner, added -> numbers.size()))
            .toArray();
    FloatBuffer points = FloatBuffer.allocate(3 * numbers.size());
    FloatBuffer directions = FloatBuffer.allocate(3 * numbers.size());
    FloatBuffer coordinates = FloatBuffer.allocate(2 * numbers.size());
    FloatBuffer tints = FloatBuffer.allocate(4 * numbers.size());
    boolean tinted = false;
    for (Corner corner : numbers.keySet()) {
      Vector3f point = positions.get(corner.position());
      points.put(point.x).put(point.y).put(point.z);
      directions.put(corner.normal().x).put(corner.normal().y).put(corner.normal().z);
      FloatTuple uv = corner.uv() < 0 ? null : uvs.get(corner.uv());
      coordinates.put(uv == null ? 0 : uv.getX()).put(uv == null ? 0 : 1 - uv.getY());
      float[] rgb = corner.position() < colours.size() ? colours.get(corner.position()) : null;
      tinted |= rgb != null;
      for (int channel = 0; channel < 4; channel++) {
        tints.put(rgb == null || channel == 3 ? 1 : rgb[channel] / unit);
      }
    }
    return new ImportedGeometry(
        triangles,
        points.array(),
        directions.array(),
        coordinates.array(),
        null,
        null,
        tinted ? tints.array() : null,
        List.of());
  }

  private static Vector3f vector(FloatTuple tuple) {
    return new Vector3f(tuple.getX(), tuple.getY(), tuple.getDimensions() > 2 ? tuple.getZ() : 0);
  }
}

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
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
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
          geometry(Objects.requireNonNull(facesByMaterial.remove(name)), colours, unit),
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

  private ImportedGeometry geometry(
      List<ObjFace> faces, List<float @Nullable []> colours, float unit) {
    int count = faces.stream().mapToInt(face -> 3 * (face.getNumVertices() - 2)).sum();
    int[] points = new int[count];
    int[] coordinates = new int[count];
    float[] directions = new float[3 * count];
    int corner = 0;
    for (ObjFace face : faces) {
      Vector3f[] outline = new Vector3f[face.getNumVertices()];
      Arrays.setAll(outline, i -> positions.get(face.getVertexIndex(i)));
      for (int i : EarClipping.triangulate(outline)) {
        points[corner] = face.getVertexIndex(i);
        coordinates[corner] = face.containsTexCoordIndices() ? face.getTexCoordIndex(i) : -1;
        int normal = face.containsNormalIndices() ? face.getNormalIndex(i) : -1;
        for (int axis = 0; axis < 3 && normal >= 0 && normal < normals.size(); axis++) {
          directions[3 * corner + axis] = normals.get(normal).get(axis);
        }
        corner++;
      }
    }
    faces.clear();
    SmoothNormals.fill(directions, at -> positions.get(points[at]));
    int[] triangles =
        FirstEqual.of(
            count,
            at ->
                31 * (8191 * points[at] + coordinates[at])
                    + ImportedGeometry.vector(directions, at).hashCode(),
            (a, b) ->
                points[a] == points[b]
                    && coordinates[a] == coordinates[b]
                    && Arrays.equals(directions, 3 * a, 3 * a + 3, directions, 3 * b, 3 * b + 3));
    int[] distinct = IntStream.range(0, count).filter(at -> triangles[at] == at).toArray();
    FloatBuffer places = FloatBuffer.allocate(3 * distinct.length);
    FloatBuffer ownNormals = FloatBuffer.allocate(3 * distinct.length);
    FloatBuffer ownUvs = FloatBuffer.allocate(2 * distinct.length);
    FloatBuffer tints = FloatBuffer.allocate(4 * distinct.length);
    boolean tinted = false;
    for (int at : distinct) {
      Vector3f point = positions.get(points[at]);
      places.put(point.x).put(point.y).put(point.z);
      ownNormals.put(directions, 3 * at, 3);
      FloatTuple uv =
          coordinates[at] < 0 || coordinates[at] >= uvs.size() ? null : uvs.get(coordinates[at]);
      ownUvs.put(uv == null ? 0 : uv.getX()).put(uv == null ? 0 : 1 - uv.getY());
      float[] rgb = points[at] < colours.size() ? colours.get(points[at]) : null;
      tinted |= rgb != null;
      for (int channel = 0; channel < 4; channel++) {
        tints.put(rgb == null || channel == 3 ? 1 : rgb[channel] / unit);
      }
    }
    for (int at = 0, next = 0; at < count; at++) {
      triangles[at] = triangles[at] == at ? next++ : triangles[triangles[at]];
    }
    return new ImportedGeometry(
        triangles,
        places.array(),
        ownNormals.array(),
        ownUvs.array(),
        null,
        null,
        tinted ? tints.array() : null,
        List.of());
  }

  private static Vector3f vector(FloatTuple tuple) {
    return new Vector3f(tuple.getX(), tuple.getY(), tuple.getDimensions() > 2 ? tuple.getZ() : 0);
  }
}

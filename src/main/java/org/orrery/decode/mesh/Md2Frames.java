package org.orrery.decode.mesh;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.Track;
import org.orrery.asset.mesh.VertexBinding;

/** Reads every frame of an MD2 file as a morph target. */
public final class Md2Frames {
  private static final double FPS = 10;
  private static final int SKIN_BYTES = 64;

  /** The letters IDP2. */
  private static final int SIGNATURE = 0x32504449;

  // The offsets of the header's fields.
  private static final int SKIN_WIDTH = 8;
  private static final int SKIN_HEIGHT = 12;
  private static final int FRAME_BYTES = 16;
  private static final int SKIN_COUNT = 20;
  private static final int POINT_COUNT = 24;
  private static final int UV_COUNT = 28;
  private static final int TRIANGLE_COUNT = 32;
  private static final int FRAME_COUNT = 40;
  private static final int SKINS = 44;
  private static final int UVS = 48;
  private static final int TRIANGLES = 52;
  private static final int FRAMES = 56;

  // A frame holds a scale, an offset, a name and then its points.
  private static final int FRAME_OFFSET = 12;
  private static final int FRAME_NAME = 24;
  private static final int FRAME_POINTS = 40;

  private record Corner(int point, int uv) {}

  private final ByteBuffer file;
  private final int frames;
  private final int[] indices;
  private final List<Corner> corners;

  public static ImportedMesh read(byte[] content) {
    ByteBuffer file = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    Md2Frames md2 = isWhole(file) ? new Md2Frames(file) : null;
    if (md2 == null || !md2.hasEveryPoint()) {
      return ImportedMesh.refused("the file is damaged");
    }
    // Each frame stores a weight for every frame and a position for every corner.
    double floats =
        (double) md2.frames
            * (md2.frames + (long) md2.corners.size() * VertexBinding.TARGET_STRIDE);
    return Float.BYTES * floats > Runtime.getRuntime().maxMemory() / 4.0
        ? ImportedMesh.refused(ImportedMesh.NO_MEMORY)
        : md2.mesh(ImportedMaterial.plain(md2.skin()));
  }

  /** The name of the first skin, or an empty string. */
  private String skin() {
    int start = file.getInt(SKINS);
    return file.getInt(SKIN_COUNT) <= 0 || start < 0 || start > file.limit() - SKIN_BYTES
        ? ""
        : StandardCharsets.UTF_8
            .decode(file.slice(start, SKIN_BYTES))
            .toString()
            .replaceFirst("(?s)\0.*", "");
  }

  /** Whether the file contains everything that its header claims. */
  private static boolean isWhole(ByteBuffer file) {
    return file.limit() >= FRAMES + 4
        && file.getInt(0) == SIGNATURE
        && file.getInt(FRAME_COUNT) > 0
        && file.getInt(TRIANGLE_COUNT) > 0
        && file.getInt(POINT_COUNT) > 0
        && file.getInt(FRAME_BYTES) >= FRAME_POINTS + 4L * file.getInt(POINT_COUNT)
        && holds(file, FRAMES, FRAME_COUNT, file.getInt(FRAME_BYTES))
        && holds(file, TRIANGLES, TRIANGLE_COUNT, 12)
        && (file.getInt(UV_COUNT) <= 0 || holds(file, UVS, UV_COUNT, 4));
  }

  private static boolean holds(ByteBuffer file, int startAt, int countAt, long bytesEach) {
    return file.getInt(startAt) >= 0
        && file.getInt(startAt) + file.getInt(countAt) * bytesEach <= file.limit();
  }

  private boolean hasEveryPoint() {
    return corners.stream().allMatch(corner -> corner.point() < file.getInt(POINT_COUNT));
  }

  private Md2Frames(ByteBuffer file) {
    this.file = file;
    frames = file.getInt(FRAME_COUNT);
    indices = new int[3 * file.getInt(TRIANGLE_COUNT)];
    Map<Corner, Integer> numbers = new LinkedHashMap<>();
    for (int i = 0; i < indices.length; i++) {
      int at = file.getInt(TRIANGLES) + 12 * (i / 3) + 2 * (i % 3);
      Corner corner = new Corner(file.getChar(at), file.getChar(at + 6));
      numbers.putIfAbsent(corner, numbers.size());
      indices[i] = numbers.getOrDefault(corner, 0);
    }
    corners = List.copyOf(numbers.keySet());
  }

  private ImportedMesh mesh(ImportedMaterial surface) {
    float[] first = shape(0);
    FloatBuffer rest = FloatBuffer.allocate(corners.size() * MeshPart.STRIDE);
    FloatBuffer bound = FloatBuffer.allocate(corners.size() * VertexBinding.STRIDE);
    for (int i = 0; i < corners.size(); i++) {
      int at = i * VertexBinding.TARGET_STRIDE;
      rest.put(first, at, 3).put(first, at + 4, 3).put(uv(corners.get(i).uv()));
      rest.put(new float[] {1, 1, 1, 1});
      bound.put(first, at, 3).put(first, at + 4, 3).put(new float[] {0, 0, 0, 0, 1, 0, 0, 0});
    }
    if (frames == 1) {
      return ImportedMesh.mesh(
          List.of(new ImportedMesh.Part(rest.array(), indices, surface, null, null, null)),
          List.of(),
          null);
    }
    float[] targets = new float[Math.multiplyExact(frames, first.length)];
    for (int frame = 1; frame < frames; frame++) {
      float[] shape = shape(frame);
      for (int i = 0; i < shape.length; i++) {
        targets[frame * shape.length + i] = shape[i] - first[i];
      }
    }
    VertexBinding binding = new VertexBinding(bound.array(), 0, targets);
    return ImportedMesh.mesh(
        List.of(new ImportedMesh.Part(rest.array(), indices, surface, binding, null, null)),
        clips(),
        rig());
  }

  /** Builds a rig with one take for all clips, because a frame range may span several clips. */
  private Rig rig() {
    float[] times = new float[frames];
    float[] weights = new float[Math.multiplyExact(frames, frames)];
    for (int frame = 0; frame < frames; frame++) {
      times[frame] = frame;
      weights[frame * frames + frame] = 1;
    }
    float[] identity = new Matrix4f().get(new float[16]);
    return new Rig(
        List.of(new Rig.Node(-1, identity)),
        List.of(new Rig.Joint(0, identity)),
        List.of(new float[frames]),
        List.of(new Rig.Take(0, Map.of(), Map.of(0, new Track(times, weights, false)))));
  }

  private List<ImportedMesh.Animation> clips() {
    List<ImportedMesh.Animation> clips = new ArrayList<>();
    int start = 0;
    for (int frame = 1; frame <= frames; frame++) {
      if (frame == frames || !clipName(frame).equals(clipName(start))) {
        clips.add(new ImportedMesh.Animation(clipName(start), frame - start, FPS));
        start = frame;
      }
    }
    return clips;
  }

  /**
   * The clip that a frame belongs to: "run1" and "run_001" belong to "run", but "pain204" is frame
   * 4 of "pain2".
   */
  private String clipName(int frame) {
    ByteBuffer bytes = file.slice(frameStart(frame) + FRAME_NAME, FRAME_POINTS - FRAME_NAME);
    String name = StandardCharsets.ISO_8859_1.decode(bytes).toString();
    return name.replaceFirst("(?s)\0.*", "").replaceFirst("[ ._-]*0*\\d{1,2}$", "");
  }

  /** A frame's positions, with Y and Z swapped, and smooth normals, laid out as a morph target. */
  private float[] shape(int frame) {
    int start = frameStart(frame);
    Vector3f[] points = new Vector3f[file.getInt(POINT_COUNT)];
    Vector3f[] normals = new Vector3f[points.length];
    Arrays.setAll(
        points, i -> new Vector3f(place(start, i, 0), place(start, i, 2), place(start, i, 1)));
    Arrays.setAll(normals, i -> new Vector3f());
    for (int i = 0; i < indices.length; i += 3) {
      Vector3f a = points[point(i)];
      Vector3f normal =
          new Vector3f(points[point(i + 1)])
              .sub(a)
              .cross(new Vector3f(points[point(i + 2)]).sub(a));
      for (int corner = i; corner < i + 3; corner++) {
        normals[point(corner)].add(normal);
      }
    }
    FloatBuffer shape = FloatBuffer.allocate(corners.size() * VertexBinding.TARGET_STRIDE);
    for (Corner corner : corners) {
      Vector3f at = points[corner.point()];
      Vector3f sum = normals[corner.point()];
      Vector3f normal = sum.lengthSquared() > 0 ? sum.normalize() : sum.set(0, 1, 0);
      shape.put(new float[] {at.x, at.y, at.z, 0, normal.x, normal.y, normal.z, 0});
    }
    return shape.array();
  }

  private int point(int index) {
    return corners.get(indices[index]).point();
  }

  private float place(int start, int point, int axis) {
    int packed = Byte.toUnsignedInt(file.get(start + FRAME_POINTS + 4 * point + axis));
    return packed * file.getFloat(start + 4 * axis)
        + file.getFloat(start + FRAME_OFFSET + 4 * axis);
  }

  private float[] uv(int index) {
    if (index >= file.getInt(UV_COUNT)) {
      return new float[2];
    }
    int at = file.getInt(UVS) + 4 * index;
    return new float[] {
      (float) file.getShort(at) / Math.max(1, file.getInt(SKIN_WIDTH)),
      (float) file.getShort(at + 2) / Math.max(1, file.getInt(SKIN_HEIGHT))
    };
  }

  private int frameStart(int frame) {
    return file.getInt(FRAMES) + frame * file.getInt(FRAME_BYTES);
  }
}

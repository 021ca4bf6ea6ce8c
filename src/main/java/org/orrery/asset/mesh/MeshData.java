package org.orrery.asset.mesh;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.ImageData;

/**
 * An immutable mesh in left-handed space, oriented as Irrlicht would load it. Compared by identity.
 */
public final class MeshData {
  private final List<MeshPart> parts;
  private final List<AnimationClip> clips;
  private final List<String> missingTextures;
  private final Bounds bounds;
  private final @Nullable Rig rig;
  private final List<MeshLight> lights;
  private final List<String> notes;

  /** A mesh without animation. */
  public MeshData(List<MeshPart> parts, List<AnimationClip> clips, List<String> missingTextures) {
    this(parts, clips, missingTextures, null);
  }

  /** If the rig has takes, each part must have a binding to the rig. */
  public MeshData(
      List<MeshPart> parts,
      List<AnimationClip> clips,
      List<String> missingTextures,
      @Nullable Rig rig) {
    this.rig = rig;
    this.parts = List.copyOf(parts);
    this.clips = List.copyOf(clips);
    this.missingTextures = List.copyOf(missingTextures);
    this.bounds = measure(parts);
    lights = List.of();
    notes = List.of();
  }

  private MeshData(
      MeshData like, List<MeshPart> parts, List<MeshLight> lights, List<String> notes) {
    this.lights = lights;
    this.notes = notes;
    this.rig = like.rig;
    this.parts = parts;
    this.clips = like.clips;
    this.missingTextures = like.missingTextures;
    this.bounds = like.bounds;
  }

  /** A copy with another material for each part. The copy shares this mesh's vertices. */
  public MeshData withMaterials(List<Material> materials) {
    return new MeshData(
        this,
        IntStream.range(0, parts.size())
            .mapToObj(i -> new MeshPart(parts.get(i), materials.get(i)))
            .toList(),
        lights,
        notes);
  }

  /** A copy with the file's lights, and with notes on what it holds that is not drawn. */
  public MeshData with(List<MeshLight> fileLights, List<String> fileNotes) {
    return new MeshData(this, parts, List.copyOf(fileLights), List.copyOf(fileNotes));
  }

  public List<MeshLight> lights() {
    return lights;
  }

  /** A phrase for each thing in the file that is not drawn. */
  public List<String> notes() {
    return notes;
  }

  /** A cube one unit wide around the origin, with the whole texture on each side. */
  public static MeshData cube(Material material) {
    FloatBuffer vertices = FloatBuffer.allocate(24 * MeshPart.STRIDE);
    IntBuffer indices = IntBuffer.allocate(36);
    for (CubeFace face : CubeFace.values()) {
      Vector3d normal = face.direction(0, 0, new Vector3d());
      for (int corner = 0; corner < 4; corner++) {
        int u = corner & 1;
        int v = corner >> 1;
        Vector3d at = face.direction(1 - 2 * u, 2 * v - 1, new Vector3d()).mul(0.5);
        vertices.put((float) at.x).put((float) at.y).put((float) at.z);
        vertices.put((float) normal.x).put((float) normal.y).put((float) normal.z);
        vertices.put(u).put(v).put(new float[] {1, 1, 1, 1});
      }
      int first = indices.position() / 6 * 4;
      indices.put(new int[] {first, first + 1, first + 2, first + 2, first + 1, first + 3});
    }
    MeshPart part = new MeshPart(vertices.array(), indices.array(), material);
    return new MeshData(List.of(part), List.of(), List.of());
  }

  public List<MeshPart> parts() {
    return parts;
  }

  public int triangles() {
    return parts.stream().mapToInt(MeshPart::triangles).sum();
  }

  /** The bounds at rest. */
  public Bounds bounds() {
    return bounds;
  }

  public List<AnimationClip> clips() {
    return clips;
  }

  public boolean isAnimated() {
    return rig != null && !rig.takes().isEmpty();
  }

  /**
   * The nodes and their motion, or null. A Collada mesh has its nodes even without an animation.
   */
  public @Nullable Rig rig() {
    return rig;
  }

  /**
   * The pose at {@code frame}, blended towards the pose at {@code fromFrame} by a weight from 0 to
   * 1. Frames are clamped to the timeline, and NaN means the rest pose. Returns null if the result
   * is the rest pose or the mesh has no animation.
   */
  public @Nullable Pose pose(double frame, double fromFrame, double fromWeight) {
    float share = fromWeight > 0 ? (float) Math.min(1, fromWeight) : 0;
    boolean resting = Double.isNaN(frame) && (share == 0 || Double.isNaN(fromFrame));
    return rig == null || resting || !isAnimated()
        ? null
        : new Pose(this, rig, frame, fromFrame, share);
  }

  /**
   * The distinct images of its materials. A single pixel only stands in for a texture, and is left
   * out.
   */
  public List<ImageData> textures() {
    return parts.stream()
        .flatMap(part -> part.material().images())
        .filter(image -> image.width() * image.height() > 1)
        .distinct()
        .toList();
  }

  /** The names of the distinct materials. An unnamed material is named by its number. */
  public List<String> materials() {
    Set<Map.Entry<String, Material>> seen = new HashSet<>();
    List<String> names = new ArrayList<>();
    for (MeshPart part : parts) {
      String name = part.materialName();
      if (seen.add(Map.entry(name, part.material()))) {
        names.add(name.isBlank() ? "Material " + seen.size() : name);
      }
    }
    return List.copyOf(names);
  }

  /**
   * The missing textures and material libraries, as the file names them. An unreadable one has the
   * reason appended.
   */
  public List<String> missingTextures() {
    return missingTextures;
  }

  public long bytes() {
    return parts.stream().mapToLong(MeshPart::bytes).sum()
        + parts.stream()
            .flatMap(part -> part.material().images())
            .distinct()
            .mapToLong(ImageData::bytes)
            .sum();
  }

  private static Bounds measure(List<MeshPart> parts) {
    Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
    Vector3d point = new Vector3d();
    for (MeshPart part : parts) {
      for (int i = 0; i < part.triangles() * 3; i++) {
        part.corner(i / 3, i % 3, point);
        min.min(point);
        max.max(point);
      }
    }
    return min.x > max.x ? new Bounds(new Vector3d(), new Vector3d()) : new Bounds(min, max);
  }
}

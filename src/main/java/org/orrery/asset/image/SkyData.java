package org.orrery.asset.image;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** An immutable sky: six square images of one size. Compared by identity. */
public final class SkyData {
  /** Larger faces are scaled down to this side, which limits a sky to 100 MB. */
  public static final int MAX_SIDE = 2048;

  private final Map<CubeFace, ImageData> faces = new EnumMap<>(CubeFace.class);
  private final SkyLayout layout;
  private final List<String> missingFaces;

  /** Scales the faces to one size, and fills missing faces with the mean colour of another face. */
  public SkyData(Map<CubeFace, ImageData> found, SkyLayout layout) {
    int side = 1;
    for (ImageData face : found.values()) {
      side = Math.min(MAX_SIDE, Math.max(side, Math.max(face.width(), face.height())));
    }
    Map<ImageData, ImageData> squares = new HashMap<>();
    List<String> missing = new ArrayList<>();
    for (CubeFace face : CubeFace.values()) {
      ImageData image = found.get(face);
      if (image == null) {
        missing.add(face.label());
        ImageData other = found.values().iterator().next();
        int colour = other.mean(0, 0, other.width(), other.height());
        faces.put(face, ImageData.of(side, side, (x, y) -> colour));
      } else {
        int size = side;
        faces.put(face, squares.computeIfAbsent(image, whole -> whole.resized(size, size)));
      }
    }
    this.layout = layout;
    this.missingFaces = List.copyOf(missing);
  }

  /**
   * Cuts a sky from one image, in the given layout or else in the layout that the image's shape
   * suggests.
   */
  public static SkyData of(ImageData picture, @Nullable SkyLayout layout) {
    SkyLayout chosen = layout == null ? SkyCutter.guess(picture) : layout;
    return new SkyData(SkyCutter.cut(picture, chosen), chosen);
  }

  /**
   * Builds a sky from one or more faces. The top and bottom are rotated as Irrlicht rotates them.
   */
  public static SkyData ofFaces(Map<CubeFace, ImageData> found) {
    Map<CubeFace, ImageData> faces = new EnumMap<>(CubeFace.class);
    found.forEach((face, image) -> faces.put(face, image.fitted(MAX_SIDE)));
    SkyCapAlignment.align(faces, true);
    return new SkyData(faces, SkyLayout.FACES);
  }

  /**
   * Builds a sky from a dome image that runs from +Z towards +X, and from the zenith down.
   *
   * @param imageShare the share of the image's height that is used
   * @param skyShare how far down the dome reaches, from 0 to 1; below that the sky is dark
   */
  public static SkyData ofDome(ImageData picture, double imageShare, double skyShare) {
    return new SkyData(SkyCutter.dome(picture, imageShare, skyShare), SkyLayout.PANORAMA);
  }

  public ImageData face(CubeFace face) {
    return Objects.requireNonNull(faces.get(face));
  }

  /** Whether the sky's files hold light that is brighter than white. */
  public boolean hasHighRange() {
    return faces.values().stream().anyMatch(face -> face.radiance() != null);
  }

  /** A face's linear light in a square of this side, as red, green and blue along the rows. */
  public float[] light(CubeFace which, int side) {
    ImageData face = face(which);
    Radiance light =
        Objects.requireNonNullElseGet(face.radiance(), () -> Radiance.of(face.fitted(2 * side)));
    float[] rgb = new float[3 * side * side];
    for (int i = 0; i < 4 * side * side; i++) {
      int x = i % (2 * side);
      int y = i / (2 * side);
      Vector3f sample = light.at((x + 0.5) / (2 * side), (y + 0.5) / (2 * side));
      for (int channel = 0; channel < 3; channel++) {
        rgb[3 * (y / 2 * side + x / 2) + channel] += sample.get(channel) / 4;
      }
    }
    return rgb;
  }

  /** The layout that was asked for or guessed. */
  public SkyLayout layout() {
    return layout;
  }

  /** The labels of the faces that a set lacks, such as "-Y (bottom)". */
  public List<String> missingFaces() {
    return missingFaces;
  }

  public long bytes() {
    return 6 * face(CubeFace.POSITIVE_Z).bytes();
  }
}

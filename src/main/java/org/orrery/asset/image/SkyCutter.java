package org.orrery.asset.image;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Cuts the six faces of a sky out of one image. */
public final class SkyCutter {
  private static final double SHAPE_TOLERANCE = 0.02;
  private static final int SAMPLES = 32;
  private static final int BELOW_DOME = 0xff20242c;

  private SkyCutter() {}

  public static SkyLayout guess(ImageData picture) {
    if (picture.isCubeMap()) {
      return SkyLayout.CUBE;
    }
    if (hasShape(picture, 2, 1)) {
      return SkyLayout.PANORAMA;
    }
    if (hasShape(picture, 6, 1) || hasShape(picture, 1, 6)) {
      return SkyLayout.STRIP;
    }
    boolean crossShaped = hasShape(picture, 4, 3) || hasShape(picture, 3, 4);
    return crossShaped && hasBlankCorners(picture) ? SkyLayout.CROSS : SkyLayout.REPEAT;
  }

  public static Map<CubeFace, ImageData> cut(ImageData picture, SkyLayout layout) {
    return Stream.of(CubeFace.values())
        .parallel()
        .collect(Collectors.toMap(face -> face, face -> cut(picture, layout, face)));
  }

  public static ImageData cut(ImageData picture, SkyLayout layout, CubeFace face) {
    boolean horizontal = picture.width() >= picture.height();
    int place = List.of(CubeFace.values()).indexOf(face);
    return switch (layout) {
      case PANORAMA -> project(picture, face);
      case CROSS -> crossCell(picture, face, horizontal);
      case STRIP, CUBE ->
          horizontal ? cell(picture, place, 0, 6, 1) : cell(picture, 0, place, 1, 6);
      case FACES, REPEAT -> picture;
    };
  }

  /**
   * Cuts a dome's faces. They are kept smaller than a panorama's, because the user waits for them.
   */
  static Map<CubeFace, ImageData> dome(ImageData picture, double imageShare, double skyShare) {
    int side = Math.max(512, Math.min(1024, (int) (picture.width() / Math.PI)));
    return Stream.of(CubeFace.values())
        .parallel()
        .collect(
            Collectors.toMap(
                face -> face,
                face -> {
                  Vector3d ray = new Vector3d();
                  return ImageData.of(
                      side,
                      side,
                      (x, y) -> {
                        face.direction((2 * x + 1.0) / side - 1, (2 * y + 1.0) / side - 1, ray);
                        double down =
                            angle(Math.sqrt(ray.x * ray.x + ray.z * ray.z), ray.y) / Math.PI;
                        double row = down / skyShare * imageShare;
                        return down >= skyShare
                            ? BELOW_DOME
                            : picture.sample(
                                angle(ray.x, ray.z) / (2 * Math.PI) * picture.width(),
                                (row - Math.floor(row)) * picture.height(),
                                true);
                      });
                }));
  }

  private static boolean hasShape(ImageData picture, double across, double down) {
    return Math.abs(picture.width() * down / (picture.height() * across) - 1) <= SHAPE_TOLERANCE;
  }

  /**
   * Whether the corners around a cross are blank. They are also compared with the arms, because the
   * corners of a star field are nearly blank too.
   */
  private static boolean hasBlankCorners(ImageData picture) {
    int columns = picture.width() >= picture.height() ? 4 : 3;
    int rows = 7 - columns;
    int blank = picture.argb(picture.width() / columns / 2, picture.height() / rows / 2);
    int corners = 0;
    int arms = 0;
    for (int y = 0; y < rows * SAMPLES; y++) {
      for (int x = 0; x < columns * SAMPLES; x++) {
        int pixel =
            picture.argb(
                (int) ((x + 0.5) * picture.width() / (columns * SAMPLES)),
                (int) ((y + 0.5) * picture.height() / (rows * SAMPLES)));
        boolean painted =
            (pixel >>> 24) > 16 && ((blank >>> 24) <= 16 || ImageData.difference(pixel, blank) > 8);
        if (painted && (x / SAMPLES == 1 || y / SAMPLES == 1)) {
          arms++;
        } else if (painted) {
          corners++;
        }
      }
    }
    return corners <= 0.1 * 6 * SAMPLES * SAMPLES && corners * 4 <= arms;
  }

  private static ImageData crossCell(ImageData picture, CubeFace face, boolean horizontal) {
    int columns = horizontal ? 4 : 3;
    int rows = 7 - columns;
    return switch (face) {
      case POSITIVE_X -> cell(picture, 2, 1, columns, rows);
      case NEGATIVE_X -> cell(picture, 0, 1, columns, rows);
      case POSITIVE_Y -> cell(picture, 1, 0, columns, rows);
      case NEGATIVE_Y -> cell(picture, 1, 2, columns, rows);
      case POSITIVE_Z -> cell(picture, 1, 1, columns, rows);
      case NEGATIVE_Z ->
          horizontal ? cell(picture, 3, 1, 4, 3) : cell(picture, 1, 3, 3, 4).rotated(2);
    };
  }

  /**
   * Crops one cell of a grid. Rounds inwards, so that a pixel shared by two cells appears in
   * neither.
   */
  private static ImageData cell(ImageData picture, int column, int row, int columns, int rows) {
    int left = Math.min(picture.width() - 1, (column * picture.width() + columns - 1) / columns);
    int top = Math.min(picture.height() - 1, (row * picture.height() + rows - 1) / rows);
    int right = (column + 1) * picture.width() / columns;
    int bottom = (row + 1) * picture.height() / rows;
    return picture.cropped(left, top, Math.max(1, right - left), Math.max(1, bottom - top));
  }

  private static ImageData project(ImageData panorama, CubeFace face) {
    // At this size a face's centre, where its pixels are widest, has the panorama's own detail.
    int side = Math.max(2, Math.min(SkyData.MAX_SIDE, (int) (panorama.width() / Math.PI)));
    Vector3d point = new Vector3d();
    ImageData pixels =
        ImageData.of(
            side,
            side,
            (x, y) -> {
              inPanorama(face, (x + 0.5) / side, (y + 0.5) / side, point);
              return panorama.sample(point.x * panorama.width(), point.y * panorama.height(), true);
            });
    return panorama.passRadiance(
        pixels,
        light ->
            (x, y) -> {
              Vector3d at = inPanorama(face, x, y, new Vector3d());
              return light.at(at.x, at.y);
            });
  }

  /** Maps a point of a face to X and Y in a panorama. All coordinates run from 0 to 1. */
  private static Vector3d inPanorama(CubeFace face, double x, double y, Vector3d into) {
    Vector3d ray = face.direction(2 * x - 1, 2 * y - 1, into);
    double longitude = angle(ray.x, ray.z);
    double latitude = angle(ray.y, Math.sqrt(ray.x * ray.x + ray.z * ray.z));
    return into.set(0.5 + longitude / (2 * Math.PI), 0.5 - latitude / Math.PI, 0);
  }

  /**
   * A version of {@code Math.atan2} that is several times as fast, and accurate to a tenth of a
   * pixel of the widest panorama. It halves the angle so that the arc tangent series converges
   * quickly.
   */
  private static double angle(double y, double x) {
    double length = Math.sqrt(x * x + y * y);
    if (length == 0) {
      return 0;
    }
    double t = Math.min(Math.abs(x), Math.abs(y)) / (Math.max(Math.abs(x), Math.abs(y)) + length);
    double q = t * t;
    double angle = 2 * t * (1 - q * (1.0 / 3 - q * (1.0 / 5 - q * (1.0 / 7 - q * (1.0 / 9)))));
    angle = Math.abs(y) > Math.abs(x) ? Math.PI / 2 - angle : angle;
    return Math.copySign(x < 0 ? Math.PI - angle : angle, y);
  }
}

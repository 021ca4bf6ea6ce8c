package org.orrery.asset.image;

import org.joml.Vector3f;

/** An image's linear light, which may be brighter than white. */
@FunctionalInterface
public interface Radiance {
  /** Larger images are reduced to about this many pixels, which is enough to light a scene. */
  int MAX_PIXELS = 1 << 20;

  /** The light at a point, where both coordinates run from 0 to 1 from the top left. */
  Vector3f at(double x, double y);

  /** Converts a channel of sRGB, where 1 is white, to linear light. */
  static float linear(double srgb) {
    return (float) (srgb <= 0.04045 ? srgb / 12.92 : Math.pow((srgb + 0.055) / 1.055, 2.4));
  }

  /** Converts linear light to a channel of sRGB. */
  static float encoded(double light) {
    return (float) (light <= 0.0031308 ? light * 12.92 : 1.055 * Math.pow(light, 1 / 2.4) - 0.055);
  }

  /** The light that an image of eight bits shows. */
  static Radiance of(ImageData image) {
    float[] levels = new float[256];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = linear(i / 255.0);
    }
    return (x, y) -> {
      int pixel = image.sample(x * image.width(), y * image.height(), false);
      return new Vector3f(
          levels[(pixel >> 16) & 255], levels[(pixel >> 8) & 255], levels[pixel & 255]);
    };
  }

  /**
   * Collects an image's pixels. A large image is reduced by averaging, which keeps a sun's power.
   */
  final class Builder {
    private final int width;
    private final int height;
    private final int columns;
    private final int rows;

    /** For each cell: the sums of red, green and blue, and the number of pixels. */
    private final float[] sums;

    public Builder(int width, int height) {
      this.width = width;
      this.height = height;
      int step = (int) Math.ceil(Math.sqrt((double) width * height / MAX_PIXELS));
      columns = Math.max(1, width / step);
      rows = Math.max(1, height / step);
      sums = new float[4 * columns * rows];
    }

    /** Adds the pixel with this index, counted along the rows. */
    public void add(int pixel, float red, float green, float blue) {
      int row = (int) ((long) (pixel / width) * rows / height);
      int at = 4 * (row * columns + pixel % width * columns / width);
      sums[at] += usable(red);
      sums[at + 1] += usable(green);
      sums[at + 2] += usable(blue);
      sums[at + 3]++;
    }

    public Radiance build() {
      return (x, y) -> {
        double column = Math.max(0, Math.min(columns - 1, x * columns - 0.5));
        double row = Math.max(0, Math.min(rows - 1, y * rows - 0.5));
        float across = (float) (column - (int) column);
        Vector3f upper =
            cell((int) column, (int) row).lerp(cell((int) column + 1, (int) row), across);
        Vector3f lower =
            cell((int) column, (int) row + 1).lerp(cell((int) column + 1, (int) row + 1), across);
        return upper.lerp(lower, (float) (row - (int) row));
      };
    }

    private Vector3f cell(int column, int row) {
      int at = 4 * (Math.min(row, rows - 1) * columns + Math.min(column, columns - 1));
      return new Vector3f(sums[at], sums[at + 1], sums[at + 2]).div(sums[at + 3]);
    }

    /** A single negative, infinite or undefined value would spread over a whole blurred sky. */
    private static float usable(float light) {
      return light > 0 ? Math.min(light, 1e9f) : 0;
    }
  }
}

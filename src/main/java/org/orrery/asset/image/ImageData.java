package org.orrery.asset.image;

import java.nio.IntBuffer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable image with 8 bits per channel, top row first. One from a file of high dynamic range
 * also has that file's light. Compared by identity.
 */
public final class ImageData {
  /** The longest side that is decoded. */
  public static final int MAX_SIDE = 16_384;

  private final int width;
  private final int height;
  private final int[] argb;
  private final boolean cubeMap;
  private final @Nullable Radiance radiance;

  /** Takes ownership of {@code argb}, whose colours are not premultiplied by alpha. */
  public ImageData(int width, int height, int[] argb) {
    this(width, height, argb, false, null);
  }

  private ImageData(
      int width, int height, int[] argb, boolean cubeMap, @Nullable Radiance radiance) {
    if (width < 1 || height < 1 || argb.length != (long) width * height) {
      throw new IllegalArgumentException(argb.length + " pixels for " + width + "x" + height);
    }
    this.width = width;
    this.height = height;
    this.argb = argb;
    this.cubeMap = cubeMap;
    this.radiance = radiance;
  }

  /**
   * Creates a cube map from six square faces in a column, in the order of {@link CubeFace}. Takes
   * ownership of {@code argb}.
   */
  public static ImageData cubeMap(int side, int[] argb) {
    return new ImageData(side, 6 * side, argb, true, null);
  }

  /** Creates an image from a function that maps a column and a row to a colour. */
  public static ImageData of(int width, int height, IntBinaryOperator painter) {
    int[] pixels = new int[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        pixels[y * width + x] = painter.applyAsInt(x, y);
      }
    }
    return new ImageData(width, height, pixels);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Whether the image's file declared it a cube map. */
  public boolean isCubeMap() {
    return cubeMap;
  }

  /** A copy that shares these pixels, and has light of high dynamic range or none. */
  public ImageData withRadiance(@Nullable Radiance light) {
    return new ImageData(width, height, argb, cubeMap, light);
  }

  /** The light of high dynamic range, or null if the pixels are all that there is. */
  public @Nullable Radiance radiance() {
    return radiance;
  }

  /** Gives an image that was made from this one this one's radiance, mapped in the same way. */
  ImageData passRadiance(ImageData made, UnaryOperator<Radiance> mapping) {
    return radiance == null ? made : made.withRadiance(mapping.apply(radiance));
  }

  public int argb(int x, int y) {
    return argb[y * width + x];
  }

  /** A read-only view of every pixel as ARGB. */
  public IntBuffer pixels() {
    return IntBuffer.wrap(argb).asReadOnlyBuffer();
  }

  /** This image, scaled down in proportion if a side is longer than {@code side}. */
  public ImageData fitted(int side) {
    double scale = (double) side / Math.max(width, height);
    if (scale >= 1) {
      return this;
    }
    return resized(
        (int) Math.max(1, Math.round(width * scale)),
        (int) Math.max(1, Math.round(height * scale)));
  }

  /**
   * Turns brightness into alpha, so that alpha blending the result looks like additive blending of
   * this image on a dark background.
   */
  public ImageData withAlphaFromBrightness() {
    return of(
        width,
        height,
        (x, y) -> {
          int pixel = argb(x, y);
          int most = Math.max((pixel >> 16) & 255, Math.max((pixel >> 8) & 255, pixel & 255));
          int clear = most << 24;
          for (int shift = 0; most > 0 && shift < 24; shift += 8) {
            clear |= (((pixel >> shift) & 255) * 255 / most) << shift;
          }
          return clear;
        });
  }

  /** This image multiplied by a vertical colour gradient. */
  public ImageData shaded(int topArgb, int bottomArgb) {
    return of(
        width,
        height,
        (x, y) -> multiply(argb(x, y), mix(topArgb, bottomArgb, (int) ((y + 0.5) * 256 / height))));
  }

  public long bytes() {
    return 4L * argb.length;
  }

  public ImageData resized(int newWidth, int newHeight) {
    if (newWidth == width && newHeight == height) {
      return this;
    }
    double stepX = (double) width / newWidth;
    double stepY = (double) height / newHeight;
    IntBinaryOperator painter =
        stepX < 2 && stepY < 2
            ? (x, y) -> sample((x + 0.5) * stepX, (y + 0.5) * stepY, false)
            : (x, y) -> mean(x * stepX, y * stepY, stepX, stepY);
    return of(newWidth, newHeight, painter).withRadiance(radiance);
  }

  ImageData cropped(int left, int top, int newWidth, int newHeight) {
    return passRadiance(
        of(newWidth, newHeight, (x, y) -> argb(left + x, top + y)),
        light ->
            (x, y) ->
                light.at(
                    (left + 0.5 + x * (newWidth - 1)) / width,
                    (top + 0.5 + y * (newHeight - 1)) / height));
  }

  /** This image rotated clockwise by a number of quarter turns. */
  ImageData rotated(int quarters) {
    return switch (quarters & 3) {
      case 1 ->
          passRadiance(
              of(height, width, (x, y) -> argb(y, height - 1 - x)),
              light -> (x, y) -> light.at(y, 1 - x));
      case 2 ->
          passRadiance(
              of(width, height, (x, y) -> argb(width - 1 - x, height - 1 - y)),
              light -> (x, y) -> light.at(1 - x, 1 - y));
      case 3 ->
          passRadiance(
              of(height, width, (x, y) -> argb(width - 1 - y, x)),
              light -> (x, y) -> light.at(1 - y, x));
      default -> this;
    };
  }

  /** The interpolated colour at a point, where the first pixel's centre is (0.5, 0.5). */
  int sample(double x, double y, boolean wrapsAround) {
    int left = (int) Math.floor(x - 0.5);
    int top = (int) Math.floor(y - 0.5);
    int across = (int) ((x - 0.5 - left) * 256);
    int down = (int) ((y - 0.5 - top) * 256);
    int x0 = wrapsAround ? Math.floorMod(left, width) : clamp(left, width);
    int x1 = wrapsAround ? Math.floorMod(left + 1, width) : clamp(left + 1, width);
    int y0 = clamp(top, height);
    int y1 = clamp(top + 1, height);
    return mix(
        mix(argb(x0, y0), argb(x1, y0), across), mix(argb(x0, y1), argb(x1, y1), across), down);
  }

  /** The mean colour of a rectangle. */
  int mean(double left, double top, double across, double down) {
    int x0 = clamp((int) left, width);
    int y0 = clamp((int) top, height);
    int x1 = Math.max(x0 + 1, Math.min(width, (int) (left + across)));
    int y1 = Math.max(y0 + 1, Math.min(height, (int) (top + down)));
    long alpha = 0;
    long red = 0;
    long green = 0;
    long blue = 0;
    for (int y = y0; y < y1; y++) {
      for (int x = x0; x < x1; x++) {
        int pixel = argb(x, y);
        alpha += pixel >>> 24;
        red += (pixel >> 16) & 255;
        green += (pixel >> 8) & 255;
        blue += pixel & 255;
      }
    }
    long count = (long) (x1 - x0) * (y1 - y0);
    return (int)
        (((alpha / count) << 24) | ((red / count) << 16) | ((green / count) << 8) | (blue / count));
  }

  /** The largest difference between two colours in red, green or blue. */
  static int difference(int a, int b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      most = Math.max(most, Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)));
    }
    return most;
  }

  private static int clamp(int index, int length) {
    return Math.max(0, Math.min(length - 1, index));
  }

  /** Blends two channels at a time, with {@code share} of 256 going to {@code b}. */
  private static int mix(int a, int b, int share) {
    int even = (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share + 0x800080;
    int odd = ((a >>> 8) & 0xff00ff) * (256 - share) + ((b >>> 8) & 0xff00ff) * share + 0x800080;
    return ((even >>> 8) & 0xff00ff) | (odd & 0xff00ff00);
  }

  /**
   * An opaque image in which this one's alpha is a mask. A function of each pixel's colour gives
   * the colour that shows where the alpha is 0.
   */
  public ImageData maskedWith(IntUnaryOperator under) {
    return of(
        width,
        height,
        (x, y) -> {
          int pixel = argb(x, y);
          int alpha = pixel >>> 24;
          return alpha == 255 ? pixel : 0xff000000 | mix(under.applyAsInt(pixel), pixel, alpha);
        });
  }

  /** The product of two colours, channel by channel. */
  public static int multiply(int a, int b) {
    int product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      product |= (((a >> shift) & 255) * ((b >> shift) & 255) / 255) << shift;
    }
    return product;
  }
}

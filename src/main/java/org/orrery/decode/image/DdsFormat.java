package org.orrery.decode.image;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.Radiance;

/** A pixel format of DDS files. */
interface DdsFormat {
  long bytes(int width, int height);

  /** Reads one picture from the buffer's position, as ARGB from {@code into[start]} on. */
  void read(ByteBuffer file, int width, int height, int[] into, int start);

  /**
   * The light of a column of pictures that start at these offsets, if the format has a high range.
   */
  default @Nullable Radiance radiance(ByteBuffer file, int width, int height, int[] offsets) {
    return null;
  }

  /** Integers of {@code size} bytes, with a bit mask for each channel. */
  record Masked(int size, int red, int green, int blue, int alpha) implements DdsFormat {
    @Override
    public long bytes(int width, int height) {
      return (long) size * width * height;
    }

    @Override
    public void read(ByteBuffer file, int width, int height, int[] into, int start) {
      for (int i = 0; i < width * height; i++) {
        int value = 0;
        for (int part = 0; part < size; part++) {
          value |= (file.get() & 255) << (8 * part);
        }
        into[start + i] = argb(value);
      }
    }

    int argb(int value) {
      return ((alpha == 0 ? 255 : channel(value, alpha)) << 24)
          | (channel(value, red) << 16)
          | (channel(value, green) << 8)
          | channel(value, blue);
    }

    private static int channel(int value, int mask) {
      long most = Integer.toUnsignedLong(mask);
      return mask == 0 ? 0 : (int) (((value & most) * 255 + most / 2) / most);
    }
  }

  /** Linear light as RGB or RGBA, in floats of {@code size} bytes. */
  record Floats(int size, int channels) implements DdsFormat {
    @Override
    public long bytes(int width, int height) {
      return (long) size * channels * width * height;
    }

    @Override
    public void read(ByteBuffer file, int width, int height, int[] into, int start) {
      for (int i = 0; i < width * height; i++) {
        into[start + i] =
            ToneMap.argb(next(file), next(file), next(file), channels == 4 ? next(file) : 1);
      }
    }

    @Override
    public Radiance radiance(ByteBuffer file, int width, int height, int[] offsets) {
      Radiance.Builder light = new Radiance.Builder(width, height * offsets.length);
      for (int i = 0; i < width * height * offsets.length; i++) {
        file.position(offsets[i / (width * height)] + i % (width * height) * size * channels);
        light.add(i, next(file), next(file), next(file));
      }
      return light.build();
    }

    private float next(ByteBuffer file) {
      if (size == 4) {
        return file.getFloat();
      }
      short half = file.getShort();
      // Shifts the half float's bits into a float, and scales for the float's larger exponent bias.
      float magnitude = Float.intBitsToFloat((half & 0x7fff) << 13) * 0x1p112f;
      return half < 0 ? -magnitude : magnitude;
    }
  }
}

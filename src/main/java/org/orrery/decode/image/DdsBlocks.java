package org.orrery.decode.image;

import java.nio.ByteBuffer;

/** The formats that pack 4 by 4 pixels into a block. BC1, BC2 and BC3 are DXT1, DXT3 and DXT5. */
enum DdsBlocks implements DdsFormat {
  BC1,
  BC2,
  BC3,
  /** One channel, shown as grey. */
  BC4,
  /** Red and green. */
  BC5,
  BC7;

  private static final DdsFormat.Masked RGB_565 = new DdsFormat.Masked(2, 0xf800, 0x7e0, 0x1f, 0);
  private static final int OPAQUE = 0xff000000;

  @Override
  public long bytes(int width, int height) {
    return (this == BC1 || this == BC4 ? 8L : 16L) * ((width + 3) / 4) * ((height + 3) / 4);
  }

  @Override
  public void read(ByteBuffer file, int width, int height, int[] into, int start) {
    int[] block = new int[16];
    for (int top = 0; top < height; top += 4) {
      for (int left = 0; left < width; left += 4) {
        readBlock(file, block);
        for (int row = 0; row < Math.min(4, height - top); row++) {
          int at = start + (top + row) * width + left;
          System.arraycopy(block, 4 * row, into, at, Math.min(4, width - left));
        }
      }
    }
  }

  private void readBlock(ByteBuffer file, int[] block) {
    long first = file.getLong();
    long second = this == BC1 || this == BC4 ? first : file.getLong();
    if (this == BC7) {
      Bc7Block.decode(first, second, block);
    } else if (this != BC4 && this != BC5) {
      colours(second, block);
    }
    for (int i = 0; i < 16; i++) {
      block[i] =
          switch (this) {
            case BC1, BC7 -> block[i];
            case BC2 -> (block[i] & ~OPAQUE) | ((((int) (first >>> (4 * i)) & 15) * 17) << 24);
            case BC3 -> (block[i] & ~OPAQUE) | (level(first, i) << 24);
            case BC4 -> OPAQUE | (level(first, i) * 0x010101);
            case BC5 -> OPAQUE | (level(first, i) << 16) | (level(second, i) << 8);
          };
    }
  }

  /**
   * Decodes two endpoint colours and two bits per pixel. In BC1, ascending endpoints make one index
   * transparent.
   */
  private void colours(long bits, int[] block) {
    int from = (int) bits & 0xffff;
    int to = (int) (bits >>> 16) & 0xffff;
    int a = RGB_565.argb(from);
    int b = RGB_565.argb(to);
    boolean holed = this == BC1 && from <= to;
    int[] palette = {a, b, mix(a, b, holed ? 1 : 2, 1), holed ? 0 : mix(a, b, 1, 2)};
    for (int i = 0; i < 16; i++) {
      block[i] = palette[(int) (bits >>> (32 + 2 * i)) & 3];
    }
  }

  /**
   * Decodes two endpoint levels and three bits per pixel. Ascending endpoints reserve two indices
   * for 0 and 255.
   */
  private static int level(long bits, int pixel) {
    int from = (int) bits & 255;
    int to = (int) (bits >>> 8) & 255;
    int index = (int) (bits >>> (16 + 3 * pixel)) & 7;
    int steps = from > to ? 7 : 5;
    if (index < 2) {
      return index == 0 ? from : to;
    }
    if (index > steps) {
      return index == 6 ? 0 : 255;
    }
    return ((steps + 1 - index) * from + (index - 1) * to) / steps;
  }

  private static int mix(int a, int b, int shareOfA, int shareOfB) {
    int mixed = OPAQUE;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = ((a >> shift) & 255) * shareOfA + ((b >> shift) & 255) * shareOfB;
      mixed |= (sum / (shareOfA + shareOfB)) << shift;
    }
    return mixed;
  }
}

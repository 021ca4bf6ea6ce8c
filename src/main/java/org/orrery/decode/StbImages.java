package org.orrery.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;
import org.orrery.asset.AssetException;
import org.orrery.asset.Failure;
import org.orrery.asset.ImageData;

/** Decodes images with stb_image. */
final class StbImages {
  private static final int PNG_START = 0x89504e47;
  private static final int PNG_WIDTH = 16;
  private static final int BMP_COMPRESSION = 30;

  private StbImages() {}

  static ImageData decode(byte[] encoded) throws AssetException {
    inspectHeader(ByteBuffer.wrap(encoded));
    ByteBuffer input = MemoryUtil.memAlloc(Math.max(1, encoded.length)).put(encoded).flip();
    try {
      int[] width = new int[1];
      int[] height = new int[1];
      int[] channels = new int[1];
      if (!STBImage.stbi_info_from_memory(input, width, height, channels)) {
        throw damaged();
      }
      // A BMP that is stored top row first has a negative height.
      requireRoom(width[0], Math.abs((long) height[0]));
      ByteBuffer rgba = STBImage.stbi_load_from_memory(input, width, height, channels, 4);
      if (rgba == null) {
        throw damaged();
      }
      try {
        int[] pixels = new int[width[0] * height[0]];
        rgba.order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(pixels);
        Arrays.setAll(pixels, i -> Integer.rotateRight(pixels[i], 8));
        return new ImageData(width[0], height[0], pixels);
      } finally {
        STBImage.stbi_image_free(rgba);
      }
    } finally {
      MemoryUtil.memFree(input);
    }
  }

  /** Tells apart the sound files that stb would merely call damaged. */
  private static void inspectHeader(ByteBuffer file) throws AssetException {
    if (file.limit() >= PNG_WIDTH + 8 && file.getInt(0) == PNG_START) {
      requireRoom(file.getInt(PNG_WIDTH), file.getInt(PNG_WIDTH + 4));
    }
    if (file.limit() >= BMP_COMPRESSION + 4 && file.get(0) == 'B' && file.get(1) == 'M') {
      int compression = file.order(ByteOrder.LITTLE_ENDIAN).getInt(BMP_COMPRESSION);
      if (compression == 1 || compression == 2) {
        throw new AssetException(Failure.UNSUPPORTED, "Orrery cannot read compressed .bmp files");
      }
    }
  }

  private static void requireRoom(long width, long height) throws AssetException {
    String size = "the image is " + width + " by " + height + " pixels";
    if (width > ImageData.MAX_SIDE || height > ImageData.MAX_SIDE) {
      throw new AssetException(Failure.OVER_LIMIT, size + ", and the limit is 16,384 a side");
    }
    if (4 * width * height > Runtime.getRuntime().maxMemory() / 2) {
      throw new AssetException(Failure.OVER_LIMIT, size + ", which does not fit in memory");
    }
  }

  private static AssetException damaged() {
    return new AssetException(Failure.UNREADABLE, "the file is damaged, or is not an image");
  }
}

package org.orrery.decode.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;
import org.orrery.asset.AssetException;
import org.orrery.asset.image.ImageData;

/** Decodes images with stb_image. */
final class StbImages {

  private StbImages() {}

  static ImageData decode(byte[] encoded) throws AssetException {
    PngCheck.inspect(ByteBuffer.wrap(encoded));
    ByteBuffer input = MemoryUtil.memAlloc(Math.max(1, encoded.length)).put(encoded).flip();
    try {
      int[] width = new int[1];
      int[] height = new int[1];
      int[] channels = new int[1];
      if (!STBImage.stbi_info_from_memory(input, width, height, channels)) {
        throw ImageDecoder.damaged();
      }
      // A BMP that is stored top row first has a negative height.
      ImageDecoder.checkSize(width[0], Math.abs((long) height[0]));

      ByteBuffer rgba = STBImage.stbi_load_from_memory(input, width, height, channels, 4);
      if (rgba == null) {
        throw ImageDecoder.damaged();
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
}

package org.orrery.decode.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;
import org.orrery.asset.AssetException;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.Radiance;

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
      if (STBImage.stbi_is_hdr_from_memory(input)) {
        return toneMapped(input);
      }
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

  private static ImageData toneMapped(ByteBuffer input) throws AssetException {
    int[] width = new int[1];
    int[] height = new int[1];
    FloatBuffer light = STBImage.stbi_loadf_from_memory(input, width, height, new int[1], 3);
    if (light == null) {
      throw ImageDecoder.damaged();
    }
    try {
      int[] pixels = new int[width[0] * height[0]];
      Radiance.Builder radiance = new Radiance.Builder(width[0], height[0]);
      for (int i = 0; i < pixels.length; i++) {
        float red = light.get();
        float green = light.get();
        float blue = light.get();
        pixels[i] = ToneMap.argb(red, green, blue, 1);
        radiance.add(i, red, green, blue);
      }
      return new ImageData(width[0], height[0], pixels).withRadiance(radiance.build());
    } finally {
      STBImage.stbi_image_free(light.rewind());
    }
  }
}

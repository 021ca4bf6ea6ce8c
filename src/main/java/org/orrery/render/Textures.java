package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_MAX_CUBE_MAP_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NEAREST_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST_MIPMAP_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glSamplerParameteri;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryUtil;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.mesh.Sampling;

/** Uploads pictures as textures. */
final class Textures {
  private Textures() {}

  /** A texture with mipmaps. */
  static int flat(ImageData image) {
    int texture = create(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR);
    fill(GL_TEXTURE_2D, image.fitted(glGetInteger(GL_MAX_TEXTURE_SIZE)));
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
  }

  /** A cube map with mipmaps. */
  static int cube(SkyData sky) {
    int texture = create(GL_TEXTURE_CUBE_MAP, GL_LINEAR_MIPMAP_NEAREST);
    int target = GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    for (CubeFace face : CubeFace.values()) {
      fill(target++, sky.face(face).fitted(glGetInteger(GL_MAX_CUBE_MAP_TEXTURE_SIZE)));
    }
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    return texture;
  }

  /**
   * Creates a sampler. Wrap modes are not set on textures, because materials with different modes
   * share images.
   */
  static int sampler(Sampling sampling) {
    int sampler = glGenSamplers();
    boolean nearest = sampling.minify() == Sampling.Filter.NEAREST;
    int minify = nearest ? GL_NEAREST : GL_LINEAR;
    if (sampling.mipmaps() == Sampling.Filter.NEAREST) {
      minify = nearest ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST;
    } else if (sampling.mipmaps() == Sampling.Filter.LINEAR) {
      minify = nearest ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR;
    }
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, minify);
    glSamplerParameteri(
        sampler,
        GL_TEXTURE_MAG_FILTER,
        sampling.magnify() == Sampling.Filter.NEAREST ? GL_NEAREST : GL_LINEAR);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, mode(sampling.across()));
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, mode(sampling.down()));
    return sampler;
  }

  private static int mode(Sampling.Wrap wrap) {
    return switch (wrap) {
      case REPEAT -> GL_REPEAT;
      case CLAMP -> GL_CLAMP_TO_EDGE;
      case MIRROR -> GL_MIRRORED_REPEAT;
    };
  }

  /** Makes a texture, and binds it to the active unit. */
  static int create(int target, int minification) {
    int texture = glGenTextures();
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minification);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    return texture;
  }

  private static void fill(int target, ImageData image) {
    IntBuffer pixels = MemoryUtil.memAllocInt(image.width() * image.height());
    try {
      pixels.put(image.pixels()).flip();
      int type = GL_UNSIGNED_INT_8_8_8_8_REV;
      glTexImage2D(target, 0, GL_RGBA8, image.width(), image.height(), 0, GL_BGRA, type, pixels);
    } finally {
      MemoryUtil.memFree(pixels);
    }
  }
}

package org.orrery.asset.mesh;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;

/**
 * The surface of a mesh part. Colours are in sRGB, as in the textures.
 *
 * @param argb multiplies the texture and the vertex colours
 * @param emissionRgb the emitted light, multiplied by the emission texture or, without one, by the
 *     base texture
 * @param cutoff the alpha below which a masked surface has holes
 * @param wrapAcross the textures' horizontal wrap mode
 * @param wrapDown the textures' vertical wrap mode
 * @param linearTint whether vertex colours are interpolated in linear light rather than in sRGB
 * @param takesLights whether the scene's lights affect the surface; if not, only the viewer's light
 *     does
 * @param writesDepth whether the surface hides geometry drawn after it; a blended surface never
 *     does
 */
public record Material(
    int argb,
    @Nullable ImageData texture,
    int emissionRgb,
    @Nullable ImageData emissionTexture,
    Alpha alpha,
    float cutoff,
    boolean twoSided,
    Wrap wrapAcross,
    Wrap wrapDown,
    boolean linearTint,
    boolean takesLights,
    boolean writesDepth) {

  /** How a surface's alpha is used. */
  public enum Alpha {
    OPAQUE,
    MASK,
    BLEND
  }

  /** How a texture is sampled beyond its edge. */
  public enum Wrap {
    REPEAT,
    CLAMP,
    MIRROR
  }

  /** A surface that is lit by the scene and writes depth. */
  public Material(
      int argb,
      @Nullable ImageData texture,
      int emissionRgb,
      @Nullable ImageData emissionTexture,
      Alpha alpha,
      float cutoff,
      boolean twoSided,
      Wrap wrapAcross,
      Wrap wrapDown,
      boolean linearTint) {
    this(
        argb,
        texture,
        emissionRgb,
        emissionTexture,
        alpha,
        cutoff,
        twoSided,
        wrapAcross,
        wrapDown,
        linearTint,
        true,
        true);
  }

  /** A surface whose textures repeat. */
  public Material(
      int argb,
      @Nullable ImageData texture,
      int emissionRgb,
      @Nullable ImageData emissionTexture,
      Alpha alpha,
      float cutoff,
      boolean twoSided) {
    this(
        argb,
        texture,
        emissionRgb,
        emissionTexture,
        alpha,
        cutoff,
        twoSided,
        Wrap.REPEAT,
        Wrap.REPEAT,
        false);
  }

  /** An opaque surface of one colour. */
  public static Material plain(int rgb) {
    return new Material(0xff000000 | rgb, null, 0, null, Alpha.OPAQUE, 0, false);
  }

  /**
   * A copy with another texture. If this surface had only a flat colour, the texture replaces that
   * colour.
   */
  public Material withTexture(ImageData replacement) {
    return new Material(
        texture == null ? argb | 0xffffff : argb,
        replacement,
        emissionRgb,
        Objects.equals(emissionTexture, texture) ? null : emissionTexture,
        alpha,
        cutoff,
        twoSided,
        wrapAcross,
        wrapDown,
        linearTint,
        takesLights,
        writesDepth);
  }
}

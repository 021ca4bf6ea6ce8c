package org.orrery.asset.mesh;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;

/**
 * The surface of a mesh part. Colours are in sRGB, as in the textures.
 *
 * @param argb multiplies the texture and the vertex colours
 * @param emissionRgb the light it gives off, times the emission texture or, without one, the
 *     texture
 * @param cutoff the alpha below which a masked surface has holes
 * @param wrapAcross what its textures show past their left and right edges
 * @param wrapDown what they show past their top and bottom
 * @param linearTint whether vertex colours blend across a face as light does, rather than in sRGB
 * @param takesLights whether a scene's lights reach it; if not, only the viewer's light does
 * @param writesDepth whether it hides what is drawn after it; a blended surface never does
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

  /** What a surface's alpha does. */
  public enum Alpha {
    OPAQUE,
    MASK,
    BLEND
  }

  /** What a texture shows beyond its edge. */
  public enum Wrap {
    REPEAT,
    CLAMP,
    MIRROR
  }

  /** A surface that takes lights and writes depth. */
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

  /** This surface with another texture, which also takes the place of a flat colour. */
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

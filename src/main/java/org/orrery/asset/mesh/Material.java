package org.orrery.asset.mesh;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;

/**
 * The surface of a mesh part. Colours are in sRGB, as in the textures.
 *
 * @param argb multiplies the texture and the vertex colours
 * @param emissionRgb the emitted light, multiplied by the emission texture or, without one, by the
 *     base texture
 * @param cutoff the alpha below which a masked surface has holes
 * @param sampling how the base texture is read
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
    Sampling sampling,
    boolean linearTint,
    boolean takesLights,
    boolean writesDepth,
    MaterialDetails details) {

  /** How a surface's alpha is used. */
  public enum Alpha {
    OPAQUE,
    MASK,
    BLEND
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
        Sampling.DEFAULT,
        false,
        true,
        true,
        MaterialDetails.DEFAULT);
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
        sampling,
        linearTint,
        takesLights,
        writesDepth,
        details);
  }

  /** Every image that the material uses. */
  public Stream<ImageData> images() {
    return Stream.concat(
        Stream.of(texture, emissionTexture).flatMap(Stream::ofNullable),
        details.maps().map(TextureMap::image));
  }
}

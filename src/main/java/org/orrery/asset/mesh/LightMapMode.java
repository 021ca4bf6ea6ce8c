package org.orrery.asset.mesh;

import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;

/**
 * How one of Irrlicht's light map materials combines its second texture with its first.
 *
 * @param strength as for {@link MaterialDetails#lightMap}
 * @param tinted whether lights and colours count. If not, only the two textures show
 */
public record LightMapMode(float strength, boolean tinted) {
  /** The second texture coordinates, repeating. */
  public static final Sampling SAMPLING =
      new Sampling(
          Sampling.Wrap.REPEAT,
          Sampling.Wrap.REPEAT,
          Sampling.Filter.LINEAR,
          Sampling.Filter.LINEAR,
          Sampling.Filter.LINEAR,
          1,
          new Matrix3x2f());

  /** The mode of a material type, or null if the type has no light map. */
  public static @Nullable LightMapMode of(String type) {
    return switch (type) {
      case "lightmap" -> new LightMapMode(1, false);
      case "lightmap_add" -> new LightMapMode(MaterialDetails.ADDED, false);
      case "lightmap_m2" -> new LightMapMode(2, false);
      case "lightmap_m4" -> new LightMapMode(4, false);
      case "lightmap_light" -> new LightMapMode(1, true);
      case "lightmap_light_m2" -> new LightMapMode(2, true);
      case "lightmap_light_m4" -> new LightMapMode(4, true);
      default -> null;
    };
  }

  /**
   * The details with a light map. Without an image the surface stays shaded, so that it keeps its
   * form.
   *
   * @param lighting whether the material's Lighting is on
   */
  public MaterialDetails applyTo(
      MaterialDetails details, @Nullable ImageData image, boolean lighting) {
    return image == null
        ? details
        : details.withLightMap(new TextureMap(image, SAMPLING, strength), !(tinted && lighting));
  }
}

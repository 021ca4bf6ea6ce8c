package org.orrery.asset.mesh;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rest of a material, in the terms of glTF's metallic-roughness model.
 *
 * @param emissionStrength multiplies the emitted light
 * @param unlit whether the surface shows its base colour under any light
 * @param metalRoughness roughness in green and metal in blue, which multiply the two factors
 * @param normal a normal map in tangent space, whose green points to the top of the image
 * @param occlusion how much of the sky reaches the surface, in red
 * @param lightMap baked light, which multiplies the base colour as it is stored
 */
public record MaterialDetails(
    float metallic,
    float roughness,
    float emissionStrength,
    boolean unlit,
    Sampling emissionSampling,
    @Nullable TextureMap metalRoughness,
    @Nullable TextureMap normal,
    @Nullable TextureMap occlusion,
    @Nullable TextureMap lightMap) {
  /** For a file that says none of this: a rather rough surface that is not metal. */
  public static final MaterialDetails DEFAULT = of(0, 0.7f, Sampling.DEFAULT);

  /** Details without maps. */
  public static MaterialDetails of(float metallic, float roughness, Sampling emissionSampling) {
    return new MaterialDetails(
        metallic, roughness, 1, false, emissionSampling, null, null, null, null);
  }

  public Stream<TextureMap> maps() {
    return Stream.of(metalRoughness, normal, occlusion, lightMap).flatMap(Stream::ofNullable);
  }
}

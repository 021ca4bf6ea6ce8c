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
 * @param ambientRgb takes the place of the base colour under the ambient light of an Irrlicht scene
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
    @Nullable TextureMap lightMap,
    int ambientRgb) {
  /** Details that reflect all ambient light. */
  public MaterialDetails(
      float metallic,
      float roughness,
      float emissionStrength,
      boolean unlit,
      Sampling emissionSampling,
      @Nullable TextureMap metalRoughness,
      @Nullable TextureMap normal,
      @Nullable TextureMap occlusion,
      @Nullable TextureMap lightMap) {
    this(
        metallic,
        roughness,
        emissionStrength,
        unlit,
        emissionSampling,
        metalRoughness,
        normal,
        occlusion,
        lightMap,
        0xffffff);
  }

  /** For a file that says none of this: a rather rough surface that is not metal. */
  public static final MaterialDetails DEFAULT = of(0, 0.7f, Sampling.DEFAULT);

  /**
   * The strength of a light map that is added to an unlit base colour, and does not multiply it.
   */
  public static final float ADDED = 0;

  /** Details without maps. */
  public static MaterialDetails of(float metallic, float roughness, Sampling emissionSampling) {
    return new MaterialDetails(
        metallic, roughness, 1, false, emissionSampling, null, null, null, null);
  }

  public MaterialDetails withLightMap(@Nullable TextureMap map, boolean isUnlit) {
    return new MaterialDetails(
        metallic,
        roughness,
        emissionStrength,
        isUnlit,
        emissionSampling,
        metalRoughness,
        normal,
        occlusion,
        map,
        ambientRgb);
  }

  public MaterialDetails withAmbient(int rgb) {
    return new MaterialDetails(
        metallic,
        roughness,
        emissionStrength,
        unlit,
        emissionSampling,
        metalRoughness,
        normal,
        occlusion,
        lightMap,
        rgb);
  }

  public Stream<TextureMap> maps() {
    return Stream.of(metalRoughness, normal, occlusion, lightMap).flatMap(Stream::ofNullable);
  }
}

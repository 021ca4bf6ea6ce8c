package org.orrery.decode.mesh;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.Sampling;

/** A {@link Material} with its {@link MaterialDetails}, whose textures are not decoded yet. */
public record ImportedMaterial(
    String name,
    int argb,
    int emissionRgb,
    Material.Alpha alpha,
    float cutoff,
    boolean twoSided,
    boolean linearTint,
    float metallic,
    float roughness,
    float emissionStrength,
    boolean unlit,
    Map<Role, Use> maps)
    implements Serializable {
  public static final int WHITE = 0xffffff;

  /** The colour of a surface that has no material. */
  public static final int UNPAINTED = 0xc8c8c8;

  /** What a texture gives a surface. */
  public enum Role {
    BASE,
    EMISSION,
    /** Roughness in green and metal in blue. */
    METAL_ROUGHNESS,
    METAL,
    ROUGHNESS,
    NORMAL,
    /** A normal map or a height map. Exporters write both under one name, so the image decides. */
    BUMP,
    OCCLUSION,
    /** Baked light, which replaces the lights of the scene. */
    LIGHT_MAP,
    OPACITY
  }

  /**
   * A texture's name, with its content if the mesh embeds the texture. The content is an image file
   * if the width is 0, and rows of BGRA otherwise.
   */
  @SuppressWarnings("ArrayRecordComponent") // Textures are never compared.
  public record Texture(String name, byte @Nullable [] content, int width)
      implements Serializable {}

  /**
   * A texture as one material reads it. The strength is that of a {@link
   * org.orrery.asset.mesh.TextureMap}.
   */
  public record Use(Texture texture, Sampling sampling, float strength) implements Serializable {
    /** A texture that repeats. */
    public static Use of(Texture texture) {
      return new Use(texture, Sampling.DEFAULT, 1);
    }
  }

  /** An unnamed, opaque surface: white with a texture, and grey if the texture's name is blank. */
  public static ImportedMaterial plain(String texture) {
    return new ImportedMaterial(
        "",
        0xff000000 | (texture.isBlank() ? UNPAINTED : WHITE),
        0,
        Material.Alpha.OPAQUE,
        0.5f,
        false,
        false,
        MaterialDetails.DEFAULT.metallic(),
        MaterialDetails.DEFAULT.roughness(),
        1,
        false,
        texture.isBlank() ? Map.of() : Map.of(Role.BASE, Use.of(new Texture(texture, null, 0))));
  }

  /** Packs channels from 0 to 1 into bytes, the first channel highest. */
  public static int pack(float... channels) {
    int packed = 0;
    for (float channel : channels) {
      packed = (packed << 8) | Math.max(0, Math.min(255, Math.round(channel * 255)));
    }
    return packed;
  }
}

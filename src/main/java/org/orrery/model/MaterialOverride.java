package org.orrery.model;

import org.jspecify.annotations.Nullable;

/**
 * The settings with which a {@link VisualSpec} overrides the material of one part of a mesh.
 *
 * @param texture the texture's path, or empty to keep the part's own
 * @param rgb a colour in place of the part's own, or null
 * @param lit whether the scene's lights affect the part
 * @param writesDepth whether the part hides what is drawn after it
 * @param type Irrlicht's name for the material's type if that has a light map, and otherwise empty
 * @param lightMap the light map's path, or empty to keep the part's own
 */
public record MaterialOverride(
    String texture,
    @Nullable Integer rgb,
    int emissionRgb,
    int ambientRgb,
    Blend blend,
    boolean twoSided,
    boolean lit,
    boolean writesDepth,
    Edge across,
    Edge down,
    String type,
    String lightMap) {
  /** How a surface mixes with what lies behind it. */
  public enum Blend {
    OPAQUE,
    MASK,
    ALPHA,
    ADD
  }

  /** What a texture shows beyond its edge. */
  public enum Edge {
    REPEAT,
    CLAMP,
    MIRROR
  }

  /** Opaque, one-sided and lit, with the part's own colour and texture. */
  public static final MaterialOverride PLAIN =
      new MaterialOverride(
          "", null, 0, 0xffffff, Blend.OPAQUE, false, true, true, Edge.REPEAT, Edge.REPEAT, "", "");

  public MaterialOverride withTexture(String path) {
    return new MaterialOverride(
        path,
        rgb,
        emissionRgb,
        ambientRgb,
        blend,
        twoSided,
        lit,
        writesDepth,
        across,
        down,
        type,
        lightMap);
  }
}

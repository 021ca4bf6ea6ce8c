package org.orrery.model;

import org.jspecify.annotations.Nullable;

/**
 * The settings with which a {@link VisualSpec} overrides the material of one part of a mesh.
 *
 * @param texture the texture's path, or empty to keep the part's own
 * @param rgb a colour in place of the part's own, or null
 * @param lit whether the scene's lights affect the part
 * @param writesDepth whether the part hides what is drawn after it
 */
public record MaterialOverride(
    String texture,
    @Nullable Integer rgb,
    int emissionRgb,
    Blend blend,
    boolean twoSided,
    boolean lit,
    boolean writesDepth,
    Edge across,
    Edge down) {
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
      new MaterialOverride("", null, 0, Blend.OPAQUE, false, true, true, Edge.REPEAT, Edge.REPEAT);

  public MaterialOverride withTexture(String path) {
    return new MaterialOverride(
        path, rgb, emissionRgb, blend, twoSided, lit, writesDepth, across, down);
  }
}

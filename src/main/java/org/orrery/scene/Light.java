package org.orrery.scene;

/**
 * Light given off by a node.
 *
 * @param range the distance at which a point light has faded out; at 0 it does not fade
 */
public record Light(Kind kind, float red, float green, float blue, float intensity, float range) {
  /** How the light spreads. */
  public enum Kind {
    POINT,
    /** Shines along the node's +Z. */
    DIRECTIONAL,
    /** Keeps the light that a scene with no others gets, dimmed, beside those that it has. */
    VIEWER
  }
}

package org.orrery.scene;

/**
 * Light emitted by a node.
 *
 * @param range the distance at which a point light has faded out; 0 means no fading
 */
public record Light(Kind kind, float red, float green, float blue, float intensity, float range) {
  /** How the light spreads. */
  public enum Kind {
    POINT,
    /** Shines along the node's +Z. */
    DIRECTIONAL,
    /** Keeps the default viewer's light, dimmed, in a scene that has other lights. */
    VIEWER
  }
}

package org.orrery.scene;

/**
 * Light emitted by a node. At an intensity of 1, a white surface that faces it is white.
 *
 * @param range the distance at which a point or spot light has faded out; 0 means no such limit
 */
public record Light(
    Kind kind,
    float red,
    float green,
    float blue,
    float intensity,
    float range,
    Attenuation attenuation,
    Cone cone) {
  /** Light that is this many times weaker than white cannot be seen. */
  private static final double FAINTEST_SHARE = 4096;

  /** How the light spreads. */
  public enum Kind {
    POINT,
    /** Shines along the node's +Z. */
    DIRECTIONAL,
    /** A point light within a cone about the node's +Z. */
    SPOT,
    /**
     * Reaches everything. A scene that has one, even a black one, is lit as by OpenGL's
     * fixed-function pipeline: all its lights multiply colours as they are stored, and their sum
     * stops at white.
     */
    AMBIENT
  }

  /** At a distance d the light is divided by constant + linear * d + quadratic * d * d. */
  public record Attenuation(float constant, float linear, float quadratic) {
    public static final Attenuation NONE = new Attenuation(1, 0, 0);
    public static final Attenuation INVERSE_SQUARE = new Attenuation(0, 0, 1);
  }

  /**
   * A spot light fades out between two angles from its axis, in degrees.
   *
   * @param exponent within the cone, the light is multiplied by the angle's cosine to this power
   */
  public record Cone(float inner, float outer, float exponent) {
    public static final Cone NONE = new Cone(180, 180, 0);
  }

  /** A light that fades only by its range, and has no cone. */
  public Light(Kind kind, float red, float green, float blue, float intensity, float range) {
    this(kind, red, green, blue, intensity, range, Attenuation.NONE, Cone.NONE);
  }

  /** The distance beyond which it adds nothing that can be seen, which may be infinite. */
  public double reach() {
    double strength = FAINTEST_SHARE * intensity * Math.max(red, Math.max(green, blue));
    double faded =
        Math.min(Math.sqrt(strength / attenuation.quadratic()), strength / attenuation.linear());
    return !isLocal()
        ? Double.POSITIVE_INFINITY
        : Math.min(range > 0 ? range : Double.POSITIVE_INFINITY, faded >= 0 ? faded : 0);
  }

  /** Whether it shines from its node's position. */
  public boolean isLocal() {
    return kind == Kind.POINT || kind == Kind.SPOT;
  }
}

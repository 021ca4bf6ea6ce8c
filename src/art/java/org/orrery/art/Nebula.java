package org.orrery.art;

/** A sky of glowing gas, dark dust and stars, at its richest where the first camera looks. */
final class Nebula {
  /**
   * The parameters of one sky.
   *
   * @param tilt the slope of the galactic band across the first view
   * @param brightness the gas's brightness; near 0 leaves only stars
   * @param haze the colour of the thin gas at the fringes
   * @param gas a gradient from empty space to the hottest gas
   */
  record Look(long seed, int stars, double tilt, double brightness, int haze, int... gas) {}

  private static final Vec3 VIEW = new Vec3(0.45, -0.4, 0.8).unit();
  private static final Vec3 RIGHT = new Vec3(0, 1, 0).cross(VIEW).unit();
  private static final Vec3 UP = VIEW.cross(RIGHT);

  // Off centre, so that the system's sun and planets stand against darker sky.
  private static final Vec3 HEART = VIEW.plus(UP.times(0.33)).plus(RIGHT.times(0.36)).unit();

  private final Look look;
  private final Noise gas;
  private final Noise dust;
  private final Vec3 pole;
  private final StarField stars;

  /** {@code pixel} is the angle that one pixel of the picture spans, in radians. */
  Nebula(Look look, double pixel) {
    this.look = look;
    gas = new Noise(look.seed());
    dust = new Noise(look.seed() + 1);
    Vec3 across = UP.minus(RIGHT.times(look.tilt()));
    pole = across.minus(HEART.times(across.dot(HEART))).unit();
    stars = new StarField(look.seed(), look.stars(), pole, pixel);
  }

  Rgb colour(Vec3 view) {
    Vec3 swirled = gas.warp(view, 2.2, 0.11);
    double latitude = swirled.dot(pole);
    double heart = Curves.bell(swirled.minus(HEART).length(), 0.3);
    double band = Curves.bell(latitude, 0.3) * (0.72 + 0.28 * view.dot(VIEW));
    double clouds = gas.fractal(swirled, 3.1, 7, 0.58);
    double filaments = gas.ridges(swirled, 4.5, 5);

    double lane = dust.fractal(swirled, 3.6, 7, 0.6) + 0.42 * Curves.bell(latitude + 0.07, 0.11);
    double cover = Curves.step(0.16, 0.62, lane) * Curves.step(0, 0.35, band);
    double litEdge = Curves.bell(lane - 0.17, 0.14);

    double density =
        (0.37 * band + 0.38 * heart) * (0.78 + 0.75 * clouds + 0.3 * filaments + 0.2 * litEdge);
    double clearing = 1 - 0.5 * Curves.bell(swirled.minus(VIEW).length(), 0.36);
    Rgb glow = Rgb.ramp(density * clearing * look.brightness() * (1 - 0.8 * cover), look.gas());
    double fringe =
        Curves.step(-0.45, 0.9, dust.fractal(swirled, 1.5, 6, 0.6))
            * (0.35 + 0.65 * Curves.bell(latitude, 0.75));
    Rgb haze =
        Rgb.of(look.haze())
            .times(fringe * (1 - 0.8 * band) * (1 - 0.7 * cover) * (0.8 + 0.5 * filaments));
    return glow.plus(haze).plus(stars.light(view).times(1 - 0.75 * cover));
  }
}

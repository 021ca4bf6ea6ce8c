package org.orrery.art;

/** Shaping functions that turn noise and distances into masks. */
final class Curves {
  private Curves() {}

  static double clamp(double value) {
    return Math.max(0, Math.min(1, value));
  }

  /** Eases from 0 at {@code from} to 1 at {@code to}; either may be the larger. */
  static double step(double from, double to, double value) {
    double t = clamp((value - from) / (to - from));
    return t * t * (3 - 2 * t);
  }

  /** 1 at distance 0, falling to about a third at {@code width}. */
  static double bell(double distance, double width) {
    return Math.exp(-distance * distance / (width * width));
  }
}

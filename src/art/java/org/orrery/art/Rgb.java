package org.orrery.art;

/** A display colour whose channels run from 0 to 1, and may pass 1 until it is packed. */
record Rgb(double red, double green, double blue) {
  static final Rgb BLACK = new Rgb(0, 0, 0);

  static Rgb of(int hex) {
    return new Rgb((hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0);
  }

  /** The colour at {@code t}, clamped to 0..1, of a gradient through evenly spaced stops. */
  static Rgb ramp(double t, int... stops) {
    double position = Curves.clamp(t) * (stops.length - 1);
    int index = Math.min((int) position, stops.length - 2);
    return of(stops[index]).mix(of(stops[index + 1]), position - index);
  }

  Rgb plus(Rgb other) {
    return new Rgb(red + other.red, green + other.green, blue + other.blue);
  }

  Rgb times(double factor) {
    return new Rgb(red * factor, green * factor, blue * factor);
  }

  Rgb mix(Rgb other, double share) {
    return times(1 - share).plus(other.times(share));
  }

  int argb(double alpha) {
    return channel(alpha) << 24 | channel(red) << 16 | channel(green) << 8 | channel(blue);
  }

  private static int channel(double value) {
    return (int) Math.round(Curves.clamp(value) * 255);
  }
}

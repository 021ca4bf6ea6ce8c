package org.orrery.art;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;

/** The surfaces of planets, suns and rocks, each a 2:1 map that wraps a sphere. */
final class PlanetTextures {
  private static final Noise LAND = new Noise(104);
  private static final Noise WEATHER = new Noise(212);
  private static final Craters CRATERS = new Craters(7, 260, 0.025, 0.2);
  private static final Vec3 STORM = new Vec3(0.55, 0.2, -0.8).unit();

  private PlanetTextures() {}

  static void write(Path folder) throws IOException {
    map(1024, PlanetTextures::ocean, folder.resolve("ocean.jpg"));
    map(768, PlanetTextures::desert, folder.resolve("desert.jpg"));
    map(1024, PlanetTextures::gasGiant, folder.resolve("gas_giant.jpg"));
    map(768, PlanetTextures::iceGiant, folder.resolve("ice_giant.jpg"));
    map(768, PlanetTextures::ice, folder.resolve("ice.jpg"));
    map(512, PlanetTextures::moon, folder.resolve("moon.jpg"));
    map(512, PlanetTextures::rock, folder.resolve("rock.jpg"));
    map(
        512,
        at -> Rgb.ramp(heat(at), 0xF58A24, 0xFFC24D, 0xFFE794, 0xFFFBE0),
        folder.resolve("sun.jpg"));
    map(
        512,
        at -> Rgb.ramp(heat(at), 0x74B4FF, 0xB0DAFF, 0xE0F3FF, 0xFFFFFF),
        folder.resolve("sun_blue.jpg"));
  }

  private static void map(int width, Function<Vec3, Rgb> surface, Path file) throws IOException {
    Pictures.writeJpeg(Pictures.panorama(width, surface), 0.85, file);
  }

  private static Rgb ocean(Vec3 at) {
    double height = LAND.fractal(LAND.warp(at, 1.5, 0.25), 1.5, 7, 0.55) - 0.08;
    double dryness = WEATHER.fractal(at, 2.5, 5) + 0.5 * Curves.bell(Math.abs(at.y()) - 0.35, 0.2);
    Rgb sea = Rgb.ramp(1 + height * 3.2, 0x103C82, 0x14509C, 0x1A6AB2, 0x3BB0C8);
    Rgb land =
        Rgb.ramp(
            0.1 + height * 0.8 + dryness * 0.6, 0x2E7238, 0x4C8E40, 0x8FA055, 0xCBB27A, 0x9C8262);
    double frost = Curves.step(0.9, 0.93, Math.abs(at.y()) + 0.12 * LAND.fractal(at, 5, 5));
    Vec3 wind = WEATHER.warp(at, 2.4, 0.33).times(1, 2, 1);
    double cloud = Curves.step(0.08, 0.62, WEATHER.fractal(wind, 2.3, 6, 0.62));
    return sea.mix(land, Curves.step(-0.006, 0.006, height))
        .mix(Rgb.of(0xEAF3FA), frost)
        .mix(Rgb.of(0xFFFFFF), cloud * 0.92);
  }

  private static Rgb desert(Vec3 at) {
    Vec3 blown = WEATHER.warp(at, 2, 0.22);
    double height = LAND.fractal(blown.times(1, 1.7, 1), 1.9, 7, 0.6);
    double canyon = Curves.step(0.55, 0.9, WEATHER.ridges(blown, 2.2, 5));
    double frost = Curves.step(0.94, 0.97, Math.abs(at.y()) + 0.08 * height);
    return Rgb.ramp(0.55 + height * 0.75, 0x6E3524, 0xAC5632, 0xD68A4E, 0xE9B97C, 0xF5DEB0)
        .times(1 - 0.35 * canyon + 0.05 * CRATERS.relief(at))
        .mix(Rgb.of(0xF6ECE0), frost);
  }

  private static Rgb gasGiant(Vec3 at) {
    double storm = at.minus(STORM).times(1, 1.9, 1).length() + 0.04 * LAND.fractal(at, 9, 3);
    Rgb bands = Rgb.ramp(bands(at, 0.05), 0x8A4E34, 0xC2824E, 0xE2BC88, 0xF5E6C8, 0xCDB9A8);
    Rgb eye = Rgb.of(0xC65A36).times(1 + 0.08 * Math.sin(storm * 70));
    return bands
        .mix(Rgb.of(0xF8EBD2), 0.8 * Curves.bell(storm - 0.23, 0.04))
        .mix(eye, Curves.step(0.22, 0.16, storm));
  }

  private static Rgb iceGiant(Vec3 at) {
    return Rgb.ramp(bands(at.times(-1), 0.03), 0x3A46A0, 0x5672CC, 0x7AA2E6, 0xB4D4F4, 0xE4F0FC);
  }

  private static double bands(Vec3 at, double turbulence) {
    double latitude = WEATHER.warp(at, 6, turbulence).y();
    double stripes = LAND.fractal(new Vec3(0.3, latitude, 0.8), 4.5, 5, 0.62);
    return 0.52 + 0.85 * stripes + 0.12 * WEATHER.fractal(at.times(1, 7, 1), 4, 4);
  }

  private static Rgb ice(Vec3 at) {
    double cracks = Curves.step(0.3, 0.8, LAND.ridges(WEATHER.warp(at, 3, 0.1), 2.6, 5));
    return Rgb.ramp(
            0.5 + 0.7 * WEATHER.fractal(at, 1.8, 7, 0.6), 0x5C9CC4, 0xA2D0E6, 0xDCEEF6, 0xFAFDFF)
        .mix(Rgb.of(0x2B6E9E), 0.7 * cracks);
  }

  private static Rgb moon(Vec3 at) {
    double seas = Curves.step(0.05, 0.3, WEATHER.fractal(at, 1.4, 5));
    return Rgb.of(0xBDBAB6)
        .times(1 - 0.3 * seas + 0.14 * CRATERS.relief(at) + 0.15 * LAND.fractal(at, 9, 4, 0.7));
  }

  private static Rgb rock(Vec3 at) {
    double grain = LAND.fractal(at, 2.5, 6, 0.72);
    return Rgb.ramp(0.5 + 0.5 * grain + 0.14 * CRATERS.relief(at), 0x4E4642, 0x90837A, 0xC6B8A6);
  }

  private static double heat(Vec3 at) {
    return 0.68 + 0.25 * LAND.fractal(at, 3, 3) + 0.3 * WEATHER.fractal(at, 15, 3, 0.6);
  }
}

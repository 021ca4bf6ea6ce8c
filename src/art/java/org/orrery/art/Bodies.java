package org.orrery.art;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.orrery.art.ObjFile.Corner;

/** The smooth meshes: spheres, rings and asteroids. Each has a radius of about 1. */
final class Bodies {
  // The faint emission keeps a planet's night side visible against the sky.
  private static final Material PLANET =
      new Material("surface", 0xFFFFFF, 0x141414, 1, "ocean.jpg");
  private static final Material SUN = new Material("photosphere", 0, 0xFFFFFF, 1, "sun.jpg");
  private static final Material ROCK = new Material("rock", 0xFFFFFF, 0x242424, 1, "rock.jpg");

  // Sunlight only grazes a ring, so most of the ring's brightness is emission.
  private static final Material RING = new Material("ring", 0x909090, 0x8C8C8C, 1, "ring.png");
  private static final Material ORBIT = new Material("orbit", 0, 0xBCD2F0, 0.3, "");

  /** Gives the corner at (u, v) of a surface, both 0..1. */
  private interface Surface {
    Corner at(double u, double v);
  }

  private Bodies() {}

  static void write(Path folder) throws IOException {
    globe(PLANET, 48, UnaryOperator.identity()).write(folder, "planet");
    globe(SUN, 40, UnaryOperator.identity()).write(folder, "sun");
    globe(ROCK, 24, asteroid(3, 1, 0.8, 0.9)).write(folder, "asteroid_a");
    globe(ROCK, 24, asteroid(16, 1.25, 0.72, 0.72)).write(folder, "asteroid_b");
    globe(ROCK, 24, asteroid(25, 1, 0.6, 1.1)).write(folder, "asteroid_c");
    ring().write(folder, "ring");
    orbit().write(folder, "orbit");
  }

  private static UnaryOperator<Vec3> asteroid(
      long seed, double width, double height, double length) {
    Noise noise = new Noise(seed);
    Craters craters = new Craters(seed, 9, 0.35, 0.6);
    return direction ->
        direction
            .times(1 + 0.32 * noise.fractal(direction, 1.1, 2) + 0.055 * craters.relief(direction))
            .times(width, height, length);
  }

  /** A sphere whose every direction is moved to the point that {@code shape} gives. */
  private static ObjFile globe(Material material, int columns, UnaryOperator<Vec3> shape) {
    ObjFile file = new ObjFile();
    grid(
        file,
        material,
        columns,
        columns / 2,
        (u, v) -> {
          Vec3 direction = Vec3.onPanorama(u, v);
          return new Corner(shape.apply(direction), normal(shape, direction), u, 1 - v);
        });
    return file;
  }

  // The step is about half a face, so that the normal follows the mesh and ignores finer bumps.
  private static Vec3 normal(UnaryOperator<Vec3> shape, Vec3 direction) {
    Vec3 axis = Math.abs(direction.y()) > 0.999 ? new Vec3(1, 0, 0) : new Vec3(0, 1, 0);
    Vec3 east = axis.cross(direction).unit().times(0.12);
    Vec3 north = direction.cross(east);
    return slope(shape, direction, east).cross(slope(shape, direction, north)).unit();
  }

  private static Vec3 slope(UnaryOperator<Vec3> shape, Vec3 direction, Vec3 step) {
    return shape
        .apply(direction.plus(step).unit())
        .minus(shape.apply(direction.minus(step).unit()));
  }

  /** Two-sided, with the texture running from the inner edge to the outer. */
  private static ObjFile ring() {
    ObjFile file = new ObjFile();
    for (int side : new int[] {1, -1}) {
      grid(
          file,
          RING,
          96,
          1,
          (u, v) ->
              new Corner(
                  new Vec3(0, 0, 0.58 + 0.42 * v).turnedAboutY(u * 360),
                  new Vec3(0, side, 0),
                  v,
                  0.5));
    }
    return file;
  }

  /** A very thin tube, which unlike a flat band is visible from every angle. */
  private static ObjFile orbit() {
    ObjFile file = new ObjFile();
    grid(
        file,
        ORBIT,
        128,
        3,
        (u, v) -> {
          Vec3 out = new Vec3(0, Math.cos(v * 2 * Math.PI), Math.sin(v * 2 * Math.PI));
          Vec3 position = new Vec3(0, 0, 1).plus(out.times(0.004));
          return new Corner(position.turnedAboutY(u * 360), out.turnedAboutY(u * 360), 0, 0);
        });
    return file;
  }

  private static void grid(
      ObjFile file, Material material, int columns, int rows, Surface surface) {
    for (double row = 0; row < rows; row++) {
      for (double column = 0; column < columns; column++) {
        Corner first = surface.at(column / columns, row / rows);
        Corner opposite = surface.at((column + 1) / columns, (row + 1) / rows);
        file.triangle(material, first, surface.at((column + 1) / columns, row / rows), opposite);
        file.triangle(material, first, opposite, surface.at(column / columns, (row + 1) / rows));
      }
    }
  }
}

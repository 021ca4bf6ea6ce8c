package org.orrery.art;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Stars looked up by direction, so that they stay round in a panorama and across cube seams. */
final class StarField {
  private static final int CELLS_PER_UNIT = 64;

  private record Star(Vec3 direction, Rgb colour, double radius, double halo) {
    double reach() {
      return Math.max(radius * 3, halo * 7);
    }

    Rgb light(Vec3 view) {
      double distance = view.minus(direction).length();
      if (distance > reach()) {
        return Rgb.BLACK;
      }
      double glow = halo == 0 ? 0 : 0.3 * Math.exp(-distance / halo);
      return colour.times(Curves.bell(distance, radius) + glow);
    }
  }

  private final Map<Integer, List<Star>> cells = new HashMap<>();

  /**
   * Scatters stars, a share of them crowded along a galactic plane.
   *
   * @param pole the normal of that plane
   * @param pixel the angle that one pixel spans, in radians; most stars are about that wide
   */
  StarField(long seed, int count, Vec3 pole, double pixel) {
    Random random = new Random(seed);
    for (int i = 0; i < count; i++) {
      Vec3 direction = Vec3.randomDirection(random);
      if (i % 3 == 0) {
        direction = direction.minus(pole.times(direction.dot(pole) * 0.82)).unit();
      }
      Rgb tint = Rgb.ramp(random.nextDouble(), 0xFFC9A0, 0xFFF1DE, 0xFFFFFF, 0xD2E2FF, 0xA5C2FF);
      double magnitude = Math.pow(random.nextDouble(), 6);
      if (i % 170 == 0) {
        add(
            new Star(
                direction,
                tint.times(1.5),
                pixel * (0.9 + magnitude * 0.6),
                pixel * (1.7 + magnitude * 2.5)));
      } else {
        add(
            new Star(
                direction,
                tint.times(0.16 + magnitude * 0.85),
                pixel * (0.58 + magnitude * 0.16),
                0));
      }
    }
  }

  Rgb light(Vec3 view) {
    Rgb sum = Rgb.BLACK;
    for (Star star :
        cells.getOrDefault(key(cell(view.x()), cell(view.y()), cell(view.z())), List.of())) {
      sum = sum.plus(star.light(view));
    }
    return sum;
  }

  private void add(Star star) {
    Vec3 centre = star.direction();
    double reach = star.reach();
    for (int x = cell(centre.x() - reach); x <= cell(centre.x() + reach); x++) {
      for (int y = cell(centre.y() - reach); y <= cell(centre.y() + reach); y++) {
        for (int z = cell(centre.z() - reach); z <= cell(centre.z() + reach); z++) {
          cells.computeIfAbsent(key(x, y, z), unused -> new ArrayList<>()).add(star);
        }
      }
    }
  }

  private static int cell(double coordinate) {
    return (int) ((coordinate + 2) * CELLS_PER_UNIT);
  }

  private static int key(int x, int y, int z) {
    return (x * 257 + y) * 257 + z;
  }
}

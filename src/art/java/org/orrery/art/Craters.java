package org.orrery.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Impact craters on a unit sphere: many small ones and a few large. */
final class Craters {
  private record Crater(Vec3 centre, double radius) {}

  private final List<Crater> craters = new ArrayList<>();

  Craters(long seed, int count, double smallest, double largest) {
    Random random = new Random(seed);
    for (int i = 0; i < count; i++) {
      double radius = smallest + (largest - smallest) * Math.pow(random.nextDouble(), 5);
      craters.add(new Crater(Vec3.randomDirection(random), radius));
    }
  }

  /** About -1 on a crater's floor, above 0 on its rim and 0 on untouched ground. */
  double relief(Vec3 direction) {
    double height = 0;
    for (Crater crater : craters) {
      double distance = direction.minus(crater.centre()).length() / crater.radius();
      if (distance < 1.8) {
        height += 0.6 * Curves.bell(distance - 1, 0.22) - Curves.step(1, 0.55, distance);
      }
    }
    return height;
  }
}

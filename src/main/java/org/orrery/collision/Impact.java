package org.orrery.collision;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Where a shape that moves in a straight line first overlaps another.
 *
 * @param fraction how much of the move lies before the impact, from 0 to 1
 */
public record Impact(double fraction, Separation separation) {
  private static final int MAX_STEPS = 40;

  /**
   * Finds the impact by conservative advancement: each step goes as far as the plane that separates
   * the shapes, so none is missed at any speed. Returns null if they never overlap.
   */
  public static @Nullable Impact of(Shape moving, Vector3dc move, Shape fixed) {
    double fraction = 0;
    for (int step = 0; step < MAX_STEPS; step++) {
      Separation separation = Separation.of(moving.moved(move, fraction), fixed);
      if (separation.overlaps()) {
        return new Impact(fraction, separation);
      }
      double closing = -separation.normal().dot(move);
      fraction += (separation.gap() + 2 * Separation.TOLERANCE) / closing;
      if (!(closing > 0 && fraction <= 1)) {
        break;
      }
    }
    return null;
  }
}

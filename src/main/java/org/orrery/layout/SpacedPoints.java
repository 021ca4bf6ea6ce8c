package org.orrery.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;

/** A set of points that says quickly whether any is within a fixed distance of a new point. */
public final class SpacedPoints {
  private record Cell(long x, long y, long z) {}

  private final double spacing;
  private final Map<Cell, List<Vector3dc>> cells = new HashMap<>();

  public SpacedPoints(double spacing) {
    this.spacing = spacing;
  }

  public void add(Vector3dc point) {
    cells.computeIfAbsent(cellOf(point), absent -> new ArrayList<>(1)).add(point);
  }

  /**
   * Whether no point is nearer than the spacing. A point at exactly that distance leaves room, as
   * on a grid.
   */
  public boolean hasRoomAt(Vector3dc point) {
    Cell middle = cellOf(point);
    for (int i = 0; i < 27; i++) {
      Cell cell =
          new Cell(middle.x() + i % 3 - 1, middle.y() + i / 3 % 3 - 1, middle.z() + i / 9 - 1);
      for (Vector3dc other : cells.getOrDefault(cell, List.of())) {
        if (other.distance(point) < spacing * (1 - 1e-4)) {
          return false;
        }
      }
    }
    return true;
  }

  private Cell cellOf(Vector3dc point) {
    return new Cell(
        (long) Math.floor(point.x() / spacing),
        (long) Math.floor(point.y() / spacing),
        (long) Math.floor(point.z() / spacing));
  }
}

package org.orrery.layout;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.orrery.asset.mesh.Bounds;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;

/** Lines entities up, and spaces them evenly, by their bounds along one of the world's axes. */
public final class Alignment {
  /** A side of the bounds, or their middle. */
  public enum Side {
    MIN,
    CENTRE,
    MAX;

    public double of(Bounds bounds, int axis) {
      return (this == MIN ? bounds.min() : this == MAX ? bounds.max() : bounds.center()).get(axis);
    }
  }

  /** An entity with its bounds in the world. */
  public record Item(Entity entity, Bounds bounds) {}

  private Alignment() {}

  /** Brings one side of each item level with that side of the last item. */
  public static void align(Transaction edit, List<Item> items, int axis, Side side) {
    if (items.size() < 2) {
      throw new Refusal("Select two or more entities to align.");
    }
    double level = side.of(items.get(items.size() - 1).bounds(), axis);
    items.forEach(item -> shift(edit, item, axis, level - side.of(item.bounds(), axis)));
  }

  /**
   * Spaces the items evenly between the two outer ones, which stay.
   *
   * @param byGaps whether the gaps between the bounds are made equal, and not the distances between
   *     the centres
   */
  public static void distribute(Transaction edit, List<Item> items, int axis, boolean byGaps) {
    if (items.size() < 3) {
      throw new Refusal("Select three or more entities to distribute.");
    }
    List<Item> sorted =
        items.stream()
            .sorted(Comparator.comparingDouble(item -> Side.CENTRE.of(item.bounds(), axis)))
            .toList();
    Side near = byGaps ? Side.MIN : Side.CENTRE;
    double[] widths =
        sorted.stream().mapToDouble(item -> byGaps ? item.bounds().size().get(axis) : 0).toArray();
    int last = sorted.size() - 1;
    double at = near.of(sorted.get(0).bounds(), axis);
    double gap =
        (near.of(sorted.get(last).bounds(), axis) - at - Arrays.stream(widths, 0, last).sum())
            / last;
    for (int i = 1; i < last; i++) {
      at += widths[i - 1] + gap;
      shift(edit, sorted.get(i), axis, at - near.of(sorted.get(i).bounds(), axis));
    }
  }

  private static void shift(Transaction edit, Item item, int axis, double distance) {
    WorldTransforms.translate(edit, item.entity(), new Vector3d().setComponent(axis, distance));
  }
}

package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.collision.AabbTree;
import org.orrery.collision.Impact;
import org.orrery.collision.Separation;

/** Keeps which colliders touch, and sends OnTouch and OnLeave when that changes. */
final class Touches {
  /** Two solid colliders that have met go on touching until they are this far apart. */
  private static final double RESTING_GAP = 1e-3;

  /** Colliders in one place all touch each other, so their pairs grow with the square of them. */
  private static final int MAX_PAIRS = 200_000;

  private static final Comparator<Pair> ORDER =
      Comparator.comparingDouble(Pair::time)
          .thenComparing(Pair::first, Collider.ORDER)
          .thenComparing(Pair::second, Collider.ORDER);

  private final Game game;
  private final AabbTree<Collider> tree;
  private final List<Pair> bumps = new ArrayList<>();
  private final List<Pair> begun = new ArrayList<>();
  private final List<Pair> ended = new ArrayList<>();
  private int pairs;

  /** Two colliders in their order, and the part of the step that passed before they met. */
  private record Pair(Collider first, Collider second, double time) {
    static Pair of(Collider one, Collider other, double time) {
      return Collider.ORDER.compare(one, other) < 0
          ? new Pair(one, other, time)
          : new Pair(other, one, time);
    }
  }

  Touches(Game game, AabbTree<Collider> tree) {
    this.game = game;
    this.tree = tree;
  }

  /** Records that a solid collider was stopped by another. */
  void noteBump(Collider moving, Collider fixed) {
    bumps.add(Pair.of(moving, fixed, 1));
  }

  void endAll(Collider collider) {
    List.copyOf(collider.touching).forEach(other -> end(Pair.of(collider, other, 0)));
  }

  /**
   * Finds the touches of the colliders that have changed. Returns those that have begun a touch,
   * which must be looked at again because they may have passed through in one step.
   */
  List<Collider> find(List<Collider> changed) {
    List<Collider> active = changed.stream().filter(each -> each.node != null).toList();
    active.forEach(each -> each.takeSavedTouches().forEach(other -> link(each, other)));
    List<Pair> parted = new ArrayList<>();
    for (Collider collider : active) {
      for (Collider other : collider.touching) {
        if (isLookedAtFrom(collider, other) && !stillTouch(collider, other)) {
          parted.add(Pair.of(collider, other, 0));
        }
      }
      if (pairs < MAX_PAIRS) {
        tree.forEachNear(
            requireNonNull(collider.node),
            collider.sweptBounds(),
            other -> lookAt(collider, other));
      } else {
        game.report(
            "More than 200,000 pairs of colliders overlap, so further touches are not sent.");
      }
    }
    Set<Pair> bumped = new HashSet<>(bumps);
    parted.stream()
        .filter(pair -> !bumped.contains(new Pair(pair.first(), pair.second(), 1)))
        .forEach(this::end);
    bumps.forEach(this::begin);
    Stream<Pair> recent = Stream.concat(begun.stream(), bumps.stream());
    List<Collider> again = recent.map(Pair::first).toList();
    bumps.clear();
    return again;
  }

  /** A pair of two changed colliders is looked at once, from the first. */
  private static boolean isLookedAtFrom(Collider collider, Collider other) {
    return !other.pending || Collider.ORDER.compare(collider, other) < 0;
  }

  private static boolean stillTouch(Collider one, Collider other) {
    Separation separation = Separation.of(one.shape, other.shape);
    return (one.solid && other.solid) ? separation.gap() < RESTING_GAP : separation.overlaps();
  }

  private void lookAt(Collider collider, Collider other) {
    if (other.owner() != collider.owner()
        && isLookedAtFrom(collider, other)
        && !collider.touching.contains(other)) {
      double time =
          other.turns.isEmpty() ? timeOfMeeting(collider, other) : timeOfMeeting(other, collider);
      if (time <= 1) {
        begin(Pair.of(collider, other, time));
      }
    }
  }

  /** When in the step two colliders first overlapped, or more than 1 if they did not. */
  private static double timeOfMeeting(Collider one, Collider other) {
    if (one.turns.isEmpty()) {
      Vector3d move = one.move().sub(other.move());
      Impact impact = Impact.of(one.shape.moved(move, -1), move, other.shape);
      return impact != null ? impact.fraction() : 2;
    }
    Vector3dc from = requireNonNull(one.lastCentre);
    for (int leg = 0; leg <= one.turns.size(); leg++) {
      Vector3dc to = leg < one.turns.size() ? one.turns.get(leg) : one.shape.centre();
      Impact impact = Impact.of(one.shape.at(from), to.sub(from, new Vector3d()), other.shape);
      if (impact != null) {
        return (leg + impact.fraction()) / (one.turns.size() + 1);
      }
      from = to;
    }
    return 2;
  }

  private boolean link(Collider one, Collider other) {
    boolean isNew = one.touching.add(other) && other.touching.add(one);
    pairs += isNew ? 1 : 0;
    return isNew;
  }

  private void begin(Pair pair) {
    if (link(pair.first(), pair.second())) {
      begun.add(pair);
    }
  }

  private void end(Pair pair) {
    unlink(pair);
    ended.add(pair);
  }

  private void unlink(Pair pair) {
    if (pair.first().touching.remove(pair.second())
        && pair.second().touching.remove(pair.first())) {
      pairs--;
    }
  }

  /**
   * Sends the actions in the order in which the colliders met. An entity that an earlier touch has
   * ended, such as a shot, touches nothing more.
   */
  void send() {
    List<Pair> leaving = ended.stream().sorted(ORDER).toList();
    List<Pair> meeting = begun.stream().sorted(ORDER).toList();
    ended.clear();
    begun.clear();
    for (Pair pair : leaving) {
      send("OnLeave", pair.first().entity(), pair.second().entity());
    }
    for (Pair pair : meeting) {
      if (pair.first().entity().ended || pair.second().entity().ended) {
        unlink(pair);
      } else {
        send("OnTouch", pair.first().entity(), pair.second().entity());
      }
    }
  }

  private void send(String action, GameEntity one, GameEntity other) {
    boolean otherLives = !other.ended;
    if (!one.ended) {
      game.actions().sendBuiltIn(action, other, one);
    }
    if (otherLives) {
      game.actions().sendBuiltIn(action, one, other);
    }
  }
}

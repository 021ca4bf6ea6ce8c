package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.collision.AabbTree;
import org.orrery.collision.Impact;
import org.orrery.collision.Separation;
import org.orrery.collision.Shape;

/**
 * Repeats the move that an entity's solid colliders made in a step, against the solid colliders
 * that did not move. At each impact, the rest of the move goes on along the surface.
 */
final class Slide {
  private static final int MAX_IMPACTS = 8;

  private final AabbTree<Collider> tree;
  private final List<Collider> colliders;
  private final BiConsumer<Collider, Collider> onImpact;

  /** The entity's place so far, measured from where the whole move would end. */
  private final Vector3d offset;

  private final Vector3d rest;
  private @Nullable Obstacle first;

  private record Obstacle(Collider moving, Collider fixed, Impact impact) {}

  Slide(
      AabbTree<Collider> tree, List<Collider> colliders, BiConsumer<Collider, Collider> onImpact) {
    this.tree = tree;
    this.colliders = colliders;
    this.onImpact = onImpact;
    rest = colliders.get(0).anchor.sub(colliders.get(0).lastAnchor, new Vector3d());
    offset = rest.negate(new Vector3d());
  }

  /** Returns where in the world the entity must be put, or nothing if its way was free. */
  Optional<Vector3d> run() {
    Vector3dc lastNormal = null;
    for (int i = 0; i < MAX_IMPACTS; i++) {
      Obstacle obstacle = firstObstacle();
      if (obstacle == null) {
        offset.add(rest);
        break;
      }
      onImpact.accept(obstacle.moving(), obstacle.fixed());
      Separation separation = obstacle.impact().separation();
      Vector3dc normal = separation.normal();
      double fraction = obstacle.impact().fraction();
      offset.fma(fraction, rest).fma(-separation.gap(), normal);
      noteTurn();
      rest.mul(1 - fraction);
      rest.fma(Math.max(0, -rest.dot(normal)), normal);
      if (lastNormal != null && rest.dot(lastNormal) < -1e-12) {
        // Between two surfaces it can only follow the line where they meet.
        Vector3d crease = normal.cross(lastNormal, new Vector3d());
        double length = crease.lengthSquared();
        rest.set(crease.mul(length < 1e-12 ? 0 : crease.dot(rest) / length));
      }
      lastNormal = normal;
    }
    return lastNormal == null ? Optional.empty() : Optional.of(offset.add(colliders.get(0).anchor));
  }

  private void noteTurn() {
    for (Collider collider : colliders) {
      collider.turns = new ArrayList<>(collider.turns);
      collider.turns.add(collider.shape.centre().add(offset, new Vector3d()));
    }
  }

  private @Nullable Obstacle firstObstacle() {
    first = null;
    for (Collider moving : colliders) {
      Shape start = moving.shape.moved(offset, 1);
      tree.forEachNear(
          requireNonNull(moving.node),
          start.bounds().union(start.moved(rest, 1).bounds()),
          fixed -> {
            if (fixed.solid
                && !fixed.sliding
                && fixed.owner() != moving.owner()
                && !fixed.entity().ended) {
              consider(moving, fixed, Impact.of(start, rest, fixed.shape));
            }
          });
    }
    return first;
  }

  private void consider(Collider moving, Collider fixed, @Nullable Impact impact) {
    if (impact != null
        && (first == null
            || impact.fraction() < first.impact().fraction()
            || (impact.fraction() == first.impact().fraction()
                && Collider.ORDER.compare(fixed, first.fixed()) < 0))) {
      first = new Obstacle(moving, fixed, impact);
    }
  }
}

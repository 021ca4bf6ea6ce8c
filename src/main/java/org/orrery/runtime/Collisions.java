package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.collision.AabbTree;
import org.orrery.collision.Impact;
import org.orrery.collision.Separation;
import org.orrery.collision.Shape;

/**
 * A game's active colliders. After the updates of a step it stops the solid ones that have moved,
 * and finds what touches what. The work grows with the colliders that moved, not with all of them.
 */
final class Collisions {

  private final AabbTree<Collider> tree = new AabbTree<>();
  private final Touches touches;

  /** The entities that have moved since their colliders were placed. */
  private final List<GameEntity> moved = new ArrayList<>();

  private List<Collider> pending = new ArrayList<>();
  private long added;

  /** Where a ray meets a collider. */
  record Hit(Collider collider, double distance, Vector3dc normal) {}

  Collisions(Game game) {

    touches = new Touches(game, tree);
  }

  void add(Collider collider) {
    collider.serial = ++added;
    collider.lastCentre = null;
    collider.place();
    collider.node = tree.add(collider, collider.shape.bounds());
    markPending(collider);
  }

  void remove(Collider collider) {
    if (collider.node != null) {
      tree.remove(collider.node);
      collider.node = null;
      touches.endAll(collider);
    }
  }

  void noteMove(GameEntity entity) {
    if (added > 0 && !entity.moved) {
      entity.moved = true;
      moved.add(entity);
    }
  }

  /** Forgets where the colliders at and below an entity were, so that they sweep nothing. */
  void noteJump(GameEntity entity) {
    forEachBelow(
        entity,
        collider -> {
          collider.lastCentre = null;
          markPending(collider);
        });
  }

  /**
   * Fixes where the colliders that have appeared or jumped start from, so that their next move
   * counts.
   */
  void beginStep() {
    placeMoved();
    for (Collider collider : pending) {
      if (collider.lastCentre == null) {
        collider.lastCentre = collider.shape.centre();
        collider.lastAnchor = collider.anchor;
      }
    }
  }

  private static void forEachBelow(GameEntity top, Consumer<Collider> visitor) {
    for (GameEntity entity : top.subtree()) {
      for (Component each : entity.components) {
        if (each instanceof Collider collider && collider.node != null) {
          visitor.accept(collider);
        }
      }
    }
  }

  private void markPending(Collider collider) {
    if (!collider.pending) {
      collider.pending = true;
      pending.add(collider);
    }
  }

  /** Brings the shapes and the tree up to date. */
  private void placeMoved() {
    for (GameEntity entity : moved) {
      entity.moved = false;
      forEachBelow(
          entity,
          collider -> {
            collider.place();
            tree.move(requireNonNull(collider.node), collider.sweptBounds());
            markPending(collider);
          });
    }
    moved.clear();
  }

  void step() {
    placeMoved();
    stopSolids();
    List<Collider> changed = pending;
    pending = new ArrayList<>();
    List<Collider> passedThrough = touches.find(changed);
    for (Collider collider : changed) {
      collider.lastCentre = collider.shape.centre();
      collider.lastAnchor = collider.anchor;
      collider.turns = List.of();
      collider.sliding = false;
      collider.pending = false;
    }
    passedThrough.forEach(this::markPending);
    touches.send();
  }

  /** Slides each owner of solid colliders, parents first, as stopping one moves its children. */
  private void stopSolids() {
    Map<GameEntity, List<Collider>> byOwner = new LinkedHashMap<>();
    for (Collider collider : pending) {
      collider.sliding =
          collider.solid
              && collider.node != null
              && collider.lastCentre != null
              && collider.anchor.distanceSquared(collider.lastAnchor) > 1e-20;
      if (collider.sliding) {
        byOwner.computeIfAbsent(collider.owner(), absent -> new ArrayList<>(1)).add(collider);
      }
    }
    List<GameEntity> owners = new ArrayList<>(byOwner.keySet());
    owners.sort(Comparator.comparingInt(Collisions::depthOf));
    for (GameEntity owner : owners) {
      new Slide(tree, requireNonNull(byOwner.get(owner)), touches::noteBump)
          .run()
          .ifPresent(point -> Motion.placeInWorld(owner, point));
      placeMoved();
    }
  }

  private static int depthOf(GameEntity entity) {
    int depth = 0;
    for (GameEntity above = entity.parent; above != null; above = above.parent) {
      depth++;
    }
    return depth;
  }

  /** The nearest collider along a ray, of those that do not hold its origin. */
  Optional<Hit> raycast(Vector3dc origin, Vector3dc direction, double distance, boolean onlySolid) {
    placeMoved();
    Vector3d move = direction.normalize(distance, new Vector3d());
    Shape point = Shape.sphere(origin, 0);
    List<Hit> hits = new ArrayList<>();
    tree.forEachAlong(
        origin,
        move,
        collider -> {
          Impact impact =
              collider.entity().ended || (onlySolid && !collider.solid)
                  ? null
                  : Impact.of(point, move, collider.shape);
          if (impact != null && impact.fraction() > 0) {
            double length = Math.max(0, impact.fraction() * distance + impact.separation().gap());
            hits.add(new Hit(collider, length, impact.separation().normal()));
          }
        });
    return hits.stream()
        .min(
            Comparator.comparingDouble(Hit::distance).thenComparing(Hit::collider, Collider.ORDER));
  }

  /** The entities whose colliders reach into a sphere, nearest first. */
  List<GameEntity> near(Vector3dc centre, double radius) {
    placeMoved();
    Shape sphere = Shape.sphere(centre, radius);
    List<Hit> hits = new ArrayList<>();
    tree.forEachNear(
        sphere.bounds(),
        collider -> {
          Separation separation = Separation.of(sphere, collider.shape);
          if (separation.gap() <= 0 && !collider.entity().ended) {
            hits.add(new Hit(collider, separation.gap(), separation.normal()));
          }
        });
    hits.sort(
        Comparator.comparingDouble(Hit::distance).thenComparing(Hit::collider, Collider.ORDER));
    return hits.stream().map(hit -> hit.collider().entity()).distinct().toList();
  }
}

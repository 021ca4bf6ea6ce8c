package org.orrery.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class CollisionTest {
  private final Random random = new Random(20);

  private Vector3d point(double size) {
    return new Vector3d(
            random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5)
        .mul(size);
  }

  private Shape shape(double spread) {
    Matrix3d turn =
        random.nextInt(3) == 0
            ? new Matrix3d()
            : new Matrix3d().rotate(random.nextDouble() * 7, point(1).normalize());
    List<Vector3dc> axes =
        Shape.WORLD_AXES.stream()
            .<Vector3dc>map(axis -> turn.transform(axis, new Vector3d()))
            .toList();
    return switch (random.nextInt(3)) {
      case 0 -> Shape.sphere(point(spread), 0.1 + random.nextDouble());
      case 1 ->
          Shape.capsule(
              point(spread), axes.get(1), 0.1 + random.nextDouble(), 5 * random.nextDouble());
      default -> Shape.box(point(spread), axes, point(6).absolute());
    };
  }

  private static Vector3d nearestInCore(Shape shape, Vector3dc point) {
    Vector3d nearest = new Vector3d(shape.centre());
    for (int i = 0; i < shape.axes().size(); i++) {
      double along = point.sub(shape.centre(), new Vector3d()).dot(shape.axes().get(i));
      nearest.fma(
          Math.max(-shape.halves().get(i), Math.min(shape.halves().get(i), along)),
          shape.axes().get(i));
    }
    return nearest;
  }

  /** The distance by another method: projecting onto the two cores in turn. */
  private static double distance(Shape first, Shape second) {
    Vector3d point = new Vector3d(first.centre());
    for (int i = 0; i < 3000; i++) {
      point = nearestInCore(first, nearestInCore(second, point));
    }
    return point.distance(nearestInCore(second, point)) - first.radius() - second.radius();
  }

  @Test
  void shapesOverlapWhenTheyShareAPointAndTheNormalPartsThem() {
    int overlaps = 0;
    for (int i = 0; i < 600; i++) {
      Shape first = shape(4);
      Shape second = shape(4);
      Separation separation = Separation.of(first, second);
      double distance = distance(first, second);
      if (Math.abs(separation.gap()) > 0.02) {
        assertThat(separation.overlaps()).as("%s %s", first, second).isEqualTo(distance < 1e-3);
      }
      if (separation.overlaps()) {
        overlaps++;
        assertThat(
                Separation.of(first.moved(separation.normal(), -separation.gap()), second)
                    .overlaps())
            .isFalse();
      }
    }
    assertThat(overlaps).isBetween(100, 500);
  }

  @Test
  void aSweepFindsTheFirstOverlapThatSmallStepsFind() {
    int hits = 0;
    for (int i = 0; i < 400; i++) {
      Shape moving = shape(10);
      Shape fixed = shape(3);
      Vector3d move = point(6).sub(moving.centre()).mul(1.5);
      Impact impact = Impact.of(moving, move, fixed);
      OptionalInt step =
          IntStream.rangeClosed(0, 200)
              .filter(at -> Separation.of(moving.moved(move, at / 200.0), fixed).overlaps())
              .findFirst();
      if (step.isPresent()) {
        hits++;
        assertThat(impact.fraction())
            .isBetween((step.getAsInt() - 1) / 200.0, step.getAsInt() / 200.0 + 1e-4);
      }
    }
    assertThat(hits).isGreaterThan(100);
  }

  @Test
  void theTreeFindsWhatAFullSearchFindsAfterMovesAndRemovals() {
    AabbTree<Integer> tree = new AabbTree<>();
    Map<Integer, Shape> shapes = new HashMap<>();
    Map<Integer, AabbTree.Node<Integer>> nodes = new HashMap<>();
    for (int i = 0; i < 3000; i++) {
      int key = random.nextInt(300);
      Shape shape = shape(30);
      if (!nodes.containsKey(key)) {
        nodes.put(key, tree.add(key, shape.bounds()));
      } else if (random.nextBoolean()) {
        tree.move(nodes.get(key), shape.bounds());
      } else {
        tree.remove(nodes.remove(key));
      }
      shapes.put(key, shape);
      shapes.keySet().retainAll(nodes.keySet());
      if (i % 50 == 0) {
        Shape probe = shape(30);
        Vector3d ray = point(60);
        Set<Integer> near = new HashSet<>();
        Set<Integer> along = new HashSet<>();
        tree.forEachNear(probe.bounds(), near::add);
        tree.forEachAlong(probe.centre(), ray, along::add);
        nodes.forEach(
            (each, node) -> {
              Set<Integer> searched = new HashSet<>();
              List<Integer> remembered = new ArrayList<>();
              tree.forEachNear(shapes.get(each).bounds(), searched::add);
              tree.forEachNear(node, shapes.get(each).bounds(), remembered::add);
              assertThat(remembered).containsExactlyInAnyOrderElementsOf(searched);
            });
        assertThat(near).isSubsetOf(shapes.keySet());
        shapes.forEach(
            (each, other) -> {
              assertThat(near.contains(each) || !Separation.of(probe, other).overlaps()).isTrue();
              assertThat(
                      along.contains(each)
                          || Impact.of(Shape.sphere(probe.centre(), 0), ray, other) == null)
                  .isTrue();
            });
      }
    }
  }

  @Test
  void aRowThatIsAddedInOrderDoesNotMakeTheTreeAChain() {
    AabbTree<Integer> tree = new AabbTree<>();
    for (int i = 0; i < 50_000; i++) {
      tree.add(i, Shape.sphere(new Vector3d(i < 25_000 ? i : 0, 0, 0), 0.4).bounds());
    }
    List<Integer> found = new ArrayList<>();
    tree.forEachNear(Shape.sphere(new Vector3d(), 0.1).bounds(), found::add);
    assertThat(found).hasSize(25_001);
  }
}

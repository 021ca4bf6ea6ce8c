package org.orrery.scene;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The nodes of a scene that emit light. */
final class Lights {
  private final Set<SceneNode> nodes = new LinkedHashSet<>();
  private @Nullable List<PlacedLight> placed;

  void set(SceneNode node, boolean shines) {
    if (shines ? nodes.add(node) : nodes.remove(node)) {
      invalidate();
    }
  }

  void invalidate() {
    placed = null;
  }

  /**
   * The visible lights. If there are too many, returns the lights that are strongest at the point.
   */
  List<PlacedLight> around(Vector3dc point) {
    if (placed == null) {
      placed = nodes.stream().filter(SceneNode::isShown).map(Lights::place).toList();
    }
    if (placed.size() <= Frame.MAX_LIGHTS) {
      return placed;
    }
    return placed.stream()
        .sorted(Comparator.comparingDouble(light -> remoteness(light, point)))
        .limit(Frame.MAX_LIGHTS)
        .toList();
  }

  private static double remoteness(PlacedLight placed, Vector3dc point) {
    Light light = placed.light();
    if (light.kind() == Light.Kind.VIEWER) {
      return Double.NEGATIVE_INFINITY;
    }
    boolean fades = light.kind() == Light.Kind.POINT && light.range() > 0;
    return fades ? placed.position().distance(point) / light.range() : -light.intensity();
  }

  private static PlacedLight place(SceneNode node) {
    Matrix4d world = node.worldTransform();
    Vector3d direction = world.transformDirection(new Vector3d(0, 0, 1)).normalize();
    return new PlacedLight(
        Objects.requireNonNull(node.light),
        world.getTranslation(new Vector3d()),
        direction.isFinite() ? direction : new Vector3d(0, 0, 1));
  }
}

package org.orrery.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.Radiance;
import org.orrery.asset.mesh.MeshLight;

/** The nodes of a scene that emit light, themselves or through the lights in their mesh's file. */
final class Lights {
  private final Set<SceneNode> nodes = new LinkedHashSet<>();
  private @Nullable List<PlacedLight> placed;
  private boolean placedWithMeshes;

  static boolean shines(SceneNode node) {
    return node.light != null
        || (node.look instanceof Look.Mesh look && !look.mesh().lights().isEmpty());
  }

  void update(SceneNode node) {
    if (shines(node)) {
      nodes.add(node);
      invalidate();
    } else {
      remove(node);
    }
  }

  void remove(SceneNode node) {
    if (!nodes.isEmpty() && nodes.remove(node)) {
      invalidate();
    }
  }

  void invalidate() {
    placed = null;
  }

  /**
   * The visible lights that reach into a view, starting with those that are strongest at a point.
   */
  List<PlacedLight> around(Vector3dc point, Frustum view, boolean withMeshes) {
    if (placed == null || withMeshes != placedWithMeshes) {
      placedWithMeshes = withMeshes;
      // The lights in meshes' files are physical, and do not mix with fixed-function ones.
      boolean physical =
          withMeshes
              && nodes.stream()
                  .noneMatch(node -> node.light != null && node.light.kind() == Light.Kind.AMBIENT);
      placed =
          nodes.stream().filter(SceneNode::isShown).flatMap(node -> place(node, physical)).toList();
    }
    Stream<PlacedLight> reaching =
        placed.stream()
            .filter(
                light -> !Double.isFinite(light.light().reach()) || view.touches(light.bounds()));
    List<PlacedLight> chosen =
        reaching
            .sorted(
                Comparator.comparing((PlacedLight light) -> light.light().isLocal())
                    .thenComparingDouble(light -> remoteness(light, point)))
            .limit(Frame.MAX_LIGHTS)
            .toList();
    // A scene that has lights must not get the viewer's light when none of them is in view.
    return chosen.stream().anyMatch(light -> light.light().kind() != Light.Kind.AMBIENT)
        ? chosen
        : Stream.concat(
                chosen.stream(), placed.stream().filter(light -> light.light().isLocal()).limit(1))
            .toList();
  }

  private static double remoteness(PlacedLight placed, Vector3dc point) {
    Light light = placed.light();
    if (!light.isLocal()) {
      return light.kind() == Light.Kind.AMBIENT ? Double.NEGATIVE_INFINITY : -light.intensity();
    }
    return placed.position().distance(point) / Math.min(light.reach(), Float.MAX_VALUE);
  }

  private static Stream<PlacedLight> place(SceneNode node, boolean withMeshes) {
    Matrix4d world = node.worldTransform();
    List<PlacedLight> lights = new ArrayList<>();
    if (node.light != null) {
      lights.add(place(node.light, world, new Vector3d(), new Vector3d(0, 0, 1)));
    }
    if (withMeshes && node.look instanceof Look.Mesh look && node.scene != null) {
      Shapes.place(node, world, node.scene.isRightHanded());
      for (MeshLight own : look.mesh().lights()) {
        lights.add(
            place(
                converted(own),
                world,
                Objects.requireNonNullElseGet(own.position(), Vector3d::new),
                own.direction()));
      }
    }
    return lights.stream().filter(light -> light.position().isFinite());
  }

  private static PlacedLight place(
      Light light, Matrix4d world, Vector3dc position, Vector3dc direction) {
    Vector3d turned = world.transformDirection(direction, new Vector3d()).normalize();
    return new PlacedLight(
        light,
        world.transformPosition(position, new Vector3d()),
        turned.isFinite() ? turned : new Vector3d(0, 0, 1));
  }

  /** A white surface is white under pi lux, which is an intensity of 1. */
  private static Light converted(MeshLight own) {
    double most = Math.max(1e-20, own.colour().get(own.colour().maxComponent()));
    boolean spot = own.outerDegrees() > 0;
    Light.Kind local = spot ? Light.Kind.SPOT : Light.Kind.POINT;
    return new Light(
        own.position() == null ? Light.Kind.DIRECTIONAL : local,
        Radiance.encoded(own.colour().x() / most),
        Radiance.encoded(own.colour().y() / most),
        Radiance.encoded(own.colour().z() / most),
        (float) (most / Math.PI),
        own.range(),
        Light.Attenuation.INVERSE_SQUARE,
        spot ? new Light.Cone(own.innerDegrees(), own.outerDegrees(), 0) : Light.Cone.NONE);
  }
}

package org.orrery.render;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.mesh.Bounds;
import org.orrery.scene.Camera;
import org.orrery.scene.DrawStyle;
import org.orrery.scene.Frame;
import org.orrery.scene.Instances;
import org.orrery.scene.PlacedLight;

/** Chooses the cameras from which a light's shadow maps are drawn. */
final class ShadowViews {
  /** A shadow map's side, in texels. */
  static final int SIDE = 1024;

  private static final int CASCADES = 4;

  /** A sun's shadows end this many camera distances from the eye. */
  private static final double FARTHEST = 30;

  /** A cascade that would add less than this factor to the depth of the one before is not made. */
  private static final double MIN_GROWTH = 1.8;

  /** A cube's faces overlap a little, so that the filter stays within one. */
  private static final double FACE_DEGREES = 91;

  /** The part of a view between two distances ahead of the eye. */
  private record Slice(double near, double far) {}

  private ShadowViews() {}

  /** The six faces of a cube around a point or spot light. */
  static List<Frame> around(Frame frame, PlacedLight light) {
    double reach = light.light().reach();
    double scale =
        Math.min(
            reach,
            Math.max(frame.camera().distance(), light.position().distance(frame.camera().eye())));
    // Rounding lets a map be reused while the camera moves.
    double near = Math.scalb(1e-3, Math.getExponent(scale));
    return Stream.of(CubeFace.values())
        .map(
            face -> {
              Vector3d ahead = face.direction(0, 0, new Vector3d()).add(light.position());
              return frame.seenBy(
                  new Camera(light.position(), ahead, FACE_DEGREES, frame.camera().rightHanded()),
                  SIDE,
                  near,
                  reach);
            })
        .toList();
  }

  /** A sun's cascades. Each covers the meshes in a slice of the view, and the sharpest is first. */
  static List<Frame> cascades(Frame frame, Vector3dc direction) {
    Camera camera = frame.camera();
    List<Bounds> boxes =
        frame.batches().stream()
            .filter(batch -> batch.style() instanceof DrawStyle.Solid)
            .flatMap(batch -> batch.chunks().stream())
            .map(Instances::bounds)
            .toList();
    if (boxes.isEmpty()) {
      return List.of();
    }
    List<Vector3d> meshes =
        boxes.stream().flatMap(box -> IntStream.range(0, 8).mapToObj(box::corner)).toList();
    Bounds inView = extent(meshes, camera);
    double limit = FARTHEST * camera.distance();
    double nearest = Math.max(inView.min().z(), camera.orthographic() ? -limit : 0);
    double farthest = Math.min(inView.max().z(), limit);
    Camera sun = new Camera(new Vector3d(), direction, 90, camera.rightHanded());
    Bounds lit = extent(meshes, sun);
    List<Frame> cascades = new ArrayList<>();
    for (Slice depths :
        camera.orthographic()
            ? nested(camera, nearest, farthest)
            : successive(camera, nearest, farthest)) {
      Bounds slice = extent(corners(frame, depths.near(), depths.far()), sun);
      Bounds both = slice.intersection(lit);
      cascades.add(frame.seenBy(covering(both, sun), SIDE, 1, Double.POSITIVE_INFINITY));
    }
    return cascades;
  }

  /** In perspective, each slice starts where the one before ends. */
  private static List<Slice> successive(Camera camera, double nearest, double farthest) {
    double first = Math.max(nearest, camera.distance() / 3);
    int count =
        (int) Math.max(1, Math.min(CASCADES, Math.log(farthest / first) / Math.log(MIN_GROWTH)));
    List<Slice> slices = new ArrayList<>();
    double start = nearest;
    for (int i = 1; i <= count; i++) {
      double end = i == count ? farthest : first * Math.pow(farthest / first, (double) i / count);
      slices.add(new Slice(start, end));
      start = end;
    }
    return slices;
  }

  /** In an orthographic view, each slice lies around the target and holds the one before. */
  private static List<Slice> nested(Camera camera, double nearest, double farthest) {
    double half = camera.slope() * camera.distance();
    return DoubleStream.of(2 * half, 8 * half, Double.POSITIVE_INFINITY)
        .mapToObj(
            reach ->
                new Slice(
                    Math.max(nearest, camera.distance() - reach),
                    Math.min(farthest, camera.distance() + reach)))
        .filter(slice -> slice.near() <= slice.far())
        .distinct()
        .toList();
  }

  /**
   * An orthographic camera for a box in a sun's space. Its size and position are rounded, so that
   * the shadows' edges stay still while the view moves.
   */
  private static Camera covering(Bounds box, Camera sun) {
    Vector3d size = box.size();
    double half =
        Math.pow(
            2,
            Math.ceil(2 * Math.log(Math.max(1e-9, 0.51 * Math.max(size.x, size.y))) / Math.log(2))
                / 2);
    double texel = 2 * half / SIDE;
    Vector3d middle = box.center().div(texel).round().mul(texel);
    Vector3d target =
        sun.right().mul(middle.x).fma(middle.y, sun.up()).fma(middle.z, sun.forward());
    double distance = half * Math.ceil(Math.max(1, size.z / (8 * half)));
    return new Camera(
        sun.forward().mul(-distance).add(target),
        target,
        Math.toDegrees(2 * Math.atan(half / distance)),
        sun.rightHanded(),
        true);
  }

  /** The corners of the view between two depths. */
  private static List<Vector3d> corners(Frame frame, double near, double far) {
    Camera camera = frame.camera();
    return IntStream.range(0, 8)
        .mapToObj(
            corner -> {
              double depth = corner < 4 ? near : far;
              double half = camera.slope() * (camera.orthographic() ? camera.distance() : depth);
              return camera
                  .forward()
                  .mul(depth)
                  .add(camera.eye())
                  .fma(
                      half * frame.options().aspect() * ((corner & 1) == 0 ? -1 : 1),
                      camera.right())
                  .fma((corner & 2) == 0 ? -half : half, camera.up());
            })
        .toList();
  }

  /** The bounds of some points along a camera's right, up and forward directions. */
  private static Bounds extent(List<Vector3d> points, Camera camera) {
    Matrix3d axes = new Matrix3d(camera.right(), camera.up(), camera.forward()).transpose();
    Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
    for (Vector3d point : points) {
      Vector3d local = point.sub(camera.eye(), new Vector3d()).mul(axes);
      min.min(local);
      max.max(local);
    }
    return new Bounds(min, max);
  }
}

package org.orrery.scene;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Bounds;

/**
 * An immutable view from an eye to a target, with Y up.
 *
 * @param fovDegrees the vertical field of view
 * @param orthographic whether the rays are parallel. An orthographic view has the height of the
 *     perspective view at the target, and also shows what lies behind the eye
 */
public record Camera(
    Vector3dc eye, Vector3dc target, double fovDegrees, boolean rightHanded, boolean orthographic) {
  private static final double RADIANS_PER_PIXEL = 0.006;
  private static final double MAX_PITCH = Math.PI / 2 - 1e-3;
  private static final double ZOOM_STEP = 0.85;
  private static final double MIN_DISTANCE = 1e-3;
  private static final double MAX_DISTANCE = 1e9;

  /** Looking around moves the whole picture, so it turns more slowly than orbiting. */
  private static final double LOOK_RATE = 0.5;

  /** The share of the picture's width or height that framed bounds fill. */
  private static final double FILL = 0.9;

  /** The distance from which a lone point is framed. */
  private static final double POINT_DISTANCE = 10;

  public Camera {
    eye = new Vector3d(eye);
    target = new Vector3d(target);
  }

  /** A perspective view. */
  public Camera(Vector3dc eye, Vector3dc target, double fovDegrees, boolean rightHanded) {
    this(eye, target, fovDegrees, rightHanded, false);
  }

  /** Looks at the origin from in front, a little to the left and above. */
  public static Camera initial(boolean rightHanded) {
    Vector3d eye = new Vector3d(-0.45, 0.4, -0.8).normalize(20);
    return new Camera(eye, new Vector3d(), 50, rightHanded);
  }

  public Camera withOrthographic(boolean parallel) {
    return new Camera(eye, target, fovDegrees, rightHanded, parallel);
  }

  /** Looks along a direction, keeping the target and the distance. */
  public Camera lookingAlong(Vector3dc direction) {
    Vector3d back = new Vector3d(direction).normalize(-distance());
    return back.isFinite() ? at(back.add(target), target) : this;
  }

  /** Circles the target so that the scene follows a pointer that moves right and down. */
  public Camera orbit(double dxPixels, double dyPixels) {
    return at(turnedBack(dxPixels, dyPixels).mul(distance()).add(target), target);
  }

  /** Turns about the eye, towards a pointer that moves right and down. */
  public Camera look(double dxPixels, double dyPixels) {
    return at(
        eye, turnedBack(LOOK_RATE * dxPixels, LOOK_RATE * dyPixels).mul(-distance()).add(eye));
  }

  /** Moves the eye and the target together. */
  public Camera moved(Vector3dc offset) {
    return at(new Vector3d(eye).add(offset), new Vector3d(target).add(offset));
  }

  /** Slides sideways so that the target follows a pointer that moves right and down. */
  public Camera pan(double dxPixels, double dyPixels, double viewHeightPixels) {
    double pixel = pixelSizeAt(distance(), viewHeightPixels);
    return moved(right().mul(-dxPixels * pixel).fma(dyPixels * pixel, up()));
  }

  /** Moves towards the target for positive steps, and away for negative ones. */
  public Camera zoom(double steps) {
    return lookingAt(target, distance() * Math.pow(ZOOM_STEP, steps));
  }

  /**
   * Looks at the centre of the bounds, in the same direction, from the least distance that shows
   * the whole box.
   */
  public Camera framing(Bounds bounds, double aspect) {
    return framing(bounds, IntStream.range(0, 8).mapToObj(bounds::corner).toList(), aspect);
  }

  /**
   * Like {@link #framing(Bounds, double)}, but only the given points within the bounds must be in
   * view.
   */
  Camera framing(Bounds bounds, List<Vector3d> points, double aspect) {
    Vector3d center = bounds.center();
    double radius = bounds.size().length() / 2;
    if (radius < 1e-9) {
      return lookingAt(center, POINT_DISTANCE);
    }
    double upSlope = slope() * FILL;
    double sideSlope = upSlope * (aspect > 0 && Double.isFinite(aspect) ? aspect : 1);
    double distance = 0;
    Vector3d right = right();
    Vector3d up = up();
    Vector3d forward = forward();
    for (Vector3d point : points) {
      Vector3d offset = point.sub(center, new Vector3d());
      double needed =
          Math.max(Math.abs(offset.dot(right)) / sideSlope, Math.abs(offset.dot(up)) / upSlope);
      if (offset.length() <= 2 * radius) {
        double depth = orthographic ? 0 : offset.dot(forward);
        distance = Math.max(distance, Math.max(needed, 0.1 * radius) - depth);
      }
    }
    return lookingAt(center, distance);
  }

  /** The distance to the target, which is never 0. */
  public double distance() {
    return Math.max(MIN_DISTANCE, eye.distance(target));
  }

  /** The unit vector into the picture. */
  public Vector3d forward() {
    Vector3d forward = new Vector3d(target).sub(eye).normalize();
    return forward.isFinite() ? forward : new Vector3d(0, 0, handedness());
  }

  /** The unit vector to the picture's right. */
  public Vector3d right() {
    Vector3d level = levelForward();
    return new Vector3d(level.z, 0, -level.x).mul(handedness());
  }

  /** The unit vector to the picture's top. */
  public Vector3d up() {
    return forward().cross(right()).mul(handedness());
  }

  /** Half the picture's height at a depth of 1. */
  public double slope() {
    return Math.tan(Math.toRadians(Math.max(0.01, Math.min(179, fovDegrees))) / 2);
  }

  /** The ray through a pixel, counted from the top left. The ray starts in the plane of the eye. */
  public Ray rayAt(double width, double height, double x, double y) {
    double pixel = pixelSizeAt(1, height);
    Vector3d sideways = right().mul((x - width / 2) * pixel).fma((height / 2 - y) * pixel, up());
    return orthographic
        ? new Ray(sideways.add(eye), forward())
        : new Ray(eye, sideways.add(forward()).normalize());
  }

  /**
   * A point's position in pixels from the top left, or null if the point is behind a perspective
   * camera.
   */
  public @Nullable Vector2d project(Vector3dc point, double width, double height) {
    Vector3d offset = new Vector3d(point).sub(eye);
    double depth = offset.dot(forward());
    if (!orthographic && depth <= 0) {
      return null;
    }
    double pixel = pixelSizeAt(depth, height);
    return new Vector2d(
        width / 2 + offset.dot(right()) / pixel, height / 2 - offset.dot(up()) / pixel);
  }

  /** The world units that a pixel covers at a point, in a picture of this height; never 0. */
  public double pixelSize(Vector3dc point, double height) {
    double depth = new Vector3d(point).sub(eye).dot(forward());
    return pixelSizeAt(Math.max(Math.abs(depth), 1e-9), height);
  }

  double pixelSizeAt(double depth, double height) {
    return 2 * slope() * (orthographic ? distance() : depth) / Math.max(1, height);
  }

  /** The unit vector from the target to the eye, after a turn. */
  private Vector3d turnedBack(double dxPixels, double dyPixels) {
    Vector3d back = forward().negate();
    Vector3d level = levelForward().negate();
    double yaw = Math.atan2(level.x, level.z) + handedness() * dxPixels * RADIANS_PER_PIXEL;
    double pitch = Math.atan2(back.y, Math.hypot(back.x, back.z)) + dyPixels * RADIANS_PER_PIXEL;
    pitch = Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch));
    return back.set(
        Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
  }

  /**
   * The horizontal heading. For a camera that looks straight up or down, it is the heading with +X
   * to the right.
   */
  private Vector3d levelForward() {
    Vector3d forward = forward();
    return Math.hypot(forward.x, forward.z) < 1e-9
        ? new Vector3d(0, 0, handedness())
        : new Vector3d(forward.x, 0, forward.z).normalize();
  }

  private double handedness() {
    return rightHanded ? -1 : 1;
  }

  private Camera lookingAt(Vector3dc point, double distance) {
    double kept = Math.max(MIN_DISTANCE, Math.min(MAX_DISTANCE, distance));
    return at(forward().mul(-kept).add(point), point);
  }

  private Camera at(Vector3dc newEye, Vector3dc newTarget) {
    return new Camera(newEye, newTarget, fovDegrees, rightHanded, orthographic);
  }

  /** The camera that looks at the same things after a transform. Y stays up. */
  public Camera transformed(Matrix4dc transform) {
    return new Camera(
        transform.transformPosition(eye, new Vector3d()),
        transform.transformPosition(target, new Vector3d()),
        fovDegrees,
        rightHanded,
        orthographic);
  }
}

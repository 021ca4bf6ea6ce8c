package org.orrery.scene;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.asset.Bounds;

/**
 * An immutable view from an eye to a target, with Y up.
 *
 * @param fovDegrees the vertical field of view
 */
public record Camera(Vector3dc eye, Vector3dc target, double fovDegrees, boolean rightHanded) {
  private static final double RADIANS_A_PIXEL = 0.006;
  private static final double MAX_PITCH = Math.PI / 2 - 1e-3;
  private static final double ZOOM_STEP = 0.85;
  private static final double MIN_DISTANCE = 1e-3;
  private static final double MAX_DISTANCE = 1e9;

  /** How much of the picture's width or height framed bounds fill. */
  private static final double FILL = 0.9;

  /** The distance from which a lone point is framed. */
  private static final double POINT_DISTANCE = 10;

  public Camera {
    eye = new Vector3d(eye);
    target = new Vector3d(target);
  }

  /** Looks at the origin from in front, a little to the left and above. */
  public static Camera initial(boolean rightHanded) {
    Vector3d eye = new Vector3d(-0.45, 0.4, -0.8).normalize(20);
    return new Camera(eye, new Vector3d(), 50, rightHanded);
  }

  /** Circles the target so that the scene follows a pointer that moves right and down. */
  public Camera orbit(double dxPixels, double dyPixels) {
    Vector3d back = forward().negate();
    Vector3d level = levelForward().negate();
    double yaw = Math.atan2(level.x, level.z) + hand() * dxPixels * RADIANS_A_PIXEL;
    double pitch = Math.atan2(back.y, Math.hypot(back.x, back.z)) + dyPixels * RADIANS_A_PIXEL;
    pitch = Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch));
    back.set(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
    return at(back.mul(distance()).add(target), target);
  }

  /** Slides sideways so that the target follows a pointer that moves right and down. */
  public Camera pan(double dxPixels, double dyPixels, double viewHeightPixels) {
    double pixel = 2 * distance() * slope() / Math.max(1, viewHeightPixels);
    Vector3d shift = right().mul(-dxPixels * pixel).fma(dyPixels * pixel, up());
    return at(new Vector3d(eye).add(shift), new Vector3d(target).add(shift));
  }

  /** Moves towards the target for positive steps, and away for negative ones. */
  public Camera zoom(double steps) {
    return lookingAt(target, distance() * Math.pow(ZOOM_STEP, steps));
  }

  /** Looks the same way at the middle of the bounds, from as near as shows all of them. */
  public Camera framing(Bounds bounds, double aspect) {
    return framing(bounds, IntStream.range(0, 8).mapToObj(bounds::corner).toList(), aspect);
  }

  /** As above, from as near as shows some points within the bounds. */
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
        distance = Math.max(distance, Math.max(needed, 0.1 * radius) - offset.dot(forward));
      }
    }
    return lookingAt(center, distance);
  }

  /** How far the target is; never 0. */
  public double distance() {
    return Math.max(MIN_DISTANCE, eye.distance(target));
  }

  /** The unit vector into the picture. */
  public Vector3d forward() {
    Vector3d forward = new Vector3d(target).sub(eye).normalize();
    return forward.isFinite() ? forward : new Vector3d(0, 0, hand());
  }

  /** The unit vector to the picture's right. */
  public Vector3d right() {
    Vector3d level = levelForward();
    return new Vector3d(level.z, 0, -level.x).mul(hand());
  }

  /** The unit vector to the picture's top. */
  public Vector3d up() {
    return forward().cross(right()).mul(hand());
  }

  /** Half the picture's height at a depth of 1. */
  public double slope() {
    return Math.tan(Math.toRadians(Math.max(0.01, Math.min(179, fovDegrees))) / 2);
  }

  /** The direction through a point, in pixels from the top left, scaled to a depth of 1. */
  public Vector3d ray(int width, int height, double x, double y) {
    double pixel = 2 * slope() / height;
    return forward().fma((x - width / 2.0) * pixel, right()).fma((height / 2.0 - y) * pixel, up());
  }

  /** The heading along the ground. Looking straight up or down, it is the one with +X at right. */
  private Vector3d levelForward() {
    Vector3d forward = forward();
    return Math.hypot(forward.x, forward.z) < 1e-9
        ? new Vector3d(0, 0, hand())
        : new Vector3d(forward.x, 0, forward.z).normalize();
  }

  private double hand() {
    return rightHanded ? -1 : 1;
  }

  private Camera lookingAt(Vector3dc point, double distance) {
    double kept = Math.max(MIN_DISTANCE, Math.min(MAX_DISTANCE, distance));
    return at(forward().mul(-kept).add(point), point);
  }

  private Camera at(Vector3dc newEye, Vector3dc newTarget) {
    return new Camera(newEye, newTarget, fovDegrees, rightHanded);
  }
}

package org.orrery.render;

import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.orrery.asset.mesh.Bounds;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Instances;

/**
 * A frame's camera, as shader uniforms. The shaders work relative to the eye. The picture is drawn
 * upside down, so that it reads back top row first. Depth runs from 1 at the near plane to 0 at
 * infinity, which makes float depth equally precise at every distance.
 *
 * <p>An orthographic view spreads its depth evenly over everything in view. If that is too coarse
 * near the target, the fragment shaders write a logarithmic depth instead.
 */
final class ViewUniforms {
  /**
   * With clip control, the near plane's distance can be multiplied by this without losing
   * precision.
   */
  private static final double NEAR_FACTOR = 0.001;

  /**
   * The minimum and maximum range of linear depth on each side of the target, in camera distances.
   */
  private static final double MIN_LINEAR_RANGE = 8;

  private static final double MAX_LINEAR_RANGE = 100;

  /** Lines are moved towards the eye by this share of their distance. */
  private static final double LIFT = 0.002;

  private final Frame frame;
  private final Matrix4d projection = new Matrix4d().zero();
  private final boolean logDepth;
  private final boolean clipControl;

  /**
   * Without clip control, as on macOS, depth passes through the range -1 to 1 and loses precision.
   */
  ViewUniforms(Frame frame, boolean clipControl) {
    this(frame, clipControl, true);
  }

  private ViewUniforms(Frame frame, boolean clipControl, boolean wholeDepth) {
    this.clipControl = clipControl;
    this.frame = frame;
    Camera camera = frame.camera();
    boolean parallel = camera.orthographic();
    double up = 1 / (camera.slope() * (parallel ? camera.distance() : 1));
    projection.setRow(0, new Vector4d(camera.right().mul(up / frame.options().aspect()), 0));
    projection.setRow(1, new Vector4d(camera.up().mul(-up), 0));
    double range =
        Math.max(
            MIN_LINEAR_RANGE * camera.distance(), parallel && wholeDepth ? 1.1 * reach(frame) : 0);
    logDepth = range > MAX_LINEAR_RANGE * camera.distance();
    if (parallel) {
      Vector4d depth = new Vector4d(camera.forward().negate(), camera.distance()).div(range);
      projection.setRow(2, clipControl ? depth.add(0, 0, 0, 1).mul(0.5) : depth);
      projection.setRow(3, new Vector4d(0, 0, 0, 1));
    } else {
      projection.setRow(
          2,
          clipControl
              ? new Vector4d(0, 0, 0, NEAR_FACTOR * frame.near())
              : new Vector4d(camera.forward().negate(), 2 * frame.near()));
      projection.setRow(3, new Vector4d(camera.forward(), 0));
    }
    projection.determineProperties();
  }

  /** The largest distance in front of or behind the target of anything in view. */
  private static double reach(Frame frame) {
    Vector3d forward = frame.camera().forward();
    Vector3d spread = new Vector3d(forward).absolute();
    double reach = 0;
    for (Frame.Batch batch : frame.batches()) {
      for (Instances chunk : batch.chunks()) {
        Bounds box = chunk.bounds();
        double middle = box.center().sub(frame.camera().target()).dot(forward);
        reach = Math.max(reach, Math.abs(middle) + box.size().dot(spread) / 2);
      }
    }
    return reach;
  }

  /** Whether the shaders must write logarithmic depth. */
  boolean usesLogDepth() {
    return logDepth;
  }

  Frame frame() {
    return frame;
  }

  Camera camera() {
    return frame.camera();
  }

  FrameOptions options() {
    return frame.options();
  }

  /** Sets the uniforms of view.glsl, and the exposure. */
  void apply(ShaderProgram program) {
    Camera camera = camera();
    Vector3dc eye = camera.eye();
    Vector3d rounded = new Vector3d((float) eye.x(), (float) eye.y(), (float) eye.z());
    program.set("projection", projection);
    program.set("eyeRounded", rounded);
    program.set("eyeRest", new Vector3d(eye).sub(rounded));
    program.set("viewRight", camera.right());
    program.set("viewUp", camera.up());
    program.set("viewForward", camera.forward());
    program.set("targetDistance", camera.distance());
    program.set("parallel", camera.orthographic() ? 1 : 0);
    program.set("exposure", options().exposure());
    if (camera.orthographic()) {
      program.set("lift", camera.forward().mul(-LIFT * camera.distance()), 1);
    } else {
      program.set("lift", new Vector3d(), 1 - LIFT);
    }
  }

  /** Grows a rectangle of pixels to hold a box. A box that reaches behind the eye covers all. */
  void cover(Bounds box, Vector2d min, Vector2d max) {
    for (int corner = 0; corner < 8; corner++) {
      Vector2d at = camera().project(box.corner(corner), options().width(), options().height());
      boolean known = at != null && at.isFinite();
      min.min(known ? at : new Vector2d(Double.NEGATIVE_INFINITY));
      max.max(known ? at : new Vector2d(Double.POSITIVE_INFINITY));
    }
  }

  /** Transforms a direction in the world to one in the sky's cube map. */
  Matrix4d toSky() {
    return new Matrix4d()
        .scaling(1, 1, camera().rightHanded() ? -1 : 1)
        .mul(new Matrix4d(frame.skyRotation()));
  }

  /**
   * Transforms a point, relative to another view's eye, to this one's texture coordinates and
   * depth.
   */
  Matrix4d toTexture(ViewUniforms other) {
    return new Matrix4d()
        .translation(0.5, 0.5, clipControl ? 0 : 0.5)
        .scale(0.5, 0.5, clipControl ? 1 : 0.5)
        .mul(projection)
        .translate(other.camera().eye().sub(camera().eye(), new Vector3d()));
  }

  /** The picture's height in the world. In perspective, that is at a distance of 1. */
  double pictureHeight() {
    return 2 * camera().slope() * (camera().orthographic() ? camera().distance() : 1);
  }

  /** A view of a frame whose depth is never logarithmic, so that shaders can read it. */
  ViewUniforms withPlainDepth(Frame seen) {
    return new ViewUniforms(seen, clipControl, false);
  }
}

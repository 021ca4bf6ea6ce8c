package org.orrery.render;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;

/**
 * A frame's camera as the shaders take it. They work relative to the eye. The picture is drawn
 * upside down, so that it reads back top row first, and depth runs from 1 at the near plane to 0 at
 * infinity, which with floats is equally exact at every distance.
 */
final class View {
  /** With exact depth the near plane can come this much closer at no cost. */
  private static final double CLOSER = 0.01;

  private final Frame frame;
  private final Matrix4d projection = new Matrix4d().zero();

  /** Without clip control (on macOS) depth passes through the range -1 to 1, and loses that. */
  View(Frame frame, boolean clipControl) {
    this.frame = frame;
    Camera camera = frame.camera();
    double across = 1 / (camera.slope() * frame.options().aspect());
    projection.setRow(0, new Vector4d(camera.right().mul(across), 0));
    projection.setRow(1, new Vector4d(camera.up().div(-camera.slope()), 0));
    projection.setRow(
        2,
        clipControl
            ? new Vector4d(0, 0, 0, CLOSER * frame.near())
            : new Vector4d(camera.forward().negate(), 2 * frame.near()));
    projection.setRow(3, new Vector4d(camera.forward(), 0));
    projection.determineProperties();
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

  /** Sets the uniforms of view.glsl. */
  void apply(Program program) {
    Camera camera = camera();
    Vector3dc eye = camera.eye();
    Vector3d rounded = new Vector3d((float) eye.x(), (float) eye.y(), (float) eye.z());
    program.set("projection", projection);
    program.set("eyeRounded", rounded);
    program.set("eyeRest", new Vector3d(eye).sub(rounded));
    program.set("viewRight", camera.right());
    program.set("viewUp", camera.up());
    program.set("viewForward", camera.forward());
  }
}

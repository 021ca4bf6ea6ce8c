package org.orrery.bench;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector3d;
import org.orrery.platform.DeferredExecutor;
import org.orrery.preview.Appearances;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.project.Project;
import org.orrery.render.BareDraw;
import org.orrery.render.Picture;
import org.orrery.render.Renderer;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Scene;
import org.orrery.scene.Shading;

/** Times frames from the scene to the pixels in memory, with a camera that circles the scene. */
public final class FrameBench {
  private static final FrameOptions OPTIONS =
      new FrameOptions(1280, 720, Shading.LIT, false, false, 1, 1, 0x20242c);

  private static final FrameOptions PHYSICAL =
      new FrameOptions(1280, 720, Shading.PBR, false, false, 1, 1, 0x20242c);

  private FrameBench() {}

  /** Takes the project's folder, entity count and kind. */
  public static void main(String[] arguments) throws Exception {
    int count = Integer.parseInt(arguments[1]);
    DeferredExecutor callbacks = new DeferredExecutor();
    try (Project project = OpenBench.open(Path.of(arguments[0]), callbacks);
        Renderer renderer = new Renderer()) {
      EntitySceneBinding shown =
          new EntitySceneBinding(
              requireNonNull(project.model().file(project.folder().resolve(GeneratedProject.SAVE)))
                  .root(),
              new Appearances(project.locator(), project.assets()));
      project.assets().onDecoded(shown::assetDecoded);
      callbacks.drain(project.assets());
      Scene scene = shown.scene();
      BareDraw bare =
          GeneratedProject.valueOf(arguments[2]) == GeneratedProject.CUBES
              ? new BareDraw(scene.frame(whole(count, 0), OPTIONS))
              : null;
      // Until a physically based frame has been drawn in full, its drafts are lit ones.
      renderer.draw(scene.frame(hundredth(count, 0), PHYSICAL)).release();
      Samples ours = new Samples();
      Samples floor = new Samples();
      Samples part = new Samples();
      Samples physical = new Samples();
      int runs = Math.max(5, Math.min(40, 1_500_000 / count));
      for (int run = -runs / 2; run < runs; run++) {
        if (run == 0) {
          ours.clear();
          floor.clear();
          physical.clear();
        }
        Camera camera = whole(count, run);
        ours.time(() -> draw(renderer, scene.frame(camera, OPTIONS)));
        physical.time(() -> draw(renderer, scene.frame(camera, PHYSICAL)));
        if (bare != null) {
          Frame frame = scene.frame(camera, OPTIONS);
          floor.time(() -> bare.draw(frame));
        }
      }
      for (int run = 0; run < 2 * runs; run++) {
        Camera camera = hundredth(count, run);
        part.time(() -> draw(renderer, scene.frame(camera, OPTIONS)));
      }
      Samples.report("frame", ours.median());
      Samples full = new Samples();
      for (int run = 0; run < 3; run++) {
        Camera camera = whole(count, run);
        full.time(() -> renderer.draw(scene.frame(camera, PHYSICAL)));
      }
      Samples.report("pbr at rest", full.median());
      Samples.report("pbr frame", physical.median());
      Samples.report("frame of 1%", part.median());
      if (bare != null) {
        Samples.report("bare draw", floor.median());
        bare.close();
      }
    }
  }

  /** The same camera that Godot and Irrlicht are given. */
  private static Camera whole(int count, int step) {
    Vector3d eye = new Vector3d(Math.sin(step * 0.02), 1, Math.cos(step * 0.02));
    return new Camera(eye.mul(Peers.reach(count)), new Vector3d(), Peers.FOV, false);
  }

  /** Looks down from the height at which a hundredth of the scene's area fills the picture. */
  private static Camera hundredth(int count, int step) {
    double depth = Math.sqrt(0.01 * 4 * count / OPTIONS.aspect());
    double height = depth / 2 / Math.tan(Math.toRadians(Peers.FOV / 2));
    return new Camera(
        new Vector3d(step * 0.1, height, height / 100),
        new Vector3d(step * 0.1, 0, 0),
        Peers.FOV,
        false);
  }

  /** Requests a frame the way the viewport does while the camera moves. */
  private static int draw(Renderer renderer, Frame frame) {
    CompletableFuture<Picture> drawn = new CompletableFuture<>();
    renderer.submit(
        frame,
        drawn::complete,
        reason -> drawn.completeExceptionally(new IllegalStateException(reason)));
    Picture picture = drawn.join();
    picture.release();
    return picture.width();
  }
}

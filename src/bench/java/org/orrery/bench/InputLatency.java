package org.orrery.bench;

import static java.util.Objects.requireNonNull;

import java.awt.event.KeyEvent;
import java.io.IOException;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import org.joml.Vector3d;
import org.orrery.model.Entity;
import org.orrery.scene.Camera;
import org.orrery.session.SceneView;
import org.orrery.ui.context.EditorContext;

/**
 * Times a selection and an edit from the key to the pixels, with about a hundred entities in view.
 */
record InputLatency(Scene scene, EditorContext context, int count) {
  private static final int WARM_UPS = 20;
  private static final int RUNS = 60;

  /** Looks down on ten by ten entities, of which the first is selected. */
  void frameFirstEntities(Entity first) {
    Vector3d middle =
        new Vector3d(GeneratedProject.x(0, count) + 9, 0, GeneratedProject.z(0, count) + 9);
    WindowDriver.run(
        () -> {
          SceneView view = requireNonNull(context.preview().view());
          Camera old = view.lastCamera();
          view.setCamera(
              new Camera(
                  new Vector3d(0, 26, -3).add(middle),
                  middle,
                  old.fovDegrees(),
                  old.rightHanded()));
          context.reveal(first, null);
        });
  }

  void measure() throws InterruptedException, IOException {
    WindowDriver.awaitIdle(500);
    WindowDriver.run(() -> scene.lookup("#tree").requestFocus());
    report(
        "select",
        new ScreenWatch(scene.getRoot())
            .timeSwitches(WARM_UPS, RUNS, state -> state == 0 ? KeyEvent.VK_DOWN : KeyEvent.VK_UP));
    Node picture = WindowDriver.read(() -> scene.lookup("#picture"));
    report("edit", new ScreenWatch(picture).timeSwitches(WARM_UPS, RUNS, this::typeX));
  }

  private int typeX(int state) {
    WindowDriver.run(
        () -> {
          TextField field = (TextField) scene.lookup("#member-position").lookup(".text-field");
          field.requestFocus();
          field.setText(String.valueOf(GeneratedProject.x(0, count) - 1 + state));
        });
    return KeyEvent.VK_ENTER;
  }

  private static void report(String name, Samples samples) {
    Samples.report(name + " to pixels", samples.percentile(0.95));
    Samples.report(name + " to pixels, median", samples.median());
  }
}

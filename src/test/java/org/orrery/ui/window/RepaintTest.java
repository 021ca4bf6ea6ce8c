package org.orrery.ui.window;

import java.util.concurrent.Callable;
import javafx.animation.AnimationTimer;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.orrery.ui.controls.PlaybackTimer;

class RepaintTest extends WindowTest {
  @Test
  void aPanelIsStillPaintedWhileAnAnimationPlaysBesideIt() {
    Rectangle moving = new Rectangle(50, 50);
    Rectangle swatch = new Rectangle(100, 100, Color.RED);
    Rectangle empty = new Rectangle(0, 0);
    Pane panel = new Pane(new Pane(new Pane(swatch, empty)));
    panel.setLayoutX(90);
    AnimationTimer timer = new PlaybackTimer(now -> moving.setX(1 - moving.getX()));
    robot.interact(
        () -> {
          stage = new Stage();
          stage.setScene(new Scene(new Pane(moving, panel), 200, 200));
          stage.show();
          timer.start();
        });
    Callable<Color> onScreen =
        () -> {
          Point2D at = swatch.localToScreen(50, 50);
          return new Robot()
              .getScreenCapture(null, at.getX(), at.getY(), 4, 4, false)
              .getPixelReader()
              .getColor(1, 1);
        };
    try {
      await("the red panel", () -> onScreen.call().equals(Color.RED));
      // A change with nothing to paint makes JavaFX lose track of the panel.
      robot.interact(() -> empty.setFill(Color.GREEN)).sleep(100);
      robot.interact(() -> swatch.setFill(Color.BLUE));
      await("the blue panel", () -> onScreen.call().equals(Color.BLUE));
    } finally {
      robot.interact(
          () -> {
            timer.stop();
            stage.close();
          });
    }
  }
}

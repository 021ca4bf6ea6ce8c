package org.orrery.ui.controls;

import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import javafx.scene.Scene;
import javafx.scene.paint.Paint;
import javafx.stage.Window;

/**
 * Runs an action for each frame of an animation, and repaints the whole window a few times a
 * second.
 *
 * <p>JavaFX 21 can lose track of a panel that changes in the same frame as another part of the
 * window (JDK-8322619). The panel then shows old content until the whole window is repainted, which
 * never happens by itself while every frame changes the viewport.
 */
public final class PlaybackTimer extends AnimationTimer {
  private static final long REPAINT_NANOS = 250_000_000;

  private final LongConsumer onFrame;
  private long repainted = System.nanoTime();

  /** The action is given the time of the frame, in nanoseconds. */
  public PlaybackTimer(LongConsumer onFrame) {
    this.onFrame = onFrame;
  }

  @Override
  public void handle(long now) {
    onFrame.accept(now);
    if (System.nanoTime() - repainted >= REPAINT_NANOS) {
      repainted = System.nanoTime();
      Window.getWindows().forEach(window -> repaint(window.getScene()));
    }
  }

  /** Setting a scene's background, even to the colour that it had, repaints all of it. */
  private static void repaint(Scene scene) {
    Paint fill = scene.getFill();
    scene.setFill(null);
    scene.setFill(fill);
  }
}

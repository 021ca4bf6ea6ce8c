package org.orrery.ui.viewport;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.joml.Vector3d;

/**
 * Moves the camera while the right button is held: W, A, S, D, Q and E or the arrow and page keys
 * move, and Shift speeds up. The speed is proportional to the distance to the camera's target, so
 * it suits a scene of any size.
 */
final class FlyCamera extends AnimationTimer {
  /**
   * An alternative key for each letter, because the letters are adjacent on only some keyboard
   * layouts.
   */
  private static final Map<KeyCode, KeyCode> LETTERS =
      Map.of(
          KeyCode.UP, KeyCode.W,
          KeyCode.LEFT, KeyCode.A,
          KeyCode.DOWN, KeyCode.S,
          KeyCode.RIGHT, KeyCode.D,
          KeyCode.PAGE_DOWN, KeyCode.Q,
          KeyCode.PAGE_UP, KeyCode.E);

  private final ViewportPanel panel;
  private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
  private boolean flying;
  private boolean boosted;
  private double speed = 0.6;
  private long lastNanos;

  FlyCamera(ViewportPanel panel) {
    this.panel = panel;
  }

  boolean isFlying() {
    return flying;
  }

  void setFlying(boolean now) {
    flying = now;
    held.clear();
    lastNanos = 0;
    if (now) {
      start();
    } else {
      stop();
    }
  }

  /** Changes the speed by some notches of the mouse wheel. */
  void changeSpeed(double notches) {
    speed = Math.max(0.005, Math.min(20, speed * Math.pow(1.25, notches)));
  }

  void key(KeyEvent event) {
    if (flying) {
      event.consume();
      boosted = event.isShiftDown();
      KeyCode letter = LETTERS.getOrDefault(event.getCode(), event.getCode());
      if (event.getEventType() == KeyEvent.KEY_PRESSED && LETTERS.containsValue(letter)) {
        held.add(letter);
      } else if (event.getEventType() == KeyEvent.KEY_RELEASED) {
        held.remove(letter);
      }
    }
  }

  @Override
  public void handle(long now) {
    double seconds = lastNanos == 0 ? 0 : Math.min(0.1, (now - lastNanos) / 1e9);
    lastNanos = now;
    if (!held.isEmpty()) {
      panel.moveCamera(
          camera ->
              camera.moved(
                  new Vector3d(0, axisInput(KeyCode.E, KeyCode.Q), 0)
                      .fma(axisInput(KeyCode.W, KeyCode.S), camera.forward())
                      .fma(axisInput(KeyCode.D, KeyCode.A), camera.right())
                      .mul(camera.distance() * speed * seconds * (boosted ? 4 : 1))));
    }
  }

  private int axisInput(KeyCode forwards, KeyCode backwards) {
    return (held.contains(forwards) ? 1 : 0) - (held.contains(backwards) ? 1 : 0);
  }
}

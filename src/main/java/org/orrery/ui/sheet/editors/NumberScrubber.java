package org.orrery.ui.sheet.editors;

import java.math.BigDecimal;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.event.EventHandler;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Gesture;
import org.orrery.document.Transaction;
import org.orrery.model.MemberPath;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.ui.controls.DraftField;

/**
 * Changes a number field by dragging across it, or with the up and down keys. Shift makes the steps
 * fine and Ctrl coarse. A drag is one undo step, and Escape cancels it.
 */
final class NumberScrubber {
  private static final int PIXELS_PER_STEP = 3;

  private final DraftField field;
  private final Slot slot;
  private final Part part;
  private final EventHandler<KeyEvent> escape = this::cancelOnEscape;
  private @Nullable Gesture gesture;
  private boolean pressed;
  private boolean dragged;
  private double lastX;
  private double travelled;
  private BigDecimal offset = BigDecimal.ZERO;

  /** Selects the number that a field edits within a value, such as one axis of a vector. */
  interface Part {
    /** The value with that number changed. */
    String change(String value, UnaryOperator<String> number);
  }

  private NumberScrubber(DraftField field, Slot slot, Part part) {
    this.field = field;
    this.slot = slot;
    this.part = part;
  }

  static void attach(DraftField field, Slot slot, Part part) {
    NumberScrubber scrubber = new NumberScrubber(field, slot, part);
    field.getStyleClass().add("number");
    field.addEventFilter(MouseEvent.MOUSE_PRESSED, scrubber::onMousePressed);
    field.addEventFilter(MouseEvent.MOUSE_DRAGGED, scrubber::onMouseDragged);
    field.addEventFilter(MouseEvent.MOUSE_RELEASED, scrubber::onMouseReleased);
    field.addEventFilter(KeyEvent.KEY_PRESSED, scrubber::onKeyPressed);
  }

  private void onMousePressed(MouseEvent event) {
    pressed = !field.isFocused() && event.getButton() == MouseButton.PRIMARY;
    dragged = false;
    if (pressed) {
      event.consume();
      lastX = event.getScreenX();
    }
  }

  private void onMouseDragged(MouseEvent event) {
    if (!pressed) {
      return;
    }
    event.consume();
    if (!dragged && Math.abs(event.getScreenX() - lastX) > PIXELS_PER_STEP) {
      dragged = true;
      gesture = slot.begin();

      offset = BigDecimal.ZERO;
      travelled = 0;
      field.getScene().addEventFilter(KeyEvent.KEY_PRESSED, escape);
    }
    Gesture open = gesture;
    if (open != null) {
      long before = Math.round(travelled / PIXELS_PER_STEP);
      travelled += event.getScreenX() - lastX;
      lastX = event.getScreenX();
      BigDecimal steps = BigDecimal.valueOf(Math.round(travelled / PIXELS_PER_STEP) - before);
      offset = offset.add(step(event.isShiftDown(), event.isShortcutDown()).multiply(steps));
      slot.guard(() -> open.update(moving(offset)));
    }
  }

  private void onMouseReleased(MouseEvent event) {
    if (pressed) {
      event.consume();
      pressed = false;
      end(Gesture::commit);
      if (!dragged) {
        field.requestFocus();
        field.selectAll();
      }
    }
  }

  private void cancelOnEscape(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      event.consume();
      end(Gesture::cancel);
    }
  }

  private void end(Consumer<Gesture> how) {
    if (gesture != null) {
      how.accept(gesture);
      gesture = null;
      field.getScene().removeEventFilter(KeyEvent.KEY_PRESSED, escape);
    }
  }

  private void onKeyPressed(KeyEvent event) {
    boolean up = event.getCode() == KeyCode.UP;
    if ((up || event.getCode() == KeyCode.DOWN) && field.commit() == null) {
      event.consume();
      BigDecimal step = step(event.isShiftDown(), event.isShortcutDown());
      slot.attempt(moving(up ? step : step.negate()));
    }
  }

  /**
   * An edit that adds the same amount to each owner's number, so that differences between owners
   * are kept.
   */
  private Consumer<Transaction> moving(BigDecimal by) {
    return by.signum() == 0
        ? edit -> {}
        : slot.changing(value -> part.change(value, number -> moved(number, by)));
  }

  private BigDecimal step(boolean fine, boolean coarse) {
    MemberDef def = slot.def();
    boolean integer = def.type() == ValueType.INT;
    double range = def.max() - def.min();
    int exponent = integer || slot.member().path().equals(MemberPath.ROTATION) ? 0 : -1;
    if (!integer && Double.isFinite(range) && range > 0) {
      exponent = (int) Math.floor(Math.log10(range)) - 2;
    }
    exponent += coarse ? 1 : fine && !integer ? -1 : 0;
    return BigDecimal.ONE.scaleByPowerOfTen(exponent);
  }

  /**
   * Adds in decimal arithmetic, so that 0.1 and 0.2 make 0.3, and clamps to the member's limits.
   */
  private String moved(String from, BigDecimal by) {
    BigDecimal origin =
        Numbers.isInt(from) ? new BigDecimal(from) : BigDecimal.valueOf(Numbers.parse(from, 0));
    BigDecimal value = origin.add(by);
    if (Double.isFinite(slot.def().min())) {
      value = value.max(BigDecimal.valueOf(slot.def().min()));
    }
    if (Double.isFinite(slot.def().max())) {
      value = value.min(BigDecimal.valueOf(slot.def().max()));
    }
    return value.stripTrailingZeros().toPlainString();
  }
}

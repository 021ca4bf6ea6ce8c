package org.orrery.ui.dialogs;

import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.scene.control.Dialog;
import javafx.scene.input.InputEvent;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * Closes a window only after the event that asked for it has been handled.
 *
 * <p>On Linux, JavaFX 21 passes a key that is typed in a text field through its input method
 * filter, where nothing keeps the native window alive. If the key closes the window, {@code
 * process_key} goes on to read freed memory, which can crash Java. Popups are not at risk, because
 * their keys arrive through their owner's native window.
 */
public final class DeferredClose {
  private static final String CLOSING = "orrery.closing";

  private DeferredClose() {}

  /**
   * Closes a window after the current event. Until then the window ignores input, so that a
   * repeated key cannot submit a dialog twice.
   */
  public static void request(Window window, Runnable close) {
    if (window.getProperties().put(CLOSING, true) == null) {
      window.addEventFilter(InputEvent.ANY, Event::consume);
      window.addEventFilter(ActionEvent.ACTION, Event::consume);
      window.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, Event::consume);
      Platform.runLater(close);
    }
  }

  /** Defers every closing of a dialog, whichever button or key causes it. */
  static void install(Dialog<?> dialog) {
    dialog.setOnCloseRequest(
        event -> {
          event.consume();
          request(
              dialog.getDialogPane().getScene().getWindow(),
              () -> {
                dialog.setOnCloseRequest(null);
                dialog.close();
              });
        });
  }
}

package org.orrery.ui.dialogs;

import java.util.List;
import java.util.function.Supplier;
import javafx.beans.value.ChangeListener;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.control.Dialog;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * Makes a dialog modal without JavaFX's modality. On Linux, JavaFX blocks a window by fixing its
 * size, and Openbox and KDE then take it out of the maximised state (JDK-8332222).
 */
final class InputBlocker {
  private InputBlocker() {}

  /** Runs an action that shows a dialog and waits. Meanwhile the other windows ignore input. */
  static <T> T whileBlocking(Dialog<?> dialog, Supplier<T> showAndWait) {
    if (!System.getProperty("os.name").equals("Linux")) {
      return showAndWait.get();
    }
    dialog.initModality(Modality.NONE);
    Window front = dialog.getDialogPane().getScene().getWindow();
    List<Window> blocked = Window.getWindows().stream().filter(Stage.class::isInstance).toList();
    EventHandler<Event> block =
        event -> {
          if (event.getEventType() != MouseEvent.MOUSE_EXITED_TARGET) {
            event.consume();
          }
        };
    ChangeListener<Boolean> refocus =
        (focus, had, has) -> {
          if (has) {
            front.requestFocus();
          }
        };
    for (Window window : blocked) {
      window.addEventFilter(InputEvent.ANY, block);
      window.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, block);
      window.focusedProperty().addListener(refocus);
    }
    try {
      return showAndWait.get();
    } finally {
      for (Window window : blocked) {
        window.removeEventFilter(InputEvent.ANY, block);
        window.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, block);
        window.focusedProperty().removeListener(refocus);
      }
    }
  }
}

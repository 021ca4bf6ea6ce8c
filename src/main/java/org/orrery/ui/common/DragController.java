package org.orrery.ui.common;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Dragging within the window: a label follows the pointer, and Escape cancels.
 *
 * <p>It does not use the system's drag and drop. On Linux JavaFX keeps the pointer grabbed after
 * that, and a dialog that opens next cannot be clicked.
 */
public final class DragController {
  private final Scene scene;
  private final Object payload;
  private final Label ghost;
  private final EventHandler<InputEvent> follower = this::follow;

  private DragController(Scene scene, Object payload, String title) {
    this.scene = scene;
    this.payload = payload;
    ghost = Views.label(Views.oneLine(title), "drag-ghost");
  }

  /** Starts a drag. Call it when one is detected on the source. */
  public static void start(Node source, Object payload, String title) {
    DragController drag = new DragController(source.getScene(), payload, title);
    source.startFullDrag();
    drag.scene.getProperties().put(DragController.class, drag);
    drag.scene.addEventFilter(InputEvent.ANY, drag.follower);
    drag.ghost.setManaged(false);
    drag.ghost.setMouseTransparent(true);
    drag.ghost.setVisible(false);
    ((Pane) drag.scene.getRoot()).getChildren().add(drag.ghost);
    drag.ghost.applyCss();
    drag.ghost.autosize();
  }

  private void follow(InputEvent event) {
    if (event instanceof MouseEvent mouse && event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
      ghost.relocate(mouse.getSceneX() + 14, mouse.getSceneY() + 12);
      ghost.setVisible(true);
      Views.mark(ghost, "welcome", false);
    } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
      // The target hears of the drop after this event.
      Platform.runLater(this::end);
    } else if (event instanceof KeyEvent key) {
      event.consume();
      if (key.getCode() == KeyCode.ESCAPE) {
        end();
      }
    }
  }

  private void end() {
    scene.getProperties().remove(DragController.class, this);
    scene.removeEventFilter(InputEvent.ANY, follower);
    ((Pane) scene.getRoot()).getChildren().remove(ghost);
  }

  private static @Nullable DragController of(MouseDragEvent event) {
    Scene scene = event.getTarget() instanceof Node node ? node.getScene() : null;
    return scene == null ? null : (DragController) scene.getProperties().get(DragController.class);
  }

  /**
   * What is being dragged, if it is of a type: an {@link Entity} is a descriptor, a path an asset.
   */
  public static <T> @Nullable T payload(MouseDragEvent event, Class<T> type) {
    DragController drag = of(event);
    return drag != null && type.isInstance(drag.payload) ? type.cast(drag.payload) : null;
  }

  /** Shows that a drop here would do something. */
  public static void welcome(MouseDragEvent event) {
    Optional.ofNullable(of(event)).ifPresent(drag -> Views.mark(drag.ghost, "welcome", true));
  }

  /** Lets a node take the assets that pass a test. The action runs once the drag is over. */
  public static void acceptAssets(Node target, Predicate<Path> fits, Consumer<Path> action) {
    target.addEventFilter(
        MouseDragEvent.ANY,
        event -> {
          Path file = payload(event, Path.class);
          boolean wanted = file != null && fits.test(file);
          boolean over = wanted && event.getEventType() == MouseDragEvent.MOUSE_DRAG_OVER;
          Views.mark(target, "drop-into", over);
          if (over) {
            welcome(event);
          } else if (file != null
              && wanted
              && event.getEventType() == MouseDragEvent.MOUSE_DRAG_RELEASED) {
            Platform.runLater(() -> action.accept(file));
          }
        });
  }
}

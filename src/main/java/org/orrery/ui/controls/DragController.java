package org.orrery.ui.controls;

import java.nio.file.Path;
import java.util.List;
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
import org.orrery.model.Entity;

/**
 * Drag and drop within the window. A label follows the pointer, and Escape cancels.
 *
 * <p>The system's drag and drop is not used, because on Linux JavaFX keeps the pointer grabbed
 * afterwards, and the next dialog cannot be clicked.
 */
public final class DragController {
  private final Scene scene;
  private final Object payload;
  private final Label dragLabel;
  private final EventHandler<InputEvent> inputFilter = this::onInput;

  /** The payload of a drag of the hierarchy's rows. */
  public record Rows(List<Entity> entities) {}

  private DragController(Scene scene, Object payload, String title) {
    this.scene = scene;
    this.payload = payload;
    dragLabel = Views.label(Views.oneLine(title), "drag-ghost");
  }

  /** Starts a drag. Call this from the source's drag-detected handler. */
  public static void start(Node source, Object payload, String title) {
    DragController drag = new DragController(source.getScene(), payload, title);
    source.startFullDrag();
    drag.scene.getProperties().put(DragController.class, drag);
    drag.scene.addEventFilter(InputEvent.ANY, drag.inputFilter);
    drag.dragLabel.setManaged(false);
    drag.dragLabel.setMouseTransparent(true);
    drag.dragLabel.setVisible(false);
    ((Pane) drag.scene.getRoot()).getChildren().add(drag.dragLabel);
    drag.dragLabel.applyCss();
    drag.dragLabel.autosize();
  }

  private void onInput(InputEvent event) {
    if (event instanceof MouseEvent mouse && event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
      dragLabel.relocate(mouse.getSceneX() + 14, mouse.getSceneY() + 12);
      dragLabel.setVisible(true);
      Views.setPseudoClass(dragLabel, "drop-allowed", false);
    } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
      // The target receives the drop after this event.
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
    scene.removeEventFilter(InputEvent.ANY, inputFilter);
    ((Pane) scene.getRoot()).getChildren().remove(dragLabel);
  }

  private static @Nullable DragController of(MouseDragEvent event) {
    Scene scene = event.getTarget() instanceof Node node ? node.getScene() : null;
    return scene == null ? null : (DragController) scene.getProperties().get(DragController.class);
  }

  /**
   * The dragged object, or null if it is not of the given type. A descriptor is dragged as an
   * {@link Entity}, and an asset as a path.
   */
  public static <T> @Nullable T payload(MouseDragEvent event, Class<T> type) {
    DragController drag = of(event);
    return drag != null && type.isInstance(drag.payload) ? type.cast(drag.payload) : null;
  }

  /** Highlights the drag's label, to show that a drop is accepted here. */
  public static void showDropAllowed(MouseDragEvent event) {
    Optional.ofNullable(of(event))
        .ifPresent(drag -> Views.setPseudoClass(drag.dragLabel, "drop-allowed", true));
  }

  /**
   * Makes a node a drop target for the assets that pass a test. The action runs after the drag has
   * ended.
   */
  public static void acceptAssets(Node target, Predicate<Path> accepts, Consumer<Path> action) {
    target.addEventFilter(
        MouseDragEvent.ANY,
        event -> {
          Path file = payload(event, Path.class);
          boolean wanted = file != null && accepts.test(file);
          boolean over = wanted && event.getEventType() == MouseDragEvent.MOUSE_DRAG_OVER;
          Views.setPseudoClass(target, "drop-into", over);
          if (over) {
            showDropAllowed(event);
          } else if (file != null
              && wanted
              && event.getEventType() == MouseDragEvent.MOUSE_DRAG_RELEASED) {
            Platform.runLater(() -> action.accept(file));
          }
        });
  }
}

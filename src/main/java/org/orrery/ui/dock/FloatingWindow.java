package org.orrery.ui.dock;

import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** A window for panels outside the main one, which may be on another screen. */
final class FloatingWindow {
  private final Stage stage = new Stage();
  private final Stage owner;
  private final StackPane root = new StackPane();
  private final DockLayout.Root place;

  FloatingWindow(Stage owner, DockLayout.Root place, Runnable onMoved, Runnable onClose) {
    this.owner = owner;
    this.place = place;
    stage.initOwner(owner);
    stage.getIcons().setAll(owner.getIcons());
    stage.setScene(new Scene(root));
    stage.getScene().setFill(owner.getScene().getFill());
    FocusCycler.install(stage.getScene());
    stage.setOnCloseRequest(
        event -> {
          event.consume();
          onClose.run();
        });
    Stream.of(stage.xProperty(), stage.yProperty(), stage.widthProperty(), stage.heightProperty())
        .forEach(
            property ->
                property.addListener(
                    (value, before, now) -> {
                      if (stage.isShowing() && stage.getWidth() > 0 && stage.getHeight() > 0) {
                        place.bounds =
                            new Rectangle2D(
                                stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
                        onMoved.run();
                      }
                    }));
  }

  Region root() {
    return root;
  }

  /** Shows the window with some content, or hides it if that is not visible. */
  void show(Region content) {
    if (content.getParent() != root) {
      root.getChildren().setAll(content);
    }
    if (!content.isVisible()) {
      hide();
    } else if (!stage.isShowing()) {
      Bindings.bindContent(stage.getScene().getStylesheets(), owner.getScene().getStylesheets());
      stage.titleProperty().bind(owner.titleProperty());
      Rectangle2D wanted = place.bounds;
      // The screen that it was on may be gone.
      Rectangle2D screen =
          Screen.getScreensForRectangle(wanted).stream()
              .findFirst()
              .orElse(Screen.getPrimary())
              .getVisualBounds();
      stage.setWidth(Math.min(wanted.getWidth(), screen.getWidth()));
      stage.setHeight(Math.min(wanted.getHeight(), screen.getHeight()));
      stage.setX(
          Math.max(
              screen.getMinX(), Math.min(wanted.getMinX(), screen.getMaxX() - stage.getWidth())));
      stage.setY(
          Math.max(
              screen.getMinY(), Math.min(wanted.getMinY(), screen.getMaxY() - stage.getHeight())));
      stage.show();
    }
  }

  void hide() {
    Bindings.unbindContent(stage.getScene().getStylesheets(), owner.getScene().getStylesheets());
    stage.hide();
  }
}

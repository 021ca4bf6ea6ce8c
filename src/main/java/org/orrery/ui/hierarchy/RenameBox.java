package org.orrery.ui.hierarchy;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.refactor.Refactorings;
import org.orrery.model.Entity;
import org.orrery.ui.common.DraftField;
import org.orrery.ui.common.EditorContext;

/** The field that lies over a row while its entity is being renamed. */
final class RenameBox {
  private final EditorContext desk;
  private final Pane overlay;
  private final Node tree;
  private final DraftField field;
  private @Nullable Entity entity;

  RenameBox(EditorContext desk, Pane overlay, Node tree) {
    this.desk = desk;
    this.overlay = overlay;
    this.tree = tree;
    field = new DraftField(desk.typing(), this::store, this::explain);
    field.setId("rename");
    field.setManaged(false);
    field.setVisible(false);
    field.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE
              || (event.getCode() == KeyCode.ENTER && field.commit() == null)) {
            tree.requestFocus();
          }
        });
    field.focusedProperty().addListener((focus, had, has) -> Platform.runLater(this::closeIfLeft));
    tree.addEventFilter(ScrollEvent.ANY, event -> leave());
    overlay.getChildren().add(field);
  }

  void open(Entity renamed, Bounds title) {
    if (!renamed.isMovable()) {
      return;
    }
    entity = renamed;
    Bounds at = overlay.sceneToLocal(title);
    field.show(renamed.name());
    field.revert();
    field.setVisible(true);
    field.resizeRelocate(
        at.getMinX() - 5, at.getCenterY() - 12, overlay.getWidth() - at.getMinX() - 6, 24);
    field.requestFocus();
    field.selectAll();
  }

  private void store(String name) {
    if (entity != null && entity.isLive()) {
      desk.refactor().edit(Refactorings.renaming(entity, name, desk.project().locator()), entity);
      field.show(entity.name());
    }
  }

  private void explain(String reason) {
    if (!reason.isEmpty()) {
      desk.notices().warn(reason);
    }
  }

  private void leave() {
    if (field.isVisible()) {
      tree.requestFocus();
    }
  }

  private void closeIfLeft() {
    if (field.getScene() != null && field.getScene().getFocusOwner() != field) {
      field.commit();
      field.revert();
      field.setVisible(false);
      entity = null;
    }
  }
}

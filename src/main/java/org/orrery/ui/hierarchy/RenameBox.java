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
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;

/** The field that lies over a row while its entity is being renamed. */
final class RenameBox {
  private final EditorContext context;
  private final Pane overlay;
  private final Node tree;
  private final DraftField field;
  private @Nullable Entity entity;

  RenameBox(EditorContext context, Pane overlay, Node tree) {
    this.context = context;
    this.overlay = overlay;
    this.tree = tree;
    field = new DraftField(context.pendingInput(), this::store, this::showRefusal);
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
    tree.addEventFilter(ScrollEvent.ANY, event -> returnFocus());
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
    field.setPlace(
        () -> Messages.of("recovery.nameOf", renamed.quoted(), renamed.document().fileName()));
    field.setVisible(true);
    field.resizeRelocate(
        at.getMinX() - 5, at.getCenterY() - 12, overlay.getWidth() - at.getMinX() - 6, 24);
    field.requestFocus();
    field.selectAll();
  }

  private void store(String name) {
    if (entity != null && entity.isLive()) {
      context
          .refactor()
          .edit(Refactorings.renaming(entity, name, context.project().locator()), entity);
      field.show(entity.name());
    }
  }

  private void showRefusal(String reason) {
    if (!reason.isEmpty()) {
      context.notices().warn(reason);
    }
  }

  private void returnFocus() {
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

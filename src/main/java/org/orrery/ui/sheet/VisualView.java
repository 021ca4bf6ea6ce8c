package org.orrery.ui.sheet;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.VisualSpec;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.thumbnails.Thumbnail;

/**
 * A thumbnail of the mesh or image that an element names. Unlike the viewport, it stays visible
 * beside the table and the text.
 */
final class VisualView extends HBox {
  private final EditorContext context;
  private final Thumbnail picture;
  private final Label caption = Views.label("", "row-detail");

  VisualView(EditorContext context) {
    this.context = context;
    picture = new Thumbnail(context.thumbnails(), 128, 96);
    setId("figure");
    getStyleClass().add("figure");
    caption.setWrapText(true);
    picture.setMinWidth(USE_PREF_SIZE);
    getChildren().addAll(picture, caption);
  }

  void show(@Nullable Entity entity) {
    VisualSpec figure = entity == null ? null : Fields.dialect(entity).visual(entity);
    String path =
        figure instanceof VisualSpec.Model model
            ? model.mesh()
            : figure instanceof VisualSpec.Picture image ? image.image() : "";
    Views.setShown(this, !path.isEmpty());
    AssetLocation found =
        entity == null || path.isEmpty()
            ? null
            : context.project().locator().locate(entity.document().folder(), path);
    picture.showFile(found == null ? null : found.file());
    Views.setShown(picture, found != null);
    caption.setText(
        found == null
            ? Messages.of("sheet.wasNotFoundSo", path)
            : context.model().relative(found.file()));
  }
}

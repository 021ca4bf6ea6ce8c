package org.orrery.ui.sheet;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.VisualSpec;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Views;
import org.orrery.ui.common.thumbs.Thumbnail;

/**
 * A picture of the mesh or image that an element names, which shows beside the table and the text
 * too.
 */
final class VisualView extends HBox {
  private final EditorContext desk;
  private final Thumbnail picture;
  private final Label caption = Views.label("", "row-detail");

  VisualView(EditorContext desk) {
    this.desk = desk;
    picture = new Thumbnail(desk.thumbnails(), 128, 96);
    setId("figure");
    getStyleClass().add("figure");
    caption.setWrapText(true);
    picture.setMinWidth(USE_PREF_SIZE);
    getChildren().addAll(picture, caption);
  }

  void show(@Nullable Entity entity) {
    VisualSpec figure = entity == null ? null : Fields.dialect(entity).figure(entity);
    String path =
        figure instanceof VisualSpec.Model model
            ? model.mesh()
            : figure instanceof VisualSpec.Picture image ? image.image() : "";
    Views.show(this, !path.isEmpty());
    AssetLocation found =
        entity == null || path.isEmpty()
            ? null
            : desk.project().locator().locate(entity.document().folder(), path);
    picture.showFile(found == null ? null : found.file());
    Views.show(picture, found != null);
    caption.setText(
        found == null
            ? Messages.of("sheet.wasNotFoundSo", path)
            : desk.model().relative(found.file()));
  }
}

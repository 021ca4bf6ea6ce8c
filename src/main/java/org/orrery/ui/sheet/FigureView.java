package org.orrery.ui.sheet;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.Location;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Figure;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Views;
import org.orrery.ui.common.Words;
import org.orrery.ui.common.thumbs.Thumbnail;

/**
 * A picture of the mesh or image that an element names, which shows beside the table and the text
 * too.
 */
final class FigureView extends HBox {
  private final Desk desk;
  private final Thumbnail picture;
  private final Label caption = Views.label("", "row-detail");

  FigureView(Desk desk) {
    this.desk = desk;
    picture = new Thumbnail(desk.thumbnails(), 128, 96);
    setId("figure");
    getStyleClass().add("figure");
    caption.setWrapText(true);
    picture.setMinWidth(USE_PREF_SIZE);
    getChildren().addAll(picture, caption);
  }

  void show(@Nullable Entity entity) {
    Figure figure = entity == null ? null : Fields.dialect(entity).figure(entity);
    String path =
        figure instanceof Figure.Model model
            ? model.mesh()
            : figure instanceof Figure.Picture image ? image.image() : "";
    Views.show(this, !path.isEmpty());
    Location found =
        entity == null || path.isEmpty()
            ? null
            : desk.project().locator().locate(entity.document().folder(), path);
    picture.showFile(found == null ? null : found.file());
    Views.show(picture, found != null);
    caption.setText(
        found == null
            ? Words.of("sheet.wasNotFoundSo", path)
            : desk.model().relative(found.file()));
  }
}

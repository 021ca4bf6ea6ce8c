package org.orrery.ui.thumbnails;

import java.nio.file.Path;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.AssetKind;

/**
 * A thumbnail of an asset. An icon shows if there is no asset, and until the thumbnail has been
 * drawn.
 */
public final class Thumbnail extends StackPane {
  private final Thumbnails source;
  private final ImageView picture = new ImageView();
  private final FontIcon icon = new FontIcon("mdi2c-cancel");
  private final ChangeListener<Number> generationListener =
      (generation, before, now) -> requestPicture();
  private @Nullable ThumbnailSubject subject;

  public Thumbnail(Thumbnails source, int width, int height) {
    this.source = source;
    getStyleClass().add("thumbnail");
    picture.setFitWidth(width);
    picture.setFitHeight(height);
    picture.setPreserveRatio(true);
    icon.visibleProperty().bind(picture.imageProperty().isNull());
    setMinSize(width, height);
    setMaxSize(width, height);
    getChildren().addAll(icon, picture);
    source.generation().addListener(new WeakChangeListener<>(generationListener));
  }

  /** The icon that shows in place of a missing picture. */
  public FontIcon icon() {
    return icon;
  }

  public void show(@Nullable ThumbnailSubject shown) {
    subject = shown;
    requestPicture();
  }

  /** Shows a file, with an icon for its kind as the placeholder. */
  public void showFile(@Nullable Path file) {
    String placeholder =
        file == null
            ? "mdi2c-cancel"
            : AssetKind.MESH.matches(file) ? "mdi2c-cube-outline" : "mdi2i-image-outline";
    // Setting an icon restyles it, even if it is the same one.
    if (!placeholder.equals(icon.getIconLiteral())) {
      icon.setIconLiteral(placeholder);
    }
    show(file == null ? null : new ThumbnailSubject(file));
  }

  private void requestPicture() {
    if (subject == null) {
      picture.imageProperty().unbind();
      picture.setImage(null);
    } else {
      picture.imageProperty().bind(source.of(subject));
    }
  }
}

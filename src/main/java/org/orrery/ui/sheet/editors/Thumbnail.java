package org.orrery.ui.sheet.editors;

import java.nio.file.Path;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.Asset;
import org.orrery.asset.AssetKind;
import org.orrery.asset.AssetStore;
import org.orrery.asset.ImageData;

/** A small picture of an image, or an icon for any other file and until the picture has loaded. */
final class Thumbnail extends StackPane {
  private final AssetStore assets;
  private final ImageView picture = new ImageView();
  private final FontIcon icon = new FontIcon("mdi2i-image-outline");
  private @Nullable ImageData shown;
  private @Nullable Path file;

  Thumbnail(AssetStore assets, int width, int height) {
    this.assets = assets;
    getStyleClass().add("thumbnail");
    picture.setFitWidth(width);
    picture.setFitHeight(height);
    setMinSize(width, height);
    setMaxSize(width, height);
    getChildren().addAll(icon, picture);
  }

  void show(@Nullable Path shownFile) {
    file = shownFile;
    refresh();
  }

  /** Takes up the picture if it has arrived since. */
  void refresh() {
    boolean image = file != null && AssetKind.IMAGE.matches(file);
    icon.setIconLiteral(
        file == null ? "mdi2c-cancel" : image ? "mdi2i-image-outline" : "mdi2c-cube-outline");
    ImageData data =
        file != null && image && assets.thumbnail(file) instanceof Asset.Ready<ImageData> ready
            ? ready.data()
            : null;
    if (data != shown) {
      shown = data;
      picture.setImage(data == null ? null : toImage(data));
    }
    icon.setVisible(data == null);
  }

  private static Image toImage(ImageData data) {
    WritableImage image = new WritableImage(data.width(), data.height());
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            data.width(),
            data.height(),
            PixelFormat.getIntArgbInstance(),
            data.pixels(),
            data.width());
    return image;
  }
}

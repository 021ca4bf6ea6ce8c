package org.orrery.bench;

import java.nio.ByteBuffer;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import org.controlsfx.control.PropertySheet;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.render.Picture;
import org.orrery.render.Renderer;
import org.orrery.scene.Camera;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Shading;
import org.orrery.ui.controls.Theme;

/**
 * The baseline for start-up: a themed window with a menu, a tree, an empty sheet and one OpenGL
 * frame of a grid.
 */
public final class BareWindow {
  private BareWindow() {}

  public static void main(String[] arguments) {
    Renderer renderer = new Renderer();
    Platform.startup(
        () -> {
          ImageView view = new ImageView();
          view.setId("picture");
          TreeItem<String> root = new TreeItem<>("Root", new FontIcon("mdi2c-cube-outline"));
          root.getChildren().addAll(List.of(new TreeItem<>("One"), new TreeItem<>("Two")));
          root.setExpanded(true);
          BorderPane pane =
              new BorderPane(new SplitPane(new TreeView<>(root), view, new PropertySheet()));
          pane.setTop(new MenuBar(new Menu("File")));
          Stage stage = new Stage();
          stage.setScene(new Scene(pane, 1400, 900));
          Theme.DARK.applyTo(stage.getScene());
          stage.show();
          renderer.submit(
              new org.orrery.scene.Scene()
                  .frame(
                      Camera.initial(false),
                      new FrameOptions(760, 560, Shading.LIT, true, false, 1, 1, 0)),
              picture -> Platform.runLater(() -> show(picture, view)),
              System.err::println);
        });
  }

  private static void show(Picture picture, ImageView view) {
    ByteBuffer pixels = ByteBuffer.allocateDirect(4 * picture.width() * picture.height());
    pixels.put(0, picture.bgra(), 0, pixels.capacity());
    view.setImage(
        new WritableImage(
            new PixelBuffer<>(
                picture.width(), picture.height(), pixels, PixelFormat.getByteBgraPreInstance())));
  }
}

package org.orrery.ui.common;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.ProjectModel;
import org.orrery.model.TypeId;

/** What can be dragged between panels: a descriptor from the library, or an asset. */
public final class Drags {
  private static final DataFormat TYPE = new DataFormat("application/x-orrery-type");
  private static final DataFormat ASSET = new DataFormat("application/x-orrery-asset");

  private Drags() {}

  public static void start(Node source, Entity descriptor) {
    source
        .startDragAndDrop(TransferMode.COPY)
        .setContent(Map.of(TYPE, String.valueOf(descriptor.type())));
  }

  public static void start(Node source, Path asset) {
    source.startDragAndDrop(TransferMode.COPY).setContent(Map.of(ASSET, asset.toString()));
  }

  /** The descriptor that is being dragged, if one is. */
  public static @Nullable Entity descriptor(DragEvent event, ProjectModel model) {
    Dragboard board = event.getDragboard();
    TypeId type =
        board.hasContent(TYPE) ? TypeId.parse(String.valueOf(board.getContent(TYPE))) : null;
    return type == null ? null : model.catalog().descriptor(type);
  }

  /** The asset that is being dragged, if one is. */
  public static @Nullable Path asset(DragEvent event) {
    Dragboard board = event.getDragboard();
    return board.hasContent(ASSET) ? Path.of(String.valueOf(board.getContent(ASSET))) : null;
  }

  /** Lets a node take the assets that pass a test. The action runs once the drag is over. */
  public static void acceptAssets(Node target, Predicate<Path> fits, Consumer<Path> action) {
    target.addEventFilter(
        DragEvent.ANY,
        event -> {
          Path file = asset(event);
          boolean wanted = file != null && fits.test(file);
          Views.mark(target, "drop-into", wanted && event.getEventType() == DragEvent.DRAG_OVER);
          if (wanted && event.getEventType() == DragEvent.DRAG_OVER) {
            event.acceptTransferModes(TransferMode.COPY);
          } else if (file != null && wanted && event.getEventType() == DragEvent.DRAG_DROPPED) {
            event.setDropCompleted(true);
            Platform.runLater(() -> action.accept(file));
          }
        });
  }
}

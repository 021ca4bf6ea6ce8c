package org.orrery.ui.common;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.ProjectModel;
import org.orrery.model.TypeId;

/** Carries a descriptor's type from the library panel to wherever it is dropped. */
public final class DescriptorDrag {
  private static final DataFormat TYPE = new DataFormat("application/x-orrery-type");

  private DescriptorDrag() {}

  public static void start(Node source, Entity descriptor) {
    source
        .startDragAndDrop(TransferMode.COPY)
        .setContent(Map.of(TYPE, String.valueOf(descriptor.type())));
  }

  /** The descriptor that is being dragged, if one is. */
  public static @Nullable Entity of(DragEvent event, ProjectModel model) {
    Dragboard board = event.getDragboard();
    TypeId type =
        board.hasContent(TYPE) ? TypeId.parse(String.valueOf(board.getContent(TYPE))) : null;
    return type == null ? null : model.catalog().descriptor(type);
  }
}

package org.orrery.ui.sheet;

import javafx.scene.Node;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.orrery.ui.controls.DragController;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VirtualList;

/**
 * Reorders a list when one item's handle is dragged onto the upper or lower half of another item.
 */
final class ItemDrag {
  private static final int SCROLL_MARGIN = 20;
  private final Region view;
  private final MemberBinding item;

  private record Payload(SheetRow.Key list, int index) {}

  private ItemDrag(Region view, MemberBinding item) {
    this.view = view;
    this.item = item;
  }

  static void install(Region view, Node handle, MemberBinding item, VirtualList sheet) {
    ItemDrag drag = new ItemDrag(view, item);
    handle.setOnDragDetected(
        event -> {
          item.context().pendingInput().commit();
          // The handle's own line may scroll out of the scene, which would end a drag that began on
          // it.
          view.requestFocus();
          DragController.start(
              handle,
              new Payload(item.row().key(), item.index()),
              item.row().label() + "[" + (item.index() + 1) + "]");
        });
    view.addEventFilter(MouseDragEvent.MOUSE_DRAG_OVER, event -> drag.onDragOver(event, sheet));
    view.setOnMouseDragExited(event -> drag.markEdge(false, false));
    view.addEventFilter(MouseDragEvent.MOUSE_DRAG_RELEASED, drag::onDrop);
  }

  /** The item being dragged, if it is one of the same list. */
  private @Nullable Payload payload(MouseDragEvent event) {
    Payload payload = DragController.payload(event, Payload.class);
    return payload != null && payload.list().equals(item.row().key()) ? payload : null;
  }

  private boolean isBelow(MouseDragEvent event) {
    return event.getY() > view.getHeight() / 2;
  }

  private void onDragOver(MouseDragEvent event, VirtualList sheet) {
    if (payload(event) != null) {
      markEdge(!isBelow(event), isBelow(event));
      DragController.showDropAllowed(event);
      double y = view.getLayoutY() + event.getY();
      if (y < SCROLL_MARGIN || y > sheet.getHeight() - SCROLL_MARGIN) {
        sheet.scrollBy(y < SCROLL_MARGIN ? -SCROLL_MARGIN : SCROLL_MARGIN);
      }
    }
  }

  private void onDrop(MouseDragEvent event) {
    Payload dragged = payload(event);
    markEdge(false, false);
    if (dragged != null) {
      int gap = item.index() + (isBelow(event) ? 1 : 0);
      new ListActions(item).move(dragged.index(), gap > dragged.index() ? gap - 1 : gap);
    }
  }

  private void markEdge(boolean before, boolean after) {
    Views.setPseudoClass(view, "drop-before", before);
    Views.setPseudoClass(view, "drop-after", after);
  }
}

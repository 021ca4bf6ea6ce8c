package org.orrery.ui.sheet.editors;

import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.ReferenceEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.session.tool.PickTool;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.controls.DragController;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * Fills a reference, or adds to a list of them, with entities that are dragged from the hierarchy
 * or picked in the viewport.
 */
public final class ReferenceInput {
  private final Slot slot;
  private final boolean appends;
  private final Button eyedropper =
      Views.iconButton("mdi2e-eyedropper-variant", Messages.of("sheet.pickInViewport"), this::pick);

  /**
   * Makes a node take drops.
   *
   * @param appends whether targets are added to the slot's list, and do not replace its value
   */
  public ReferenceInput(Slot slot, Region dropTarget, boolean appends) {
    this.slot = slot;
    this.appends = appends;
    eyedropper.getStyleClass().add("eyedropper");
    Views.setShown(eyedropper, slot.entity().isInstance());
    dropTarget.addEventFilter(MouseDragEvent.ANY, event -> onDrag(event, dropTarget));
  }

  /** The button that starts a pick. Only an instance has entities to point to. */
  public Button eyedropper() {

    return eyedropper;
  }

  private void pick() {
    ViewportTools tools = slot.context().tools();
    slot.context()
        .attempt(
            () ->
                tools.open(
                    new PickTool(
                        tools,
                        slot.member().path(),
                        this::refusalOf,
                        target -> point(List.of(target)))));
  }

  private void onDrag(MouseDragEvent event, Region dropTarget) {
    DragController.Rows rows = DragController.payload(event, DragController.Rows.class);
    if (rows == null || !slot.entity().isInstance()) {
      return;
    }
    List<Entity> targets = rows.entities();
    String reason =
        targets.size() > 1 && !appends
            ? Messages.of("sheet.takesOneEntity")
            : targets.stream().map(this::refusalOf).filter(Objects::nonNull).findFirst().orElse("");
    boolean over = event.getEventType() == MouseDragEvent.MOUSE_DRAG_OVER && reason.isEmpty();
    Views.setPseudoClass(dropTarget, "drop-into", over);
    if (over) {
      DragController.showDropAllowed(event);
    } else if (event.getEventType() == MouseDragEvent.MOUSE_DRAG_RELEASED) {
      Platform.runLater(reason.isEmpty() ? () -> point(targets) : () -> slot.showRefusal(reason));
    }
  }

  private @Nullable String refusalOf(Entity target) {
    return (slot.owner().isInstance() ? slot.owners() : List.of(slot.entity()))
        .stream()
            .map(holder -> ReferenceEdits.refusalOf(holder, slot.member(), target))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  /** Stores some targets as one undo step. */
  void point(List<Entity> targets) {
    MemberPath path = slot.member().path();
    slot.attempt(
        slot.forEach(
            (edit, owner) -> {
              for (Entity target : targets) {
                int index =
                    appends
                        ? Objects.requireNonNull(Members.find(owner, path)).values().size()
                        : slot.index();
                if (owner.isInstance()) {
                  ReferenceEdits.point(edit, owner, path, index, target);
                } else {
                  MemberEdits.setAt(edit, owner, path, index, ReferenceEdits.plainName(target));
                }
              }
            }));
  }
}

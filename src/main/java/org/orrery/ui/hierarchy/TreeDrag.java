package org.orrery.ui.hierarchy;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseDragEvent;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.GroupEdits;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.DragController;
import org.orrery.ui.controls.DragController.Rows;
import org.orrery.ui.controls.Views;

/**
 * Drag and drop in the tree. Dragging rows reorders or reparents them, and dropping a descriptor
 * from the library adds an entity. In a library arranged by {@code extends}, a drop changes a
 * descriptor's base.
 */
final class TreeDrag {
  private static final double EDGE = 0.27;
  private static final int SCROLL_MARGIN = 18;

  private final EditorContext context;
  private final ListView<Row> list;
  private final HierarchyPanel panel;

  private enum Zone {
    BEFORE,
    INTO,
    AFTER
  }

  TreeDrag(EditorContext context, ListView<Row> list, HierarchyPanel panel) {
    this.context = context;
    this.list = list;
    this.panel = panel;
    list.addEventFilter(MouseDragEvent.MOUSE_DRAG_OVER, this::scrollAtEdges);
  }

  void attach(EntityCell cell) {
    cell.setOnDragDetected(
        event -> {
          Entity entity = cell.entity();
          if (event.getButton() == MouseButton.PRIMARY && entity != null) {
            List<Entity> dragged =
                context.selection().entities().contains(entity)
                    ? context.actions().topSelected()
                    : entity.isInstance() ? List.of(entity) : List.of();
            if (!dragged.isEmpty()) {
              DragController.start(cell, new Rows(dragged), Phrases.subject(dragged));
            }
          }
        });
    cell.setOnMouseDragOver(
        event -> {
          Zone zone = zone(cell, event);
          boolean allowed = dropAction(cell, event) != null;
          markZone(cell, allowed ? zone : null);
          if (allowed) {
            DragController.showDropAllowed(event);
          }
        });
    cell.setOnMouseDragExited(event -> markZone(cell, null));
    cell.setOnMouseDragReleased(event -> drop(cell, event));
  }

  private static void markZone(EntityCell cell, @Nullable Zone marked) {
    for (Zone zone : Zone.values()) {
      Views.setPseudoClass(cell, "drop-" + zone.name().toLowerCase(Locale.ROOT), zone == marked);
    }
  }

  private Grouping grouping() {
    Outline outline = panel.outline();
    return outline == null ? Grouping.FLAT : outline.grouping();
  }

  private Zone zone(EntityCell cell, MouseDragEvent event) {
    Entity entity = cell.entity();
    double height = event.getY() / cell.getHeight();
    if (entity == null || !entity.isMovable() || grouping() != Grouping.FLAT) {
      return cell.getItem() == null ? Zone.BEFORE : Zone.INTO;
    }
    if (entity.role() == Role.WORLD) {
      Rows rows = DragController.payload(event, Rows.class);
      return rows == null || rows.entities().get(0).role() != Role.WORLD
          ? Zone.INTO
          : height < 0.5 ? Zone.BEFORE : Zone.AFTER;
    }
    double edge = entity.isDescriptor() || entity.role() == Role.DECLARATION ? 0.5 : EDGE;
    return height < edge ? Zone.BEFORE : height >= 1 - edge ? Zone.AFTER : Zone.INTO;
  }

  /** The parent for a drop below the last row: the last pool or, in a group, the root part. */
  private static Entity lastPlace(EntityFile file) {
    return file.worlds().stream().reduce(GroupEdits.defaultParent(file), (earlier, later) -> later);
  }

  /** The place that a drop would insert at, or null if the drop is not allowed. */
  private @Nullable Place place(EntityCell cell, Zone zone, MouseDragEvent event) {
    EntityFile file = context.workspace().activeFile();
    if (file == null || !file.hasOutline()) {
      return null;
    }
    Entity entity = cell.entity();
    Row row = cell.getItem();
    if (row != null && entity == null && !row.equals(Row.GLOBAL)) {
      return null;
    }
    Place place;
    if (entity == null || zone == Zone.INTO) {
      place = Place.lastIn(entity != null ? entity : row != null ? file.root() : lastPlace(file));
    } else if (zone == Zone.BEFORE) {
      place = Place.before(entity);
    } else {
      place =
          panel.isOpen(Row.of(entity)) && entity.hasChildren() && entity.role() != Role.WORLD
              ? Place.before(entity.children().get(0))
              : Place.after(entity);
    }
    Rows rows = DragController.payload(event, Rows.class);
    boolean allowed =
        rows != null
            ? TreeEdits.moveRefusal(rows.entities(), place) == null
            : file.takesInstances() && DragController.payload(event, Entity.class) != null;
    return allowed ? place : null;
  }

  /** The action that a drop would run, or null if the drop is not allowed. */
  private @Nullable Runnable dropAction(EntityCell cell, MouseDragEvent event) {
    if (grouping() != Grouping.FLAT) {
      Rows rows = DragController.payload(event, Rows.class);
      Entity target = cell.entity();
      if (rows == null
          || target == null
          || grouping() != Grouping.EXTENDS
          || !Collections.disjoint(target.blueprint().chain(), rows.entities())) {
        return null;
      }
      return () -> context.actions().extend(target.isDescriptor() ? target : null);
    }
    Place place = place(cell, zone(cell, event), event);
    Entity descriptor = DragController.payload(event, Entity.class);
    if (place == null) {
      return null;
    }
    return descriptor != null
        ? () -> context.actions().add(descriptor, place)
        : () -> context.actions().move(place);
  }

  private void drop(EntityCell cell, MouseDragEvent event) {
    markZone(cell, null);
    Rows rows = DragController.payload(event, Rows.class);
    if (rows != null && !context.selection().entities().containsAll(rows.entities())) {
      context.selection().set(rows.entities());
    }
    Optional.ofNullable(dropAction(cell, event)).ifPresent(context::attempt);
  }

  private void scrollAtEdges(MouseDragEvent event) {
    if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      if (event.getY() < SCROLL_MARGIN) {
        flow.scrollPixels(-SCROLL_MARGIN / 2.0);
      } else if (event.getY() > list.getHeight() - SCROLL_MARGIN) {
        flow.scrollPixels(SCROLL_MARGIN / 2.0);
      }
    }
  }
}

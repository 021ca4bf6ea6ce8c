package org.orrery.ui.hierarchy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Groups;
import org.orrery.model.References;
import org.orrery.session.HiddenAndLocked;
import org.orrery.ui.context.EditorContext;

/**
 * Handles the tree's mouse and keys. Replaces the list's own selection model, which is slow with
 * many rows.
 */
final class TreeInput {
  private static final int PAGE = 15;

  private final EditorContext context;
  private final ListView<Row> list;
  private final HierarchyPanel panel;
  private final ContextMenu menu = new ContextMenu();
  private Supplier<List<MenuItem>> items = List::of;
  private @Nullable Entity anchor;

  /** The pressed row's entity, if it is selected only when the button is released. */
  private @Nullable Entity deferred;

  TreeInput(EditorContext context, ListView<Row> list, HierarchyPanel panel) {
    this.context = context;
    this.list = list;
    this.panel = panel;
    list.addEventFilter(MouseEvent.MOUSE_PRESSED, this::onMousePressed);
    list.addEventFilter(MouseEvent.MOUSE_RELEASED, this::onMouseReleased);
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    list.setOnContextMenuRequested(
        event -> {
          menu.getItems().setAll(items.get());
          menu.show(list.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
  }

  void setMenu(Supplier<List<MenuItem>> replacement) {
    items = replacement;
  }

  private static @Nullable EntityCell cellAt(MouseEvent event) {
    Node node = event.getPickResult().getIntersectedNode();
    while (node != null && !(node instanceof EntityCell)) {
      node = node.getParent();
    }
    return (EntityCell) node;
  }

  private void onMousePressed(MouseEvent event) {
    EntityCell cell = cellAt(event);
    if (cell == null) {
      return;
    }
    event.consume();
    context.pendingInput().commit();
    list.requestFocus();
    Row row = cell.getItem();
    Entity entity = cell.entity();
    HiddenAndLocked.Mark mark = cell.markAt(event.getSceneX(), event.getSceneY());
    Entity part = row == null ? null : row.part();
    if (row != null
        && (row.shown() == null || cell.isOnToggle(event.getSceneX(), event.getSceneY()))) {
      panel.setOpen(row, !panel.isOpen(row));
    } else if (part != null
        && (event.getClickCount() == 2
            || cell.isOnGoToGroup(event.getSceneX(), event.getSceneY()))) {
      row.withOwners()
          .flatMap(each -> Stream.ofNullable(each.entity()))
          .filter(host -> host.isPlaced() && Groups.of(host) == part.file())
          .findFirst()
          .ifPresent(host -> context.attempt(() -> context.preview().editInPlace(host)));
      context.reveal(part, null);
    } else if (row != null && part != null) {
      row.withOwners().flatMap(each -> Stream.ofNullable(each.entity())).forEach(this::select);
    } else if (entity == null) {
      context.selection().set(List.of());
    } else if (mark != null) {
      context.preview().marks().toggle(List.of(entity), mark);

    } else if (event.isShiftDown()) {
      extendTo(entity);
    } else if (event.isShortcutDown()) {
      anchor = entity;
      context.selection().toggle(entity);
    } else if (!context.selection().entities().contains(entity)) {
      if (event.getButton() == MouseButton.PRIMARY && mayBeDraggedToSheet(entity)) {
        deferred = entity;
      } else {
        select(entity);
      }
    } else if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY) {
      if (panel.hasChildren(Row.of(entity))) {
        setOpen(entity, !panel.isOpen(Row.of(entity)));
      } else {
        panel.rename(entity);
      }
    }
  }

  /**
   * Narrows the selection to one row only on release, because a press on one of several selected
   * rows may start a drag.
   */
  private void onMouseReleased(MouseEvent event) {
    Entity pressed = deferred;
    deferred = null;
    EntityCell cell = cellAt(event);
    if (cell == null) {
      return;
    }
    event.consume();
    Entity entity = cell.entity();
    boolean plain =
        event.getButton() == MouseButton.PRIMARY && !event.isShiftDown() && !event.isShortcutDown();
    if (entity != null && entity == pressed) {
      select(entity);
    } else if (entity != null
        && plain
        && event.isStillSincePress()
        && !cell.isOnToggle(event.getSceneX(), event.getSceneY())
        && cell.markAt(event.getSceneX(), event.getSceneY()) == null
        && context.selection().entities().contains(entity)) {
      select(entity);
    }
  }

  /**
   * Whether the sheet shows a reference field, which must stay there while a row is dragged to it.
   */
  private boolean mayBeDraggedToSheet(Entity entity) {
    Entity lead = context.selection().lead();
    return entity.isInstance()
        && lead != null
        && lead.isInstance()
        && !References.membersOf(lead).isEmpty();
  }

  private void select(Entity entity) {
    anchor = entity;
    context.selection().set(List.of(entity));
  }

  private void extendTo(Entity entity) {
    List<Entity> rows = panel.rows();
    if (!context.selection().entities().contains(anchor)) {
      anchor = context.selection().lead();
    }
    int to = rows.indexOf(entity);
    int from = rows.contains(anchor) ? rows.indexOf(anchor) : to;
    List<Entity> range = new ArrayList<>(rows.subList(Math.min(from, to), Math.max(from, to) + 1));
    if (from > to) {
      Collections.reverse(range);
    }
    context.selection().set(range);
  }

  private void onKeyPressed(KeyEvent event) {
    List<Entity> rows = panel.rows();
    if (event.isShortcutDown() || event.isAltDown()) {
      // The list would use these keys for its own selection, but they are the menus' shortcuts.
      event.consume();
      list.getParent().fireEvent(event.copyFor(list.getParent(), list.getParent()));
      return;
    }
    Entity lead = context.selection().lead();
    int at = rows.indexOf(lead);
    int to =
        switch (event.getCode()) {
          case DOWN -> at + 1;
          case UP -> at - 1;
          case PAGE_DOWN -> at + PAGE;
          case PAGE_UP -> at - PAGE;
          case HOME -> 0;
          case END -> rows.size() - 1;
          case RIGHT ->
              lead == null || !panel.hasChildren(Row.of(lead)) || setOpen(lead, true) ? at : at + 1;
          case LEFT ->
              lead == null || (panel.hasChildren(Row.of(lead)) && setOpen(lead, false))
                  ? at
                  : rows.indexOf(panel.parentOf(lead));
          default -> Integer.MIN_VALUE;
        };
    if (event.getCode() == KeyCode.F2 && lead != null) {
      event.consume();
      panel.rename(lead);
    } else if (to != Integer.MIN_VALUE && !rows.isEmpty()) {
      event.consume();
      Entity next = rows.get(Math.max(0, Math.min(rows.size() - 1, to)));
      if (event.isShiftDown()) {
        extendTo(next);
      } else {
        select(next);
      }
    }
  }

  /** Opens or closes a row, and returns whether its state changed. */
  private boolean setOpen(Entity entity, boolean open) {
    boolean changes = panel.isOpen(Row.of(entity)) != open;
    panel.setOpen(Row.of(entity), open);
    return changes;
  }
}

package org.orrery.ui.hierarchy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Later;
import org.orrery.ui.common.Lists;
import org.orrery.ui.common.RowCell;
import org.orrery.ui.common.Views;

/** The tree of the active file, with a filter. */
public final class HierarchyPanel {
  private final Desk desk;
  private final Region view;
  private final Map<EntityFile, Outline> outlines = new HashMap<>();
  private final RenameBox renameBox;
  private final TreeInput input;
  private final Later refresh = new Later(this::refresh);
  private @Nullable Outline outline;
  private boolean rowsStale = true;
  private boolean selectionMoved;
  @FXML private ListView<Entity> list;
  @FXML private TextField filter;
  @FXML private Label heading;
  @FXML private Label empty;
  @FXML private HBox tools;
  @FXML private Pane overlay;

  public HierarchyPanel(Desk desk) {
    this.desk = desk;
    view = Views.load("hierarchy", this);
    renameBox = new RenameBox(desk, overlay, list);
    input = new TreeInput(desk, list, this);
    TreeDrag drag = new TreeDrag(desk, list, this);
    list.setCellFactory(
        unused -> {
          EntityCell cell = new EntityCell(desk, this);
          drag.attach(cell);
          return cell;
        });
    filter.textProperty().addListener(text -> rebuild());
    filter.setOnKeyPressed(this::pressInFilter);
    desk.workspace().addListener(this::rebuild);
    desk.project().problems().addListener(refresh);
    desk.preview().marks().addListener(entity -> refresh.run());
    desk.selection()
        .addListener(
            () -> {
              selectionMoved = true;
              refresh.run();
            });
    desk.model()
        .addListener(
            change -> {
              rowsStale |= outline != null && outline.isChangedBy(change);
              selectionMoved |= change.placed().contains(desk.selection().lead());
              refresh.run();
            });
    refresh.run();
  }

  public Region view() {
    return view;
  }

  public void setTools(Node... buttons) {
    tools.getChildren().setAll(buttons);
  }

  public void setMenu(ContextMenu menu) {
    input.setMenu(menu);
  }

  public void focusFilter() {
    filter.requestFocus();
    filter.selectAll();
  }

  public void focusTree() {
    list.requestFocus();
  }

  /** Selects what the filter matches, or with no filter every entity of the file. */
  public void selectAll() {
    Outline shown = outline;
    EntityFile file = desk.workspace().activeFile();
    if (shown != null && file != null) {
      List<Entity> all =
          file.root().subtree().stream()
              .filter(each -> each != file.root() && shown.matches(each))
              .toList();
      desk.selection().set(all);
      selectionMoved = false;
    }
  }

  /** Starts renaming an entity in its row. */
  public void rename(Entity entity) {
    refresh.flush();
    if (!list.getItems().contains(entity)) {
      filter.clear();
    }
    selectionMoved = true;
    refresh();
    list.layout();
    for (RowCell<?> cell : Lists.cells(list)) {
      if (cell instanceof EntityCell row && row.getItem() == entity && row.isVisible()) {
        renameBox.open(entity, row.titleBounds());
      }
    }
  }

  boolean isOpen(Entity entity) {
    return outline != null && outline.isOpen(entity);
  }

  boolean matches(Entity entity) {
    return outline == null || outline.matches(entity);
  }

  void setOpen(Entity entity, boolean open) {
    if (outline != null && outline.isOpen(entity) != open) {
      outline.setOpen(entity, open);
      rowsStale = true;
      refresh();
    }
  }

  /** The rows, with every change so far taken up. */
  List<Entity> rows() {
    refresh.flush();
    return list.getItems();
  }

  private void rebuild() {
    rowsStale = true;
    selectionMoved = true;
    refresh.run();
  }

  private void pressInFilter(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      filter.clear();
      list.requestFocus();
    } else if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
      rows().stream()
          .filter(this::matches)
          .findFirst()
          .ifPresent(first -> desk.selection().set(List.of(first)));
      list.requestFocus();
    }
  }

  private void refresh() {
    EntityFile file = desk.workspace().activeFile();
    outlines.keySet().removeIf(each -> !each.root().isLive());
    Outline shown =
        file == null || !file.holdsEntities()
            ? null
            : outlines.computeIfAbsent(file, each -> new Outline(each.root()));
    if (shown != outline) {
      outline = shown;
      filter.clear();
      list.scrollTo(0);
    }
    heading.setText(
        file != null && file.has(Format.Trait.DESCRIPTORS) ? "Descriptors" : "Hierarchy");
    empty.setText(emptyText(file));
    filter.setDisable(shown == null);
    Entity lead = selectionMoved ? desk.selection().lead() : null;
    if (shown != null) {
      shown.setFilter(filter.getText());
      rowsStale |= lead != null && shown.reveal(lead);
    }
    if (rowsStale) {
      list.getItems().setAll(shown == null ? List.of() : shown.rows());
    }
    rowsStale = false;
    selectionMoved = false;
    Lists.refresh(list);
    if (lead != null) {
      Lists.reveal(list, list.getItems().indexOf(lead));
    }
  }

  private static String emptyText(@Nullable EntityFile file) {
    if (file == null) {
      return "Open a library, a template or a save to see its entities.";
    }
    if (file.document().fault() != null) {
      return "This file does not parse. Mend its text to see what it holds.";
    }
    return file.holdsEntities()
        ? "Nothing matches the filter."
        : "This " + file.format().noun() + " is edited as text.";
  }
}

package org.orrery.ui.hierarchy;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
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
import org.orrery.model.PrefabIndex;
import org.orrery.model.Role;
import org.orrery.model.Vocabulary;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.ExpressionInput;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;

/** The tree of the active file, with a filter. */
public final class HierarchyPanel {
  private final EditorContext context;
  private final Region view;
  private final Map<EntityFile, Outline> outlines = new HashMap<>();
  private final RenameBox renameBox;
  private final TreeInput input;
  private final CoalescedTask refresh = new CoalescedTask(this::refresh);
  private @Nullable Outline outline;
  private Grouping grouping = Grouping.FLAT;
  private @Nullable Grouping gameGrouping;
  private @Nullable List<Entity> rowEntities;
  private boolean rowsStale = true;
  private boolean selectionMoved;
  @FXML private ListView<Row> list;
  @FXML private Label stale;
  @FXML private Button groupings;
  @FXML private TextField filter;
  @FXML private Label heading;
  @FXML private Label empty;
  @FXML private HBox tools;
  @FXML private Pane overlay;

  public HierarchyPanel(EditorContext context) {
    this.context = context;
    view = Views.load("hierarchy", this);
    renameBox = new RenameBox(context, overlay, list);
    input = new TreeInput(context, list, this);
    TreeDrag drag = new TreeDrag(context, list, this);
    list.setCellFactory(
        unused -> {
          EntityCell cell = new EntityCell(context, this);
          drag.attach(cell);
          return cell;
        });
    filter.textProperty().addListener(text -> rebuild());
    filter.setOnKeyPressed(this::pressInFilter);
    ExpressionInput.attachToFilter(
        filter,
        () ->
            Optional.ofNullable(context.workspace().activeFile())
                .map(Vocabulary::of)
                .orElseGet(() -> Vocabulary.of(context.model())));
    context.workspace().addListener(this::rebuild);
    context.project().problems().addListener(refresh);
    context.preview().marks().addListener(entity -> refresh.run());
    context
        .selection()
        .addListener(
            () -> {
              selectionMoved = true;
              refresh.run();
            });
    context
        .model()
        .addListener(
            change -> {
              rowsStale |= outline != null && outline.isChangedBy(change);
              selectionMoved |= change.placed().contains(context.selection().lead());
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

  public void setMenu(Supplier<List<MenuItem>> items) {
    input.setMenu(items);
  }

  /** How libraries are arranged. */
  public Grouping libraryGrouping() {
    return grouping;
  }

  /** How the active file is arranged, or how a library would be. */
  public Grouping grouping() {
    EntityFile file = context.workspace().activeFile();
    if (file == null || !file.has(Format.Trait.INDEX)) {
      return grouping;
    }
    return gameGrouping != null
        ? gameGrouping
        : PrefabIndex.of(file.root()).prefabs().profile().parent().at().isEmpty()
            ? Grouping.FOLDER
            : Grouping.EXTENDS;
  }

  /**
   * Chooses how the list of a game's definitions is arranged if that is active, and otherwise how
   * libraries are.
   */
  public void setGrouping(Grouping chosen) {
    EntityFile file = context.workspace().activeFile();
    if (chosen == Grouping.FOLDER || (file != null && file.has(Format.Trait.INDEX))) {
      gameGrouping = chosen;
    } else {
      grouping = chosen;
    }
    rebuild();
  }

  /** Sets the menu of the button beside the filter. */
  public void setGroupingMenu(Supplier<List<MenuItem>> items) {
    groupings.setOnAction(event -> Views.showMenuUnder(items.get(), groupings));
  }

  public void focusFilter() {
    filter.requestFocus();
    filter.selectAll();
  }

  public void focusTree() {
    list.requestFocus();
  }

  /** Selects the entities that match the filter or, with no filter, every entity of the file. */
  public void selectAll() {
    Outline shown = outline;
    EntityFile file = context.workspace().activeFile();
    if (shown != null && file != null) {
      List<Entity> all =
          file.entities().stream()
              .filter(
                  each -> each != file.root() && each.role() != Role.WORLD && shown.matches(each))
              .toList();
      context.selection().set(all);
      selectionMoved = false;
    }
  }

  /** Starts renaming an entity in its row. */
  public void rename(Entity entity) {
    refresh.flush();
    if (!list.getItems().contains(Row.of(entity))) {
      filter.clear();
    }
    selectionMoved = true;
    refresh();
    list.layout();
    for (RowCell<?> cell : Lists.cells(list)) {
      if (cell instanceof EntityCell row && row.entity() == entity && row.isVisible()) {
        renameBox.open(entity, row.titleBounds());
      }
    }
  }

  @Nullable Outline outline() {
    return outline;
  }

  boolean isOpen(Row row) {
    return outline != null && outline.isOpen(row);
  }

  boolean hasChildren(Row row) {
    return outline != null && outline.structure().hasChildren(row);
  }

  /** The entity of the nearest ancestor row, skipping headings. */
  @Nullable Entity parentOf(Entity entity) {
    return outline == null
        ? null
        : outline
            .structure()
            .above(Row.of(entity))
            .flatMap(row -> Stream.ofNullable(row.entity()))
            .findFirst()
            .orElse(null);
  }

  void setOpen(Row row, boolean open) {
    if (outline != null && outline.isOpen(row) != open) {
      outline.setOpen(row, open);
      rowsStale = true;
      refresh();
    }
  }

  /** The entities that have rows, after applying any pending refresh. */
  List<Entity> rows() {
    refresh.flush();
    if (rowEntities == null) {
      rowEntities = list.getItems().stream().map(Row::entity).filter(Objects::nonNull).toList();
    }
    return rowEntities;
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
          .filter(each -> requireNonNull(outline).matches(each))
          .findFirst()
          .ifPresent(first -> context.selection().set(List.of(first)));
      list.requestFocus();
    }
  }

  private void refresh() {
    EntityFile file = context.workspace().activeFile();
    outlines.keySet().removeIf(each -> !each.root().isLive());
    boolean library = file != null && file.has(Format.Trait.DESCRIPTORS);
    boolean arranged = library || (file != null && file.has(Format.Trait.INDEX));
    Grouping wanted = arranged ? grouping() : Grouping.FLAT;
    Outline shown =
        file == null || !file.hasOutline()
            ? null
            : outlines.compute(
                file,
                (each, old) ->
                    old != null && old.grouping() == wanted
                        ? old
                        : new Outline(each.root(), wanted));
    if (shown != outline) {
      outline = shown;
      filter.clear();
      list.scrollTo(0);
    }
    heading.setText(
        library
            ? Messages.of("hierarchy.descriptors")
            : file == null
                ? Messages.of("hierarchy.hierarchy")
                : file.has(Format.Trait.PREFABS)
                    ? PrefabIndex.of(file.root()).prefabs().profile().title()
                    : file.has(Format.Trait.SCHEMA)
                        ? Messages.of("hierarchy.classes")
                        : file.has(Format.Trait.PARTS)
                            ? Messages.of("hierarchy.parts")
                            : file.has(Format.Trait.ELEMENTS)
                                ? Messages.of("hierarchy.elements")
                                : Messages.of("hierarchy.hierarchy"));
    Views.setShown(groupings, arranged);
    filter.setPromptText(
        arranged ? Messages.of("hierarchy.filter") : Messages.of("hierarchy.filterByNameClass"));
    groupings.setText(grouping().title());
    Views.setShown(stale, file != null && shown != null && file.document().fault() != null);
    empty.setText(emptyText(file));
    filter.setDisable(shown == null);
    Entity lead = selectionMoved ? context.selection().lead() : null;
    if (shown != null) {
      if (rowsStale) {
        shown.rebuildStructure();
      }
      shown.setFilter(filter.getText());
      rowsStale |= lead != null && shown.reveal(lead);
    }
    if (rowsStale) {
      Lists.replace(list, shown == null ? List.of() : shown.rows());
      rowEntities = null;
    }
    rowsStale = false;
    selectionMoved = false;
    if (lead != null) {
      Lists.reveal(list, list.getItems().indexOf(Row.of(lead)));
    }
    Lists.refresh(list);
  }

  private static String emptyText(@Nullable EntityFile file) {
    if (file == null) {
      return Messages.of("hierarchy.openLibraryTemplateOr");
    }
    if (file.document().fault() != null) {
      return Messages.of("hierarchy.thisFileDoesNot");
    }
    return file.hasOutline()
        ? Messages.of("hierarchy.nothingMatchesFilter")
        : Messages.of("hierarchy.thisIsEditedAs", file.format().noun());
  }
}

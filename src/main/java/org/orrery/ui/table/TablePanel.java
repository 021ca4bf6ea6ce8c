package org.orrery.ui.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ModelChange;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.table.Cell;
import org.orrery.table.EntityTable;
import org.orrery.table.RepeatedSiblings;
import org.orrery.table.TableQuery;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * Shows the active file's entities as a table. While hidden, the panel only marks itself stale on a
 * change.
 */
public final class TablePanel {
  private static final String ALL_CLASSES = Messages.of("table.allClasses");
  private static final KeyCombination FIND = KeyCombination.valueOf("Shortcut+F");

  private final EditorContext context;
  private final Region view;
  private final String plainPrompt;
  private final Map<Document, TableQuery> queries = new HashMap<>();
  private final Map<Document, ColumnWidths> widths = new HashMap<>();
  private final PauseTransition pause = new PauseTransition(Duration.millis(180));
  private @Nullable Parts parts;
  private @Nullable Entity revealed;
  private boolean shown;
  private boolean stale;
  private boolean refreshing;
  @FXML private ComboBox<String> classes;
  @FXML private TextField filter;
  @FXML private Label count;
  @FXML private HBox tools;
  @FXML private StackPane holder;
  @FXML private Label empty;
  @FXML private Label note;

  private record Parts(OpenTable open, CellEditor editor, CellCommands commands) {}

  public TablePanel(EditorContext context) {
    this.context = context;
    view = Views.load("table", this);
    plainPrompt = filter.getPromptText();
    view.addEventHandler(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    filter.textProperty().addListener(text -> pause.playFromStart());
    filter.addEventFilter(KeyEvent.KEY_PRESSED, this::pressInFilter);
    pause.setOnFinished(event -> applyFilter());
    classes.valueProperty().addListener((value, before, now) -> chooseClass(now));
    classes.setOnHidden(event -> focus());
    context.model().addListener(this::onModelChange);
    context.selection().addListener(this::followSelection);
    context.project().problems().addListener(this::repaint);
    context.workspace().onRevealMember(this::revealMember);
  }

  public Region view() {
    return view;
  }

  public void setTools(List<? extends Node> buttons) {
    tools.getChildren().setAll(buttons);
  }

  /** The table on screen, with its filter and order. */
  public Optional<EntityTable> table() {
    return visible().map(each -> each.open().table());
  }

  public Optional<CellCommands> commands() {
    return visible().map(Parts::commands);
  }

  public void setFilter(String text) {
    filter.setText(text);
    applyFilter();
  }

  public void focus() {
    visible().ifPresent(each -> each.open().grid().requestFocus());
  }

  private Optional<Parts> visible() {
    return Optional.ofNullable(shown ? parts : null);
  }

  /** Shows a file's entities, or hides the panel if the file is null. */
  public void show(@Nullable EntityFile file) {
    Parts old = parts;
    boolean same = old != null && old.open().table().file() == file && !stale;
    if (!same) {
      visible().ifPresent(each -> each.editor().abandon());
    }
    shown = file != null;
    view.setVisible(shown);
    if (file != null && !same) {
      boolean hadFocus = Views.hasFocusWithin(holder);
      open(file);
      if (hadFocus) {
        focus();
      }
      followSelection();
    }
    repaint();
  }

  private void open(EntityFile file) {
    queries.keySet().retainAll(context.workspace().openDocuments());
    widths.keySet().retainAll(context.workspace().openDocuments());
    EntityTable table =
        new EntityTable(
            file,
            queries.computeIfAbsent(
                file.document(),
                absent -> TableQuery.ALL.withClass(RepeatedSiblings.initialTag(file))));
    ColumnWidths sizes = widths.computeIfAbsent(file.document(), absent -> new ColumnWidths());
    OpenTable open = OpenTable.of(context, table, sizes);
    CellEditor editor = new CellEditor(context, open);
    CellCommands commands = new CellCommands(context, open, editor);
    new GridKeys(open, commands).install();
    new GridMouse(context, open, commands, editor, sizes)
        .install(column -> changeQuery(query -> query.sortedBy(column.path())));
    parts = new Parts(open, editor, commands);
    stale = false;
    revealed = null;
    open.grid().onPainted(() -> visible().ifPresent(this::updateBars));
    holder.getChildren().setAll(open.grid());
    filter.setText(table.query().filter());
    filter.setPromptText(
        file.has(Format.Trait.PREFABS) ? Messages.of("game.tableFilter") : plainPrompt);
  }

  private void onModelChange(ModelChange change) {
    stale |= !shown;
    table().ifPresent(table -> table.follow(change));
    repaint();
  }

  /**
   * When an element is selected in another panel, switches the table to that element's siblings.
   */
  private void followSelection() {
    Entity lead = context.selection().lead();
    EntityTable table = table().orElse(null);
    String tag =
        lead == null
                || table == null
                || table.file() != lead.file()
                || lead.role() != Role.ELEMENT
                || table.rows().contains(lead)
            ? null
            : RepeatedSiblings.tagFor(lead);
    if (tag != null && !tag.equals(requireNonNull(table).query().className())) {
      filter.clear();
      changeQuery(query -> TableQuery.ALL.withClass(tag));
    }
    repaint();
  }

  private void repaint() {
    visible().ifPresent(each -> each.open().grid().repaint());
  }

  /** Focuses the grid and moves the cursor to a column, in the first row if no row is selected. */
  public void goToColumn(MemberPath path) {
    focus();
    visible()
        .map(Parts::open)
        .ifPresent(
            open -> open.go(Math.max(0, open.cursor().row()), open.table().columnOf(path), false));
  }

  private void revealMember(MemberPath path) {
    // Waits for the current event, which may still be opening the member's file.
    Platform.runLater(
        () ->
            visible()
                .map(Parts::open)
                .filter(open -> open.table().columnOf(path) >= 0)
                .ifPresent(
                    open -> {
                      open.cursor().moveToColumn(open.table().columnOf(path));
                      open.revealActive();
                    }));
  }

  private void changeQuery(UnaryOperator<TableQuery> change) {
    Parts now = visible().orElse(null);
    if (now != null
        && !change.apply(now.open().table().query()).equals(now.open().table().query())) {
      EntityTable table = now.open().table();
      now.editor().abandon();
      table.show(change.apply(table.query()));
      queries.put(table.file().document(), table.query());
      now.open().grid().scrollToTop();
    }
  }

  private void applyFilter() {
    changeQuery(query -> query.withFilter(filter.getText()));
  }

  private void chooseClass(@Nullable String name) {
    if (!refreshing && name != null) {
      changeQuery(query -> query.withClass(name.equals(ALL_CLASSES) ? null : name));
    }
  }

  /** Updates the bars above and below the grid, and scrolls the selection into view. */
  private void updateBars(Parts now) {
    EntityTable table = now.open().table();
    List<String> names =
        Stream.concat(
                Stream.of(ALL_CLASSES), table.classes().stream().filter(name -> !name.isEmpty()))
            .toList();
    refreshing = true;
    if (!classes.getItems().equals(names)) {
      classes.getItems().setAll(names);
    }
    classes.setValue(requireNonNullElse(table.query().className(), ALL_CLASSES));
    refreshing = false;
    int all = table.total();
    int rows = table.rows().size();
    count.setText(
        rows == all
            ? Messages.count("count.row", all)
            : Messages.of(
                "table.someOfAll", Phrases.number(rows), Messages.count("count.row", all)));
    empty.setVisible(rows == 0);
    empty.setText(
        all == 0 ? Messages.of("table.nothingIsHereYet") : Messages.of("table.noRowMatches"));
    describeCell(now);
    if (context.selection().lead() != revealed && now.open().grid().getHeight() > 0) {
      revealed = context.selection().lead();
      now.open().grid().reveal(now.open().cursor().row(), 0);
    }
  }

  private void describeCell(Parts now) {
    Cell cell = now.open().cursor().cell();
    String text = Messages.of("table.typeToEditCell");
    Severity severity = null;
    if (!now.editor().refusal().isEmpty()) {
      text = Messages.of("table.escapeBringsOldValue", now.editor().refusal());
      severity = Severity.ERROR;
    } else if (cell != null) {
      List<Problem> problems = now.open().table().problemsAt(cell, context.project().problems());
      text = problems.isEmpty() ? cell.explanation() : problems.get(0).message();
      severity = problems.isEmpty() ? null : problems.get(0).severity();
      String place = Messages.of("table.someOfAll", cell.column().title(), cell.entity().quoted());
      now.open().grid().setAccessibleText(place + ": " + GridCell.textOf(cell) + ". " + text);
    }
    note.setText(text.isEmpty() ? " " : text);
    Views.setPseudoClass(note, "error", severity == Severity.ERROR);
    Views.setPseudoClass(note, "warning", severity == Severity.WARNING);
  }

  private void onKeyPressed(KeyEvent event) {
    if (FIND.match(event)) {
      event.consume();
      filter.requestFocus();
      filter.selectAll();
    }
  }

  private void pressInFilter(KeyEvent event) {
    KeyCode key = event.getCode();
    if (key == KeyCode.ESCAPE) {
      filter.clear();
    }
    if (key == KeyCode.ESCAPE || key == KeyCode.ENTER || key == KeyCode.DOWN) {
      event.consume();
      applyFilter();
      focus();
      visible().ifPresent(each -> each.open().step(0, 0));
    }
  }
}

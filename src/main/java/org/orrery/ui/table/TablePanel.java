package org.orrery.ui.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.SplitPaneSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.event.Listeners;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ModelChange;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.model.Vocabulary;
import org.orrery.schema.Settings;
import org.orrery.table.Cell;
import org.orrery.table.EntityTable;
import org.orrery.table.RepeatedSiblings;
import org.orrery.table.RowGroups;
import org.orrery.table.TableQuery;
import org.orrery.table.stats.TableNumbers;
import org.orrery.table.views.TableState;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.ExpressionInput;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * Shows the active file's entities as a table. While hidden, the panel only marks itself stale on a
 * change.
 */
public final class TablePanel {
  private static final String ALL_CLASSES = Messages.of("table.allClasses");
  private static final double GRID_SHARE = 0.58;
  private static final KeyCombination FIND = KeyCombination.valueOf("Shortcut+F");

  private final EditorContext context;
  private final Region view;
  private final String plainPrompt;
  private final TableStates states;
  private final ChartPanel chart;
  private final CoalescedTask reading = new CoalescedTask(this::readNumbers);
  private final Listeners<Runnable> listeners = new Listeners<>();
  private Supplier<List<MenuItem>> headingMenu = List::of;
  private Settings settings;
  private final PauseTransition pause = new PauseTransition(Duration.millis(180));
  private @Nullable Parts parts;
  private @Nullable Entity revealed;
  private boolean shown;
  private boolean stale;
  private boolean opening;
  private boolean refreshing;
  private boolean chartDetached;
  @FXML private ComboBox<String> classes;
  @FXML private TextField filter;
  @FXML private Label count;
  @FXML private HBox tools;
  @FXML private VBox bars;
  @FXML private SplitPane split;
  @FXML private StackPane holder;
  @FXML private Label empty;
  @FXML private Label note;

  private record Parts(
      OpenTable open, CellEditor editor, CellCommands commands, TableState state) {}

  public TablePanel(EditorContext context, TableStates states) {
    this.context = context;
    this.states = states;
    settings = context.model().settings();
    chart = new ChartPanel(context, this::changeQuery, this::focus);
    view = Views.load("table", this);
    // Without its skin, the split pane would keep the grid out of the scene until the next layout.
    split.setSkin(new SplitPaneSkin(split));
    plainPrompt = filter.getPromptText();
    Views.markWhenNarrow(view);
    view.addEventHandler(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    filter.textProperty().addListener(text -> pause.playFromStart());
    filter.addEventFilter(KeyEvent.KEY_PRESSED, this::pressInFilter);
    ExpressionInput.attachToFilter(filter, () -> Vocabulary.of(table().orElseThrow().file()));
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

  /** Adds a bar above the grid, with the action that updates it after each repaint. */
  void addBar(Node bar, Runnable update) {
    bars.getChildren().add(bar);
    listeners.add(update);
  }

  void setHeadingMenu(Supplier<List<MenuItem>> items) {
    headingMenu = items;
  }

  Optional<OpenTable> openTable() {
    return visible().map(Parts::open);
  }

  Optional<TableState> state() {
    return visible().map(Parts::state);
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

  /** Takes the chart from beside the grid, for a panel of its own, and returns it. */
  public Region detachChart() {
    split.getItems().remove(chart.view());
    chartDetached = true;
    chart.setClosable(false);
    repaint();
    return chart.view();
  }

  public void attachChart() {
    chartDetached = false;
    chart.setClosable(true);
    repaint();
  }

  /** Shows a file's entities, or for null stops following any. */
  public void show(@Nullable EntityFile file) {
    Parts old = parts;
    boolean same = old != null && old.open().table().file() == file && !stale;
    if (!same) {
      visible().ifPresent(each -> each.editor().abandon());
    }
    shown = file != null;
    if (file == null) {
      chart.show(null);
    }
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
    TableState state = states.of(file);
    EntityTable table = new EntityTable(file, state.query());
    table.groups().collapseOnly(state.collapsed());
    ColumnWidths sizes = states.widthsOf(file);
    OpenTable open = OpenTable.of(context, table, sizes);
    open.grid().scrollTo(state.scroll());
    CellEditor editor = new CellEditor(context, open);
    CellCommands commands = new CellCommands(context, open, editor);
    new GridKeys(open, commands).install();
    new GridMouse(context, open, commands, editor, sizes, next -> changeQuery(query -> next))
        .install(() -> headingMenu.get());
    parts = new Parts(open, editor, commands, state);
    stale = false;
    revealed = null;
    opening = true;
    open.grid().onPainted(() -> visible().ifPresent(this::updateBars));
    holder.getChildren().setAll(open.grid());
    filter.setText(table.query().filter());
    filter.setPromptText(
        file.has(Format.Trait.PREFABS) ? Messages.of("game.tableFilter") : plainPrompt);
  }

  private void onModelChange(ModelChange change) {
    stale |= !shown;
    table().ifPresent(table -> table.follow(change));
    if (!settings.equals(context.model().settings())) {
      settings = context.model().settings();
      states.follow(context.model());
    }
    // A rename, or an edit of its view, may have changed the tab's query.
    state().ifPresent(state -> changeQuery(query -> state.query()));
    repaint();
  }

  /**
   * Reads the rest of the columns' numbers in short steps, between which the window handles input.
   */
  private void readNumbers() {
    table()
        .map(EntityTable::numbers)
        .filter(TableNumbers::hasWork)
        .ifPresent(
            numbers -> {
              if (numbers.advance(2 * GridPainter.READING_NANOSECONDS)) {
                repaint();
              }
              reading.run();
            });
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
                || table.numbers().hasRow(lead)
            ? null
            : RepeatedSiblings.tagFor(lead);
    if (tag != null && !tag.equals(requireNonNull(table).className())) {
      changeQuery(query -> query.withClass(tag).withFilter("").withSort("", false));
    }
    repaint();
  }

  private void repaint() {
    visible().ifPresent(each -> each.open().grid().repaint());
  }

  /**
   * Focuses the grid and moves the cursor to a column, in the first row if no row is selected. A
   * hidden column is shown.
   */
  public void goToColumn(MemberPath path) {
    focus();
    showColumn(path);
    visible()
        .map(Parts::open)
        .ifPresent(
            open -> open.go(Math.max(0, open.cursor().row()), open.table().columnOf(path), false));
  }

  private void revealMember(MemberPath path) {
    // Waits for the current event, which may still be opening the member's file.
    Platform.runLater(
        () -> {
          showColumn(path);
          activateColumn(path);
        });
  }

  void showColumn(MemberPath path) {
    table().ifPresent(table -> changeQuery(query -> table.queryEdits().showing(path)));
  }

  /** Moves the cursor to a column that is on show, and leaves the selected rows as they are. */
  void activateColumn(MemberPath path) {
    openTable()
        .filter(open -> open.table().columnOf(path) >= 0)
        .ifPresent(
            open -> {
              open.cursor().moveToColumn(open.table().columnOf(path));
              open.revealActive();
            });
  }

  void changeQuery(UnaryOperator<TableQuery> change) {
    Parts now = visible().orElse(null);
    if (now == null) {
      return;
    }
    EntityTable table = now.open().table();
    TableQuery old = table.query();
    TableQuery next = change.apply(old);
    if (!next.equals(old)) {
      now.editor().abandon();
      table.show(next);
      now.state().setQuery(next);
      if (!next.filter().equals(old.filter()) && !next.filter().equals(filter.getText())) {
        filter.setText(next.filter());
      }
      if (!next.hasSameRows(old) || !next.groupBy().equals(old.groupBy())) {
        now.open().grid().scrollToTop();
      }
    }
    repaint();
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
    classes.setValue(requireNonNullElse(table.className(), ALL_CLASSES));
    refreshing = false;
    int all = table.total();
    int rows = table.matching();
    count.setText(
        rows == all
            ? Messages.count("count.row", all)
            : Messages.of(
                "table.someOfAll", Phrases.number(rows), Messages.count("count.row", all)));
    empty.setVisible(rows == 0);
    empty.setText(
        all == 0
            ? Messages.of("table.nothingIsHereYet")
            : (Messages.of("table.noRowMatches")
                    + " "
                    + (rows == 0 ? table.queryEdits().filterMistake() : ""))
                .strip());
    describeCell(now);
    if (opening && now.state().wasLeftWith(context.selection().lead())) {
      // The remembered position wins over a selection that has not changed since.
      revealed = context.selection().lead();
    }
    opening = false;
    if (context.selection().lead() != revealed && now.open().grid().getHeight() > 0) {
      revealed = context.selection().lead();
      RowGroups.Group group = table.groups().of(revealed);
      if (group != null && group.isCollapsed()) {
        table.groups().toggle(group);
      }
      now.open().grid().reveal(now.open().cursor().row(), 0);
    }
    now.state().setPosition(now.open().grid().scroll(), table.groups().collapsed(), revealed);
    updateChart(table);
    listeners.forEach(Runnable::run);
    reading.run();
  }

  private void updateChart(EntityTable table) {
    boolean wanted = !chartDetached && !table.query().display().chartX().isEmpty();
    if (!wanted) {
      split.getItems().remove(chart.view());
    } else if (!split.getItems().contains(chart.view())) {
      split.getItems().add(chart.view());
      split.setDividerPositions(GRID_SHARE);
    }
    chart.show(wanted || chartDetached ? table : null);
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
      text =
          problems.isEmpty()
              ? now.open().outlierNote(cell) + cell.explanation()
              : problems.get(0).message();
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

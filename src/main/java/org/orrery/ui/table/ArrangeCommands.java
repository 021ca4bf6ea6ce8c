package org.orrery.ui.table;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.orrery.document.Refusal;
import org.orrery.model.Vocabulary;
import org.orrery.table.Column;
import org.orrery.table.ColumnLayout;
import org.orrery.table.EntityTable;
import org.orrery.table.RowGroups;
import org.orrery.table.TableQuery;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.dialogs.Dialogs;

/**
 * The commands that choose and order the table's columns, group its rows, and show its footer and
 * chart.
 */
public final class ArrangeCommands extends PanelCommands {
  final EditorCommand columns;
  final EditorCommand group;
  final EditorCommand formula;
  final EditorCommand footer;
  final EditorCommand colorScale;
  final EditorCommand chart;
  private final List<List<EditorCommand>> ofHeading;

  public ArrangeCommands(CommandHost host, Supplier<Optional<TablePanel>> panel) {
    super(host, panel);
    columns =
        onTable(
                CommandName.of("table.chooseColumns"),
                CommandGroup.TABLE_ARRANGE,
                () -> new ColumnChooser(panel(), open().table()).show())
            .icon("mdi2v-view-column-outline");
    List<EditorCommand> placing = declarePlacing();
    EditorCommand sort =
        onTable(
                CommandName.of("table.sortByColumn"),
                CommandGroup.TABLE_ARRANGE,
                () -> change(query -> query.sortedBy(active())))
            .icon("mdi2s-sort");
    BooleanSupplier computed = when(open -> open.activeColumn().isFormula());
    formula =
        onTable(
                CommandName.of("table.addFormula"),
                CommandGroup.TABLE_FORMULA,
                () -> askFormula("", ""))
            .icon("mdi2f-function-variant");
    EditorCommand editFormula =
        onTable(
                CommandName.of("table.editFormula"),
                CommandGroup.TABLE_FORMULA,
                () -> askFormula(active(), open().activeColumn().formula()))
            .enabledWhen(computed);
    EditorCommand removeFormula =
        onTable(
                CommandName.of("table.removeFormula"),
                CommandGroup.TABLE_FORMULA,
                () -> change(query -> query.renaming(active(), "")))
            .icon("mdi2d-delete-outline")
            .enabledWhen(computed);
    EditorCommand groupByActive =
        onTable(
                CommandName.of("table.groupByColumn"),
                CommandGroup.TABLE_GROUPS,
                () ->
                    change(
                        query -> query.groupedBy(query.groupBy().equals(active()) ? "" : active())))
            .checked(when(open -> open.table().query().groupBy().equals(active())));
    group =
        onTable(CommandName.of("table.groupBy"), CommandGroup.TABLE_GROUPS, this::pickGroup)
            .icon("mdi2f-format-list-group");
    declareCollapsing();
    footer =
        onTable(
                CommandName.of("table.footer"),
                CommandGroup.TABLE_DISPLAY,
                () -> change(query -> query.withFooter(!query.display().footer())))
            .icon("mdi2s-sigma")
            .checked(when(open -> open.table().query().display().footer()));
    colorScale =
        onTable(
                CommandName.of("table.colorScale"),
                CommandGroup.TABLE_DISPLAY,
                () -> change(query -> query.withColorScale(!query.display().colorScale())))
            .icon("mdi2f-format-color-fill")
            .checked(when(open -> open.table().query().display().colorScale()));
    chart =
        onTable(CommandName.of("table.chart"), CommandGroup.TABLE_DISPLAY, this::toggleChart)
            .icon("mdi2c-chart-scatter-plot")
            .checked(when(open -> !open.table().query().display().chartX().isEmpty()));
    EditorCommand spread =
        onTable(
                CommandName.of("table.chartColumn"),
                CommandGroup.TABLE_ARRANGE,
                this::chartSelected)
            .icon("mdi2c-chart-histogram");
    EditorCommand select =
        new EditorCommand(
            Messages.of("table.selectColumn"),
            () -> panel().commands().orElseThrow().selectColumn(open().cursor().column()));
    ofHeading =
        List.of(
            List.of(sort, groupByActive, spread),
            placing,
            List.of(formula, editFormula, removeFormula),
            List.of(select));
  }

  private List<EditorCommand> declarePlacing() {
    BooleanSupplier movable = when(open -> open.cursor().column() > 0);
    EditorCommand hide =
        onTable(CommandName.of("table.hideColumn"), CommandGroup.TABLE_ARRANGE, this::hide)
            .key("Shortcut+0")
            .notWhileTyping()
            .icon("mdi2e-eye-off-outline")
            .enabledWhen(when(open -> open.cursor().lastColumn() > 0));
    EditorCommand pin =
        onTable(CommandName.of("table.pinColumn"), CommandGroup.TABLE_ARRANGE, this::togglePin)
            .checked(when(ArrangeCommands::isPinned))
            .enabledWhen(movable);
    EditorCommand left =
        onTable(CommandName.of("table.moveColumnLeft"), CommandGroup.TABLE_ARRANGE, () -> move(-1))
            .key("Shift+Alt+Left")
            .notWhileTyping()
            .icon("mdi2a-arrow-left")
            .enabledWhen(when(open -> open.cursor().column() > 1));
    EditorCommand right =
        onTable(CommandName.of("table.moveColumnRight"), CommandGroup.TABLE_ARRANGE, () -> move(1))
            .key("Shift+Alt+Right")
            .notWhileTyping()
            .icon("mdi2a-arrow-right")
            .enabledWhen(
                when(
                    open ->
                        open.cursor().column() > 0
                            && open.cursor().column() < open.table().columns().size() - 1));
    return List.of(hide, pin, left, right, columns);
  }

  private void declareCollapsing() {
    BooleanSupplier grouped = when(open -> !open.table().groups().all().isEmpty());
    onTable(CommandName.of("table.toggleGroup"), CommandGroup.TABLE_GROUPS, this::toggleGroup)
        .enabledWhen(grouped);
    onTable(CommandName.of("table.collapseGroups"), CommandGroup.TABLE_GROUPS, () -> collapse(true))
        .icon("mdi2u-unfold-less-horizontal")
        .enabledWhen(grouped);
    onTable(CommandName.of("table.expandGroups"), CommandGroup.TABLE_GROUPS, () -> collapse(false))
        .icon("mdi2u-unfold-more-horizontal")
        .enabledWhen(grouped);
  }

  /** The menu of a column's heading. */
  List<MenuItem> headingMenu() {
    all().forEach(EditorCommand::refresh);
    return EditorCommand.menuItems(ofHeading);
  }

  private String active() {
    return open().activeColumn().title();
  }

  private static boolean isPinned(OpenTable open) {
    return open.cursor().column() < open.table().pinnedColumnCount();
  }

  /** Hides the selected columns, and moves the cursor to the column that takes their place. */
  private void hide() {
    OpenTable open = open();
    int first = Math.max(1, open.cursor().firstColumn());
    ColumnLayout layout = open.table().query().layout();
    for (Column column : open.table().columns().subList(first, open.cursor().lastColumn() + 1)) {
      layout = layout.hiding(column.title());
    }
    TableQuery next = open.table().query().withLayout(layout);
    change(query -> next);
    open.cursor().moveToColumn(first);
  }

  private void togglePin() {
    change(query -> query.withLayout(query.layout().pinning(active(), !isPinned(open()))));
    open().revealActive();
  }

  private void move(int steps) {
    OpenTable open = open();
    Column column = open.activeColumn();
    change(
        query ->
            open.table()
                .queryEdits()
                .moving(open.cursor().column(), open.cursor().column() + steps));
    panel().activateColumn(column.path());
  }

  /** Asks for a new formula column, or for changes to the one with a heading. */
  private void askFormula(String heading, String text) {
    EntityTable table = open().table();
    context
        .dialogs()
        .showForm(
            Messages.of("table.formulaTitle"),
            Messages.of("table.formulaExplanation"),
            List.of(
                Dialogs.Field.expression(
                    Messages.of("table.formula"), text, typed -> Vocabulary.of(table.file())),
                new Dialogs.Field(
                    Messages.of("table.formulaHeading"), heading.equals(text) ? "" : heading)),
            heading.isEmpty()
                ? Messages.of("table.formulaAdd")
                : Messages.of("table.formulaChange"),
            typed -> {
              change(query -> table.queryEdits().withFormula(heading, typed.get(1), typed.get(0)));
              String name = typed.get(typed.get(1).isBlank() ? 0 : 1).strip();
              Optional.ofNullable(table.columnNamed(name))
                  .map(Column::path)
                  .ifPresent(panel()::activateColumn);
            });
  }

  private void pickGroup() {
    ColumnPicker.over(
            open().table(),
            Messages.of("table.groupByPrompt"),
            Messages.of("table.noGroups"),
            name -> change(query -> query.groupedBy(name)))
        .showOver(host.center(), open().table().query().groupBy());
  }

  private void toggleGroup() {
    RowGroups groups = open().table().groups();
    RowGroups.Group found = groups.of(context.selection().lead());
    if (found == null) {
      throw new Refusal(Messages.of("table.selectCellFirst"));
    }
    groups.toggle(found);
    open().grid().repaint();
  }

  private void collapse(boolean all) {
    RowGroups groups = open().table().groups();
    groups.collapseOnly(all ? groups.all().stream().map(RowGroups.Group::key).toList() : List.of());
    open().grid().repaint();
  }

  /** A new chart shows the selected numbers, or else the table's first two columns of numbers. */
  private void toggleChart() {
    if (!open().table().query().display().chartX().isEmpty()) {
      change(query -> query.withChart("", ""));
      return;
    }
    Stream.of(open().selectedColumns(), open().table().columns())
        .map(each -> each.stream().filter(Column::isQuantity).limit(2).toList())
        .filter(each -> !each.isEmpty())
        .findFirst()
        .ifPresentOrElse(this::chart, this::chartSelected);
  }

  private void chartSelected() {
    chart(open().selectedColumns());
  }

  private void chart(List<Column> plotted) {
    change(
        query ->
            query.withChart(
                plotted.get(0).title(),
                plotted.size() > 1 ? plotted.get(plotted.size() - 1).title() : ""));
  }
}

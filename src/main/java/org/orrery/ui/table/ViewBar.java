package org.orrery.ui.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.model.Phrases;
import org.orrery.table.EntityTable;
import org.orrery.table.views.NamedView;
import org.orrery.table.views.TableState;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * The table's second bar, which names its view and counts its hidden columns, and the notice of
 * what is wrong with the view.
 */
public final class ViewBar {
  private final TablePanel panel;
  private final ArrangeCommands arrange;
  private final NamedViewCommands views;
  private final Button view =
      Views.iconButton("mdi2t-table-eye", Messages.of("table.viewTip"), this::showViews);
  private final Button columns;
  private final Button group;
  private final Label missing = Views.label("");
  private final Hyperlink remove = new Hyperlink(Messages.of("table.removeMissing"));
  private final HBox notice;

  private ViewBar(TablePanel panel, ArrangeCommands arrange, NamedViewCommands views) {
    this.panel = panel;
    this.arrange = arrange;
    this.views = views;
    columns = arrange.columns.button("");
    group = arrange.group.button("");
    view.setId("table-view");
    view.setFocusTraversable(false);
    columns.setId("table-hidden");
    for (Button button : List.of(view, columns, group)) {
      button.setMnemonicParsing(false);
      button.setMinWidth(0);
    }
    missing.setId("table-missing");
    missing.setWrapText(true);

    remove.setMinWidth(Region.USE_PREF_SIZE);
    remove.setOnAction(
        event ->
            panel
                .table()
                .ifPresent(
                    table -> panel.changeQuery(query -> table.queryEdits().withoutMissingNames())));
    notice = new HBox(missing, Views.spacer(), remove);
    notice.getStyleClass().add("table-notice");
  }

  /** Adds the bar to a panel, and gives the panel's headings their menu. */
  public static void install(TablePanel panel, ArrangeCommands arrange, NamedViewCommands views) {
    ViewBar bar = new ViewBar(panel, arrange, views);
    HBox buttons =
        new HBox(
            bar.view,
            bar.columns,
            bar.group,
            arrange.formula.button(Messages.of("table.formula")),
            Views.spacer(),
            arrange.footer.button(""),
            arrange.colorScale.button(""),
            arrange.chart.button(Messages.of("table.chart")));
    buttons.getStyleClass().addAll("tools", "view-bar");
    panel.addBar(new VBox(buttons, bar.notice), bar::update);
    panel.setHeadingMenu(arrange::headingMenu);
  }

  private void showViews() {
    Views.showMenuUnder(views.menu(), view);
  }

  private void update() {
    EntityTable table = panel.table().orElseThrow();
    TableState state = panel.state().orElseThrow();
    NamedView named = state.view();
    view.setText(
        named == null
            ? Messages.of("table.defaultView")
            : named.name() + (state.isModified() ? " *" : ""));
    int hidden = table.hiddenColumnCount();
    columns.setText(
        hidden == 0
            ? Messages.of("table.columnsMenu")
            : Messages.count("count.hiddenColumn", hidden));
    String groupBy = table.query().groupBy();
    group.setText(
        groupBy.isEmpty() ? Messages.of("table.group") : Messages.of("table.groupedBy", groupBy));
    List<String> names = table.queryEdits().missingNames();
    List<String> faults = new ArrayList<>(table.queryEdits().formulaMistakes());
    if (!names.isEmpty()) {
      faults.add(0, Messages.of("table.missingNames", Phrases.firstFew(names, 5, Phrases::quote)));
    }
    missing.setText(String.join(" ", faults));
    Views.setShown(remove, !names.isEmpty());
    Views.setShown(notice, !faults.isEmpty());
    Stream.of(arrange, views).forEach(set -> set.all().forEach(EditorCommand::refresh));
  }
}

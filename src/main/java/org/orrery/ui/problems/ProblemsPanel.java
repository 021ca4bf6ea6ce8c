package org.orrery.ui.problems;

import java.util.Comparator;
import java.util.function.Consumer;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.orrery.rules.Fix;
import org.orrery.rules.Problem;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Later;
import org.orrery.ui.common.Lists;
import org.orrery.ui.common.RowCell;
import org.orrery.ui.common.Views;
import org.orrery.xml.XmlException;

/** The project's problems, worst first. A click goes to one. */
public final class ProblemsPanel {
  private final Desk desk;
  private final ListView<Problem> list = new ListView<>();

  /** The action shows a problem where it is. */
  public ProblemsPanel(Desk desk, Consumer<Problem> goTo) {
    this.desk = desk;
    list.setId("problems");
    list.getStyleClass().add("rows");
    list.setPlaceholder(Views.hint("No problems. The rules run again on every edit."));
    list.setCellFactory(unused -> new ProblemCell());
    Lists.onActivate(list, problem -> desk.attempt(() -> goTo.accept(problem)));
    desk.project().problems().addListener(new Later(this::refresh));
    refresh();
  }

  public Region view() {
    return list;
  }

  private void refresh() {
    Lists.update(
        list,
        desk.project().problems().all().stream()
            .sorted(Comparator.comparing(Problem::severity))
            .toList());
  }

  private final class ProblemCell extends RowCell<Problem> {
    private final Hyperlink fix = new Hyperlink();
    private final Label place = Views.label("", "row-detail");
    private final Tooltip whole = Views.tooltip("");

    ProblemCell() {
      place.setMinWidth(USE_PREF_SIZE);
      fix.setMinWidth(USE_PREF_SIZE);
      fix.setFocusTraversable(false);
      fix.setOnAction(event -> applyFix());
      title.setTooltip(whole);
      row.getChildren().addAll(fix, place);
    }

    private void applyFix() {
      Fix cure = getItem().fix();
      if (cure != null) {
        desk.attempt(() -> desk.workspace().history().run(cure.name(), cure.edit()));
      }
    }

    @Override
    protected void show(Problem problem) {
      Icons.of(problem.severity()).applyTo(icon);
      title.setText(problem.message());
      whole.setText(problem.message());
      Fix cure = problem.fix();
      Views.show(fix, cure != null);
      fix.setText(cure == null ? "" : cure.name());
      XmlException fault = problem.document().fault();
      String line =
          fault == null ? "" : ":" + fault.position().line() + ":" + fault.position().column();
      place.setText(
          problem.code().word() + " · " + desk.model().relative(problem.document().path()) + line);
    }
  }
}

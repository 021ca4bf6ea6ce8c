package org.orrery.ui.dialogs;

import java.util.ArrayList;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Severity;
import org.orrery.edit.files.DeleteFile;
import org.orrery.edit.refactor.FileChange;
import org.orrery.edit.refactor.RefactoringPlan;
import org.orrery.model.ProjectModel;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;

/** The preview of a refactoring: the data that would be lost, then each line that would change. */
public final class PlanView {
  private static final int WIDTH = 720;

  private record Line(String style, String margin, String text) {}

  private PlanView() {}

  public static Node of(RefactoringPlan plan, ProjectModel model) {
    VBox box =
        new VBox(
            8,
            Views.label(
                plan.files().isEmpty()
                    ? Messages.of("common.doneAsOneStep", plan.summary())
                    : Messages.of("common.changesAsOneStep", plan.summary())));
    box.setId("plan");
    if (!plan.losses().isEmpty()) {
      String things = Messages.count("count.thing", plan.losses().size());
      Label warning =
          Views.label(
              plan.refactoring() instanceof DeleteFile
                  ? Messages.of("common.wouldBreak", things)
                  : Messages.of("common.wouldBeLostOr", things),
              "plan-warning");
      warning.setGraphic(Icons.of(Severity.WARNING).create());
      ListView<Line> losses =
          list(plan.losses().stream().map(loss -> new Line("loss", "", loss)).toList(), 6);
      losses.getStyleClass().add("plan-losses");
      losses.setPrefHeight(Math.min(4, plan.losses().size()) * 38 + 6);
      losses.setMinHeight(Region.USE_PREF_SIZE);
      box.getChildren().addAll(warning, losses);
    }
    if (!plan.scriptUses().isEmpty()) {
      Label warning = Views.label(Messages.of("common.scriptsAreNotChanged"), "plan-warning");
      warning.setGraphic(Icons.of(Severity.WARNING).create());
      ListView<Line> uses =
          list(
              plan.scriptUses().stream().map(use -> new Line("use", "", use.toString())).toList(),
              5);
      uses.setId("script-uses");
      box.getChildren().addAll(warning, uses);
    }
    List<Line> lines = new ArrayList<>();
    plan.operations()
        .forEach(
            each ->
                lines.add(
                    new Line("file", "", each.describe(model::relative).replace(" -> ", " → "))));
    for (FileChange file : plan.files()) {
      String path = model.relative(file.path());
      lines.add(
          new Line(
              "file",
              "",
              file.copiedFrom().isEmpty()
                  ? path
                  : Messages.of("common.copiedFrom", path, file.copiedFrom())));
      for (FileChange.Hunk hunk : file.hunks()) {
        int first = lines.size();
        hunk.removed()
            .forEach(
                text ->
                    lines.add(
                        new Line(
                            "removed", hunk.line() + lines.size() - first + " −", text.strip())));
        hunk.added()
            .forEach(
                text ->
                    lines.add(
                        new Line(
                            "added",
                            (lines.size() == first ? hunk.line() : "") + " +",
                            text.strip())));
      }
    }
    box.getChildren()
        .add(list(lines, plan.losses().isEmpty() && plan.scriptUses().isEmpty() ? 16 : 10));
    return box;
  }

  private static ListView<Line> list(List<Line> lines, int mostRows) {
    ListView<Line> list = new ListView<>(FXCollections.observableList(lines));
    list.getStyleClass().addAll("rows", "plan-lines");
    list.setPrefSize(WIDTH, Math.min(mostRows, lines.size()) * 23 + 22);
    list.setMinSize(Region.USE_PREF_SIZE, Math.min(3, lines.size()) * 23 + 22);
    list.setFocusTraversable(false);
    list.setCellFactory(unused -> new LineCell());
    return list;
  }

  /** Unlike a {@link RowCell}, this cell widens its list, so that a long line can be scrolled. */
  private static final class LineCell extends ListCell<Line> {
    private final Label margin = Views.label("", "plan-margin");
    private final Label text = Views.label("", "plan-text");
    private final HBox row = new HBox(margin, text);

    @Override
    protected void updateItem(@Nullable Line line, boolean empty) {
      super.updateItem(line, empty);
      setGraphic(line == null || empty ? null : row);
      if (line != null) {
        row.getStyleClass().setAll("row", "plan-" + line.style());
        Views.setShown(margin, !line.margin().isEmpty());
        margin.setText(line.margin());
        text.setText(
            line.text().length() > 2000 ? line.text().substring(0, 2000) + "…" : line.text());
      }
    }
  }
}

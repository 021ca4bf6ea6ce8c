package org.orrery.ui.context;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.document.History;
import org.orrery.document.Transaction;
import org.orrery.edit.NumberEdit;
import org.orrery.model.Phrases;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;

/**
 * Applies typed arithmetic. A change of several values is previewed first, and is one undo step.
 */
public final class CalculationDialog {
  private static final int WIDTH = 680;
  private static final int ROW_HEIGHT = 23;
  private static final int MAX_ROWS = 14;

  private CalculationDialog() {}

  /**
   * Throws a refusal at once if a value cannot be worked out or stored. The preview opens after the
   * current event.
   *
   * @param plan works out the new values from the present ones
   * @return whether a preview will open
   */
  public static boolean run(
      EditorContext context, String stepName, Supplier<List<NumberEdit>> plan) {
    History history = context.workspace().history();
    List<NumberEdit> edits = plan.get();
    if (edits.stream().mapToInt(NumberEdit::size).sum() <= 1) {
      history.call(stepName, transaction -> apply(edits, transaction)).stream()
          .filter(each -> !each.unrounded().isEmpty())
          .forEach(each -> context.notices().inform(each.roundingNote()));
      return false;
    }
    List<NumberEdit.Outcome> outcomes =
        history.dryRun(
            transaction ->
                edits.stream().flatMap(edit -> edit.preview(transaction).stream()).toList());
    if (outcomes.isEmpty()) {
      context.notices().inform(Messages.of("common.thereIsNothingToChange"));
      return false;
    }
    Platform.runLater(
        () ->
            context.attempt(
                () ->
                    context
                        .dialogs()
                        .showCustom(
                            stepName,
                            viewOf(outcomes),
                            Messages.of("common.apply"),
                            () -> {
                              // A file may have been merged from disk while the preview was open,
                              // so the values are read again.
                              List<NumberEdit> current = plan.get();
                              context
                                  .notices()
                                  .inform(
                                      summary(
                                          history.call(
                                              stepName,
                                              transaction -> apply(current, transaction))));
                            })));
    return true;
  }

  private static List<NumberEdit.Outcome> apply(List<NumberEdit> edits, Transaction transaction) {
    return edits.stream().flatMap(edit -> edit.apply(transaction).stream()).toList();
  }

  private static String summary(List<NumberEdit.Outcome> outcomes) {
    long changed =
        outcomes.stream()
            .filter(each -> each.asked() && !each.before().equals(each.after()))
            .count();
    long rounded = outcomes.stream().filter(each -> !each.unrounded().isEmpty()).count();
    long others = outcomes.stream().filter(each -> !each.asked()).count();
    return Stream.of(
            Messages.of("calculation.changed", Phrases.number(changed)),
            rounded == 0 ? "" : Messages.of("calculation.rounded", Phrases.number(rounded)),
            others == 0 ? "" : Messages.of("calculation.others", Phrases.number(others)))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("  ·  "));
  }

  private static Node viewOf(List<NumberEdit.Outcome> outcomes) {
    boolean oneMember = outcomes.stream().map(NumberEdit.Outcome::path).distinct().count() == 1;
    // The entities that were not selected come first, as the user does not expect them.
    ListView<NumberEdit.Outcome> list =
        new ListView<>(
            FXCollections.observableArrayList(
                outcomes.stream()
                    .sorted(Comparator.comparing(NumberEdit.Outcome::asked))
                    .toList()));
    list.getStyleClass().addAll("rows", "plan-lines");
    list.setPrefSize(WIDTH, Math.min(MAX_ROWS, outcomes.size()) * ROW_HEIGHT + 6);
    list.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    list.setFocusTraversable(false);
    list.setCellFactory(unused -> new OutcomeCell(oneMember));
    VBox box = new VBox(8, Views.label(summary(outcomes)), list);
    box.setId("calculation");
    return box;
  }

  private static final class OutcomeCell extends RowCell<NumberEdit.Outcome> {
    private final boolean oneMember;
    private final Label change = Views.label("", "calculation-change");

    OutcomeCell(boolean oneMember) {
      this.oneMember = oneMember;
      title.getStyleClass().add("calculation-entity");
      row.getChildren().add(row.getChildren().indexOf(title) + 1, change);
    }

    @Override
    protected void show(NumberEdit.Outcome outcome) {
      (outcome.source().isEmpty()
              ? new Icons.Glyph("mdi2c-circle", "blue")
              : new Icons.Glyph("mdi2a-arrow-top-left-thick", outcome.asked() ? "violet" : "amber"))
          .applyTo(icon);
      title.setText(Views.oneLine(outcome.entity() + (oneMember ? "" : " · " + outcome.path())));
      change.setText(outcome.before() + " → " + outcome.after());
      detail.setText(outcome.remark());
    }
  }
}

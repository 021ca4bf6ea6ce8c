package org.orrery.ui.history;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;

/** Lists the steps that can be undone and redone. Choosing one goes to the state after it. */
public final class HistoryPanel {
  private final EditorContext context;

  /** Each row is the number of steps that are done in its state. */
  private final ListView<Integer> list = new ListView<>();

  private final CoalescedTask refresh = new CoalescedTask(this::refresh);
  private List<String> names = List.of();
  private boolean shown;

  public HistoryPanel(EditorContext context) {
    this.context = context;
    list.setId("history");
    list.setAccessibleText(Messages.of("history.title"));
    list.getStyleClass().add("rows");
    list.setCellFactory(unused -> new StepCell());
    list.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            goTo(list.getSelectionModel().getSelectedItem());
          }
        });
    context.workspace().history().addListener(refresh);
  }

  public Region view() {
    return list;
  }

  public void setShown(boolean now) {
    shown = now;
    refresh.run();
  }

  private void refresh() {
    if (shown) {
      History history = context.workspace().history();
      names = history.stepNames();
      list.getItems().setAll(IntStream.rangeClosed(0, names.size()).boxed().toList());
      list.refresh();
      list.getSelectionModel().select(history.doneCount());
      Lists.reveal(list, history.doneCount());
    }
  }

  private void goTo(@Nullable Integer steps) {
    History history = context.workspace().history();
    context.attempt(
        () -> {
          if (context.play().isInFront()) {
            throw new Refusal(Messages.of("history.stopFirst"));
          }
          // Text that was being typed has just become a step, and may have replaced the undone
          // ones.
          if (steps != null
              && (steps <= history.doneCount() || history.stepNames().equals(names))) {
            context.workspace().travel(steps - history.doneCount());
          }
        });
  }

  private final class StepCell extends RowCell<Integer> {
    StepCell() {
      setOnMouseClicked(
          event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
              goTo(getItem());
            }
          });
    }

    @Override
    protected void show(Integer steps) {
      int done = context.workspace().history().doneCount();
      new Icons.Glyph(
              steps == done ? "mdi2a-arrow-right-bold" : "mdi2c-circle-small",
              steps == done ? "blue" : "muted")
          .applyTo(icon);
      title.setText(
          steps == 0 || steps > names.size()
              ? Messages.of("history.start")
              : Views.oneLine(names.get(steps - 1)));
      detail.setText(steps > done ? Messages.of("history.undone") : "");
      Views.setPseudoClass(this, "dim", steps > done);
    }
  }
}

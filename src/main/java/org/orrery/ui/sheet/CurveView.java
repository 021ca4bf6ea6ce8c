package org.orrery.ui.sheet;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Gesture;
import org.orrery.layout.Curve;
import org.orrery.schema.Hint;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VirtualList;

/**
 * The graph above the items of a list that is shown as a curve. A press adds a point or takes one
 * to drag, and Delete or the right button removes one. A drag is one undo step, and Escape cancels
 * it.
 */
final class CurveView extends VBox {
  private final SheetContext sheet;
  private final MemberBinding binding;
  private final CurveGraph graph = new CurveGraph();
  private final VBox offers = new VBox();
  private final ProblemNote note;
  private int chosen = -1;
  private @Nullable Drag drag;

  /** A drag, with the curve and the list's actions as they were when it began. */
  private record Drag(
      Gesture gesture, Curve curve, ListActions actions, int index, boolean inserts) {}

  /** The line for a curve. */
  record Line(SheetContext sheet, SheetRow row, int depth) implements VirtualList.Line {
    @Override
    public Object key() {
      return List.of(row.key(), Hint.CURVE);
    }

    @Override
    public Region show(@Nullable Region reused) {
      CurveView view = reused instanceof CurveView old ? old : new CurveView(this);
      view.show(row);
      return view;
    }
  }

  private CurveView(Line line) {
    sheet = line.sheet();
    binding = new MemberBinding(sheet, line.row(), 0, this::showNote);
    getStyleClass().add("member");
    graph.setId(Views.idOf("curve", line.row().path()));
    graph.setAccessibleText(Messages.of("sheet.curveOf", line.row().label()));
    Tooltip.install(graph, Views.tooltip(Messages.of("sheet.curveHelp")));
    setMargin(graph, new Insets(2, 6, 4, RowView.INDENT * (line.depth() + 1.0)));
    getChildren().addAll(graph, offers);
    note = new ProblemNote(sheet.editor(), this);
    graph.setOnMousePressed(this::onMousePressed);
    graph.setOnMouseDragged(
        event -> {
          if (!event.isStillSincePress()) {
            moveTo(event);
          }
        });
    graph.setOnMouseReleased(event -> end(Gesture::commit));
    graph.focusedProperty().addListener((focus, had, has) -> end(Gesture::commit));
    graph.setOnKeyPressed(this::onKeyPressed);
  }

  private void show(SheetRow row) {
    if (row.entity() != binding.entity()) {
      chosen = -1;
      binding.dropDrafts();
    }
    binding.bind(row);
    showNote();
    graph.show(new Curve(row.member()), chosen, drag == null);
    if (drag == null) {
      offers.getChildren().setAll(ConstantOffer.of(binding));
    }
  }

  private void showNote() {
    note.show(List.of(binding), List.of());
  }

  private void onMousePressed(MouseEvent event) {
    if (drag != null) {
      return;
    }
    event.consume();
    graph.requestFocus();
    chosen = graph.indexAt(event.getX(), event.getY());
    if (event.getButton() == MouseButton.SECONDARY) {
      removeChosen();
    } else if (event.getButton() == MouseButton.PRIMARY) {
      Gesture gesture = binding.begin();
      Curve curve = new Curve(binding.member());
      boolean inserts = chosen < 0;
      chosen = inserts ? curve.indexFor(graph.valueX(event.getX(), snaps(event))) : chosen;
      drag = new Drag(gesture, curve, new ListActions(binding), chosen, inserts);
      if (inserts) {
        moveTo(event);
      }
    }
    show(binding.row());
  }

  private boolean snaps(MouseEvent event) {
    return sheet.editor().tools().surfaces().snapsToGrid() != event.isShortcutDown();
  }

  private void moveTo(MouseEvent event) {
    Drag held = drag;
    if (held != null) {
      String text =
          held.curve()
              .textAt(
                  held.index(),
                  held.inserts(),
                  graph.valueX(event.getX(), snaps(event)),
                  graph.valueY(event.getY(), snaps(event)));
      binding.guard(
          () ->
              held.gesture()
                  .update(edit -> held.actions().put(edit, held.index(), held.inserts(), text)));
    }
  }

  private void end(Consumer<Gesture> how) {
    Drag held = drag;
    drag = null;
    if (held != null) {
      how.accept(held.gesture());
      sheet.onEdited().run();
      show(binding.row());
    }
  }

  /** During a drag all keys are blocked, so that no shortcut edits the project. */
  private void onKeyPressed(KeyEvent event) {
    if (drag != null) {
      event.consume();
      if (event.getCode() == KeyCode.ESCAPE) {
        chosen = -1;
        end(Gesture::cancel);
      }
    } else if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
      event.consume();
      removeChosen();
    }
  }

  private void removeChosen() {
    int index = chosen;
    chosen = -1;
    if (index >= 0 && index < binding.member().values().size()) {
      new ListActions(binding).remove(index);
    }
  }
}

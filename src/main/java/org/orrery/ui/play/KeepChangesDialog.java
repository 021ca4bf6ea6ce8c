package org.orrery.ui.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.orrery.model.Entity;
import org.orrery.play.Tuning;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Offers to write the values that were edited during play into the files. */
final class KeepChangesDialog {
  private KeepChangesDialog() {}

  /** Does nothing if no value was edited. */
  static void show(EditorContext context) {
    Tuning tuning = context.play().tuning();
    Map<CheckBox, Tuning.Change> boxes = new LinkedHashMap<>();
    for (Tuning.Change change : tuning.changes()) {
      Entity target = change.target();
      CheckBox box =
          new CheckBox(
              Views.oneLine(
                  Messages.of(
                      target.isInstance() ? "play.changeOfInstance" : "play.changeOfEvery",
                      target.title(),
                      change.path(),
                      textOf(change.before()),
                      textOf(change.values()))));
      box.setMnemonicParsing(false);
      box.setWrapText(true);
      box.setSelected(true);
      boxes.put(box, change);
    }
    if (boxes.isEmpty()) {
      return;
    }
    VBox list = new VBox(6);
    list.getChildren().addAll(boxes.keySet());
    list.setId("play-changes");
    ScrollPane scroller = new ScrollPane(list);
    scroller.setFitToWidth(true);
    scroller.setPrefViewportWidth(460);
    scroller.setPrefViewportHeight(Math.min(300, 10 + 30 * boxes.size()));
    context
        .dialogs()
        .showCustom(
            Messages.of("play.keepChanges"),
            new VBox(10, Views.paragraph(Messages.of("play.keepChangesExplanation")), scroller),
            Messages.of("play.keep"),
            () ->
                tuning.keep(
                    boxes.keySet().stream().filter(CheckBox::isSelected).map(boxes::get).toList()));
    tuning.clear();
  }

  private static String textOf(List<String> values) {
    String text = String.join(" | ", values);
    return text.isEmpty() ? Messages.of("play.noItems") : text;
  }
}

package org.orrery.ui.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.play.Tuning;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Offers to write the values that were edited during play into the files. */
final class KeepChangesDialog {
  private KeepChangesDialog() {}

  /** Also says which constants were edited, in a notice if there is nothing to offer. */
  static void show(EditorContext context) {
    Tuning tuning = context.play().tuning();
    Map<CheckBox, Tuning.Change> boxes = new LinkedHashMap<>();
    for (Tuning.Change change : tuning.changes()) {
      Entity target = change.target();
      CheckBox box =
          new CheckBox(
              Views.oneLine(
                  Messages.of(
                      "play.change",
                      target.isInstance()
                          ? target.title()
                          : Messages.of("play.every", target.title()),
                      change.path(),
                      textOf(change.before()),
                      textOf(change.values()))));
      box.setMnemonicParsing(false);
      box.setWrapText(true);
      box.setSelected(true);
      boxes.put(box, change);
    }
    List<String> constants = tuning.editedConstants();
    String constantsNote =
        Messages.of("play.constantsStay", Phrases.firstFew(constants, 3, name -> name));
    if (boxes.isEmpty()) {
      if (!constants.isEmpty()) {
        context.notices().inform(constantsNote);
      }
      return;
    }
    VBox list = new VBox(6);
    list.getChildren().addAll(boxes.keySet());

    ScrollPane scroller = new ScrollPane(list);
    scroller.setFitToWidth(true);
    scroller.setId("play-changes");
    scroller.setPrefViewportWidth(460);
    scroller.setMinHeight(Region.USE_PREF_SIZE);
    scroller.setPrefViewportHeight(Math.min(300, 30 * boxes.size()));
    VBox content =
        new VBox(10, Views.paragraph(Messages.of("play.keepChangesExplanation")), scroller);
    if (!constants.isEmpty()) {
      content.getChildren().add(Views.paragraph(constantsNote));
    }
    context
        .dialogs()
        .showCustom(
            Messages.of("play.keepChanges"),
            content,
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

package org.orrery.ui.viewport;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.orrery.model.Phrases;
import org.orrery.session.tool.HintTool;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * After a constant was dragged on an instance, says how many entities changed, and offers to change
 * only that one.
 */
final class SharedChangeBar {
  private final HintTool hints;
  private final Label text = Views.label("");
  private final HBox view;

  SharedChangeBar(EditorContext context, Runnable focusViewport) {
    hints = context.tools().hints();
    Button only = new Button(Messages.of("sheet.onlyForThisOne"));
    only.setId("dragged-only-for-this-one");

    only.setTooltip(Views.tooltip(Messages.of("sheet.onlyForThisOneHelp")));
    only.setOnAction(
        event -> {
          focusViewport.run();
          context.attempt(
              () ->
                  Optional.ofNullable(hints.sharedChange())
                      .ifPresent(change -> change.edit().limitToInstances()));
        });
    view =
        OfferBar.create(
            text,
            List.of(only),
            Messages.of("viewport.keepForAll"),
            () -> {
              focusViewport.run();
              hints.dismissSharedChange();
              refresh();
            });
    refresh();
  }

  Region view() {
    return view;
  }

  void refresh() {
    HintTool.SharedChange change = hints.sharedChange();
    Views.setShown(view, change != null);
    if (change != null) {
      text.setText(
          Messages.of(
              "sheet.changedEveryUser",
              Phrases.entities(change.reach()),
              Views.oneLine(Objects.requireNonNull(change.entity().base()).quoted())));
    }
  }
}

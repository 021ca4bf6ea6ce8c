package org.orrery.ui.viewport;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.session.tool.HintTool;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * After a constant was dragged or fitted on an instance, says how many entities changed, and offers
 * to change only that one.
 */
final class SharedChangeBar {
  private final HintTool hints;
  private final Label text = Views.label("");
  private final Button only = new Button();
  private final HBox view;

  SharedChangeBar(EditorContext context, Runnable focusViewport) {
    hints = context.tools().hints();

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
      List<Entity> instances = change.edit().instances();
      only.setText(
          instances.size() == 1
              ? Messages.of("sheet.onlyForThisOne")
              : Messages.of("sheet.onlyForThese", Phrases.number(instances.size())));
      text.setText(
          Messages.of(
              "sheet.changedEveryUser",
              Phrases.entities(change.reach()),
              Views.oneLine(
                  Phrases.subject(
                      instances.stream()
                          .map(each -> Objects.requireNonNull(each.base()))
                          .distinct()
                          .toList()))));
    }
  }
}

package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.orrery.edit.ComponentEdits;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * Lists the components that have no heading among the members: those without members, those that
 * only some of the selected entities have, and those that a descriptor removes.
 */
final class ComponentsView extends VBox {

  private final SheetContext sheet;
  private final Folds folds;
  private final Button title;
  private final VBox lines = new VBox();

  private List<Line> shown = List.of();

  private record Line(String component, String detail, boolean dropped) {}

  ComponentsView(SheetContext sheet) {
    this.sheet = sheet;
    folds = sheet.folds();
    title = folds.button(ComponentsView.class, "section-title");

    setId("components");
    HBox heading = new HBox(title);
    heading.getStyleClass().addAll("section", "foldable");
    getChildren().addAll(heading, lines);
  }

  /**
   * Shows the components of some descriptors. If instances are selected, each line names the
   * descriptor that it comes from.
   */
  void show(List<Entity> subjects, boolean ofInstances, Set<String> headed) {
    Folds.update(title, Messages.of("sheet.components"), folds.isOpen(ComponentsView.class));
    Views.setShown(lines, folds.isOpen(ComponentsView.class));

    Map<String, Integer> counts = new LinkedHashMap<>();
    subjects.forEach(
        each -> each.blueprint().components().forEach(name -> counts.merge(name, 1, Integer::sum)));
    counts.keySet().removeAll(headed);
    List<Line> now = new ArrayList<>();
    counts.forEach(
        (name, count) -> {
          Entity source = ComponentEdits.source(subjects.get(0), name);
          String detail =
              subjects.size() > 1
                  ? Messages.of("sheet.onOf", count, Phrases.subject(subjects))
                  : ofInstances || source != subjects.get(0)
                      ? Messages.of("sheet.from", Views.oneLine(source.title()))
                      : "";
          now.add(new Line(name, detail, false));
        });
    if (subjects.size() == 1) {
      ComponentEdits.dropped(subjects.get(0))
          .forEach(
              name -> now.add(new Line(name, Messages.of("sheet.inheritedAndRemovedHere"), true)));
    }
    Views.setShown(this, !now.isEmpty());
    if (!now.equals(shown)) {
      shown = now;
      lines.getChildren().setAll(now.stream().map(this::view).toList());
    }
  }

  private Node view(Line line) {
    String name = line.component();
    Button button =
        line.dropped()
            ? Views.iconButton(
                "mdi2r-restore",
                Messages.of("sheet.inheritAgain", name),
                () -> new ComponentActions(sheet.editor(), sheet.selection()).add(name))
            : removeButton(sheet, name);
    button.setId("component-" + name);
    HBox row =
        new HBox(
            new Icons.Glyph("mdi2p-puzzle-outline", line.dropped() ? "muted" : "violet").create(),
            Views.label(name, line.dropped() ? "row-detail" : "row-title"),
            Views.label(line.detail(), "row-detail"),
            Views.spacer(),
            button);
    row.getStyleClass().addAll("row", "footer-line");
    return row;
  }

  static Button removeButton(SheetContext sheet, String name) {
    Button button =
        Views.iconButton(
            "mdi2c-close",
            Messages.of("sheet.removeFromDescriptor", name),
            () -> new ComponentActions(sheet.editor(), sheet.selection()).remove(name));
    button.setId("component-" + name);
    return button;
  }
}

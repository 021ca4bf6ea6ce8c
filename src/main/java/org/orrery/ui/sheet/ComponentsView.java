package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.edit.ComponentEdits;
import org.orrery.edit.refactor.RemoveComponent;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dialogs.Dialogs;

/**
 * Lists the components of the selection's descriptors, with buttons to add, remove and restore
 * them.
 */
final class ComponentsView extends VBox {
  private static final String OTHER = "";

  private final EditorContext context;
  private final Folds folds;
  private final Button title;
  private final VBox lines = new VBox();
  private final Button add =
      Views.iconButton("mdi2p-plus", Messages.of("sheet.addComponentToDescriptor"), this::pick);
  private List<Entity> descriptors = List.of();
  private List<Line> shown = List.of();

  private record Line(String component, String detail, boolean dropped) {}

  ComponentsView(EditorContext context, Folds folds) {
    this.folds = folds;
    title = folds.button(ComponentsView.class, "section-title");
    this.context = context;
    setId("components");
    add.setId("add-component");
    add.setText(Messages.of("sheet.add"));
    HBox heading = new HBox(title, Views.spacer(), add);
    heading.getStyleClass().addAll("section", "foldable");
    getChildren().addAll(heading, lines);
  }

  /**
   * Shows the components of some descriptors. If instances are selected, each line names the
   * descriptor that it comes from.
   */
  void show(List<Entity> subjects, boolean ofInstances) {
    descriptors = subjects;
    Folds.update(title, Messages.of("sheet.components"), folds.isOpen(ComponentsView.class));
    Views.setShown(lines, folds.isOpen(ComponentsView.class));
    Views.setShown(this, !subjects.isEmpty());
    Map<String, Integer> counts = new LinkedHashMap<>();
    subjects.forEach(
        each -> each.blueprint().components().forEach(name -> counts.merge(name, 1, Integer::sum)));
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
                "mdi2r-restore", Messages.of("sheet.inheritAgain", name), () -> add(name))
            : Views.iconButton(
                "mdi2c-close", Messages.of("sheet.removeFromDescriptor", name), () -> remove(name));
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

  private void pick() {
    Set<String> known = new TreeSet<>(context.model().schema().components().keySet());
    context
        .model()
        .catalog()
        .descriptors()
        .forEach(each -> known.addAll(each.blueprint().components()));
    known.removeIf(
        name ->
            descriptors.stream().allMatch(each -> each.blueprint().components().contains(name)));
    List<String> choices = new ArrayList<>(known);
    choices.add(OTHER);
    new Picker<>(
            Messages.of("sheet.addComponentTo", Phrases.subject(descriptors)), choices, this::entry)
        .onChoose(name -> Platform.runLater(name.equals(OTHER) ? this::ask : () -> add(name)))
        .showUnder(add, choices.get(0));
  }

  private Picker.Entry entry(String name) {
    return name.equals(OTHER)
        ? new Picker.Entry(
            Messages.of("sheet.another"),
            Messages.of("sheet.oneThatNoSchema"),
            () -> new FontIcon("mdi2p-plus"))
        : new Picker.Entry(
            name,
            context.model().schema().componentNamed(name).doc(),
            () -> new Icons.Glyph("mdi2p-puzzle-outline", "violet").create());
  }

  private void ask() {
    context
        .dialogs()
        .showForm(
            Messages.of("sheet.addComponent"),
            Messages.of("sheet.giveItMembersWith"),
            List.of(new Dialogs.Field(Messages.of("sheet.class"), "")),
            Messages.of("sheet.add"),
            typed -> {
              SchemaEdits.refuseBadName("component", typed.get(0).strip());
              addTo(descriptors, typed.get(0).strip());
            });
  }

  private void add(String name) {
    context.attempt(() -> addTo(descriptors, name));
  }

  /** Adds to base descriptors first, because derived descriptors then inherit the component. */
  private void addTo(List<Entity> subjects, String name) {
    List<Entity> ordered =
        subjects.stream()
            .sorted(Comparator.comparingInt(each -> each.blueprint().chain().size()))
            .toList();
    context
        .workspace()
        .history()
        .run(
            Messages.of("sheet.addTo", name, Phrases.subject(subjects)),
            edit -> {
              for (Entity each : ordered) {
                if (ordered.size() == 1 || !each.blueprint().components().contains(name)) {
                  ComponentEdits.add(edit, each, name);
                }
              }
            });
  }

  private void remove(String name) {
    context.attempt(
        () -> context.refactor().edit(new RemoveComponent(descriptors, name), descriptors.get(0)));
  }
}

package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.document.Refusal;
import org.orrery.edit.ComponentEdits;
import org.orrery.edit.refactor.RemoveComponent;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.session.Selection;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.dialogs.Dialogs;

/** Adds components to the descriptors of some selected entities, and removes them. */
final class ComponentActions {
  private static final String OTHER = "";

  private final EditorContext context;
  private final List<Entity> descriptors;

  ComponentActions(EditorContext context, Selection selection) {
    this.context = context;
    Entity lead = selection.lead();
    List<Entity> peers =
        lead == null
            ? List.of()
            : selection.entities().stream().filter(each -> each.role() == lead.role()).toList();
    descriptors =
        lead == null || !takesComponents(lead)
            ? List.of()
            : lead.isInstance() ? SharedRows.descriptorsOf(peers) : peers;
  }

  static boolean takesComponents(@Nullable Entity entity) {
    return entity != null
        && (entity.isDescriptor() || (entity.isInstance() && entity.base() != null));
  }

  /**
   * Lists the components that can be added. The caller shows the list, with the given first choice.
   */
  void pick(BiConsumer<Picker<String>, String> show) {
    if (descriptors.isEmpty()) {
      throw new Refusal(Messages.of("sheet.componentNeedsDescriptor"));
    }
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
    show.accept(
        new Picker<>(
                Messages.of("sheet.addComponentTo", Phrases.subject(descriptors)),
                choices,
                this::entry)
            .onChoose(name -> Platform.runLater(name.equals(OTHER) ? this::ask : () -> add(name))),
        choices.get(0));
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

  void add(String name) {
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

  void remove(String name) {
    context.attempt(
        () -> context.refactor().edit(new RemoveComponent(descriptors, name), descriptors.get(0)));
  }
}

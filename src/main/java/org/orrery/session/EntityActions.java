package org.orrery.session;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.AttributeEdits;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.InheritanceEdits;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.refactor.CopiedEntities;
import org.orrery.edit.refactor.DeletePrefabs;
import org.orrery.edit.refactor.NewPrefab;
import org.orrery.edit.refactor.Paste;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.RefactoringPlan;
import org.orrery.layout.MoveEntities;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.model.TypeId;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.schema.Schema;

/** The edits that act on the selection, each as one named undo step that selects its result. */
public final class EntityActions {
  private final Workspace workspace;
  private final Preview preview;
  private final Selection selection;
  private final History history;

  private BiConsumer<Refactoring, Runnable> previewer = this::refuse;

  public EntityActions(Workspace workspace, Preview preview) {
    this.workspace = workspace;
    this.preview = preview;
    selection = workspace.selection();
    history = workspace.history();
  }

  /**
   * Sets the callback that previews a paste or move that would lose data. The callback runs the
   * given action if the change is applied. Without a callback such changes are refused.
   */
  public void setPreviewer(BiConsumer<Refactoring, Runnable> replacement) {
    previewer = replacement;
  }

  private void refuse(Refactoring refactoring, Runnable made) {
    throw new Refusal(
        String.join(" ", RefactoringPlan.of(refactoring, workspace.model(), history).losses()));
  }

  private void applyOrPreview(Refactoring refactoring, EntityFile file, Runnable made) {
    if (RefactoringPlan.applyIfContained(refactoring, file, history)) {
      made.run();
    } else {
      previewer.accept(refactoring, made);
    }
  }

  /** The selected entities that can be moved, excluding descendants of other selected entities. */
  public List<Entity> topSelected() {
    return TreeEdits.outermost(selection.entities());
  }

  /** Where a new instance goes: under the selection, or else into what the viewport shows. */
  public Place placeForInstance() {
    Entity lead = selection.lead();
    EntityFile file = workspace.activeFile();
    if (file != null && file.has(Format.Trait.ELEMENT_TREE)) {
      List<Entity> tops = activeFile().root().children();
      Place last = Place.lastIn(lead != null ? lead : activeFile().root());
      return last.refusal() == null
          ? last
          : last.parent().isMovable() ? Place.after(last.parent()) : Place.lastIn(tops.get(0));
    }
    EntitySceneBinding hierarchy = preview.hierarchy();
    if (hierarchy == null) {
      throw new Refusal("Open a template, a save or a prefab to add entities to.");
    }
    return Place.lastIn(
        lead != null
                && (lead.isPlaced()
                    || (lead.role() == Role.ROOT
                        && lead.file().worlds().isEmpty()
                        && !lead.file().has(Format.Trait.PARTS)))
            ? lead
            : hierarchy.visibleParent());
  }

  public void add(Entity descriptor, Place place) {
    select(
        history.call(
            "Add " + descriptor.quoted(),
            edit -> List.of(TreeEdits.addInstance(edit, descriptor, place))));
  }

  /** Adds a descriptor at the end of the active library. */
  public void addDescriptor(TypeId type, String className, String label) {
    Place place = Place.lastIn(activeFile().root());
    select(
        history.call(
            "Add descriptor",
            edit -> List.of(TreeEdits.addDescriptor(edit, place, type, className, label))));
  }

  /** Adds a descriptor that extends the given one, and selects it. */
  public void derive(Entity parent) {
    select(
        history.call(
            "Derive from " + parent.quoted(),
            edit -> List.of(InheritanceEdits.derive(edit, parent))));
  }

  /** Makes the selected descriptors extend the given one, or nothing if it is null. */
  public void extend(@Nullable Entity parent) {
    List<Entity> subjects = topSelected();
    history.run(
        "Make "
            + Phrases.subject(subjects)
            + " extend "
            + (parent == null ? "nothing" : parent.quoted()),
        edit -> subjects.forEach(each -> InheritanceEdits.extend(edit, each, parent)));
  }

  /** Runs an edit that adds an entity, and selects the new entity. */
  public void add(String step, Function<Transaction, Entity> edit) {
    select(List.of(history.call(step, edit)));
  }

  public void changeDescriptor(Entity descriptor) {
    TypeId type = requireNonNull(descriptor.type());
    List<Entity> instances = selection.entities().stream().filter(Entity::isPlaced).toList();
    history.run(
        "Change descriptor of " + Phrases.subject(instances),
        edit -> instances.forEach(each -> AttributeEdits.changeDescriptor(edit, each, type)));
  }

  public void duplicate() {
    List<Entity> subjects = topSelected();
    select(
        history.call(
            "Duplicate " + Phrases.subject(subjects),
            edit ->
                subjects.get(0).isPrefab()
                    ? subjects.stream().map(each -> new NewPrefab(each, false).add(edit)).toList()
                    : CopyEdits.duplicate(edit, subjects)));
  }

  /**
   * Deletes the selection.
   *
   * @param verb how the undo step starts, such as "Cut"
   */
  public void delete(String verb) {
    List<Entity> subjects = topSelected();
    if (subjects.stream().anyMatch(Entity::isPrefab)) {
      applyOrPreview(new DeletePrefabs(subjects), subjects.get(0).file(), () -> {});
      return;
    }
    history.run(verb + " " + Phrases.subject(subjects), edit -> TreeEdits.delete(edit, subjects));
  }

  /** Pastes after the selected entity, or as its last children. */
  public void paste(CopiedEntities source, boolean inside) {
    Entity lead = selection.lead();
    Place place;
    if (lead == null || lead.role() == Role.ROOT) {
      place =
          activeFile().holdsScene() || activeFile().has(Format.Trait.ELEMENT_TREE)
              ? placeForInstance()
              : Place.lastIn(activeFile().root());
    } else if (lead.file().has(Format.Trait.ELEMENT_TREE)) {
      place =
          inside || Place.after(lead).refusal() != null ? Place.lastIn(lead) : Place.after(lead);
    } else if (lead.isInSchema()) {
      Entity definition = lead.role() == Role.DEFINITION ? lead : requireNonNull(lead.parent());
      boolean defines =
          Schema.DEFINITIONS.stream().anyMatch(tag -> source.text().contains("<" + tag));
      place =
          defines
              ? Place.after(definition)
              : lead == definition ? Place.lastIn(lead) : Place.after(lead);
    } else {
      place =
          lead.isDescriptor()
                  || (lead.isPlaced() && !inside && !lead.file().tree().roots().contains(lead))
              ? Place.after(lead)
              : Place.lastIn(lead);
    }
    Paste paste = new Paste(source, place, workspace.project().locator());
    applyOrPreview(paste, place.file(), () -> select(paste.pasted()));
  }

  public void move(Place place) {
    applyOrPreview(new MoveEntities(topSelected(), place), place.file(), () -> {});
  }

  /** Moves the selection one place up or down among its siblings. */
  public void reorder(boolean up) {
    List<Entity> subjects = topSelected();
    Entity edge = subjects.get(up ? 0 : subjects.size() - 1);
    List<Entity> siblings = requireNonNull(edge.parent()).children();
    int beyond = siblings.indexOf(edge) + (up ? -1 : 1);
    if (beyond >= 0 && beyond < siblings.size() && siblings.get(beyond).role() == edge.role()) {
      move(up ? Place.before(siblings.get(beyond)) : Place.after(siblings.get(beyond)));
    }
  }

  private EntityFile activeFile() {
    EntityFile file = workspace.activeFile();
    if (file == null || !file.hasOutline()) {
      throw new Refusal("Open a library, a template or a save first.");
    }
    return file;
  }

  private void select(List<Entity> entities) {
    if (!entities.isEmpty()) {
      workspace.select(entities);
    }
  }
}

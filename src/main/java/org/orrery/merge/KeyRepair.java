package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.FreeNames;
import org.orrery.model.Entity;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.NamePath;
import org.orrery.model.Phrases;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.XmlNode;

/**
 * Gives entities free ids and names where the two sides of a merge used the same one for different
 * entities. {@link LinkRepair} then updates the links to them.
 */
final class KeyRepair {
  private final MergeEdits edits;

  /**
   * The new ids and names of their entities, kept for those that appear only in a conflict's
   * comment.
   */
  private final Map<XmlNode, String> newKeys = new HashMap<>();

  private final FreeNames names;
  private long highestId;

  KeyRepair(MergeEdits edits) {
    this.edits = edits;
    names =
        new FreeNames(
            name ->
                edits
                    .files()
                    .anyMatch(
                        file -> !file.named(name).isEmpty() || !file.mentioning(name).isEmpty()));
    highestId =
        edits
                .files()
                .flatMap(
                    file ->
                        Stream.of(
                            file.takeId().value(),
                            Numbers.unsigned(
                                file.root().attribute(MemberPath.attribute("next_id")))))
                .reduce(1L, Math::max)
            - 1;
  }

  /**
   * Resolves the duplicate ids and names.
   *
   * @param theirs every entity of their version
   * @param targets the entities, in any version, that a link points to
   */
  void repair(MergeDraft draft, List<Entity> theirs, Set<Entity> targets) {
    for (Entity their : theirs) {
      if (their.isInstance() && their.file().has(Format.Trait.IDS)) {
        freeId(draft, their);
      } else if (their.isPart() || (their.isInstance() && targets.contains(their))) {
        freeName(draft, their);
      }
    }
  }

  /** The new id or name of one of their entities, or null if it has not changed. */
  @Nullable String newKeyOf(MergeNode mergeNode) {
    return newKeys.get(mergeNode.theirs);
  }

  /** Whether an entity is left out of the merged tree, but comes back if their side is taken. */
  private static boolean isInConflictComment(MergeDraft draft, Entity their) {
    MergeNode mergeNode = draft.planner.of(their.element());
    while (mergeNode != null
        && mergeNode.ours == null
        && mergeNode.outcome == MergeNode.Outcome.DELETED) {
      mergeNode = draft.planner.parentIn(mergeNode.theirs);
    }
    return mergeNode != null && mergeNode.outcome == MergeNode.Outcome.CONFLICT_ONLY;
  }

  private void freeId(MergeDraft draft, Entity their) {
    MergeNode mergeNode = draft.planner.of(their.element());
    Entity our = Entity.of(mergeNode.ours);
    Entity old = Entity.of(mergeNode.base);
    Entity merged = draft.merged(their);
    EntityId id = their.id();
    EntityId oldId = old == null ? null : old.id();
    if (id == null || (our != null && (id.equals(our.id()) || id.equals(oldId)))) {
      return;
    }
    if (our != null && our.id() != null && !Objects.equals(our.id(), oldId)) {
      edits.note(
          "Both sides renumbered " + their.quoted() + ", and it keeps our id, " + our.id() + ".");
      edits.write(draft, their.element(), "id", String.valueOf(our.id()));
      return;
    }
    Entity duplicate =
        duplicateAmong(draft, draft.version.file().withId(id), their, each -> id.equals(each.id()));
    if (duplicate != null && (merged != null || isInConflictComment(draft, their))) {
      String fresh = freshId();
      boolean bothAdded = old == null && draft.mergeNodeOf(duplicate).base == null;
      edits.note(
          (bothAdded ? "Both sides added id " + id : "Our " + duplicate.quoted() + " has id " + id)
              + ", so their "
              + their.quoted()
              + " is now "
              + fresh
              + ".");
      edits.write(draft, their.element(), "id", fresh);
      Optional.ofNullable(merged)
          .ifPresent(each -> edits.write(draft, each.element(), "id", fresh));
      newKeys.put(their.element(), fresh);
    }
  }

  /**
   * Another entity with the same id or name in the merged file, or null. A duplicate that their own
   * file already has does not count.
   */
  private static @Nullable Entity duplicateAmong(
      MergeDraft draft, Set<Entity> holders, Entity their, Predicate<Entity> holds) {
    return holders.stream()
        .filter(each -> each != draft.merged(their))
        .filter(
            each ->
                Optional.ofNullable(Entity.of(draft.mergeNodeOf(each).theirs))
                    .filter(holds)
                    .isEmpty())
        .findFirst()
        .orElse(null);
  }

  private String freshId() {
    do {
      highestId = highestId % Numbers.MAX_UNSIGNED + 1;
    } while (edits.files().anyMatch(file -> !file.withId(new EntityId(highestId)).isEmpty()));
    return Long.toString(highestId);
  }

  /**
   * Renames one of their entities if its name is taken. A part's name must be unique in its group.
   * An instance that appears only in a conflict's comment also needs a unique name, or links to it
   * would resolve to another entity until the conflict is resolved.
   */
  private void freeName(MergeDraft draft, Entity their) {
    String name = their.name();
    Entity merged = draft.merged(their);
    Set<Entity> sameName = draft.version.file().named(name);
    if (merged == null && !sameName.isEmpty() && isInConflictComment(draft, their)) {
      String free = names.like(name);
      edits.note(
          "Another entity is called "
              + their.quoted()
              + ", so theirs is now "
              + Phrases.quote(free)
              + ".");
      edits.rename(draft, their, free);
      newKeys.put(their.element(), their.isPart() ? free : new NamePath(List.of(free)).toString());
    } else if (their.isPart()
        && merged != null
        && isNamedBy(draft.mergeNodeOf(merged), true)
        && duplicateAmong(draft, sameName, their, each -> each.name().equals(name)) != null) {
      giveFreeName(draft, merged);
    }
  }

  /**
   * Renames one of several entities that share a name in the merged file: one that got the name
   * from their side, or else from ours. Returns whether there was one.
   */
  boolean renameNewlyNamed(MergeDraft draft, List<Entity> sameName) {
    Optional<Entity> newlyNamed =
        Stream.of(true, false)
            .flatMap(
                theirs ->
                    sameName.stream().filter(each -> isNamedBy(draft.mergeNodeOf(each), theirs)))
            .findFirst();
    newlyNamed.ifPresent(each -> giveFreeName(draft, each));
    return newlyNamed.isPresent();
  }

  void giveFreeName(MergeDraft draft, Entity merged) {
    String name = merged.name();
    String free = names.like(merged.title());
    MergeNode mergeNode = draft.mergeNodeOf(merged);
    edits.note(
        (name.isEmpty()
                ? "A reference needs a name for " + merged.quoted() + ", so it"
                : "Two entities would be called "
                    + merged.quoted()
                    + ", so "
                    + (isNamedBy(mergeNode, true) ? "theirs" : "ours"))
            + " is now "
            + Phrases.quote(free)
            + ".");
    Stream.of(mergeNode.ours, mergeNode.theirs, merged.element())
        .flatMap(node -> Stream.ofNullable(Entity.of(node)))
        .filter(each -> each.name().equals(name))
        .forEach(each -> edits.rename(draft, each, free));
  }

  /** Whether a merged entity's name comes only from the given side. */
  private static boolean isNamedBy(MergeNode mergeNode, boolean theirs) {
    Entity other = Entity.of(theirs ? mergeNode.ours : mergeNode.theirs);
    String name = requireNonNull(Entity.of(mergeNode.merged)).name();
    return other == null ? mergeNode.base == null : !other.name().equals(name);
  }
}

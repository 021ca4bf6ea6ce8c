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
 * Gives entities free ids and names where the two sides of a merge used one for different things.
 * It does not touch the links to them: {@link LinkRepair} does that.
 */
final class KeyRepair {
  private final MergeEdits edits;

  /** The new ids and names of their entities, for those that stand only in a conflict's comment. */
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

  /** Takes all of their entities, and those of any version that a link leads to. */
  void repair(MergeDraft draft, List<Entity> theirs, Set<Entity> targets) {
    for (Entity their : theirs) {
      if (their.isInstance() && their.file().has(Format.Trait.IDS)) {
        freeId(draft, their);
      } else if (their.isPart() || (their.isInstance() && targets.contains(their))) {
        freeName(draft, their);
      }
    }
  }

  /** The text that now leads to one of their entities, or null if that has not changed. */
  @Nullable String newKeyOf(MergeNode strand) {
    return newKeys.get(strand.theirs);
  }

  /** Whether an entity is left out of the merged tree, but comes back if their side is taken. */
  private static boolean isInConflictComment(MergeDraft draft, Entity their) {
    MergeNode strand = draft.weave.of(their.element());
    while (strand != null && strand.ours == null && strand.fate == MergeNode.Fate.GONE) {
      strand = draft.weave.parentIn(strand.theirs);
    }
    return strand != null && strand.fate == MergeNode.Fate.NOTED;
  }

  private void freeId(MergeDraft draft, Entity their) {
    MergeNode strand = draft.weave.of(their.element());
    Entity our = MergeDraft.entityOf(strand.ours);
    Entity old = MergeDraft.entityOf(strand.base);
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
    Entity rival =
        rivalAmong(draft, draft.version.file().withId(id), their, each -> id.equals(each.id()));
    if (rival != null && (merged != null || isInConflictComment(draft, their))) {
      String fresh = freshId();
      boolean bothAdded = old == null && draft.strandOf(rival).base == null;
      edits.note(
          (bothAdded ? "Both sides added id " + id : "Our " + rival.quoted() + " has id " + id)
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

  /** Another holder of an id or name in the merged file, unless their own file has both. */
  private static @Nullable Entity rivalAmong(
      MergeDraft draft, Set<Entity> holders, Entity their, Predicate<Entity> holds) {
    return holders.stream()
        .filter(each -> each != draft.merged(their))
        .filter(
            each ->
                Optional.ofNullable(MergeDraft.entityOf(draft.strandOf(each).theirs))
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
   * A part's name must be unique in its group. An instance that stands only in a comment needs one
   * that nothing else has, or the links to it would lead to a namesake meanwhile.
   */
  private void freeName(MergeDraft draft, Entity their) {
    String name = their.name();
    Entity merged = draft.merged(their);
    Set<Entity> namesakes = draft.version.file().named(name);
    if (merged == null && !namesakes.isEmpty() && isInConflictComment(draft, their)) {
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
        && isNamedBy(draft.strandOf(merged), true)
        && rivalAmong(draft, namesakes, their, each -> each.name().equals(name)) != null) {
      giveFreeName(draft, merged);
    }
  }

  /**
   * Renames one of some namesakes in the merged file: one that got its name from theirs, or else
   * from ours. Returns whether there was such a one.
   */
  boolean renameNewcomer(MergeDraft draft, List<Entity> namesakes) {
    Optional<Entity> newcomer =
        Stream.of(true, false)
            .flatMap(
                theirs ->
                    namesakes.stream().filter(each -> isNamedBy(draft.strandOf(each), theirs)))
            .findFirst();
    newcomer.ifPresent(each -> giveFreeName(draft, each));
    return newcomer.isPresent();
  }

  void giveFreeName(MergeDraft draft, Entity merged) {
    String name = merged.name();
    String free = names.like(merged.title());
    MergeNode strand = draft.strandOf(merged);
    edits.note(
        (name.isEmpty()
                ? "A reference needs a name for " + merged.quoted() + ", so it"
                : "Two entities would be called "
                    + merged.quoted()
                    + ", so "
                    + (isNamedBy(strand, true) ? "theirs" : "ours"))
            + " is now "
            + Phrases.quote(free)
            + ".");
    Stream.of(strand.ours, strand.theirs, merged.element())
        .flatMap(node -> Stream.ofNullable(MergeDraft.entityOf(node)))
        .filter(each -> each.name().equals(name))
        .forEach(each -> edits.rename(draft, each, free));
  }

  /** Whether a merged entity's name comes from that side alone. */
  private static boolean isNamedBy(MergeNode strand, boolean theirs) {
    Entity other = MergeDraft.entityOf(theirs ? strand.ours : strand.theirs);
    String name = requireNonNull(MergeDraft.entityOf(strand.merged)).name();
    return other == null ? strand.base == null : !other.name().equals(name);
  }
}

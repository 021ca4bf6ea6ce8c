package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.Link;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.NamePath;
import org.orrery.model.References;

/**
 * Edits the three versions so that merging them again leaves every link on its target. It spells
 * each link in every version as the merged file needs it, so that equal texts mean equal targets.
 */
final class LinkRepair {
  private final MergeEdits edits;
  private final KeyRepair keys;
  private final FileVersion theirs;

  LinkRepair(MergeEdits edits, FileVersion theirs) {
    this.edits = edits;
    this.theirs = theirs;
    keys = new KeyRepair(edits);
  }

  /** Returns whether it edited a version, which makes the draft out of date. */
  boolean repair(MergeDraft draft) {
    int before = edits.count();
    List<MergeDraft.LinkVersions> links = draft.links();
    keys.repair(
        draft,
        theirs.file().holdsEntities() ? theirs.file().entities() : List.of(),
        links.stream()
            .flatMap(each -> each.all().stream())
            .flatMap(link -> Stream.ofNullable(link.target()))
            .collect(Collectors.toSet()));
    links.stream().filter(link -> !isSettled(draft, link)).forEach(link -> respell(draft, link));
    return edits.count() > before;
  }

  /** Whether a link has come through with no conflict, and leads where it should. */
  private static boolean isSettled(MergeDraft draft, MergeDraft.LinkVersions link) {
    Link merged = draft.merged(link);
    List<Link> intended = draft.intended(link);
    Entity wanted = intended.get(0).target();
    return merged != null
        && link.strand().fate == MergeNode.Fate.KEPT
        && link.strand().conflicts.isEmpty()
        && intended.size() == 1
        && draft.agrees(merged, intended.get(0))
        && (wanted == null || draft.merged(wanted) != null);
  }

  private void respell(MergeDraft draft, MergeDraft.LinkVersions versions) {
    Map<Object, Optional<String>> spellings = new HashMap<>();
    for (Link link : versions.all()) {
      spellings
          .computeIfAbsent(
              draft.meaningOf(link), absent -> Optional.ofNullable(spelling(draft, versions, link)))
          .filter(text -> link.kind() != Link.Kind.INHERITED && !text.equals(link.currentText()))
          .ifPresent(text -> write(draft, link, text));
    }
    // A side may now spell its new target as the base spells one that is gone. That is still a
    // change.
    Link base = versions.base();
    if (base != null
        && base.target() != null
        && base.kind() != Link.Kind.INHERITED
        && versions.all().stream()
            .anyMatch(
                side ->
                    side.target() != null
                        && side.currentText().equals(base.currentText())
                        && !draft.meaningOf(side).equals(draft.meaningOf(base)))) {
      edits.write(draft, base.element(), base.slot(), DisputedBase.UNKNOWN);
    }
  }

  /**
   * The text that leads to a link's target in the merged file, or null if none is known. A text
   * that a side has written is preferred.
   */
  private @Nullable String spelling(MergeDraft draft, MergeDraft.LinkVersions versions, Link link) {
    Entity target = link.target();
    Entity merged = target == null ? null : draft.merged(target);
    if (target == null || merged == null) {
      return target == null ? null : keys.newKeyOf(draft.weave.of(target.element()));
    }
    Entity holder = nearestMerged(draft, link.holder());
    for (Link each : versions.all()) {
      if (draft.meaningOf(each).equals(draft.meaningOf(link))
          && link.kind().resolve(holder, each.currentText()) == merged) {
        return each.currentText();
      }
    }
    boolean mayRename =
        merged.isInstance()
            && !merged.file().has(Format.Trait.IDS)
            && versions.strand().isThere()
            && draft.intended(versions).contains(link);
    if (mayRename && link.kind() == Link.Kind.INHERITED) {
      keys.renameNewcomer(
          draft,
          References.resolve(holder, link.text()).candidates().stream()
              .filter(each -> each != merged)
              .toList());
    } else if (mayRename && link.kind().spell(holder, merged) == null) {
      List<Entity> namesakes =
          new ArrayList<>(
              References.resolve(holder, new NamePath(List.of(merged.name())).toString())
                  .candidates());
      namesakes.add(merged);
      if (merged.name().isEmpty() || !keys.renameNewcomer(draft, namesakes)) {
        keys.giveFreeName(draft, merged);
      }
    }
    return link.kind().spell(holder, merged);
  }

  /** A holder that stands only in a conflict's comment looks for names from where that is. */
  private static Entity nearestMerged(MergeDraft draft, Entity entity) {
    Entity at = entity;
    while (draft.merged(at) == null) {
      at = requireNonNull(at.parent());
    }
    return requireNonNull(draft.merged(at));
  }

  private void write(MergeDraft draft, Link link, String text) {
    if (link.kind() == Link.Kind.GUESSED) {
      edits.note(
          "No schema declares the "
              + link.member()
              + " of "
              + link.holder().quoted()
              + ". It was taken for a reference to "
              + requireNonNull(link.target()).quoted()
              + ".");
    }
    edits.write(draft, link.element(), link.slot(), text);
  }
}

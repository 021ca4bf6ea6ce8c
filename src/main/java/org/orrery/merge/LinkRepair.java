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
 * Edits the three versions so that merging them again leaves every link on its target. It writes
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

  /** Repairs the links. Returns whether it edited a version, which makes the draft out of date. */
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
    links.stream().filter(link -> !isSettled(draft, link)).forEach(link -> rewrite(draft, link));
    return edits.count() > before;
  }

  /** Whether a link was merged with no conflict, and resolves to its intended target. */
  private static boolean isSettled(MergeDraft draft, MergeDraft.LinkVersions link) {
    Link merged = draft.merged(link);
    List<Link> intended = draft.intended(link);
    Entity wanted = intended.get(0).target();
    return merged != null
        && link.mergeNode().outcome == MergeNode.Outcome.KEPT
        && link.mergeNode().conflicts.isEmpty()
        && intended.size() == 1
        && draft.agrees(merged, intended.get(0))
        && (wanted == null || draft.merged(wanted) != null);
  }

  private void rewrite(MergeDraft draft, MergeDraft.LinkVersions versions) {
    Map<Object, Optional<String>> texts = new HashMap<>();
    for (Link link : versions.all()) {
      texts
          .computeIfAbsent(
              draft.meaningOf(link),
              absent -> Optional.ofNullable(mergedText(draft, versions, link)))
          .filter(text -> link.kind() != Link.Kind.INHERITED && !text.equals(link.currentText()))
          .ifPresent(text -> write(draft, link, text));
    }
    // A side's text for its new target may now equal the base's text for a deleted one. That must
    // still count as a change.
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
   * The text that resolves to a link's target in the merged file, or null if none is known. A text
   * that one side already has is preferred.
   */
  private @Nullable String mergedText(
      MergeDraft draft, MergeDraft.LinkVersions versions, Link link) {
    Entity target = link.target();
    Entity merged = target == null ? null : draft.merged(target);
    if (target == null || merged == null) {
      return target == null ? null : keys.newKeyOf(draft.planner.of(target.element()));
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
            && versions.mergeNode().isKept()
            && draft.intended(versions).contains(link);
    if (mayRename && link.kind() == Link.Kind.INHERITED) {
      keys.renameNewlyNamed(
          draft,
          References.resolve(holder, link.text()).candidates().stream()
              .filter(each -> each != merged)
              .toList());
    } else if (mayRename && link.kind().textFor(holder, merged) == null) {
      List<Entity> sameName =
          new ArrayList<>(
              References.resolve(holder, new NamePath(List.of(merged.name())).toString())
                  .candidates());
      sameName.add(merged);
      if (merged.name().isEmpty() || !keys.renameNewlyNamed(draft, sameName)) {
        keys.giveFreeName(draft, merged);
      }
    }
    return link.kind().textFor(holder, merged);
  }

  /**
   * The merged entity or, if it appears only in a conflict's comment, its nearest merged ancestor.
   * Its links are resolved from there.
   */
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

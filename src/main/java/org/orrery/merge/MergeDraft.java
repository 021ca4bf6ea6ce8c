package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.Link;
import org.orrery.model.Entity;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/** One attempt at a merge: the merged tree, read as a version of the file. */
final class MergeDraft {
  final MergePlanner planner;
  final MergedTreeBuilder builder;
  final FileVersion version;
  private final FileLinks baseLinks;
  private final MergeSide ours;
  private final MergeSide theirs;
  private final Map<XmlNode, MergeNode> mergeNodes = new HashMap<>();

  /** One link in the base, ours and theirs. At least one side has it. */
  record LinkVersions(
      MergeNode mergeNode, @Nullable Link base, @Nullable Link ours, @Nullable Link theirs) {
    Link any() {
      return requireNonNull(ours != null ? ours : theirs);
    }

    List<Link> all() {
      return Stream.of(ours, theirs, base).filter(Objects::nonNull).toList();
    }
  }

  MergeDraft(
      MergePlanner planner,
      FileLinks baseLinks,
      MergeSide ours,
      MergeSide theirs,
      Function<Element, FileVersion> reader) {
    this.planner = planner;
    this.baseLinks = baseLinks;
    this.ours = ours;
    this.theirs = theirs;
    builder = new MergedTreeBuilder(planner);
    version = reader.apply(builder.top());
    for (MergeSide side : List.of(ours, theirs)) {
      side.version
          .top()
          .walk(
              node ->
                  Optional.ofNullable(planner.of(node).merged)
                      .ifPresent(merged -> mergeNodes.put(merged, planner.of(node))));
    }
  }

  /** The merge node that a node of the merged tree came from, or null for a conflict's comment. */
  @Nullable MergeNode mergeNodeOf(XmlNode merged) {
    return mergeNodes.get(merged);
  }

  MergeNode mergeNodeOf(Entity merged) {
    return requireNonNull(mergeNodes.get(merged.element()));
  }

  /** The merged counterpart of an entity from any version, or null if the merged tree lacks it. */
  @Nullable Entity merged(Entity entity) {
    return entity.isMovable()
        ? Entity.of(planner.of(entity.element()).merged)
        : version.file().root();
  }

  /** Every link that either side has. */
  List<LinkVersions> links() {
    List<LinkVersions> all = new ArrayList<>();
    for (MergeSide side : List.of(ours, theirs)) {
      for (Link link : side.links.all()) {
        MergeNode mergeNode = planner.of(link.element());
        Link our = ours.links.at(mergeNode.ours, link.slot());
        if (side == ours || our == null) {
          all.add(
              new LinkVersions(
                  mergeNode,
                  baseLinks.at(mergeNode.base, link.slot()),
                  our,
                  theirs.links.at(mergeNode.theirs, link.slot())));
        }
      }
    }
    return all;
  }

  /** What a link means: the merge node of its target, or its text if it has no target. */
  Object meaningOf(Link link) {
    Entity target = link.target();
    return target == null ? link.text() : planner.of(target.element());
  }

  /**
   * The link of the side that changed its meaning, or both sides' links if they changed it
   * differently.
   */
  List<Link> intended(LinkVersions versions) {
    Link our = versions.ours();
    Link their = versions.theirs();
    if (our == null || their == null || meaningOf(our).equals(meaningOf(their))) {
      return List.of(versions.any());
    }
    Link base = versions.base();
    return Stream.of(our, their)
        .filter(link -> base == null || !meaningOf(link).equals(meaningOf(base)))
        .toList();
  }

  /** The link as it is now in the merged tree, or null if that tree lacks it. */
  @Nullable Link merged(LinkVersions versions) {
    Link like = versions.any();
    Entity holder = merged(like.holder());
    if (holder == null || !(versions.mergeNode().merged instanceof Element element)) {
      return null;
    }
    String text =
        like.kind() == Link.Kind.INHERITED
            ? Link.from(holder).stream()
                .filter(each -> each.slot().equals(like.slot()))
                .map(Link::text)
                .findAny()
                .orElse("")
            : Link.textAt(element, like.slot());
    return text.isEmpty()
        ? null
        : new Link(
            like.kind(),
            holder,
            like.member(),
            element,
            like.slot(),
            text,
            like.kind().resolve(holder, text));
  }

  /** Whether a link of the merged tree has the same target as a side's link. */
  boolean agrees(Link merged, Link side) {
    Entity target = side.target();
    return merged.target() == (target == null ? null : merged(target));
  }
}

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
  final MergePlanner weave;
  final MergedTreeBuilder blend;
  final FileVersion version;
  private final FileLinks baseLinks;
  private final MergeSide ours;
  private final MergeSide theirs;
  private final Map<XmlNode, MergeNode> strands = new HashMap<>();

  /** One link as the base, ours and theirs have it. Any but one of them may lack it. */
  record LinkVersions(
      MergeNode strand, @Nullable Link base, @Nullable Link ours, @Nullable Link theirs) {
    Link any() {
      return requireNonNull(ours != null ? ours : theirs);
    }

    List<Link> all() {
      return Stream.of(ours, theirs, base).filter(Objects::nonNull).toList();
    }
  }

  MergeDraft(
      MergePlanner weave,
      FileLinks baseLinks,
      MergeSide ours,
      MergeSide theirs,
      Function<Element, FileVersion> reader) {
    this.weave = weave;
    this.baseLinks = baseLinks;
    this.ours = ours;
    this.theirs = theirs;
    blend = new MergedTreeBuilder(weave);
    version = reader.apply(blend.top());
    for (MergeSide side : List.of(ours, theirs)) {
      side.version
          .top()
          .walk(
              node ->
                  Optional.ofNullable(weave.of(node).merged)
                      .ifPresent(merged -> strands.put(merged, weave.of(node))));
    }
  }

  /** The strand that a node of the merged tree came from. Conflict comments have none. */
  @Nullable MergeNode strandOf(XmlNode merged) {
    return strands.get(merged);
  }

  MergeNode strandOf(Entity merged) {
    return requireNonNull(strands.get(merged.element()));
  }

  /** The entity that one of any side has become, or null if the merged tree lacks it. */
  @Nullable Entity merged(Entity entity) {
    return entity.isMovable() ? entityOf(weave.of(entity.element()).merged) : version.file().root();
  }

  static @Nullable Entity entityOf(@Nullable XmlNode node) {
    return node instanceof Element element ? Entity.of(element) : null;
  }

  /** Every link that either side has. */
  List<LinkVersions> links() {
    List<LinkVersions> all = new ArrayList<>();
    for (MergeSide side : List.of(ours, theirs)) {
      for (Link link : side.links.all()) {
        MergeNode strand = weave.of(link.element());
        Link our = ours.links.at(strand.ours, link.slot());
        if (side == ours || our == null) {
          all.add(
              new LinkVersions(
                  strand,
                  baseLinks.at(strand.base, link.slot()),
                  our,
                  theirs.links.at(strand.theirs, link.slot())));
        }
      }
    }
    return all;
  }

  /** What a link means: the strand of its target, or its text if it has no target. */
  Object meaningOf(Link link) {
    Entity target = link.target();
    return target == null ? link.text() : weave.of(target.element());
  }

  /**
   * The link of the side that changed its meaning, or both sides' if they changed it differently.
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

  /** The link as the merged tree has it now, or null if that lacks it. */
  @Nullable Link merged(LinkVersions versions) {
    Link like = versions.any();
    Entity holder = merged(like.holder());
    if (holder == null || !(versions.strand().merged instanceof Element element)) {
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

  /** Whether a link of the merged tree leads where a side's link does. */
  boolean agrees(Link merged, Link side) {
    Entity target = side.target();
    return merged.target() == (target == null ? null : merged(target));
  }
}

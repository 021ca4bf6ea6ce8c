package org.orrery.merge;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.Link;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.xml.XmlNode;

/** Every {@link Link} in one version of a file. */
final class FileLinks {
  private record Place(XmlNode element, String slot) {}

  private final Map<Place, Link> byPlace = new LinkedHashMap<>();

  /** The undeclared members with at least one value that cannot be a reference. */
  private final Set<MemberPath> notReferences = new HashSet<>();

  FileLinks(EntityFile file) {
    if (file.holdsEntities()) {
      file.entities().forEach(entity -> Link.from(entity).forEach(this::add));
    }
  }

  private void add(Link link) {
    if (link.kind() == Link.Kind.GUESSED
        && (link.target() == null || link.target() == link.holder())) {
      notReferences.add(link.member());
    } else {
      byPlace.put(new Place(link.element(), link.slot()), link);
    }
  }

  Collection<Link> all() {
    return byPlace.values();
  }

  @Nullable Link at(@Nullable XmlNode element, String slot) {
    return element == null ? null : byPlace.get(new Place(element, slot));
  }

  /**
   * Drops the guessed links of each member that is not a reference in all three versions. A member
   * is not a reference if one of its values resolves to nothing, or kept its text while its target
   * changed.
   */
  static void dropWrongGuesses(FileLinks base, Map<FileLinks, NodeMatching> sides) {
    Set<MemberPath> wrong = new HashSet<>(base.notReferences);
    sides.forEach(
        (side, matching) -> {
          wrong.addAll(side.notReferences);
          for (Link link : side.all()) {
            Link old = base.at(matching.earlierOf(link.element()), link.slot());
            if (old != null
                && old.text().equals(link.text())
                && !hasSameTarget(old, link, matching)) {
              wrong.add(link.member());
            }
          }
        });
    Stream.concat(Stream.of(base), sides.keySet().stream())
        .forEach(
            links ->
                links
                    .all()
                    .removeIf(
                        link -> link.kind() == Link.Kind.GUESSED && wrong.contains(link.member())));
  }

  static boolean hasSameTarget(Link old, Link now, NodeMatching matching) {
    Entity target = old.target();
    return target != null && now.target() != null && matching.laterOf(target) == now.target();
  }

  /**
   * Matches the items of each list of references by their targets. They were first matched by their
   * text, which is wrong if this side renumbered or renamed those targets.
   */
  void matchItemsByTarget(FileLinks base, NodeMatching matching) {
    Map<List<Object>, Deque<Link>> items = new HashMap<>();
    for (Link link : all()) {
      Entity target = link.target();
      Entity holder = matching.earlierOf(link.holder());
      Entity oldTarget = target == null ? null : matching.earlierOf(target);
      if (link.slot().isEmpty() && holder != null && oldTarget != null) {
        items
            .computeIfAbsent(
                List.of(holder, link.member(), oldTarget), absent -> new ArrayDeque<>())
            .add(link);
      }
    }
    for (Link old : base.all()) {
      Entity target = old.target();
      Deque<Link> same =
          target == null || !old.slot().isEmpty()
              ? null
              : items.get(List.of(old.holder(), old.member(), target));
      if (same != null && !same.isEmpty()) {
        matching.rematch(old.element(), same.poll().element());
      }
    }
  }
}

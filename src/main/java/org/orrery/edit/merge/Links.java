package org.orrery.edit.merge;

import static java.util.Objects.requireNonNull;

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
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.model.Role;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlNode;

/** Every {@link Link} of one version of a file. */
final class Links {
  private record Place(XmlNode element, String slot) {}

  private final Map<Place, Link> byPlace = new LinkedHashMap<>();

  /** The undeclared members that hold a value which cannot be a reference. */
  private final Set<String> notReferences = new HashSet<>();

  Links(EntityFile file) {
    if (file.holdsEntities()) {
      file.entities().forEach(this::collect);
    }
  }

  private void collect(Entity entity) {
    if (entity.isDescriptor()) {
      addAttribute(Link.Kind.TYPE, entity, MemberPath.EXTENDS);
    } else if (entity.isPart()) {
      addAttribute(Link.Kind.PART, entity, MemberPath.PARENT);
    } else if (entity.role() == Role.ROOT) {
      addAttribute(Link.Kind.WORLD, entity, MemberPath.ACTIVE_WORLD);
    }
    MemberElements.forEach(entity, (path, element) -> addMember(entity, path, element));
    inherited(entity)
        .forEach(
            each ->
                add(
                    Link.Kind.INHERITED,
                    entity,
                    each.path().toString(),
                    entity.element(),
                    slotOf(each),
                    each.text()));
  }

  private static Stream<Reference> inherited(Entity entity) {
    return References.from(entity).stream()
        .filter(each -> requireNonNull(Members.find(entity, each.path())).writer() != entity);
  }

  private static String slotOf(Reference inherited) {
    return inherited.path() + " " + inherited.index();
  }

  /** The text of an inherited link, or nothing if the entity no longer inherits it. */
  static String inheritedText(Entity entity, String slot) {
    return inherited(entity)
        .filter(each -> slotOf(each).equals(slot))
        .map(Reference::text)
        .findAny()
        .orElse("");
  }

  private void addAttribute(Link.Kind kind, Entity entity, MemberPath path) {
    add(kind, entity, path.xmlName(), entity.element(), path.xmlName(), entity.attribute(path));
  }

  private void addMember(Entity entity, MemberPath path, Element element) {
    MemberDef def = Members.def(entity, path);
    boolean inHierarchy = entity.file().has(Format.Trait.INSTANCES);
    Link.Kind kind = null;
    if (def.type() == ValueType.ENTITY && !entity.isDescriptor()) {
      kind = inHierarchy ? Link.Kind.INSTANCE : Link.Kind.PART;
    } else if (def.type() == ValueType.DESCRIPTOR && entity.isDescriptor()) {
      kind = Link.Kind.TYPE;
    } else if (!def.isDeclared() && inHierarchy && !notReferences.contains(path.toString())) {
      kind = Link.Kind.GUESSED;
    }
    if (kind != null) {
      add(kind, entity, path.toString(), element, "", Escapes.strip(element.text()));
    }
  }

  private void add(
      Link.Kind kind, Entity holder, String member, Element element, String slot, String text) {
    if (text.isEmpty()) {
      return;
    }
    Entity target = kind.resolve(holder, text);
    if (kind == Link.Kind.GUESSED && (target == null || target == holder)) {
      notReferences.add(member);
    }
    byPlace.put(
        new Place(element, slot), new Link(kind, holder, member, element, slot, text, target));
  }

  Collection<Link> all() {
    return byPlace.values();
  }

  @Nullable Link at(@Nullable XmlNode element, String slot) {
    return element == null ? null : byPlace.get(new Place(element, slot));
  }

  /**
   * Forgets the guessed links of each member that is not a reference in all three versions. A
   * member is none if a value leads nowhere, or stayed the same while its target changed.
   */
  static void dropWrongGuesses(Links base, Map<Links, Matching> sides) {
    Set<String> wrong = new HashSet<>(base.notReferences);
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

  static boolean hasSameTarget(Link old, Link now, Matching matching) {
    Entity target = old.target();
    return target != null && now.target() != null && matching.laterOf(target) == now.target();
  }

  /**
   * Matches the items of each list of references by their targets. They were matched by their text,
   * which is wrong where this side has renumbered or renamed those targets.
   */
  void matchItemsByTarget(Links base, Matching matching) {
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

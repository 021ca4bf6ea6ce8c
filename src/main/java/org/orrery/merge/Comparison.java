package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Ordering;
import org.orrery.model.AttributeMembers;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.References;
import org.orrery.model.Role;
import org.orrery.schema.ValueType;

/**
 * Lists the differences between two files by entity. Differences in formatting, layout and comments
 * are ignored.
 */
public final class Comparison {
  private final EntityFile old;
  private final EntityFile now;
  private final NodeMatching matching;
  private final Set<Entity> reordered = new HashSet<>();

  private Comparison(EntityFile old, EntityFile now) {
    this.old = old;
    this.now = now;
    matching = new NodeMatching(old, now);
  }

  /** The differences in the later file's order, followed by the removed entities. */
  public static List<Difference> between(EntityFile old, EntityFile now) {
    Comparison both = new Comparison(old, now);
    List<Difference> all = new ArrayList<>();
    now.root().walk(entity -> both.compare(entity, all));
    old.root()
        .walk(
            entity -> {
              if (entity.isMovable()
                  && !entity.isValue()
                  && both.later(entity) == null
                  && both.later(requireNonNull(entity.parent())) != null) {
                all.add(
                    new Difference(
                        entity,
                        Difference.Kind.REMOVED,
                        titleOf(entity),
                        List.of("removed" + with(entity, each -> both.later(each) == null))));
              }
            });
    return all;
  }

  private @Nullable Entity later(Entity entity) {
    return entity.isMovable() ? matching.laterOf(entity) : now.root();
  }

  private @Nullable Entity earlier(Entity entity) {
    return entity.isMovable() ? matching.earlierOf(entity) : old.root();
  }

  /** The entity's title if that identifies it, and otherwise its path. */
  private static String titleOf(Entity entity) {
    boolean enough =
        entity.isDescriptor()
            || entity.role() == Role.DEFINITION
            || entity.role() == Role.WORLD
            || entity.file().named(entity.name()).size() == 1;
    return (enough
            ? entity.title()
            : entity.titlePath() + (entity.id() == null ? "" : " #" + entity.id()))
        .replaceAll("\\p{Cntrl}", " ");
  }

  private static String with(Entity entity, Predicate<Entity> alike) {
    long below =
        entity.subtree().stream().skip(1).filter(each -> !each.isValue()).filter(alike).count();
    return below == 0 ? "" : ", with " + Phrases.count(below, "more", "more") + " inside";
  }

  private void compare(Entity entity, List<Difference> all) {
    Entity was = earlier(entity);
    Entity parent = entity.parent();
    if (entity.isValue()) {
      return;
    }
    if (was == null) {
      if (earlier(requireNonNull(parent)) != null) {
        all.add(
            new Difference(
                entity,
                Difference.Kind.ADDED,
                titleOf(entity),
                List.of(
                    "added"
                        + (parent.isMovable() ? " under " + titleOf(parent) : "")
                        + with(entity, each -> earlier(each) == null))));
      }
      return;
    }
    List<String> changes = new ArrayList<>();
    Set<MemberPath> paths = written(was);
    paths.addAll(written(entity));
    paths.forEach(path -> compare(was, entity, path, changes));
    compareOtherText(was, entity, changes);
    compareComponents(was, entity, "removed", changes);
    compareComponents(entity, was, "added", changes);
    if (parent != null && earlier(parent) != was.parent()) {
      changes.add(parent.isMovable() ? "moved under " + titleOf(parent) : "moved to the top");
    } else if (reordered.contains(entity)) {
      changes.add("reordered");
    }
    if (!changes.isEmpty()) {
      all.add(new Difference(entity, Difference.Kind.CHANGED, titleOf(entity), changes));
    }
    Map<Entity, Integer> ranks = new HashMap<>();
    was.children().forEach(child -> ranks.put(child, ranks.size()));
    reordered.addAll(
        Ordering.outOfOrder(
            entity.children().stream()
                .filter(child -> !child.isValue() && ranks.containsKey(earlier(child)))
                .toList(),
            child -> ranks.getOrDefault(earlier(child), 0)));
  }

  private void compareOtherText(Entity was, Entity entity, List<String> changes) {
    Map<String, String> before = OtherText.of(was);
    Map<String, String> after = OtherText.of(entity);
    Set<String> places = new LinkedHashSet<>(before.keySet());
    places.addAll(after.keySet());
    // A new game writes out each entity's class, which a template may leave to the descriptor.
    if (entity.isInstance() && old.has(Format.Trait.IDS) != now.has(Format.Trait.IDS)) {
      places.remove("@class");
    }
    for (String place : places) {
      if (!Objects.equals(before.get(place), after.get(place))) {
        changes.add(
            oneLine(place + " " + shown(before.get(place)) + " -> " + shown(after.get(place))));
      }
    }
  }

  private static String shown(@Nullable String text) {
    return text == null ? "(none)" : text.isEmpty() ? "(empty)" : text;
  }

  private static String oneLine(String text) {
    return text.replaceAll(" *+\\p{Cntrl}[ \\p{Cntrl}]*+", " ");
  }

  private static void compareComponents(
      Entity has, Entity lacks, String verb, List<String> changes) {
    if (has.isDescriptor()) {
      has.blueprint().components().stream()
          .filter(name -> !lacks.blueprint().components().contains(name))
          .filter(
              name ->
                  MemberElements.holder(has, name) != null
                      || MemberElements.holder(lacks, name) != null)
          .forEach(name -> changes.add(name + " " + verb));
    }
  }

  private Set<MemberPath> written(Entity entity) {
    Set<MemberPath> paths = new LinkedHashSet<>();
    AttributeMembers.all(entity).forEach(member -> paths.add(member.path()));
    Fields.listed(entity).forEach(field -> paths.add(field.path()));
    if (entity.role() != Role.ELEMENT) {
      paths.addAll(Fields.paths(entity));
    }
    if (old.has(Format.Trait.IDS) != now.has(Format.Trait.IDS)) {
      paths.removeAll(List.of(MemberPath.ID, MemberPath.attribute("next_id")));
    }
    if (entity.isPart()) {
      paths.remove(MemberPath.PARENT);
    }
    return paths;
  }

  private void compare(Entity was, Entity entity, MemberPath path, List<String> changes) {
    Member before = Members.find(was, path);
    Member after = Members.find(entity, path);
    boolean same;
    if (before == null || after == null) {
      same =
          Stream.of(before, after)
              .allMatch(each -> each == null || (each.writer() == null && each.value().isEmpty()));
    } else if (after.def().isRecord()) {
      // A record's members are compared one by one, each under its own path.
      if (after.isList() && before.values().size() != after.values().size()) {
        changes.add(
            path
                + " "
                + Phrases.count(before.values().size(), "item", "items")
                + " -> "
                + after.values().size());
      }
      same = true;
    } else if (after.def().type() == ValueType.ENTITY && entity.isInstance()) {
      same = targets(was, before, this::later).equals(targets(entity, after, each -> each));
    } else {
      same =
          before.values().equals(after.values())
              || (before.isList() == after.isList()
                  && after.def().isDeclared()
                  && after.hasValues(before.values()))
              || (after.isStructured() && signatures(before).equals(signatures(after)));
    }
    if (!same) {
      changes.add(path + " " + shown(was, before) + " -> " + shown(entity, after));
    }
  }

  private static List<String> signatures(Member member) {
    return member.elements().stream().map(NodeSimilarity::signature).toList();
  }

  /** The target of each reference, or its text if it has no target. */
  private static List<Object> targets(
      Entity holder, Member member, Function<Entity, @Nullable Entity> inLater) {
    return member.values().stream()
        .filter(text -> !text.isEmpty())
        .map(
            text ->
                Optional.ofNullable(References.resolve(holder, text).target())
                    .<Object>map(inLater)
                    .orElse(text))
        .toList();
  }

  private static String shown(Entity holder, @Nullable Member member) {
    String text =
        member == null
            ? ""
            : member.values().stream()
                .map(
                    value -> {
                      Entity target =
                          member.def().type() == ValueType.ENTITY
                                  && holder.isInstance()
                                  && !value.isEmpty()
                              ? References.resolve(holder, value).target()
                              : null;
                      return target != null
                          ? titleOf(target)
                          : member.def().type().syntax().display(value);
                    })
                .collect(Collectors.joining(", "));
    return text.isEmpty() ? "(none)" : oneLine(text);
  }
}

package org.orrery.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.model.Catalog;
import org.orrery.model.ClassMember;
import org.orrery.model.DefinitionUsages;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.ListMarker;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.model.References;
import org.orrery.model.Role;
import org.orrery.model.TypeId;
import org.orrery.model.lua.ScriptUses;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/** Finds what refers to an entity, is made from it, or overrides its values. */
public final class Usages {
  private Usages() {}

  /** The results of one kind. A group may be empty. */
  public record Group(String title, List<SearchResult> hits) {}

  public static List<Group> of(Entity entity) {
    List<SearchResult> inScripts =
        ScriptUses.of(entity.file().model(), List.of(entity)).stream()
            .map(use -> new SearchResult(use.script().root(), null, use.text(), use.line()))
            .toList();
    List<Group> groups = new ArrayList<>(inData(entity));
    if (!inScripts.isEmpty()) {
      groups.add(new Group("Named in scripts", inScripts));
    }
    return groups;
  }

  private static List<Group> inData(Entity entity) {
    if (entity.isInstance()) {
      return List.of(
          new Group(
              "Referenced by",
              References.to(Set.of(entity)).stream()
                  .map(each -> new SearchResult(each.holder(), each.path(), ""))
                  .toList()));
    }
    if (entity.isDescriptor()) {
      return ofDescriptor(entity);
    }
    if (entity.isPrefab()) {
      return ofPrefab(entity);
    }
    if (entity.role() == Role.ROOT && entity.file().has(Format.Trait.PARTS)) {
      return List.of(
          new Group(
              "Used by",
              entity.file().model().groups().usersOf(entity.file()).stream()
                  .map(user -> new SearchResult(user, MemberPath.GROUP, ""))
                  .toList()));
    }
    if (entity.role() == Role.DEFINITION) {
      return List.of(
          new Group(
              "Used by", DefinitionUsages.of(entity).stream().map(SearchResult::of).toList()));
    }
    ClassMember member = ClassMember.declaredBy(entity);
    return member == null
        ? List.of()
        : List.of(
            new Group(
                "Written by",
                DefinitionUsages.of(entity).stream()
                    .flatMap(user -> member.pathsIn(user).stream().map(path -> written(user, path)))
                    .toList()));
  }

  private static List<Group> ofPrefab(Entity entity) {
    List<SearchResult> users =
        PrefabIndex.of(entity).nameUses().to(entity.prefab()).stream()
            .filter(use -> use.rule() != null && !use.isRemoval())
            .flatMap(
                use ->
                    Stream.ofNullable(Entity.of(use.holder().source()))
                        .map(
                            holder ->
                                new SearchResult(
                                    holder,
                                    PrefabMembers.pathOf(
                                        use.indexedPath(PrefabIndex.of(holder).prefabs())),
                                    "")))
            .distinct()
            .toList();
    List<SearchResult> children =
        PrefabIndex.entitiesOf(entity.prefab().children()).stream().map(SearchResult::of).toList();
    return children.isEmpty()
        ? List.of(new Group("Used by", users))
        : List.of(new Group("Used by", users), new Group("Inherited by", children));
  }

  private static List<Group> ofDescriptor(Entity descriptor) {
    Catalog catalog = descriptor.file().model().catalog();
    TypeId type = descriptor.type();
    Set<TypeId> family =
        type == null || catalog.descriptor(type) != descriptor
            ? Set.of()
            : catalog.withSubtypes(type);
    List<Entity> subtypes =
        family.stream()
            .map(each -> requireNonNull(catalog.descriptor(each)))
            .filter(each -> each != descriptor)
            .toList();
    List<Entity> instances =
        family.stream().flatMap(each -> catalog.instancesOf(each).stream()).toList();
    List<SearchResult> users = new ArrayList<>();
    if (type != null && !family.isEmpty()) {
      for (Entity user : catalog.usersOf(type)) {
        Fields.forEach(
            user,
            (field, def) -> {
              if (def.type() == ValueType.DESCRIPTOR && type.equals(TypeId.parse(field.value()))) {
                users.add(new SearchResult(user, field.path(), ""));
              }
            });
      }
    }
    instances.forEach(each -> users.add(SearchResult.of(each)));
    List<Group> groups = new ArrayList<>(List.of(new Group("Used by", users)));
    if (!subtypes.isEmpty()) {
      groups.add(new Group("Extended by", subtypes.stream().map(SearchResult::of).toList()));
    }
    List<SearchResult> overrides = overrides(descriptor, subtypes, instances);
    if (!overrides.isEmpty()) {
      groups.add(new Group("Overridden by", overrides));
    }
    return groups;
  }

  /**
   * The values that override a descriptor's. An instance's value counts only if it differs from one
   * that a descriptor writes, because every instance has its own name and position.
   */
  private static List<SearchResult> overrides(
      Entity descriptor, List<Entity> subtypes, List<Entity> instances) {
    List<SearchResult> hits = new ArrayList<>();
    for (Entity subtype : subtypes) {
      Fields.paths(subtype).stream()
          .filter(path -> descriptor.blueprint().member(path) != null)
          .forEach(path -> hits.add(written(subtype, path)));
    }
    for (Member member : descriptor.blueprint().members()) {
      if (member.writer() != null && Members.isMutable(descriptor, member.path())) {
        for (Entity instance : instances) {
          Member own = Members.find(instance, member.path());
          if (own != null && own.writer() == instance && !member.hasValues(own.values())) {
            hits.add(written(instance, member.path()));
          }
        }
      }
    }
    return hits;
  }

  private static SearchResult written(Entity entity, MemberPath path) {
    MemberDef def = Members.def(entity, path);
    return new SearchResult(
        entity,
        path,
        ListMarker.itemsIn(Fields.of(entity, path), def).stream()
            .map(field -> field.value(def))
            .collect(Collectors.joining("; ")));
  }
}

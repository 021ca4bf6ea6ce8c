package org.orrery.model;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/** Reads an entity's members as the game would: its own, else inherited, else the default. */
public final class Members {
  private Members() {}

  /** The schema's definition of a member, or a placeholder if the member is undeclared. */
  public static MemberDef def(Entity entity, MemberPath path) {
    MemberCodec codec = Fields.codec(entity);
    if (path.isAttribute() && codec.reservesAttributes()) {
      return AttributeMembers.def(entity, path);
    }
    return Records.isInRecord(entity, path)
        ? Records.def(entity, path)
        : codec.def(entity, codec.resolve(entity, path), null);
  }

  /** The class, component or record that a member belongs to. */
  public static ClassDef owner(Entity entity, MemberPath path) {
    if (Records.isInRecord(entity, path)) {
      return Records.owner(entity, path);
    }
    return path.component().isEmpty()
        ? entity.classDef()
        : entity.file().model().schema().componentNamed(path.component());
  }

  /**
   * Whether a schema declares a member. For a part, {@link #def} cannot tell, because a property
   * may declare its own type.
   */
  public static boolean isInSchema(Entity entity, MemberPath path, MemberDef def) {
    return entity.isPart() ? Properties.declared(entity, path) != null : def.isDeclared();
  }

  /** The member, or null if the entity has no such member. */
  public static @Nullable Member find(Entity entity, MemberPath wanted) {
    if (entity.isPrefab()) {
      return PrefabMembers.find(entity, wanted);
    }
    MemberCodec codec = Fields.codec(entity);
    if (wanted.isAttribute() && codec.reservesAttributes()) {
      return AttributeMembers.member(entity, wanted);
    }
    if (Records.isInRecord(entity, wanted)) {
      return Records.find(entity, wanted);
    }
    MemberPath path = codec.resolve(entity, wanted);
    return resolve(entity, path, entity.isDescriptor() ? List.of() : codec.find(entity, path));
  }

  /** The member that an entity's own fields and its blueprint give together. */
  private static @Nullable Member resolve(Entity entity, MemberPath path, List<Field> own) {
    MemberCodec codec = Fields.codec(entity);
    Member inherited = entity.blueprint().member(path);
    if (inherited != null && inherited.def().isDerived()) {
      return entity.file().model().formulas().member(entity, path, inherited.def());
    }
    if (!own.isEmpty()) {
      MemberDef def = codec.def(entity, path, own.get(0));
      if (def.isMutable() || !def.isDeclared()) {
        return Member.written(own.get(0).path(), def, entity, own, inherited);
      }
    }
    // A part's name is its attribute, so it inherits no member of that name.
    if (inherited == null || (entity.isPart() && path.equals(MemberPath.NAME))) {
      return null;
    }
    Member member = inherited.writer() != null ? inherited : withDefaultFrom(entity, inherited);
    return entity.isPart() ? member.withDef(codec.def(entity, path, null)) : member;
  }

  /**
   * Applies {@code default-from}: an unwritten member takes the value of the member that it names.
   */
  private static Member withDefaultFrom(Entity entity, Member unwritten) {
    if (unwritten.def().defaultFrom().isEmpty()) {
      return unwritten;
    }
    Member source =
        entity.blueprint().member(unwritten.path().sibling(unwritten.def().defaultFrom()));
    if (source != null && source.def().isDerived()) {
      source =
          entity
              .file()
              .model()
              .formulas()
              .member(
                  Objects.requireNonNullElse(entity.isInstance() ? entity.base() : null, entity),
                  source.path(),
                  source.def());
    }
    return source == null
        ? unwritten
        : new Member(unwritten.path(), unwritten.def(), source.values(), null, List.of());
  }

  /** The member's first value, or an empty string. */
  public static String value(Entity entity, MemberPath path) {
    if (entity.isInstance() && path.component().isEmpty()) {
      // A fast path for the most common call, which allocates no Member.
      Member inherited = entity.blueprint().member(path);
      if (inherited != null
          && inherited.def().isMutable()
          && inherited.def().defaultFrom().isEmpty()
          && !inherited.def().isList()
          && !MemberElements.isStructure(path.name())) {
        Element own = entity.element().child(path.name());
        return own == null ? inherited.value() : Member.valueOf(own, inherited.def());
      }
    }
    Member member = find(entity, path);
    return member == null ? "" : member.value();
  }

  /** The member that names the mesh an entity shows: a component's, or else its own, if any. */
  public static @Nullable MemberPath meshMember(Entity entity) {
    return Stream.concat(entity.blueprint().components().stream(), Stream.of(""))
        .map(owner -> new MemberPath(owner, "mesh"))
        .filter(path -> !value(entity, path).isEmpty())
        .findFirst()
        .orElse(null);
  }

  /** Every member, the components' included. */
  public static List<Member> all(Entity entity) {
    if (entity.isPrefab()) {
      return PrefabMembers.all(entity);
    }
    Set<MemberPath> paths = new LinkedHashSet<>();
    Map<MemberPath, List<Field>> written = Fields.byPath(entity);
    // With no descriptors and no schema to give an order, the file's own order comes first.
    if (!Fields.codec(entity).reservesAttributes()) {
      written.keySet().stream().takeWhile(path -> path.component().isEmpty()).forEach(paths::add);
    }
    entity.blueprint().members().forEach(member -> paths.add(member.path()));
    paths.addAll(written.keySet());
    // Searching the entity again for each written member would take quadratic time.
    return paths.stream()
        .map(
            path ->
                written.containsKey(path) && !entity.isDescriptor()
                    ? resolve(entity, path, written.get(path))
                    : find(entity, path))
        .filter(Objects::nonNull)
        .toList();
  }

  /** What the member would be if the entity did not write it. */
  public static Member inherited(Entity entity, MemberPath path) {
    if (entity.isPrefab()) {
      return PrefabMembers.inherited(entity, path);
    }
    if (Records.isInRecord(entity, path)) {
      Entity above = entity.base();
      boolean merges = path.within().stream().allMatch(step -> step.index() == 0);
      Member fromBase = above != null && merges ? find(above, path) : null;
      return fromBase != null ? fromBase : Member.unwritten(path, def(entity, path));
    }
    Entity base = entity.isDescriptor() ? entity.base() : entity;
    Member member = base == null || path.isAttribute() ? null : base.blueprint().member(path);
    return member != null && member.writer() != null && member.writer() != entity
        ? member
        : withDefaultFrom(entity, Member.unwritten(path, def(entity, path)));
  }

  /**
   * Whether a template or save may hold the member. An undeclared member is mutable if any template
   * or save already holds it.
   */
  public static boolean isMutable(Entity entity, MemberPath path) {
    MemberDef def = def(entity, path);
    return (def.isDeclared() || def.isMutable() || path.isNested())
        ? def.isMutable()
        : entity.file().model().typeInference().isSaved(ClassMember.of(entity, path));
  }

  /**
   * Every member, prepared for editing. An undeclared member gets the type inferred from its values
   * across the project. An instance also gets the undeclared members that other instances of its
   * class write.
   */
  public static List<Member> withInferredTypes(Entity entity) {
    if (!entity.file().holdsEntities()) {
      return all(entity);
    }
    TypeInference typeInference = entity.file().model().typeInference();
    Map<MemberPath, Member> members = new LinkedHashMap<>();
    all(entity).forEach(member -> members.put(member.path(), member));
    if (entity.isInstance()) {
      for (String name : typeInference.savedBy(entity.classDef().name())) {
        MemberPath path = MemberPath.of(name);
        members.putIfAbsent(path, Member.unwritten(path, Blueprints.undeclared(name)));
      }
    }
    return members.values().stream()
        .map(
            each ->
                each.def().isDeclared() ? each : each.withDef(typeInference.infer(entity, each)))
        .toList();
  }
}

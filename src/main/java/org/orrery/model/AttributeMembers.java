package org.orrery.model;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/**
 * Presents the attributes of an entity's own element as members, so that the same code edits
 * attributes and members.
 */
public final class AttributeMembers {
  private static final List<MemberPath> OF_DESCRIPTOR =
      List.of(
          MemberPath.LABEL,
          MemberPath.TYPE,
          MemberPath.CLASS,
          MemberPath.EXTENDS,
          MemberPath.TRANSIENT);

  private AttributeMembers() {}

  /** The attributes that the entity's role gives it, then any others that it has. */
  public static List<Member> all(Entity entity) {
    Dialect dialect = entity.file().format().dialect();
    if (dialect != null) {
      return Stream.ofNullable(dialect.kind(entity))
          .flatMap(kind -> Stream.ofNullable(Members.find(entity, kind.path())))
          .toList();
    }
    Set<MemberPath> paths = new LinkedHashSet<>();
    if (entity.isDescriptor()) {
      paths.addAll(OF_DESCRIPTOR);
    } else if (entity.isPart()) {
      paths.addAll(List.of(entity.namePath(), MemberPath.PARENT, MemberPath.TYPE));
    } else if (entity.role() == Role.WORLD) {
      paths.add(entity.namePath());
    } else if (!entity.file().worlds.isEmpty() && entity.role() == Role.ROOT) {
      paths.add(MemberPath.ACTIVE_WORLD);
    } else if (entity.isInSchema()) {
      SchemaAttributes.names(entity).forEach(name -> paths.add(MemberPath.attribute(name)));
    } else if (entity.isInstance()) {
      paths.add(MemberPath.TYPE);
      if (entity.file().has(Format.Trait.IDS)) {
        paths.add(MemberPath.ID);
      }
    }
    entity.element().attributes().forEach(each -> paths.add(MemberPath.attribute(each.name())));
    if (entity.isInstance()) {
      paths.remove(MemberPath.CLASS);
    }
    return paths.stream().map(path -> member(entity, path)).toList();
  }

  static Member member(Entity entity, MemberPath path) {
    MemberDef def = def(entity, path);
    if (entity.element().attribute(path.xmlName()) != null) {
      return new Member(path, def, List.of(entity.attribute(path)), entity, List.of());
    }
    if (entity.isInSchema()) {
      return new Member(
          path, def, List.of(SchemaAttributes.unwritten(entity, path.xmlName())), null, List.of());
    }
    boolean inherits =
        entity.isDescriptor()
            && (path.equals(MemberPath.CLASS) || path.equals(MemberPath.TRANSIENT));
    String inherited = inherits ? Blueprint.inherited(entity.blueprint().chain(), path) : "";
    return new Member(path, def, List.of(inherited), null, List.of());
  }

  static MemberDef def(Entity entity, MemberPath path) {
    String name = path.xmlName();
    if (entity.isInSchema()) {
      return SchemaAttributes.def(entity, name);
    }
    String key = entity.role() + " " + name;
    return switch (key) {
      case "DESCRIPTOR label" -> plain(name, ValueType.STRING, "What the editor calls it.");
      case "DESCRIPTOR type" -> plain(name, ValueType.INT, "The number that entities name it by.");
      case "DESCRIPTOR class" ->
          plain(name, ValueType.STRING, "The game's class. One with no schema works too.")
              .withChoices(List.copyOf(entity.file().model().schema().classes().keySet()));
      case "DESCRIPTOR extends" ->
          plain(name, ValueType.DESCRIPTOR, "The descriptor whose members this one inherits.");
      case "DESCRIPTOR transient" -> plain(name, ValueType.BOOL, "Its entities are never saved.");
      case "INSTANCE type" ->
          plain(name, ValueType.DESCRIPTOR, "Changing it keeps the id, children and references.");
      case "INSTANCE id" -> plain(name, ValueType.INT, "The number that references use.");
      case "PART name" ->
          plain(name, ValueType.STRING, "What its children call it. They follow a change.");
      case "PART parent" ->
          plain(name, ValueType.STRING, "The part that it is attached to. Only the root has none.");
      case "PART type" ->
          plain(name, ValueType.STRING, "A class, or a descriptor's number.")
              .withChoices(List.copyOf(entity.file().model().schema().classes().keySet()));
      case "WORLD name" -> plain(name, ValueType.STRING, "What the game switches to it by.");
      case "ROOT active_world" ->
          plain(name, ValueType.STRING, "The world that the game starts in.")
              .withChoices(entity.file().worlds().stream().map(Entity::name).toList());
      default -> plain(name, ValueType.STRING, "");
    };
  }

  static MemberDef plain(String name, ValueType type, String doc) {
    return MemberDef.plain(name, type, doc, Set.of(MemberDef.Flag.MUTABLE));
  }
}

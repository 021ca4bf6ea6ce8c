package org.orrery.model;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.xml.Element;

/** Builds and caches the {@link Blueprint}s for one schema. */
public final class Blueprints {
  private static final Map<String, ValueType> ASSET_TYPES_BY_NAME =
      Map.of("mesh", ValueType.MESH, "skybox", ValueType.SKYBOX, "texture", ValueType.IMAGE);

  private final Schema schema;
  private final Map<String, Blueprint> ofClass = new HashMap<>();
  private final Map<ClassDef, Blueprint> ofDialect = new HashMap<>();

  /** The unwritten members of each class and component, which all blueprints share. */
  private final Map<String, Map<MemberPath, Member>> ofClassUnwritten = new HashMap<>();

  private final Map<String, Map<MemberPath, Member>> ofComponentUnwritten = new HashMap<>();
  private final Blueprint bare =
      new Blueprint(
          List.of(),
          new ClassDef("", List.of(), false, null, Map.of(), List.of(), "", false),
          Map.of(),
          List.of());

  Blueprints(Schema schema) {
    this.schema = schema;
  }

  /**
   * The definition of a member that no schema declares. It is a string, except for a few names that
   * the viewport treats as assets in any class.
   */
  public static MemberDef undeclared(String name) {
    ValueType type = ASSET_TYPES_BY_NAME.getOrDefault(name, ValueType.STRING);
    return MemberDef.plain(name, type, "", Set.of(MemberDef.Flag.UNDECLARED));
  }

  Blueprint of(Entity entity) {
    Dialect dialect = entity.file().format().dialect();
    if (dialect != null) {
      return ofDialect.computeIfAbsent(
          dialect.classOf(entity.element()),
          def -> new Blueprint(List.of(), def, unwritten("", def), List.of()));
    }
    if (entity.isDescriptor()) {
      Set<Entity> chain = new LinkedHashSet<>();
      Entity next = entity;
      while (next != null && chain.add(next)) {
        next = next.base();
      }
      List<Entity> ordered = List.copyOf(chain);
      return resolve(ordered, Blueprint.inherited(ordered, MemberPath.CLASS));
    }
    if (!entity.isPlaced()) {
      return bare;
    }
    Entity descriptor = entity.base();
    return descriptor != null
        ? descriptor.blueprint()
        : ofClass.computeIfAbsent(
            entity.attribute(
                entity.isPart() && entity.type() == null ? MemberPath.TYPE : MemberPath.CLASS),
            name -> resolve(List.of(), name));
  }

  private Blueprint resolve(List<Entity> chain, String className) {
    ClassDef classDef = schema.classNamed(className);
    Map<MemberPath, Member> members =
        new LinkedHashMap<>(
            ofClassUnwritten.computeIfAbsent(className, absent -> unwritten("", classDef)));
    Set<String> components = new LinkedHashSet<>();
    for (int i = chain.size() - 1; i >= 0; i--) {
      Entity descriptor = chain.get(i);
      for (Element component : MemberElements.components(descriptor)) {
        String name = MemberElements.classOf(component);
        if (BoolSyntax.isTrue(component.attribute("remove"))) {
          components.remove(name);
          members.keySet().removeIf(path -> !name.isEmpty() && path.component().equals(name));
        } else if (!name.isEmpty() && components.add(name)) {
          members.putAll(
              ofComponentUnwritten.computeIfAbsent(
                  name, absent -> unwritten(name, schema.componentNamed(name))));
        }
      }
      Fields.byPath(descriptor)
          .forEach(
              (path, fields) -> {
                if (path.component().isEmpty() || components.contains(path.component())) {
                  Member inherited = members.get(path);
                  MemberDef def = inherited == null ? undeclared(path.name()) : inherited.def();
                  members.put(path, Member.written(path, def, descriptor, fields, inherited));
                }
              });
    }
    return new Blueprint(chain, classDef, members, components);
  }

  private static Map<MemberPath, Member> unwritten(String component, ClassDef owner) {
    Map<MemberPath, Member> members = new LinkedHashMap<>();
    for (MemberDef def : owner.members().values()) {
      MemberPath path = new MemberPath(component, def.name());
      members.put(path, Member.unwritten(path, def));
    }
    return members;
  }
}

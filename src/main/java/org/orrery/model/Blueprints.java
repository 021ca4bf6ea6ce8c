package org.orrery.model;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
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
      // Resolves the farthest base first, so that each builds on the one before.
      List<Entity> unresolved = basesOf(entity, base -> base.blueprint == null);
      for (int i = unresolved.size() - 1; i > 0; i--) {
        unresolved.get(i).blueprint = ofDescriptor(unresolved.get(i));
      }
      return ofDescriptor(entity);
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

  /** A descriptor, and its bases up to the first that repeats or fails a test. */
  private static List<Entity> basesOf(Entity descriptor, Predicate<Entity> test) {
    Set<Entity> chain = new LinkedHashSet<>(List.of(descriptor));
    Entity next = descriptor.base();
    while (next != null && test.test(next) && chain.add(next)) {
      next = next.base();
    }
    return List.copyOf(chain);
  }

  private Blueprint ofDescriptor(Entity descriptor) {
    Blueprint base = descriptor.base() == null ? null : descriptor.base().blueprint;
    String className = descriptor.attribute(MemberPath.CLASS);
    if (base == null
        || base.loops()
        || !(className.isEmpty() || className.equals(base.className))) {
      List<Entity> chain = basesOf(descriptor, each -> true);
      return resolve(chain, Blueprint.inherited(chain, MemberPath.CLASS));
    }
    Map<MemberPath, Member> members = new LinkedHashMap<>();
    base.members().forEach(member -> members.put(member.path(), member));
    Set<String> components = new LinkedHashSet<>(base.components());
    apply(descriptor, members, components);
    return new Blueprint(
        new DescriptorChain(descriptor, base.chain()), base, base.classDef(), members, components);
  }

  private Blueprint resolve(List<Entity> chain, String className) {
    ClassDef classDef = schema.classNamed(className);
    Map<MemberPath, Member> members =
        new LinkedHashMap<>(
            ofClassUnwritten.computeIfAbsent(className, absent -> unwritten("", classDef)));
    Set<String> components = new LinkedHashSet<>();
    for (int i = chain.size() - 1; i >= 0; i--) {
      apply(chain.get(i), members, components);
    }
    return new Blueprint(chain, classDef, members, components);
  }

  /** Adds what a descriptor writes to what it inherits. */
  private void apply(Entity descriptor, Map<MemberPath, Member> members, Set<String> components) {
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

  private static Map<MemberPath, Member> unwritten(String component, ClassDef owner) {
    Map<MemberPath, Member> members = new LinkedHashMap<>();
    for (MemberDef def : owner.members().values()) {
      MemberPath path = new MemberPath(component, def.name());
      members.put(path, Member.unwritten(path, def));
    }
    return members;
  }
}

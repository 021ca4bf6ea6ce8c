package org.orrery.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.NameChain;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;

/**
 * What a name may mean according to the schema, whichever entities exist.
 *
 * @param parts the components or records whose members are tried first
 * @param classes the classes that the entity may have, or none if this place is not an entity
 * @param axes the number of axes, if this place is a vector
 * @param hasAction whether {@code sender} and {@code value} are those of an action
 */
public record SchemaScope(
    Schema schema, List<ClassDef> parts, List<ClassDef> classes, int axes, boolean hasAction) {
  static final String SENDER = "sender";
  private static final List<String> ACTION_NAMES = List.of(SENDER, "value");

  /** The attributes of an entity that an expression can read. */
  static final List<String> ATTRIBUTES = List.of("label", "type", "class", "extends", "id");

  /**
   * The meaning of one step.
   *
   * @param members the members that it may name, which are none for a component, an attribute or an
   *     axis
   * @param next the place that it leads to
   */
  public record Meaning(
      Map<ClassMember, MemberDef> members, boolean isComponent, SchemaScope next) {}

  private SchemaScope(Schema schema, List<ClassDef> parts, List<ClassDef> classes, int axes) {
    this(schema, parts, classes, axes, false);
  }

  /**
   * The scope of the conditions that a member holds. A component's members need its name in front.
   */
  public static SchemaScope ofCondition(Schema schema, ClassMember member) {
    return new SchemaScope(
        schema, List.of(), of(schema, member.component() ? "" : member.owner()).classes, 0, true);
  }

  /** The names here that belong to an action. They hide the entity's members. */
  public List<String> actionNames() {
    return hasAction ? ACTION_NAMES : List.of();
  }

  /** Whether a chain starts at the action, and not at the entity itself. */
  public boolean startsAtAction(NameChain chain) {
    return !chain.steps().isEmpty() && actionNames().contains(chain.steps().get(0).name());
  }

  /**
   * The steps of a chain that are read from an entity: those after {@code sender}, and none after
   * {@code value}.
   */
  public NameChain fromEntity(NameChain chain) {
    List<NameChain.Step> steps = chain.steps();
    return !startsAtAction(chain)
        ? chain
        : new NameChain(
            steps.get(0).name().equals(SENDER) ? steps.subList(1, steps.size()) : List.of());
  }

  /** The scope in which no name means anything. */
  static SchemaScope empty(Schema schema) {
    return new SchemaScope(schema, List.of(), List.of(), 0);
  }

  /**
   * The scope of the entities of a class and its subclasses, or of those that have a component. Any
   * other name gives the scope of all entities.
   */
  public static SchemaScope of(Schema schema, String name) {
    boolean isClass = schema.classes().containsKey(name);
    return new SchemaScope(
        schema,
        isClass ? List.of() : Stream.ofNullable(schema.components().get(name)).toList(),
        schema.classes().values().stream().filter(each -> !isClass || each.isA(name)).toList(),
        0);
  }

  /** The scope of a derived member's formula. */
  public static SchemaScope of(Schema schema, ClassMember member) {
    ClassDef owner = schema.named(member.owner(), member.component());
    return member.component()
        ? new SchemaScope(schema, List.of(owner), List.copyOf(schema.classes().values()), 0)
        : new SchemaScope(schema, List.of(), List.of(owner), 0);
  }

  /** The meaning of each step, up to the first that has none. */
  public List<Meaning> resolve(NameChain chain) {
    List<Meaning> meanings = new ArrayList<>();
    SchemaScope at = this;
    for (NameChain.Step step : chain.steps()) {
      Meaning meaning = at.meaningOf(step);
      if (meaning == null) {
        break;
      }
      meanings.add(meaning);
      at = meaning.next();
    }
    return meanings;
  }

  private @Nullable Meaning meaningOf(NameChain.Step step) {
    if (actionNames().contains(step.name())) {
      return new Meaning(
          Map.of(),
          false,
          step.name().equals(SENDER)
              ? of(schema, "")
              : new SchemaScope(schema, List.of(), List.of(), 3));
    }
    Map<ClassMember, MemberDef> members = membersIn(parts, true, step);
    members = members.isEmpty() ? membersIn(classes, false, step) : members;
    if (!members.isEmpty()) {
      return new Meaning(members, false, after(members.values()));
    }
    List<ClassDef> components =
        classes.isEmpty()
            ? List.of()
            : schema.components().values().stream()
                .filter(each -> step.spells(each.name()))
                .toList();
    if (!components.isEmpty()) {
      return new Meaning(Map.of(), true, new SchemaScope(schema, components, List.of(), 0));
    }
    return others().noneMatch(step::spells)
        ? null
        : new Meaning(
            Map.of(), false, step.name().equals("extends") ? of(schema, "") : empty(schema));
  }

  private static Map<ClassMember, MemberDef> membersIn(
      List<ClassDef> owners, boolean component, NameChain.Step step) {
    Map<ClassMember, MemberDef> found = new LinkedHashMap<>();
    for (ClassDef owner : owners) {
      Optional.ofNullable(owner.members().get(step.name()))
          .or(
              () ->
                  step.name().indexOf('_') < 0
                      ? Optional.empty()
                      : owner.members().values().stream()
                          .filter(def -> step.spells(def.name()))
                          .findFirst())
          .ifPresent(def -> found.put(new ClassMember(owner.name(), component, def.name()), def));
    }
    return found;
  }

  private SchemaScope after(Collection<MemberDef> defs) {
    return new SchemaScope(
        schema,
        defs.stream()
            .filter(MemberDef::isRecord)
            .map(MemberDef::targetClass)
            .distinct()
            .map(schema::recordNamed)
            .toList(),
        defs.stream()
            .filter(def -> def.type() == ValueType.DESCRIPTOR || def.type() == ValueType.ENTITY)
            .map(MemberDef::targetClass)
            .distinct()
            .flatMap(name -> of(schema, name).classes.stream())
            .toList(),
        defs.stream()
            .mapToInt(
                def -> def.type() == ValueType.VEC3 ? 3 : def.type() == ValueType.VEC2 ? 2 : 0)
            .max()
            .orElse(0));
  }

  private Stream<String> others() {
    return classes.isEmpty() ? Member.AXES.stream().limit(axes) : ATTRIBUTES.stream();
  }

  /** The names that have a meaning here. */
  Stream<String> names() {
    return Stream.of(
            Stream.concat(parts.stream(), classes.stream())
                .flatMap(owner -> owner.members().keySet().stream()),
            classes.isEmpty() ? Stream.<String>empty() : schema.components().keySet().stream(),
            others())
        .flatMap(names -> names);
  }
}

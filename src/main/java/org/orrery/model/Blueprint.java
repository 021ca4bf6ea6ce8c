package org.orrery.model;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;

/**
 * A descriptor with its inheritance and the schema's defaults resolved, shared by its instances. It
 * is immutable, so it can be a cache key.
 */
public final class Blueprint {
  /** The members that say where an entity is, whether it is active, and what parts it has. */
  private static final Set<MemberPath> PLACING =
      Set.of(
          MemberPath.POSITION,
          MemberPath.ROTATION,
          MemberPath.SCALE,
          MemberPath.VISIBLE,
          MemberPath.SKYBOX,
          MemberPath.ACTIVE_SYSTEM,
          MemberPath.GROUP);

  private final List<Entity> chain;
  private final String label;
  private final boolean isTransient;

  /** The class as the nearest descriptor that has one writes it. */
  final String className;

  private final boolean loops;
  private final ClassDef classDef;
  private final Map<MemberPath, Member> members;
  private final List<String> components;
  private final List<MemberPath> references;
  private final List<MemberPath> required;
  private final List<MemberPath> records;
  private final List<MemberPath> derived;

  Blueprint(
      List<Entity> chain,
      ClassDef classDef,
      Map<MemberPath, Member> members,
      Collection<String> components) {
    this(chain, null, classDef, members, components);
  }

  /** {@code base} is the blueprint of the rest of the chain, if that is known. */
  Blueprint(
      List<Entity> chain,
      @Nullable Blueprint base,
      ClassDef classDef,
      Map<MemberPath, Member> members,
      Collection<String> components) {
    this.chain = chain;
    label = chain.isEmpty() ? "" : chain.get(0).name();
    String ownTransient =
        inherited(base == null ? chain : List.of(chain.get(0)), MemberPath.TRANSIENT);
    isTransient =
        (base != null && ownTransient.isEmpty())
            ? base.isTransient
            : BoolSyntax.isTrue(ownTransient);
    className = base == null ? inherited(chain, MemberPath.CLASS) : base.className;
    loops = base == null && !chain.isEmpty() && chain.get(chain.size() - 1).base() != null;
    this.classDef = classDef;
    this.members = members;
    this.components = List.copyOf(components);
    references = paths(def -> def.type() == ValueType.ENTITY);
    required = paths(MemberDef::isRequired);
    records = paths(MemberDef::isRecord);
    derived = paths(MemberDef::isDerived);
  }

  private List<MemberPath> paths(Predicate<MemberDef> test) {
    return members.values().stream()
        .filter(each -> test.test(each.def()))
        .map(Member::path)
        .toList();
  }

  /** The descriptor, then those that it extends. Empty where no library defines the type. */
  public List<Entity> chain() {
    return chain;
  }

  /** Whether following {@code extends} leads round in a circle. */
  public boolean loops() {
    return loops;
  }

  public ClassDef classDef() {
    return classDef;
  }

  public @Nullable Member member(MemberPath path) {
    return members.get(path);
  }

  /** The declared members in the schema's order, and whatever else the descriptors write. */
  public Collection<Member> members() {
    return Collections.unmodifiableCollection(members.values());
  }

  public List<String> components() {
    return components;
  }

  /** The members that refer to entities. */
  public List<MemberPath> references() {
    return references;
  }

  /** The members that are records, or lists of them. */
  public List<MemberPath> records() {
    return records;
  }

  public List<MemberPath> derived() {
    return derived;
  }

  public List<MemberPath> required() {
    return required;
  }

  /** Whether instances are never saved. */
  public boolean isTransient() {
    return isTransient;
  }

  /**
   * Whether this blueprint differs from an earlier one only in plain values, and in components that
   * have only such values. Such a difference may change how an instance looks, but it affects no
   * index, rule result or placement, unless the instance itself writes one of the {@link
   * #componentsNotShared}.
   */
  boolean onlyRestyles(Blueprint was, Schema schema) {
    Set<String> changed = componentsNotShared(was);
    return !chain.isEmpty()
        && !was.chain.isEmpty()
        && label.equals(was.label)
        && isTransient == was.isTransient
        && classDef.equals(was.classDef)
        && components.stream()
            .filter(was.components::contains)
            .toList()
            .equals(was.components.stream().filter(components::contains).toList())
        && changed.stream().allMatch(name -> isPlain(name, schema))
        && Stream.concat(members.keySet().stream(), was.members.keySet().stream())
            .filter(path -> !changed.contains(path.component()))
            .allMatch(path -> onlyRestyles(path, was.member(path), member(path)));
  }

  /** The components that only one of two blueprints has. */
  Set<String> componentsNotShared(Blueprint other) {
    return Stream.concat(components.stream(), other.components.stream())
        .filter(name -> components.contains(name) != other.components.contains(name))
        .collect(Collectors.toSet());
  }

  /**
   * Whether a component asks nothing of an instance: no reference, required value, formula or rule.
   */
  private static boolean isPlain(String name, Schema schema) {
    ClassDef component = schema.components().get(name);
    return component != null
        && schema.rules().stream()
            .noneMatch(
                rule ->
                    !rule.className().equals(Schema.BASE_CLASS) && component.isA(rule.className()))
        && component.members().values().stream()
            .noneMatch(
                def ->
                    def.type() == ValueType.ENTITY
                        || def.type() == ValueType.SEQUENCE
                        || def.isRecord()
                        || def.isDerived()
                        || (def.isRequired() && def.isMutable()));
  }

  /**
   * The members that may differ between two blueprints. A derived member and a sky always count, as
   * a blueprint holds neither the result of a formula nor the layout of a sky.
   */
  Set<MemberPath> membersNotShared(Blueprint other) {
    return Stream.concat(members.keySet().stream(), other.members.keySet().stream())
        .filter(
            path ->
                path.equals(MemberPath.SKYBOX)
                    || derived.contains(path)
                    || !Objects.equals(member(path), other.member(path)))
        .collect(Collectors.toSet());
  }

  private static boolean onlyRestyles(MemberPath path, @Nullable Member was, @Nullable Member now) {
    if (was == null || now == null) {
      return !PLACING.contains(path) && !requireNonNullElse(was, now).def().isDeclared();
    }
    MemberDef def = now.def();
    // An instance's own sequence is checked against the mesh, and a default may be copied from
    // another member, so both can depend on any value.
    if (!def.equals(was.def())
        || (def.isMutable() && def.type() == ValueType.SEQUENCE)
        || (!def.defaultFrom().isEmpty() && (def.isRequired() || def.type() == ValueType.ENTITY))) {
      return false;
    }
    return (was.values().equals(now.values()) && was.writer() == now.writer())
        || !(PLACING.contains(path)
            || def.type() == ValueType.ENTITY
            // A Relay's "to" decides whether each instance needs a target.
            || (path.name().equals("to") && def.type() == ValueType.ENUM)
            || def.isRecord()
            || def.isList()
            || (def.isRequired() && def.isMutable()));
  }

  /** The attribute's value on the first descriptor of the chain that has it, or an empty string. */
  static String inherited(List<Entity> chain, MemberPath attribute) {
    for (Entity descriptor : chain) {
      if (!descriptor.attribute(attribute).isEmpty()) {
        return descriptor.attribute(attribute);
      }
    }
    return "";
  }
}

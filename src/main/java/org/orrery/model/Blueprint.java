package org.orrery.model;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ClassDef;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;

/**
 * A descriptor with its inheritance and the schema's defaults resolved, shared by its instances. It
 * is replaced, never changed, so it can key a cache.
 */
public final class Blueprint {
  private final List<Entity> chain;
  private final ClassDef classDef;
  private final Map<MemberPath, Member> members;
  private final List<String> components;
  private final List<MemberPath> references;
  private final List<MemberPath> required;

  Blueprint(
      List<Entity> chain,
      ClassDef classDef,
      Map<MemberPath, Member> members,
      Collection<String> components) {
    this.chain = chain;
    this.classDef = classDef;
    this.members = members;
    this.components = List.copyOf(components);
    references = paths(def -> def.type() == ValueType.ENTITY);
    required = paths(MemberDef::isRequired);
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

  public List<MemberPath> required() {
    return required;
  }

  /** Whether instances are never saved. */
  public boolean isTransient() {
    return BoolSyntax.isTrue(inherited(chain, MemberPath.TRANSIENT));
  }

  /** An attribute of the nearest descriptor that has it. */
  static String inherited(List<Entity> chain, MemberPath attribute) {
    for (Entity descriptor : chain) {
      if (!descriptor.attribute(attribute).isEmpty()) {
        return descriptor.attribute(attribute);
      }
    }
    return "";
  }
}

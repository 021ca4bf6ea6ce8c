package org.orrery.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;

/**
 * A member of a class, component or record, and of all that extend it. No schema need declare it.
 *
 * @param component whether the owner is a component or a record, and not a class
 */
public record ClassMember(String owner, boolean component, String name) {
  /** The member that an entity has at a path. */
  public static ClassMember of(Entity entity, MemberPath path) {
    if (Records.isInRecord(entity, path)) {
      return new ClassMember(Records.owner(entity, path).name(), true, path.name());
    }
    boolean component = !path.component().isEmpty();
    return new ClassMember(
        component ? path.component() : entity.classDef().name(), component, path.name());
  }

  /** The member that a schema declaration declares, or null if the entity declares no member. */
  public static @Nullable ClassMember declaredBy(Entity declaration) {
    Entity holder = declaration.parent();
    return holder == null
            || declaration.role() != Role.DECLARATION
            || !declaration.element().is("member")
        ? null
        : new ClassMember(holder.name(), !holder.element().is("class"), declaration.name());
  }

  public @Nullable MemberDef def(Schema schema) {
    return schema.named(owner, component).members().get(name);
  }

  /** The member of this name in the highest ancestor class that has it. */
  public ClassMember first(Schema schema) {
    return ancestors(schema)
        .filter(each -> each.def(schema) != null)
        .reduce(this, (lower, higher) -> higher);
  }

  /** The schema declaration from which the owner gets this member, or null if there is none. */
  public @Nullable Entity declaration(ProjectModel model) {
    List<Entity> all = declarations(model);
    return ancestors(model.schema())
        .flatMap(
            each ->
                all.stream()
                    .filter(one -> each.equals(declaredBy(one)))
                    .reduce((earlier, later) -> later)
                    .stream())
        .findFirst()
        .orElse(null);
  }

  /** Every declaration of this name, in any class or component. */
  public List<Entity> declarations(ProjectModel model) {
    return model
        .declarations()
        .filter(each -> each.element().is("member") && each.name().equals(name))
        .toList();
  }

  private Stream<ClassMember> ancestors(Schema schema) {
    return schema.named(owner, component).lineage().stream()
        .map(each -> new ClassMember(each, component, name));
  }

  /** Whether another member is this one, either in the same owner or inherited by a subclass. */
  public boolean covers(ClassMember other, Schema schema) {
    return other.ancestors(schema).anyMatch(this::equals);
  }

  /**
   * The paths at which an entity has this member: none, one, or one for each matching component or
   * record.
   */
  public List<MemberPath> pathsIn(Entity entity) {
    if (!component) {
      return entity.classDef().lineage().contains(owner) ? List.of(MemberPath.of(name)) : List.of();
    }
    Schema schema = entity.file().model().schema();
    if (schema.records().containsKey(owner)) {
      return Stream.concat(
              entity.blueprint().records().stream()
                  .flatMap(path -> Stream.ofNullable(Members.find(entity, path))),
              Records.allInside(entity).stream())
          .filter(
              each ->
                  each.def().isRecord()
                      && schema.recordNamed(each.def().targetClass()).lineage().contains(owner))
          .flatMap(
              each ->
                  Arrays.stream(Records.indexesOf(each))
                      .mapToObj(index -> each.path().child(index, name)))
          .toList();
    }
    return Stream.concat(
            entity.blueprint().components().stream(),
            MemberElements.components(entity).stream().map(MemberElements::classOf))
        .distinct()
        .filter(each -> schema.componentNamed(each).lineage().contains(owner))
        .map(each -> new MemberPath(each, name))
        .toList();
  }

  @Override
  public String toString() {
    return owner + "." + name;
  }
}

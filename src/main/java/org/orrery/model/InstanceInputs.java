package org.orrery.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.orrery.expression.Expression;
import org.orrery.expression.NameChain;
import org.orrery.schema.MemberDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;

/**
 * What can make an expression's result for an instance differ from the result for its descriptor.
 * Most instances write none of it, and so share their descriptor's result.
 *
 * @param members the members that the expression reads and that an instance may write
 * @param always whether it reads an id or follows a reference to an entity, which differ for each
 *     instance
 */
record InstanceInputs(Set<MemberPath> members, boolean always) {
  private record Pending(Expression expression, String component) {}

  static InstanceInputs of(Entity descriptor, Expression expression, String component) {
    ProjectModel model = descriptor.file().model();
    Set<MemberPath> members = new HashSet<>();
    Set<MemberPath> derived = new HashSet<>();
    boolean always = false;
    Deque<Pending> todo = new ArrayDeque<>(List.of(new Pending(expression, component)));
    while (!todo.isEmpty()) {
      Pending next = todo.pop();
      for (NameChain chain : next.expression().chains()) {
        MemberPath path = headOf(chain, descriptor.blueprint(), next.component());
        Member member = descriptor.blueprint().member(path);
        MemberDef def = member == null ? Blueprints.undeclared(path.name()) : member.def();
        if (def.isDerived() && derived.add(path)) {
          Optional.ofNullable(model.formulas().schema().formulaOf(ClassMember.of(descriptor, path)))
              .ifPresent(formula -> todo.push(new Pending(formula, path.component())));
        }
        always |=
            def.type() == ValueType.ENTITY
                || (member == null && path.name().equals("id"))
                || (def.isRecord() && mayLeadToEntity(chain, model.schema()));
        if (def.isMutable()
            || (!def.isDeclared() && !SchemaScope.ATTRIBUTES.contains(path.name()))) {
          members.add(path);
        }
      }
    }
    return new InstanceInputs(members, always);
  }

  /** The entity's own member with which a chain starts. */
  private static MemberPath headOf(NameChain chain, Blueprint blueprint, String component) {
    NameChain.Step first = chain.steps().get(0);
    NameChain.Step second = chain.steps().get(Math.min(1, chain.steps().size() - 1));
    return Stream.<Predicate<MemberPath>>of(
            path -> path.component().equals(component) && first.spells(path.name()),
            path -> path.component().isEmpty() && first.spells(path.name()),
            path -> first.spells(path.component()) && second.spells(path.name()))
        .flatMap(fits -> blueprint.members().stream().map(Member::path).filter(fits).limit(1))
        .findFirst()
        .orElse(
            blueprint.components().contains(first.name())
                ? new MemberPath(first.name(), second.name())
                : MemberPath.of(first.name()));
  }

  private static boolean mayLeadToEntity(NameChain chain, Schema schema) {
    return schema.records().values().stream()
        .flatMap(record -> record.members().values().stream())
        .anyMatch(
            def ->
                def.type() == ValueType.ENTITY
                    && chain.steps().stream().anyMatch(step -> step.spells(def.name())));
  }

  boolean affect(Entity instance) {
    for (MemberPath path : members) {
      if (Fields.isWritten(instance, path)) {
        return true;
      }
    }
    return always;
  }
}

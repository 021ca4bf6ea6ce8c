package org.orrery.model;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.Decimals;
import org.orrery.expression.NameChain;
import org.orrery.expression.Scope;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;

/** The cursors for entities whose values are members: descriptors, instances, parts and nodes. */
final class MemberCursors {
  private MemberCursors() {}

  /** An entity, or one of its components if the name is not empty. */
  record Holder(EntityScope scope, Entity entity, String component) implements ValueCursor {
    @Override
    public @Nullable ValueCursor child(NameChain.Step step) {
      ValueCursor member = member(new MemberPath(component, step.name()));
      if (member == null && component.isEmpty()) {
        member =
            entity.blueprint().components().contains(step.name())
                ? new Holder(scope, entity, step.name())
                : attribute(step.name());
      }
      // Only a name with an underscore can stand for another, and only a node has components that
      // its blueprint lacks.
      return member != null || (step.name().indexOf('_') < 0 && entity.role() != Role.NODE)
          ? member
          : search(step);
    }

    private @Nullable ValueCursor search(NameChain.Step step) {
      return paths()
          .filter(path -> step.spells(nameOf(path)))
          .findFirst()
          .map(
              path ->
                  path.component().equals(component)
                      ? member(path)
                      : new Holder(scope, entity, path.component()))
          .orElse(null);
    }

    private Stream<MemberPath> paths() {
      return Stream.concat(
              entity.blueprint().members().stream().map(Member::path),
              entity.isDescriptor() ? Stream.empty() : Fields.paths(entity).stream())
          .filter(path -> component.isEmpty() || path.component().equals(component));
    }

    private String nameOf(MemberPath path) {
      return path.component().equals(component) ? path.xmlName() : path.component();
    }

    private @Nullable ValueCursor member(MemberPath path) {
      Member member = Members.find(entity, path);
      return member == null ? null : of(scope, entity, member);
    }

    /** An instance has the label of its descriptor. */
    private @Nullable ValueCursor attribute(String name) {
      Entity descriptor = entity.isDescriptor() ? entity : entity.base();
      return switch (name) {
        case "class" -> new Constant(entity.classDef().name());
        case "label" -> new Constant(descriptor == null ? null : descriptor.name());
        case "name" -> new Constant(entity.name());
        case "type", "id" ->
            new Constant(
                entity.attribute(MemberPath.attribute(name)).isEmpty()
                    ? null
                    : ValueCursor.inferred(entity.attribute(MemberPath.attribute(name))));
        case "extends" ->
            descriptor == null
                ? null
                : new Scalar(
                    scope,
                    entity,
                    Members.def(descriptor, MemberPath.EXTENDS),
                    descriptor.attribute(MemberPath.EXTENDS));
        default -> null;
      };
    }

    @Override
    public Object value() {
      return Scope.PRESENT;
    }

    @Override
    public Stream<String> names() {
      return Stream.concat(
          paths().map(this::nameOf),
          component.isEmpty()
              ? Stream.concat(
                  entity.blueprint().components().stream(), SchemaScope.ATTRIBUTES.stream())
              : Stream.empty());
    }
  }

  static ValueCursor of(EntityScope scope, Entity entity, Member member) {
    scope.noteMember(entity, member);
    if (!member.isList()) {
      return item(scope, entity, member, 0);
    }
    return new ValueCursor.Several(
        IntStream.range(0, member.values().size())
            .mapToObj(i -> item(scope, entity, member, i))
            .toList());
  }

  private static ValueCursor item(EntityScope scope, Entity entity, Member member, int index) {
    if (member.def().isRecord()) {
      return new InRecord(scope, entity, member, member.def().isList() ? index + 1 : 0);
    }
    return index < member.values().size()
        ? new Scalar(scope, entity, member.def(), member.values().get(index))
        : new ValueCursor.Constant(null);
  }

  private record InRecord(EntityScope scope, Entity entity, Member record, int item)
      implements ValueCursor {
    @Override
    public @Nullable ValueCursor child(NameChain.Step step) {
      return Records.membersOf(entity, record, item).stream()
          .filter(inner -> step.spells(inner.path().name()))
          .findFirst()
          .map(inner -> of(scope, entity, inner))
          .orElse(null);
    }

    @Override
    public Object value() {
      return Scope.PRESENT;
    }

    @Override
    public Stream<String> names() {
      return Records.membersOf(entity, record, item).stream().map(inner -> inner.path().name());
    }
  }

  /** One value. A reference reads as its target's name, and leads on to the target's members. */
  private record Scalar(EntityScope scope, Entity entity, MemberDef def, String text)
      implements ValueCursor {
    private @Nullable Entity target() {
      TypeId type = def.type() == ValueType.DESCRIPTOR ? TypeId.parse(text) : null;
      if (type != null) {
        return scope.descriptor(type);
      }
      return def.type() == ValueType.ENTITY && entity.isInstance() && !text.isEmpty()
          ? References.resolve(entity, text).target()
          : null;
    }

    @Override
    public @Nullable ValueCursor child(NameChain.Step step) {
      Entity target = target();
      return target != null ? scope.enter(target).child(step) : TreeCursor.axis(text, step);
    }

    @Override
    public @Nullable Object value() {
      if (!def.isDeclared()) {
        return ValueCursor.inferred(text);
      }
      Entity target = target();
      if (target != null) {
        scope.enter(target);
        return target.title();
      }
      // A value that is not of its type has its own problem, and counts as missing here.
      return switch (def.type()) {
        case INT, FLOAT -> Decimals.parse(text);
        case BOOL -> def.expected(text) == null ? BoolSyntax.isTrue(text) : null;
        case DESCRIPTOR -> null;
        case ENTITY -> text.isEmpty() ? null : text;
        default -> def.type().syntax().display(text);
      };
    }

    @Override
    public Stream<String> names() {
      Entity target = target();
      return target != null ? scope.enter(target).names() : TreeCursor.axes(text);
    }
  }
}

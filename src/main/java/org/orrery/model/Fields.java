package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;

/** Reads the members of an entity whose file has a {@link Dialect}. */
public final class Fields {
  private Fields() {}

  public static Dialect dialect(Entity entity) {
    return requireNonNull(entity.file().format().dialect());
  }

  private static Map<MemberPath, List<Field>> byPath(Entity entity) {
    if (entity.fields == null) {
      Map<MemberPath, List<Field>> all = new LinkedHashMap<>();
      dialect(entity)
          .fields(entity)
          .forEach(
              field -> all.computeIfAbsent(field.path(), absent -> new ArrayList<>(1)).add(field));
      entity.fields = all;
    }
    return entity.fields;
  }

  /** The members that the entity writes, in document order. */
  public static Set<MemberPath> paths(Entity entity) {
    return Collections.unmodifiableSet(byPath(entity).keySet());
  }

  /** The fields that hold a member: one, several for a list, or none. */
  public static List<Field> of(Entity entity, MemberPath path) {
    Field kind = dialect(entity).kind(entity);
    return kind != null && kind.path().equals(path)
        ? List.of(kind)
        : byPath(entity).getOrDefault(dialect(entity).resolve(entity, path), List.of());
  }

  /** The entity's fields, such that over a whole file each value is listed once. */
  public static List<Field> listed(Entity entity) {
    Dialect dialect = dialect(entity);
    return entity.isValue()
        ? List.of()
        : dialect.fields(entity).stream()
            .filter(
                field ->
                    field.path().component().isEmpty() || Entity.around(field.element()) == entity)
            .toList();
  }

  public static MemberDef def(Entity entity, Field field) {
    return dialect(entity).def(entity, field.path(), field);
  }

  static MemberDef def(Entity entity, MemberPath path) {
    List<Field> own = of(entity, path);
    return own.isEmpty()
        ? dialect(entity).def(entity, dialect(entity).resolve(entity, path), null)
        : def(entity, own.get(0));
  }

  static @Nullable Member find(Entity entity, MemberPath path) {
    List<Field> own = of(entity, path);
    if (own.isEmpty()) {
      return entity.blueprint().member(dialect(entity).resolve(entity, path));
    }
    MemberDef def = def(entity, own.get(0));
    List<Field> counted = def.isDeclared() ? own.subList(0, 1) : own;
    return new Member(
        own.get(0).path(),
        def,
        counted.stream().map(Field::value).toList(),
        entity,
        counted.stream().filter(Field::hasOwnElement).map(Field::element).toList());
  }

  /** What it writes, then what its class has and it leaves out. */
  static List<Member> all(Entity entity) {
    List<MemberPath> paths = new ArrayList<>(paths(entity));
    int own = (int) paths.stream().takeWhile(path -> path.component().isEmpty()).count();
    paths.addAll(
        own,
        entity.blueprint().members().stream()
            .map(Member::path)
            .filter(path -> of(entity, path).isEmpty())
            .toList());
    return paths.stream().map(path -> requireNonNull(find(entity, path))).toList();
  }

  /**
   * The member that a typed name means, such as {@code mesh}, {@code Material1.Texture1} or {@code
   * text}.
   */
  public static MemberPath pathOf(Entity entity, String typed) {
    List<MemberPath> known =
        Stream.concat(
                paths(entity).stream(),
                Stream.ofNullable(dialect(entity).kind(entity)).map(Field::path))
            .toList();
    Stream<Predicate<MemberPath>> readings =
        Stream.of(
            path -> !path.isAttribute() && path.toString().equals(typed),
            path -> path.toString().equals(typed),
            path -> path.name().equals("(" + typed + ")") && path.component().isEmpty());
    return readings
        .flatMap(reading -> known.stream().filter(reading))
        .findFirst()
        .orElseGet(() -> dialect(entity).resolve(entity, MemberPath.parse(typed)));
  }
}

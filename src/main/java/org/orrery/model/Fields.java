package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.orrery.expression.NameChain;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/** Finds the {@link Field}s that hold an entity's own values, in a file of any kind. */
public final class Fields {
  private Fields() {}

  public static MemberCodec codec(Entity entity) {
    return entity.file().format().codec();
  }

  public static Dialect dialect(Entity entity) {
    return requireNonNull(entity.file().format().dialect());
  }

  /**
   * The entity's own fields by member, in document order. A record is one field here, and a list's
   * {@link ListMarker}s are included.
   */
  public static Map<MemberPath, List<Field>> byPath(Entity entity) {
    Map<MemberPath, List<Field>> all = new LinkedHashMap<>();
    codec(entity)
        .forEach(
            entity,
            field -> all.computeIfAbsent(field.path(), absent -> new ArrayList<>(1)).add(field));
    return all;
  }

  /** The members that the entity writes, in document order. */
  public static Set<MemberPath> paths(Entity entity) {
    Set<MemberPath> paths = new LinkedHashSet<>();
    codec(entity).forEach(entity, field -> paths.add(field.path()));
    return paths;
  }

  /** The entity's own fields for a member, with any {@link ListMarker}s: one, several or none. */
  public static List<Field> of(Entity entity, MemberPath path) {
    MemberCodec codec = codec(entity);
    return Records.isInRecord(entity, path)
        ? Records.ownFields(entity, path)
        : codec.find(entity, codec.resolve(entity, path));
  }

  public static boolean isWritten(Entity entity, MemberPath path) {
    return !of(entity, path).isEmpty();
  }

  /**
   * The elements of the fields that {@link #of} returns. For a value in an attribute, that is the
   * element that has the attribute.
   */
  public static List<Element> elementsOf(Entity entity, MemberPath path) {
    return of(entity, path).stream().map(Field::element).toList();
  }

  /**
   * Visits each value in the entity's own XML, with its type. A record comes before the values
   * inside it. Over all the entities of a file, each value is visited once.
   */
  public static void forEach(Entity entity, BiConsumer<Field, MemberDef> visitor) {
    MemberCodec codec = codec(entity);
    Consumer<Field> typed =
        field -> {
          MemberDef def = codec.def(entity, field.path(), field);
          if (ListMarker.of(field, def) == null) {
            visitor.accept(field, def);
          }
        };
    if (entity.role() == Role.ELEMENT) {
      listed(entity).forEach(typed);
    } else {
      codec.forEach(entity, typed);
    }
    for (MemberPath record : entity.blueprint().records()) {
      if (isWritten(entity, record)) {
        for (Member inner : Records.allInside(entity, record)) {
          inner.fields().stream()
              .filter(field -> field.origin() == entity)
              .forEach(field -> visitor.accept(field, inner.def()));
        }
      }
    }
  }

  /** The fields that {@link #forEach} visits. */
  public static List<Field> listed(Entity entity) {
    List<Field> fields = new ArrayList<>();
    if (entity.role() != Role.ELEMENT) {
      forEach(entity, (field, def) -> fields.add(field));
    } else if (!entity.isValue()) {
      // A plain element's members include its descendants' values. Leave those out, because each
      // descendant lists its own.
      codec(entity).forEach(entity, fields::add);
      fields.removeIf(field -> !field.path().component().isEmpty());
    }
    return fields;
  }

  /**
   * Parses a member name that the user typed, such as {@code mesh}, {@code Material1.Texture1} or
   * {@code Loot.drops[2].weight}.
   */
  public static MemberPath pathOf(Entity entity, String typed) {
    return codec(entity).parse(entity, typed);
  }

  /**
   * Like {@link #pathOf}, where a member that the entity has may also be spelled as in an
   * expression: {@code max_hp} for {@code max-hp}.
   */
  public static MemberPath pathOfAnySpelling(Entity entity, String typed) {
    MemberPath literal = pathOf(entity, typed);
    if (typed.indexOf('_') < 0 || Members.find(entity, literal) != null) {
      return literal;
    }
    return Members.all(entity).stream()
        .map(member -> member.path().toString())
        .filter(path -> NameChain.isSpelledAtStart(typed + ".", path + "."))
        .map(path -> pathOf(entity, path.substring(0, typed.length())))
        .findFirst()
        .orElse(literal);
  }
}

package org.orrery.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;

/** A member's effective value as a tree of any depth: a scalar, a list or a record. */
public sealed interface Value {

  /**
   * A single value.
   *
   * @param field its location, or null if nothing writes it
   * @param origin the entity or descriptor that writes it, or null for a schema's default
   */
  record Scalar(MemberDef def, String text, @Nullable Field field, @Nullable Entity origin)
      implements Value {}

  /** The items of a list. */
  record Items(List<Value> items) implements Value {}

  /**
   * A record's members by name, the declared ones first.
   *
   * @param origin the nearest entity or descriptor that writes the record, or null if none does
   */
  record Composite(Map<String, Value> members, @Nullable Entity origin) implements Value {}

  static Value of(Entity entity, Member member) {
    return member.isList()
        ? new Items(
            IntStream.range(0, member.values().size())
                .mapToObj(index -> item(entity, member, index))
                .toList())
        : item(entity, member, 0);
  }

  /** One value of a member, counting from 0. */
  static Value item(Entity entity, Member member, int index) {
    if (!member.def().isRecord()) {
      return new Scalar(
          member.def(),
          index < member.values().size() ? member.values().get(index) : "",
          index < member.fields().size() ? member.fields().get(index) : null,
          member.writerOf(index));
    }
    Map<String, Value> members = new LinkedHashMap<>();
    Records.membersOf(entity, member, member.def().isList() ? index + 1 : 0)
        .forEach(inner -> members.put(inner.path().name(), of(entity, inner)));
    return new Composite(members, member.writerOf(index));
  }
}

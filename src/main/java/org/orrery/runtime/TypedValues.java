package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.script.Arguments;

/** Reads and sets a member by its declared type, for scripts and conditions. */
final class TypedValues {
  private TypedValues() {}

  /**
   * Gives a {@code Long}, {@code Double}, {@code Boolean}, {@code String}, {@code Vector3dc},
   * {@link GameEntity} or {@link Values}, a list of those, or null for no value.
   */
  static @Nullable Object read(Values values, String name) {
    ValueType type = values.typeOf(name);
    if (values.isList(name)) {
      return values.all(name).flatMap(each -> Stream.ofNullable(typed(type, each))).toList();
    }
    return typed(type, values.first(name));
  }

  private static @Nullable Object typed(ValueType type, @Nullable Object stored) {
    if (stored instanceof Number number) {
      return type == ValueType.INT || type == ValueType.DESCRIPTOR
          ? (Object) number.longValue()
          : type == ValueType.FLOAT ? (Object) number.doubleValue() : ValueText.of(number);
    }
    if (!(stored instanceof String text)) {
      return stored;
    }
    return switch (type) {
      case FLOAT -> Numbers.parse(text, 0);
      case INT -> Numbers.isFloat(text) ? (Object) new BigDecimal(text).longValue() : (Object) 0L;
      case DESCRIPTOR -> text.isEmpty() ? null : Numbers.unsigned(text);
      case BOOL -> BoolSyntax.isTrue(text);
      case VEC2, VEC3 -> ValueText.vector(text);
      case ENTITY -> null;
      default -> text;
    };
  }

  /** Sets a member to a script's value. A number is held within the member's limits. */
  static void write(Values values, String name, @Nullable Object value) {
    ValueDefaults.Slot slot = values.slot(name);
    MemberDef def = slot == null ? null : slot.def();
    if (def == null || !def.isDeclared()) {
      values.set(name, value);
    } else if (def.isRecord()
        && def.isList()
        && values.isSaved(name)
        && value instanceof List<?> records) {
      values.put(name, ownRecords(values, name, records));
    } else if (def.isList() && value instanceof List<?> items) {
      values.set(name, items.stream().map(item -> fitted(def, item)).toList());
    } else if (value instanceof Values && !def.isRecord()) {
      throw new IllegalArgumentException(name + " cannot hold a component or a record");
    } else if (value instanceof List<?> items && items.isEmpty()) {
      throw new IllegalArgumentException(name + " holds one value, not a list");
    } else if (value == null
        && !def.isList()
        && def.type() != ValueType.ENTITY
        && values.isSaved(name)) {
      throw new IllegalArgumentException(name + " cannot be nil");
    } else {
      values.set(name, value == null ? null : fitted(def, value));
    }
  }

  /** Sorting a list takes records out and puts them back, so any of the list's kind is accepted. */
  private static List<?> ownRecords(Values values, String name, List<?> records) {
    Set<String> members = requireNonNull(values.slot(name)).newRecord().keySet();
    for (Object each : records) {
      if (!(each instanceof Values record
          && record.isRecord()
          && record.owner() == values.owner()
          && record.names().containsAll(members))) {
        throw new IllegalArgumentException(
            name + " can hold only its own records. Add one with add(\"" + name + "\")");
      }
    }
    return List.copyOf(records);
  }

  private static Object fitted(MemberDef def, Object value) {
    if (value instanceof Number number && def.type().isNumber()) {
      double limited = limited(def, number.doubleValue());
      return def.type() == ValueType.INT && limited == number.doubleValue()
          ? number
          : (Object) limited;
    }
    Vector3dc vector =
        def.type() == ValueType.VEC2 || def.type() == ValueType.VEC3
            ? Arguments.asVector(value)
            : null;
    if (vector == null) {
      return def.type() == ValueType.STRING && !(value instanceof List)
          ? ValueText.of(value instanceof GameEntity ? value.toString() : value)
          : value;
    }
    Vector3d limited =
        new Vector3d(limited(def, vector.x()), limited(def, vector.y()), limited(def, vector.z()));
    return def.type() == ValueType.VEC3
        ? limited
        : ValueText.of(limited.x) + " " + ValueText.of(limited.y);
  }

  private static double limited(MemberDef def, double number) {
    return Math.max(def.min(), Math.min(def.max(), number));
  }
}

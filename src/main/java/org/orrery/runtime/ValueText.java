package org.orrery.runtime;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ActionDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

/**
 * Converts values to text and back without losing precision, so that a loaded game continues
 * exactly as the saved one would.
 */
final class ValueText {
  private ValueText() {}

  static String of(Object value) {
    if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      return number == Math.rint(number) && Math.abs(number) < 1e15
          ? Long.toString((long) number)
          : Double.toString(number);
    }
    if (value instanceof Vector3dc vector) {
      return of(vector.x()) + " " + of(vector.y()) + " " + of(vector.z());
    }
    return value instanceof GameEntity entity ? Long.toString(entity.id()) : value.toString();
  }

  /** Parses a vector. An axis that is missing or not a number is 0. */
  static Vector3d vector(String text) {
    List<String> parts = VectorSyntax.split(text);
    Vector3d vector = new Vector3d();
    for (int axis = 0; axis < Math.min(3, parts.size()); axis++) {
      vector.setComponent(axis, Numbers.parse(parts.get(axis), 0));
    }
    return vector;
  }

  /** Converts a payload to its action's type. Text is parsed as it would be in a file. */
  static @Nullable Object payload(ActionDef def, @Nullable Object given, Game game) {
    ValueType type = def.payload();
    String text = given == null ? "" : of(given);
    String expected = def.expected(text);
    if (expected != null) {
      throw new IllegalArgumentException(
          def.name() + " takes " + expected + (text.isEmpty() ? "." : ", not '" + text + "'."));
    }
    if (type == null) {
      return null;
    }
    return switch (type) {
      case FLOAT -> Double.valueOf(text);
      case INT -> Long.valueOf(text);
      case BOOL -> BoolSyntax.isTrue(text);
      case VEC3 -> vector(text);
      case ENTITY ->
          given instanceof GameEntity
              ? given
              : ReferenceResolver.find(game, text)
                  .orElseThrow(
                      () ->
                          new IllegalArgumentException(
                              def.name() + " takes an entity, and none is '" + text + "'."));
      default -> text;
    };
  }
}

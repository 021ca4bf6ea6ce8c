package org.orrery.script;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The arguments of a script's call, counted from 0. A value of the wrong kind is refused. */
public record Arguments(String function, List<@Nullable Object> values) {
  public @Nullable Object any(int index) {
    return index < values.size() ? values.get(index) : null;
  }

  public boolean has(int index) {
    return any(index) != null;
  }

  /** An argument of a class. {@code wanted} names the class for a message, as "an entity" does. */
  public <T> T get(int index, Class<T> type, String wanted) {
    Object value = any(index);
    if (!type.isInstance(value)) {
      throw refusal(index, wanted);
    }
    return type.cast(requireNonNull(value));
  }

  public String text(int index) {
    return get(index, String.class, "a string");
  }

  public double number(int index) {
    double number = get(index, Number.class, "a number").doubleValue();
    if (!Double.isFinite(number)) {
      throw refusal(index, "a finite number");
    }
    return number;
  }

  public Vector3d vector(int index) {
    Vector3dc vector = asVector(any(index));
    if (vector == null || !vector.isFinite()) {
      throw refusal(index, vector == null ? "a vec3" : "a finite vec3");
    }
    return new Vector3d(vector);
  }

  /** A vector, a list of three numbers as a vector, or else null. */
  public static @Nullable Vector3dc asVector(@Nullable Object value) {
    if (value instanceof List<?> list
        && list.size() == 3
        && list.get(0) instanceof Number x
        && list.get(1) instanceof Number y
        && list.get(2) instanceof Number z) {
      return new Vector3d(x.doubleValue(), y.doubleValue(), z.doubleValue());
    }
    return value instanceof Vector3dc vector ? vector : null;
  }

  private IllegalArgumentException refusal(int index, String wanted) {
    Object value = any(index);
    return new IllegalArgumentException(
        function
            + " needs "
            + wanted
            + " as argument "
            + (index + 1)
            + ", not "
            + (value == null ? "nil" : "'" + value + "'"));
  }
}

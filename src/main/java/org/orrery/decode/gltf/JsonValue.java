package org.orrery.decode.gltf;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value in an extension's data, as Gson leaves it: a map, a list, a number, text, or null if it
 * is absent.
 */
record JsonValue(@Nullable Object value) {
  boolean isAbsent() {
    return value == null;
  }

  JsonValue path(String name) {
    return new JsonValue(value instanceof Map<?, ?> members ? members.get(name) : null);
  }

  JsonValue path(int index) {
    return new JsonValue(
        value instanceof List<?> items && index >= 0 && index < items.size()
            ? items.get(index)
            : null);
  }

  boolean has(String name) {
    return !path(name).isAbsent();
  }

  double asDouble(double fallback) {
    return value instanceof Number number ? number.doubleValue() : fallback;
  }

  int asInt(int fallback) {
    return (int) asDouble(fallback);
  }

  String asText() {
    return value instanceof String text ? text : "";
  }

  /** The numbers of an array, with a fallback for each that is absent. */
  float[] asFloats(float... fallback) {
    float[] numbers = new float[fallback.length];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (float) path(i).asDouble(fallback[i]);
    }
    return numbers;
  }
}

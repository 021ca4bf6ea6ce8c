package org.orrery.edit.refactor;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.Schema;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.ColorSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

/**
 * A value converted to another type.
 *
 * @param exact whether the conversion lost nothing
 */
record ValueConversion(String text, boolean exact) {
  /** Converts a value. Returns null if the new type cannot represent it. */
  static @Nullable ValueConversion of(String text, ValueType from, ValueType to) {
    if (to == ValueType.ENUM) {
      return Schema.words(text).equals(List.of(text)) ? new ValueConversion(text, true) : null;
    }
    if (to.syntax().expected(text) == null) {
      return new ValueConversion(text, true);
    }
    List<String> parts = numbers(text, from);
    if (parts.isEmpty()) {
      return null;
    }
    boolean uniform = parts.stream().map(Double::valueOf).distinct().count() == 1;
    String first = parts.get(0);
    double value = Double.parseDouble(first);
    return switch (to) {
      case FLOAT -> new ValueConversion(first, uniform);
      case INT, DESCRIPTOR -> {
        String whole =
            new BigDecimal(Math.abs(value) < 0.1 ? "0" : first)
                .setScale(0, RoundingMode.HALF_UP)
                .toPlainString();
        yield to.syntax().expected(whole) == null
            ? new ValueConversion(whole, uniform && value == Math.rint(value))
            : null;
      }
      case BOOL ->
          new ValueConversion(String.valueOf(value != 0), uniform && (value == 0 || value == 1));
      case VEC2 -> vector(parts, 2);
      case VEC3 -> vector(parts, 3);
      default -> null;
    };
  }

  private static List<String> numbers(String text, ValueType from) {
    double[] channels = from == ValueType.COLOR ? ColorSyntax.channels(text) : null;
    if (channels != null) {
      return Arrays.stream(channels).mapToObj(channel -> Numbers.format(channel, 4)).toList();
    }
    if (BoolSyntax.isTrue(text) || BoolSyntax.isFalse(text)) {
      return List.of(BoolSyntax.isTrue(text) ? "1" : "0");
    }
    List<String> parts = VectorSyntax.split(text);
    return parts.stream().allMatch(Numbers::isFloat) ? parts : List.of();
  }

  /**
   * Converts numbers to a vector. A single number fills every axis, and a missing axis is 0.
   * Dropping an axis is exact only if it is 0.
   */
  private static ValueConversion vector(List<String> parts, int size) {
    String text =
        IntStream.range(0, size)
            .mapToObj(i -> parts.size() == 1 ? parts.get(0) : i < parts.size() ? parts.get(i) : "0")
            .collect(Collectors.joining(" "));
    return new ValueConversion(
        text, parts.stream().skip(size).allMatch(part -> Double.parseDouble(part) == 0));
  }
}

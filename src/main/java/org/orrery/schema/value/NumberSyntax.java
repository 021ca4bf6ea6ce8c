package org.orrery.schema.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An {@code int} or a {@code float}. */
public record NumberSyntax(boolean whole) implements Syntax {
  @Override
  public @Nullable String expected(String text) {
    if (whole) {
      return Numbers.isInt(text) ? null : "a whole number";
    }
    return Numbers.isFloat(text) ? null : "a number";
  }

  @Override
  public @Nullable String rangeExceeded(String text) {
    if (whole) {
      boolean fits =
          text.length() < 10
              || !Numbers.isInt(text)
              || (int) Long.parseLong(text) == Long.parseLong(text);
      return fits ? null : "from -2147483648 to 2147483647";
    }
    return Numbers.underflows(text) ? "0, or at least 1.2E-38 away from it" : null;
  }

  @Override
  public String fromTyped(String typed) {
    return Numbers.fromTyped(typed);
  }

  @Override
  public boolean same(String first, String second) {
    return first.equals(second)
        || Numbers.parse(first, Double.NaN) == Numbers.parse(second, Double.NaN);
  }

  @Override
  public String zero() {
    return "0";
  }

  @Override
  public List<String> numbers(String text) {
    return List.of(text);
  }
}

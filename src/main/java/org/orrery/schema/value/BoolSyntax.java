package org.orrery.schema.value;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Escapes;

/** {@code true}, {@code false}, {@code 1} or {@code 0}, in any case. */
public final class BoolSyntax implements Syntax {
  public static boolean isTrue(@Nullable String text) {
    return text != null && isEither(text, "true", "1");
  }

  public static boolean isFalse(@Nullable String text) {
    return text != null && isEither(text, "false", "0");
  }

  private static boolean isEither(String text, String word, String digit) {
    String bare = Escapes.strip(text);
    return bare.equalsIgnoreCase(word) || bare.equals(digit);
  }

  @Override
  public @Nullable String expected(String text) {
    return isTrue(text) || isFalse(text) ? null : "true or false";
  }

  @Override
  public boolean same(String first, String second) {
    return isTrue(first) == isTrue(second) && isFalse(first) == isFalse(second);
  }

  @Override
  public String inFormOf(String old, String value) {
    String word = String.valueOf(isTrue(value));
    return switch (old) {
      case "0", "1" -> isTrue(value) ? "1" : "0";
      case "TRUE", "FALSE" -> word.toUpperCase(Locale.ROOT);
      case "True", "False" -> isTrue(value) ? "True" : "False";
      case "true", "false" -> word;
      default -> value;
    };
  }

  @Override
  public String zero() {
    return "false";
  }
}

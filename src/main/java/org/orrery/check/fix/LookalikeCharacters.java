package org.orrery.check.fix;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Detects and replaces characters that look right in a number or keyword but that games cannot
 * parse, such as a typographic minus.
 */
public final class LookalikeCharacters {
  private static final Pattern MINUS = Pattern.compile("[\\u2010-\\u2015\\u2212\\uFE63\\uFF0D]");
  private static final Pattern SPACE = Pattern.compile("[\\p{Zs}&&[^ ]]");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern DIGIT = Pattern.compile("[\\p{Nd}&&[^0-9]]");
  private static final Pattern COMMA = Pattern.compile("\\d,\\d");

  private LookalikeCharacters() {}

  /** Replaces lookalike characters with their ASCII equivalents, and removes invisible ones. */
  public static String plain(String text) {
    String plain = MINUS.matcher(text).replaceAll("-");
    plain = SPACE.matcher(plain).replaceAll(" ");
    plain = INVISIBLE.matcher(plain).replaceAll("");
    return DIGIT
        .matcher(plain)
        .replaceAll(digit -> Integer.toString(Character.digit(digit.group().codePointAt(0), 10)))
        .strip();
  }

  /**
   * Returns a sentence that names the first kind of lookalike character found in a text, or null if
   * there is none.
   */
  public static @Nullable String cause(String text) {
    Matcher minus = MINUS.matcher(text);
    if (minus.find()) {
      return "Its '" + minus.group() + "' is a typographic minus or dash, not the plain '-'.";
    }
    if (SPACE.matcher(text).find()) {
      return "It holds a no-break space, or another that only looks like a plain one.";
    }
    if (INVISIBLE.matcher(text).find()) {
      return "It holds an invisible character.";
    }
    return DIGIT.matcher(text).find() ? "Its digits are not the plain 0 to 9." : null;
  }

  /** Like {@link #cause}, but also detects a decimal comma. */
  public static @Nullable String causeInNumbers(String text) {
    String cause = cause(text);
    return cause == null && COMMA.matcher(text).find()
        ? "A file needs a decimal point, not a decimal comma."
        : cause;
  }
}

package org.orrery.check.fix;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The characters that look right in a number or a keyword, and that no game reads there. */
public final class LookalikeCharacters {
  private static final Pattern MINUS = Pattern.compile("[\\u2010-\\u2015\\u2212\\uFE63\\uFF0D]");
  private static final Pattern SPACE = Pattern.compile("[\\p{Zs}&&[^ ]]");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern DIGIT = Pattern.compile("[\\p{Nd}&&[^0-9]]");
  private static final Pattern COMMA = Pattern.compile("\\d,\\d");

  private LookalikeCharacters() {}

  /** The text in plain characters. */
  public static String plain(String text) {
    String plain = MINUS.matcher(text).replaceAll("-");
    plain = SPACE.matcher(plain).replaceAll(" ");
    plain = INVISIBLE.matcher(plain).replaceAll("");
    return DIGIT
        .matcher(plain)
        .replaceAll(digit -> Integer.toString(Character.digit(digit.group().codePointAt(0), 10)))
        .strip();
  }

  /** A sentence that names the first sort of such character in a text, or null if it has none. */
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

  /** As {@link #cause}, for a text that should be numbers. */
  public static @Nullable String causeInNumbers(String text) {
    String cause = cause(text);
    return cause == null && COMMA.matcher(text).find()
        ? "A file needs a decimal point, not a decimal comma."
        : cause;
  }
}

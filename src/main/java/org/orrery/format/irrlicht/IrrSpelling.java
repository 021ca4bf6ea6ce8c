package org.orrery.format.irrlicht;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Phrases;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.ColorSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

/**
 * Formats values so that Irrlicht 1.8.5 reads them as Orrery does. A value's tag gives its type.
 */
final class IrrSpelling {
  private static final Set<String> FLOAT_LISTS =
      Set.of(
          "vector2d",
          "vector3d",
          "colorf",
          "quaternion",
          "matrix",
          "box3d",
          "plane",
          "triangle",
          "line2d",
          "line3d");
  private static final Set<String> WHOLE_LISTS = Set.of("position", "dimension2d", "rect");
  private static final Pattern PART = Pattern.compile("[^\\s,]+");

  /** More digits than Irrlicht's float arithmetic takes, or an exponent near a float's limits. */
  private static final Pattern EXTREME = Pattern.compile("\\d{30}|[eE][-+]?0*([3-9]\\d|\\d{3})");

  private IrrSpelling() {}

  /** Whether Irrlicht parses the values of a tag, rather than taking them as text. */
  static boolean isParsed(String tag) {
    return tag.equals("bool")
        || tag.equals("float")
        || FLOAT_LISTS.contains(tag)
        || WHOLE_LISTS.contains(tag);
  }

  /**
   * The text that a new value is stored as. A vector or a colour has commas, as Irrlicht writes.
   */
  static String forWriting(String tag, String value) {
    if (tag.equals("bool") && BoolSyntax.isFalse(value)) {
      return "false";
    }
    String text = corrected(tag, tag.equals("colorf") ? fractions(value) : value);
    List<String> parts = VectorSyntax.split(text);
    boolean numbers = isParsed(tag) && parts.stream().allMatch(Numbers::isFloat);
    return numbers && !text.contains(",") ? String.join(", ", parts) : text;
  }

  /**
   * Rewrites a value so that Irrlicht reads it as Orrery does. A value that needs no change is
   * returned as it is.
   */
  static String corrected(String tag, String value) {
    if (tag.equals("bool")) {
      return BoolSyntax.isTrue(value) ? "true" : value;
    }
    if (tag.equals("colorf") && value.startsWith("#")) {
      return fractions(value);
    }
    if (isUsual(value) || !isParsed(tag)) {
      return value;
    }
    return PART.matcher(value)
        .replaceAll(part -> Matcher.quoteReplacement(number(tag, part.group())));
  }

  /** A quick test for short decimals whose points all follow a digit, as Irrlicht writes them. */
  private static boolean isUsual(String value) {
    int digits = 0;
    for (int at = 0; at < value.length(); at++) {
      char c = value.charAt(at);
      if (c == 'e' || c == 'E' || (c == '.' && digits == 0) || digits > 20) {
        return false;
      }
      digits = c >= '0' && c <= '9' ? digits + 1 : 0;
    }
    return true;
  }

  /**
   * Rewrites one number. In a list, Irrlicht skips to the next digit or minus sign, and so would
   * read .5 as 5.
   */
  private static String number(String tag, String text) {
    if (!Numbers.isFloat(text)) {
      return text;
    }
    if (EXTREME.matcher(text).find()) {
      return Float.toString(Float.parseFloat(text));
    }
    return tag.equals("float") ? text : text.replaceFirst("^\\+?\\.", "0.");
  }

  /**
   * Rewrites a colour as four fractions. Irrlicht reads neither hexadecimal nor bytes here, and
   * takes a missing alpha as 0.
   */
  private static String fractions(String colour) {
    double[] channels = ColorSyntax.channels(colour);
    if (channels == null) {
      return colour;
    }
    List<String> parts = VectorSyntax.split(colour);
    boolean asWritten =
        parts.size() == channels.length
            && IntStream.range(0, channels.length)
                .allMatch(i -> Double.parseDouble(parts.get(i)) == channels[i]);
    if (asWritten && channels.length == 4) {
      return colour;
    }
    Stream<String> given =
        asWritten
            ? parts.stream()
            : Arrays.stream(channels).mapToObj(each -> Numbers.format(each, 6));
    return Stream.concat(given, Stream.of("1")).limit(4).collect(Collectors.joining(", "));
  }

  /**
   * A sentence that says why Irrlicht cannot read the value however it is written, or null if it
   * can.
   */
  static @Nullable String whyUnreadable(Entity entity, Field field, String value) {
    String tag = field.element().name();
    if (WHOLE_LISTS.contains(tag)
        && !VectorSyntax.split(value).stream().allMatch(part -> isWhole(tag, part))) {
      return "Irrlicht reads "
          + Phrases.withArticle(tag)
          + " as whole numbers of 32 bits"
          + (tag.equals("dimension2d") ? ", from 0." : ".");
    }
    if (tag.equals("color") && value.matches("\\p{XDigit}{6}")) {
      return "Irrlicht reads six digits as a fully transparent colour. Write ff"
          + value
          + " for an opaque one.";
    }
    // The game can read user data and a text node's text as wide characters. Other values lose
    // their high bytes.
    boolean narrowed =
        entity.document().encoding().isWide()
            && !field.path().component().equals(IrrCodec.USER_DATA)
            && !field.path().name().equals("Text");
    return narrowed && value.chars().anyMatch(c -> c > 0xFF)
        ? "from a scene in UTF-16 or UTF-32, Irrlicht keeps only the lowest byte of each character."
        : null;
  }

  private static boolean isWhole(String tag, String number) {
    return Numbers.isInt(number)
        && ValueType.INT.syntax().rangeExceeded(number) == null
        && !(tag.equals("dimension2d") && number.startsWith("-"));
  }
}

package org.orrery.schema.value;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * {@code #RRGGBB}, {@code #RRGGBBAA}, or three or four numbers. The numbers run from 0 to 1, or to
 * 255 when all are whole and one is above 1.
 */
public final class ColorSyntax implements Syntax {
  private static final Pattern HEX = Pattern.compile("#\\p{XDigit}{6}(\\p{XDigit}{2})?");

  /** Red, green, blue and, if written, alpha, from 0 to 1. Null if the text is not a colour. */
  public static double @Nullable [] channels(String text) {
    if (HEX.matcher(text).matches()) {
      return IntStream.range(0, text.length() / 2)
          .mapToDouble(i -> Integer.parseInt(text.substring(1 + 2 * i, 3 + 2 * i), 16) / 255.0)
          .toArray();
    }
    List<String> parts = VectorSyntax.split(text);
    if (parts.size() < 3
        || parts.size() > 4
        || !parts.stream().allMatch(Numbers::isFloat)
        || VectorSyntax.hasDecimalComma(text)) {
      return null;
    }
    double full = isBytes(parts) ? 255 : 1;
    return parts.stream().mapToDouble(part -> Double.parseDouble(part) / full).toArray();
  }

  /** Formats channels from 0 to 1 as a hexadecimal colour. */
  public static String hex(double... channels) {
    return Arrays.stream(channels)
        .mapToObj(channel -> String.format(Locale.ROOT, "%02X", toByte(channel)))
        .collect(Collectors.joining("", "#", ""));
  }

  private static long toByte(double channel) {
    return Math.round(Math.max(0, Math.min(1, channel)) * 255);
  }

  private static boolean isBytes(List<String> parts) {
    return parts.stream().allMatch(Numbers::isInt)
        && parts.stream().anyMatch(part -> Long.parseLong(part) > 1);
  }

  @Override
  public @Nullable String expected(String text) {
    return channels(text) == null ? "a colour, such as #FF8800 or 1 0.5 0" : null;
  }

  @Override
  public String fromTyped(String typed) {
    String pointed = typed.replace(',', '.');
    return channels(typed) == null && channels(pointed) != null ? pointed : typed;
  }

  @Override
  public String display(String text) {
    return channels(text) == null ? text : text.replaceAll("\\s+", " ");
  }

  @Override
  public boolean same(String first, String second) {
    return first.equals(second)
        || (channels(first) != null && Arrays.equals(channels(first), channels(second)));
  }

  /**
   * A colour picker gives hexadecimal, which is converted to numbers if the old value used numbers.
   */
  @Override
  public String inFormOf(String old, String value) {
    double[] channels = channels(value);
    if (channels == null
        || channels(old) == null
        || old.startsWith("#")
        || !value.startsWith("#")) {
      return value;
    }
    boolean bytes = isBytes(VectorSyntax.split(old));
    String numbers =
        Arrays.stream(channels)
            .mapToObj(
                channel -> bytes ? Long.toString(toByte(channel)) : Numbers.format(channel, 3))
            .collect(Collectors.joining(old.contains(",") ? ", " : " "));
    // Bytes that are all 0 or 1 would be read as fractions.
    return bytes && !same(numbers, value) ? value : numbers;
  }

  @Override
  public String zero() {
    return "#FFFFFF";
  }
}

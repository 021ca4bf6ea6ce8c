package org.orrery.schema.value;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Escapes;

/** Two or three floats, separated by whitespace or commas. */
public record VectorSyntax(int size) implements Syntax {

  private static final Pattern BRACKETED =
      Pattern.compile("\\([-+\\d.\\s]+(,[-+\\d.\\s]+){1,3}\\)");
  private static final Pattern TIGHT_COMMA = Pattern.compile("\\d,\\d");
  private static final Pattern BLANKS = Pattern.compile("[^\\s,]\\s++[^\\s,]");
  private static final Syntax FLOAT = new NumberSyntax(false);

  /**
   * Removes the brackets from {@code (1, 2)}, as some games write a vector or a colour. Any other
   * text is returned unchanged.
   */
  public static String unbracketed(String text) {
    return text.startsWith("(") && BRACKETED.matcher(text).matches()
        ? text.substring(1, text.length() - 1).strip()
        : text;
  }

  /** The parts of a vector's text. Two commas in a row leave an empty part between them. */
  public static List<String> split(String text) {
    List<String> parts = new ArrayList<>(3);
    int start = -1;
    boolean afterComma = true;
    for (int at = 0; at <= text.length(); at++) {
      char c = at < text.length() ? text.charAt(at) : ' ';
      if (c != ',' && !Escapes.isBlank(c)) {
        start = start < 0 ? at : start;
        afterComma = false;
        continue;
      }
      if (start >= 0) {
        parts.add(text.substring(start, at));
        start = -1;
      }
      if (c == ',' && afterComma) {
        parts.add("");
      }
      afterComma |= c == ',';
    }
    return parts;
  }

  /**
   * Whether some numbers are separated by whitespace alone while a comma stands between two digits,
   * as in {@code 1,5 2}. Such a comma is probably a decimal comma, and is not taken as a separator.
   */
  public static boolean hasDecimalComma(String text) {
    return text.indexOf(',') >= 0
        && TIGHT_COMMA.matcher(text).find()
        && BLANKS.matcher(text).find();
  }

  /** The value of each of the {@link #split} parts, with NaN for a part that is not a float. */
  public static double[] values(String text) {
    double[] plain = parseUsualForm(text, 3);
    return plain != null
        ? plain
        : split(text).stream().mapToDouble(part -> Numbers.parse(part, Double.NaN)).toArray();
  }

  /**
   * A fast path for the usual form: {@code size} short decimals separated by single spaces. Returns
   * null for any other text.
   */
  private static double @Nullable [] parseUsualForm(String text, int size) {
    double[] values = new double[size];
    int start = 0;
    for (int i = 0; i < size; i++) {
      int end = start;
      while (end < text.length() && (i == size - 1 || text.charAt(end) != ' ')) {
        end++;
      }
      values[i] = Numbers.parseShortDecimal(text, start, end);
      if (Double.isNaN(values[i])) {
        return null;
      }
      start = end + 1;
    }
    return values;
  }

  @Override
  public @Nullable String expected(String text) {
    if (parseUsualForm(text, size) != null) {
      return null;
    }
    List<String> parts = split(text);
    boolean valid = parts.size() == size && !hasDecimalComma(text);
    for (String part : parts) {
      valid &= Numbers.isFloat(part);
    }
    return valid ? null : size == 2 ? "two numbers" : "three numbers";
  }

  @Override
  public @Nullable String rangeExceeded(String text) {
    return Numbers.mayUnderflow(text)
        ? split(text).stream()
            .map(FLOAT::rangeExceeded)
            .filter(Objects::nonNull)
            .findAny()
            .orElse(null)
        : null;
  }

  /**
   * Treats the comma in {@code 1,5 2 3} as a decimal comma, because the spaces already separate
   * enough parts.
   */
  @Override
  public String fromTyped(String typed) {
    String pointed = typed.replace(',', '.');
    return expected(typed) != null && expected(pointed) == null ? pointed : typed;
  }

  @Override
  public String display(String text) {
    return expected(text) == null ? String.join(" ", split(text)) : text;
  }

  @Override
  public boolean same(String first, String second) {
    List<String> left = split(first);
    List<String> right = split(second);
    return left.size() == right.size()
        && IntStream.range(0, left.size()).allMatch(i -> FLOAT.same(left.get(i), right.get(i)));
  }

  /** Keeps the old separators, and the old text of each part whose value is unchanged. */
  @Override
  public String inFormOf(String old, String value) {
    if (expected(old) != null) {
      return value;
    }
    Iterator<String> parts = split(value).iterator();
    StringBuilder text = new StringBuilder();
    int end = 0;
    for (String was : split(old)) {
      int start = old.indexOf(was, end);
      String part = parts.next();
      text.append(old, end, start).append(FLOAT.same(was, part) ? was : part);
      end = start + was.length();
    }
    String kept = text.append(old, end, old.length()).toString();
    return hasDecimalComma(kept) ? value : kept;
  }

  @Override
  public String zero() {
    return String.join(" ", Collections.nCopies(size, "0"));
  }

  @Override
  public List<String> numbers(String text) {
    return split(text);
  }
}

package org.orrery.table;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.value.Numbers;
import org.orrery.schema.value.VectorSyntax;

/**
 * A cell's sort key. Numbers come first, by value, then text in natural order ("2" before "10").
 */
final class SortKey {

  private static final int PADDED = 12;

  private final double @Nullable [] numbers;
  private final String text;

  SortKey(String value) {
    List<String> parts = VectorSyntax.split(value);
    boolean numeric = !parts.isEmpty() && parts.stream().allMatch(Numbers::isFloat);
    numbers = numeric ? parts.stream().mapToDouble(Double::parseDouble).toArray() : null;
    text = numeric ? value : padded(value.toLowerCase(Locale.ROOT));
  }

  /** Pads each run of digits with leading zeros to the same length. */
  private static String padded(String value) {
    StringBuilder padded = new StringBuilder();
    int copied = 0;
    for (int at = 0; at <= value.length(); at++) {
      if (at == value.length() || value.charAt(at) < '0' || value.charAt(at) > '9') {
        int zeros = at == copied ? 0 : Math.max(0, PADDED - (at - copied));
        padded.append("0".repeat(zeros)).append(value, copied, Math.min(at + 1, value.length()));
        copied = at + 1;
      }
    }
    return padded.toString();
  }

  /** Empty cells come last in either direction. */
  static Comparator<SortKey> order(boolean descending) {
    Comparator<SortKey> byValue = SortKey::compare;
    return Comparator.comparing((SortKey key) -> key.text.isEmpty())
        .thenComparing(descending ? byValue.reversed() : byValue);
  }

  private static int compare(SortKey first, SortKey second) {
    if (first.numbers == null && second.numbers == null) {
      return first.text.compareTo(second.text);
    }
    return first.numbers == null || second.numbers == null
        ? Boolean.compare(first.numbers == null, second.numbers == null)
        : Arrays.compare(first.numbers, second.numbers);
  }
}

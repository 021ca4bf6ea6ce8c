package org.orrery.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds what a misspelled word may have meant. */
public final class SpellingSuggestions {
  /** The most suggestions that a problem offers. */
  public static final int MAX_SUGGESTIONS = 5;

  private static final int MAX_WORD_LENGTH = 100;

  private SpellingSuggestions() {}

  /** Returns the few words that are most similar to the written one, the closest first. */
  public static List<String> near(String written, Collection<String> words) {
    return near(written, words, Function.identity());
  }

  /** Returns the few items whose words are most similar to the written one, the closest first. */
  public static <T> List<T> near(String written, Collection<T> items, Function<T, String> word) {
    String wanted = written.toLowerCase(Locale.ROOT);
    int limit = Math.min(3, (wanted.length() + 1) / 3);
    Map<Integer, List<T>> byDistance = new TreeMap<>();
    for (T item : items) {
      String other = word.apply(item);
      if (!other.isEmpty()
          && other.length() <= MAX_WORD_LENGTH
          && Math.abs(other.length() - wanted.length()) <= limit) {
        int distance = distance(wanted, other.toLowerCase(Locale.ROOT));
        if (distance <= limit) {
          byDistance.computeIfAbsent(distance, absent -> new ArrayList<>()).add(item);
        }
      }
    }
    return byDistance.values().stream().flatMap(List::stream).limit(MAX_SUGGESTIONS).toList();
  }

  /**
   * The edit distance: the fewest insertions, deletions, substitutions and swaps of adjacent
   * letters.
   */
  private static int distance(String first, String second) {
    int[] older = new int[second.length() + 1];
    int[] old = IntStream.rangeClosed(0, second.length()).toArray();
    int[] row = new int[second.length() + 1];
    for (int i = 1; i <= first.length(); i++) {
      row[0] = i;
      for (int j = 1; j <= second.length(); j++) {
        int change = first.charAt(i - 1) == second.charAt(j - 1) ? 0 : 1;
        row[j] = Math.min(old[j - 1] + change, Math.min(old[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && first.charAt(i - 1) == second.charAt(j - 2)
            && first.charAt(i - 2) == second.charAt(j - 1)) {
          row[j] = Math.min(row[j], older[j - 2] + 1);
        }
      }
      int[] spare = older;
      older = old;
      old = row;
      row = spare;
    }
    return old[second.length()];
  }
}

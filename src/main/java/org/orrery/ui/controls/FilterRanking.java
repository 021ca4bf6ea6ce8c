package org.orrery.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Ranks choices against a filter. The choices' text is read once, and a filter that extends the
 * last one searches only the last one's matches.
 */
final class FilterRanking<T> {
  private final List<T> choices;
  private final Function<T, Picker.Entry> entries;
  private List<Keyed<T>> all = List.of();
  private List<Keyed<T>> found = List.of();
  private String lastFilter = "";

  private record Keyed<T>(T choice, String title, String detail) {}

  FilterRanking(List<T> choices, Function<T, Picker.Entry> entries) {
    this.choices = choices;
    this.entries = entries;
  }

  /**
   * The choices that contain every word. Exact titles come first, then titles that start with the
   * filter, then other matches in the title, then matches in the detail.
   */
  List<T> of(String filter) {
    String query = lower(filter.strip());
    if (query.isEmpty()) {
      return choices;
    }
    if (all.isEmpty()) {
      all = choices.stream().map(this::keyed).toList();
    }
    String[] words = query.split("\\s+", -1);
    List<List<T>> ranks = Stream.<List<T>>generate(ArrayList::new).limit(4).toList();
    List<Keyed<T>> kept = new ArrayList<>();
    for (Keyed<T> each : (!lastFilter.isEmpty() && query.startsWith(lastFilter)) ? found : all) {
      int rank = rank(each, query, words);
      if (rank >= 0) {
        ranks.get(rank).add(each.choice());
        kept.add(each);
      }
    }
    found = kept;
    lastFilter = query;
    return ranks.stream().flatMap(List::stream).toList();
  }

  private static int rank(Keyed<?> each, String query, String[] words) {
    if (each.title().startsWith(query)) {
      return each.title().length() == query.length() ? 0 : 1;
    }
    int rank = 2;
    for (String word : words) {
      if (!each.title().contains(word)) {
        if (!each.detail().contains(word)) {
          return -1;
        }
        rank = 3;
      }
    }
    return rank;
  }

  /**
   * A file's detail ends with its folder, so the title is added to it to let a whole path match.
   */
  private Keyed<T> keyed(T choice) {
    Picker.Entry entry = entries.apply(choice);
    return new Keyed<>(choice, lower(entry.title()), lower(entry.detail() + "/" + entry.title()));
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}

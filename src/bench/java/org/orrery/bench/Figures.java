package org.orrery.bench;

import java.util.HashMap;
import java.util.Map;

/** What one run of the benchmark has measured. */
final class Figures {
  private record Key(Enum<?> field, int count, String name) {}

  private final Map<Key, Samples> samples = new HashMap<>();

  void add(Enum<?> field, int count, Map<String, Double> figures) {
    System.err.println(field + " " + count + " " + figures);
    figures.forEach(
        (name, value) ->
            samples.computeIfAbsent(new Key(field, count, name), key -> new Samples()).add(value));
  }

  /** The median, or NaN for what was not measured. */
  double get(Enum<?> field, int count, String name) {
    Samples known = samples.get(new Key(field, count, name));
    return known == null ? Double.NaN : known.median();
  }
}

package org.orrery.bench;

import java.util.HashMap;
import java.util.Map;

/** The figures that one run of the benchmark has measured. */
final class Figures {
  private record Key(Enum<?> project, int count, String name) {}

  private final Map<Key, Samples> samples = new HashMap<>();

  void add(Enum<?> project, int count, Map<String, Double> figures) {
    System.err.println(project + " " + count + " " + figures);
    figures.forEach(
        (name, value) ->
            samples
                .computeIfAbsent(new Key(project, count, name), key -> new Samples())
                .add(value));
  }

  /** A figure's median, or NaN if the figure was not measured. */
  double get(Enum<?> project, int count, String name) {
    Samples known = samples.get(new Key(project, count, name));
    return known == null ? Double.NaN : known.median();
  }
}

package org.orrery.convert;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.orrery.model.Dialect;
import org.orrery.model.Phrases;

/** Counts what a conversion leaves out, by kind. */
final class OmissionCounts {
  private final Map<Dialect.OmittedFeature, Integer> counts = new LinkedHashMap<>();

  void add(Dialect.OmittedFeature kind) {
    counts.merge(kind, 1, Integer::sum);
  }

  void add(String one, String many) {
    add(new Dialect.OmittedFeature(one, many));
  }

  /** Lines such as "3 animators", the most numerous first. */
  List<String> lines() {
    return counts.entrySet().stream()
        .sorted(Map.Entry.<Dialect.OmittedFeature, Integer>comparingByValue().reversed())
        .map(each -> Phrases.count(each.getValue(), each.getKey().one(), each.getKey().many()))
        .toList();
  }
}

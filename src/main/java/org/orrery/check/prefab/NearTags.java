package org.orrery.check.prefab;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.orrery.check.fix.SpellingSuggestions;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Severity;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.MergeRules;
import org.orrery.profile.ReferenceRule;
import org.orrery.xml.Element;

/**
 * Without a schema, reports the tags that are nearly, but not exactly, ones that the lower layers
 * use at the same place.
 */
final class NearTags {

  /** The tags inside each place. A place is a kind of entity, then the tags down to an element. */
  private final Map<String, Set<String>> tags = new HashMap<>();

  NearTags(Prefabs prefabs) {
    prefabs.all().stream()
        .filter(each -> each.file().layer() < prefabs.game().top())
        .forEach(each -> learn(each.kind(), each.source(), prefabs.profile().merge()));
  }

  private void learn(String place, Element holder, MergeRules rules) {
    for (Element child : holder.children()) {
      tags.computeIfAbsent(place, absent -> new TreeSet<>()).add(child.name());
      learn(place + "/" + rules.fold(child.name()), child, rules);
    }
  }

  void check(Findings found, Prefab prefab) {
    check(found, prefab, prefab.kind(), List.of(), prefab.element());
  }

  private void check(
      Findings found, Prefab prefab, String place, List<String> path, Element holder) {
    MergeRules rules = found.profile.merge();
    Set<String> known = tags.getOrDefault(place, Set.of());
    for (Element child : known.isEmpty() ? List.<Element>of() : holder.children()) {
      List<String> below = Stream.concat(path.stream(), Stream.of(child.name())).toList();
      if (known.stream().anyMatch(tag -> rules.sameName(tag, child.name()))) {
        check(found, prefab, place + "/" + rules.fold(child.name()), below, child);
        continue;
      }
      ReferenceRule reference = found.index.nameUses().ruleAt(below, true);
      String stem = child.name().replaceFirst("\\d+$", "");
      List<String> near =
          SpellingSuggestions.near(child.name(), known).stream()
              .filter(tag -> !tag.replaceFirst("\\d+$", "").equals(stem))
              .toList();
      if (!near.isEmpty()
          && found.isInProject(child)
          && (reference == null || reference.missing() == ReferenceRule.Missing.IGNORE)
          && found.prefabs.titled(child.name()).isEmpty()) {
        found.report(
            Code.NEAR_MISS,
            Severity.WARNING,
            "No lower layer has <" + child.name() + "> here. Did you mean <" + near.get(0) + ">?",
            prefab,
            child,
            below,
            found.otherTags(child, near));
      }
    }
  }
}

package org.orrery.check.prefab;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Severity;
import org.orrery.model.SpellingSuggestions;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.MergeRules;
import org.orrery.profile.ReferenceRule;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;

/**
 * Without a schema, reports the tags and attributes that are nearly, but not exactly, ones that the
 * lower layers use at the same place.
 */
final class NearTags {

  /**
   * The tags inside each place. A place is a kind of entity, then the tags down to an element. The
   * entities' own tags are at the empty place.
   */
  private final Map<String, Set<String>> tags = new HashMap<>();

  /** The attributes of each place. */
  private final Map<String, Set<String>> attributes = new HashMap<>();

  NearTags(Prefabs prefabs) {
    prefabs.all().stream()
        .filter(each -> each.file().layer() < prefabs.game().top())
        .forEach(
            each -> {
              if (each.rule().kind().isEmpty()) {
                tags.computeIfAbsent("", absent -> new TreeSet<>()).add(each.kind());
              }
              learn(each.kind(), each.source(), prefabs.profile().merge());
            });
  }

  private void learn(String place, Element holder, MergeRules rules) {
    holder
        .attributes()
        .forEach(
            each -> attributes.computeIfAbsent(place, absent -> new TreeSet<>()).add(each.name()));
    for (Element child : holder.children()) {
      tags.computeIfAbsent(place, absent -> new TreeSet<>()).add(child.name());
      learn(place + "/" + rules.fold(child.name()), child, rules);
    }
  }

  void check(Findings found, Prefab prefab) {
    Element root = prefab.element();
    Set<String> kinds =
        prefab.rule().kind().isEmpty() && prefab.isInProject()
            ? tags.getOrDefault("", Set.of())
            : Set.of();
    List<String> near = near(found, root.name(), kinds);
    if (!near.isEmpty()) {
      found.report(
          Code.NEAR_MISS,
          Severity.WARNING,
          "No lower layer has <" + root.name() + ">. Did you mean <" + near.get(0) + ">?",
          prefab,
          root,
          List.of(),
          found.otherTags(root, near));
    }
    check(found, prefab, prefab.kind(), List.of(), root);
  }

  /**
   * The known names that a name may be a misspelling of. There are none if it is known, or only has
   * another number at its end.
   */
  private static List<String> near(Findings found, String name, Set<String> known) {
    String stem = name.replaceFirst("\\d+$", "");
    return known.stream().anyMatch(each -> found.profile.merge().sameName(each, name))
        ? List.of()
        : SpellingSuggestions.near(name, known).stream()
            .filter(each -> !each.replaceFirst("\\d+$", "").equals(stem))
            .toList();
  }

  /** The attributes that select an action are known everywhere. */
  private void checkAttributes(Findings found, Prefab prefab, String place, Element element) {
    Set<String> known = new TreeSet<>(attributes.getOrDefault(place, Set.of()));
    found.profile.merge().marks().stream()
        .map(MergeRules.Mark::attribute)
        .filter(name -> !name.isEmpty())
        .forEach(known::add);
    for (Attribute attribute : element.attributes()) {
      near(found, attribute.name(), known).stream()
          .limit(1)
          .forEach(
              meant ->
                  found.report(
                      Code.NEAR_MISS,
                      Severity.WARNING,
                      "No lower layer has the attribute "
                          + attribute.name()
                          + " on <"
                          + element.name()
                          + ">. Did you mean "
                          + meant
                          + "?",
                      prefab,
                      element,
                      List.of(),
                      null));
    }
  }

  private void check(
      Findings found, Prefab prefab, String place, List<String> path, Element holder) {
    MergeRules rules = found.profile.merge();
    if (!holder.attributes().isEmpty() && found.isInProject(holder)) {
      checkAttributes(found, prefab, place, holder);
    }
    Set<String> known = tags.getOrDefault(place, Set.of());
    for (Element child : known.isEmpty() ? List.<Element>of() : holder.children()) {
      List<String> below = Stream.concat(path.stream(), Stream.of(child.name())).toList();
      if (known.stream().anyMatch(tag -> rules.sameName(tag, child.name()))) {
        check(found, prefab, place + "/" + rules.fold(child.name()), below, child);
        continue;
      }
      ReferenceRule reference = found.index.nameUses().ruleAt(below, true);
      List<String> near = near(found, child.name(), known);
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

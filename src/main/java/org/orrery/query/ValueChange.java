package org.orrery.query;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;

/**
 * One difference between the effective values of two versions of a project.
 *
 * @param entity the entity in the later version, or in the earlier one if it is gone
 * @param path the leaf, or an empty string if the whole entity came or went
 * @param before the earlier text, or null if there was no such leaf or entity
 * @param after the later text, or null if there is none
 */
public record ValueChange(
    NamedValues entity, String path, @Nullable String before, @Nullable String after) {

  /** Entities with the same key are paired in order. */
  public static List<ValueChange> between(List<NamedValues> earlier, List<NamedValues> later) {
    Map<List<String>, Deque<NamedValues>> unpaired = new LinkedHashMap<>();
    earlier.forEach(
        each -> unpaired.computeIfAbsent(each.key(), absent -> new ArrayDeque<>(1)).add(each));
    List<ValueChange> changes = new ArrayList<>();
    for (NamedValues now : later) {
      Deque<NamedValues> namesakes = unpaired.get(now.key());
      NamedValues old = namesakes == null ? null : namesakes.poll();
      if (old == null) {
        changes.add(new ValueChange(now, "", null, ""));
        continue;
      }
      Map<String, String> before = new LinkedHashMap<>(old.values().get());
      now.values()
          .get()
          .forEach(
              (path, text) -> {
                String was = before.remove(path);
                if (!text.equals(was)) {
                  changes.add(new ValueChange(now, path, was, text));
                }
              });
      before.forEach((path, was) -> changes.add(new ValueChange(now, path, was, null)));
    }
    unpaired
        .values()
        .forEach(gone -> gone.forEach(each -> changes.add(new ValueChange(each, "", "", null))));
    return changes;
  }

  /**
   * The same for a game's definitions. This is quick, as it lists the leaves only of those that
   * differ.
   */
  public static List<ValueChange> between(Prefabs earlier, Prefabs later) {
    // A definition that is made of the very same elements in both needs no resolving.
    Set<Prefab> touched =
        Prefabs.withDescendants(
            later.all().stream()
                .filter(now -> !hasSameElements(earlier.at(now.source()), now))
                .toList());
    Set<List<String>> same =
        later.active().stream()
            .filter(
                now -> {
                  Prefab old = earlier.winner(now);
                  return old != null
                      && ((old.source() == now.source() && !touched.contains(now))
                          || earlier.values(old).equals(later.values(now)));
                })
            .map(Prefab::key)
            .collect(Collectors.toSet());
    return between(
        NamedValues.of(earlier).stream().filter(each -> !same.contains(each.key())).toList(),
        NamedValues.of(later).stream().filter(each -> !same.contains(each.key())).toList());
  }

  private static boolean hasSameElements(@Nullable Prefab old, Prefab now) {
    return old != null
        && old.element() == now.element()
        && old.parents().stream()
            .map(Prefab::source)
            .toList()
            .equals(now.parents().stream().map(Prefab::source).toList());
  }

  /** The change without the entity's name, such as {@code Health/Max: 100 -> 120}. */
  public String description() {
    return path.isEmpty()
        ? (after == null ? "removed" : "added")
        : path + ": " + shown(before) + " -> " + shown(after);
  }

  /** A value on one line. An absent value differs from an empty one. */
  public static String shown(@Nullable String text) {
    return text == null ? "(none)" : text.isEmpty() ? "\"\"" : text.replaceAll("\\s+", " ");
  }
}

package org.orrery.prefab;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.profile.ParentRule;

/** Finds each definition's parents, and marks those whose ancestors cannot all be applied. */
final class ParentLinker {
  /**
   * Mixins that have mixins can multiply, so the number of definitions that make up one entity's
   * mixins is limited.
   */
  private static final int MAX_MIXINS = 10_000;

  private final ParentRule rule;
  private final Map<String, List<Prefab>> byKey = new HashMap<>();
  private final Set<String> unparsed;

  /**
   * @param loaded the definitions that can be inherited from, in load order
   * @param unparsed the names of the files that do not parse
   */
  ParentLinker(ParentRule rule, List<Prefab> loaded, Set<String> unparsed) {
    this.rule = rule;
    this.unparsed = unparsed;
    for (Prefab prefab : loaded) {
      if (!prefab.parentKey.isEmpty() && (prefab.isActive() || !rule.key().isEmpty())) {
        byKey.computeIfAbsent(prefab.parentKey, absent -> new ArrayList<>(1)).add(prefab);
      }
    }
  }

  List<Prefab> withKey(String key) {
    return byKey.getOrDefault(key, List.of());
  }

  /**
   * The parent that a name means to a definition, or null. Where parents have keys of their own, it
   * is the one in the highest layer that is not above the child's. Otherwise one of the child's own
   * kind is preferred.
   */
  @Nullable Prefab find(String name, Prefab child) {
    for (String prefix : rule.search()) {
      Prefab best = null;
      for (Prefab each : withKey(prefix + name)) {
        boolean better =
            rule.key().isEmpty()
                ? best == null || each.kind().equals(child.kind())
                : rank(each, child) > (best == null ? 0 : rank(best, child));
        best = better ? each : best;
      }
      if (best != null || unparsed.contains(prefix + name)) {
        return best;
      }
    }
    return null;
  }

  /**
   * How well a parent suits a child, or 0 if the child cannot see it. What a patch adds is in no
   * layer. Any child can fall back on such a parent, and such a child prefers one, and then the
   * lowest layer's.
   */
  private static int rank(Prefab parent, Prefab child) {
    if (child.isAddedByPatch()) {
      return parent.isAddedByPatch() ? 2 : 1;
    }
    return parent.isAddedByPatch()
        ? 1
        : parent.file.layer() <= child.file.layer() ? parent.file.layer() + 2 : 0;
  }

  void link(Collection<Prefab> all) {
    all.forEach(prefab -> prefab.children = new ArrayList<>(0));
    all.forEach(this::findParents);
    Map<Prefab, Integer> waiting = new HashMap<>();
    Map<Prefab, long[]> sizes = new HashMap<>();
    Deque<Prefab> ready = new ArrayDeque<>();
    for (Prefab prefab : all) {
      if (prefab.parents.isEmpty()) {
        ready.add(prefab);
      } else {
        waiting.put(prefab, prefab.parents.size());
      }
    }
    while (!ready.isEmpty()) {
      Prefab prefab = ready.poll();
      measure(prefab, sizes);
      for (Prefab child : prefab.children) {
        if (waiting.compute(child, (same, left) -> left == null || left == 1 ? null : left - 1)
            == null) {
          ready.add(child);
        }
      }
    }
    markCycles(waiting.keySet());
  }

  private void findParents(Prefab prefab) {
    List<Prefab> parents = new ArrayList<>(1);
    List<String> unknown = new ArrayList<>(0);
    prefab.ancestry = Prefab.Ancestry.SOUND;
    for (String name : rule.split(prefab.parentText)) {
      Prefab parent = find(name, prefab);
      if (parent != null) {
        parents.add(0, parent);
        parent.children.add(prefab);
      } else if (rule.search().stream().anyMatch(prefix -> unparsed.contains(prefix + name))) {
        prefab.ancestry = Prefab.Ancestry.INCOMPLETE;
      } else {
        unknown.add(name);
      }
    }
    prefab.parents = parents;
    prefab.unknownParents = unknown;
    if (!unknown.isEmpty()) {
      prefab.ancestry = Prefab.Ancestry.UNKNOWN_PARENT;
    }
  }

  /** Records the definition's depth, and the number of definitions that are applied to make it. */
  private void measure(Prefab prefab, Map<Prefab, long[]> sizes) {
    long depth = 0;
    long applied = 1;
    for (Prefab parent : prefab.parents) {
      long[] size = requireNonNull(sizes.get(parent));
      depth = Math.max(depth, size[0] + 1);
      applied += size[1];
      if (parent.ancestry != Prefab.Ancestry.SOUND && prefab.ancestry == Prefab.Ancestry.SOUND) {
        prefab.ancestry = Prefab.Ancestry.INCOMPLETE;
      }
    }
    long mixins =
        applied
            - (prefab.parents.isEmpty() ? 0 : requireNonNull(sizes.get(prefab.parents.get(0)))[1]);
    if (mixins > MAX_MIXINS) {
      prefab.parents = List.of();
      applied = 1;
    }
    if (mixins > MAX_MIXINS || depth == rule.maxDepth() + 1L) {
      prefab.ancestry = Prefab.Ancestry.TOO_DEEP;
    }
    sizes.put(prefab, new long[] {depth, applied});
  }

  /**
   * Takes the definitions that are in a cycle or below one. Removing those with no child among
   * them, again and again, leaves the cycles. All of them lose the parents that cannot be resolved.
   */
  private static void markCycles(Set<Prefab> unresolved) {
    Map<Prefab, Integer> children = new HashMap<>();
    unresolved.forEach(prefab -> children.put(prefab, prefab.children.size()));
    Deque<Prefab> below =
        unresolved.stream()
            .filter(prefab -> prefab.children.isEmpty())
            .collect(Collectors.toCollection(ArrayDeque::new));
    unresolved.forEach(prefab -> prefab.ancestry = Prefab.Ancestry.CYCLE);
    while (!below.isEmpty()) {
      Prefab prefab = below.poll();
      prefab.ancestry = Prefab.Ancestry.INCOMPLETE;
      for (Prefab parent : prefab.parents) {
        if (unresolved.contains(parent) && children.merge(parent, -1, Integer::sum) == 0) {
          below.add(parent);
        }
      }
    }
    unresolved.forEach(
        prefab ->
            prefab.parents =
                prefab.parents.stream().filter(parent -> !unresolved.contains(parent)).toList());
  }
}

package org.orrery.query;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.prefab.Merger;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.Arithmetic;
import org.orrery.profile.GameData;
import org.orrery.profile.LayerStack;
import org.orrery.profile.MergeRules;

/**
 * An entity that several layers write, with each layer's version of its own XML.
 *
 * @param layers the names of those layers, lowest first. The last one wins
 * @param rows the leaves in which the versions differ
 */
public record LayerConflict(List<String> key, String name, List<String> layers, List<Row> rows) {

  /** The rules by which XML is listed as it is written, with its operators as attributes. */
  private static final MergeRules AS_WRITTEN =
      new MergeRules(
          MergeRules.Match.FIRST,
          Set.of(),
          false,
          false,
          false,
          false,
          false,
          Arithmetic.DECIMAL,
          List.of());

  /** One leaf, with its text after each layer, or null where it is absent. */
  public record Row(String path, List<@Nullable String> values) {
    /** Whether a layer changed the leaf, and the winner has something else. */
    public boolean isLost(int layer) {
      if (layer <= 0) {
        return false;
      }
      String own = values.get(layer);
      return !Objects.equals(own, values.get(0))
          && !Objects.equals(own, values.get(layer - 1))
          && !Objects.equals(own, values.get(values.size() - 1));
    }
  }

  public String winner() {
    return layers.get(layers.size() - 1);
  }

  public long lostChanges() {
    return rows.stream()
        .mapToLong(row -> IntStream.range(0, layers.size()).filter(row::isLost).count())
        .sum();
  }

  /** The entities that lose changes come first. */
  public static List<LayerConflict> in(Prefabs all) {
    GameData game = all.game();
    Map<List<String>, Map<Integer, Supplier<Map<String, String>>>> versions = new LinkedHashMap<>();
    Set<List<String>> present = Set.of();
    for (int layer = 0; layer <= game.top(); layer++) {
      Prefabs upToHere = layer == game.top() ? all : new Prefabs(new LayerStack(game, layer));
      Set<List<String>> gone = new HashSet<>(present);
      present = new HashSet<>();
      for (Prefab prefab : upToHere.active()) {
        if (prefab.title().isEmpty()) {
          continue;
        }
        present.add(prefab.key());
        gone.remove(prefab.key());
        if (prefab.file().layer() == layer || prefab.patchedBy().contains(layer)) {
          versions
              .computeIfAbsent(prefab.key(), absent -> new TreeMap<>())
              .put(
                  layer,
                  () -> new Merger(AS_WRITTEN, prefab).mergeRoot(null, prefab.element()).leaves());
        }
      }
      for (List<String> key : gone) {
        versions.computeIfAbsent(key, absent -> new TreeMap<>()).put(layer, Map::of);
      }
    }
    return versions.entrySet().stream()
        .filter(each -> each.getValue().size() > 1)
        .map(each -> of(game, each.getKey(), each.getValue()))
        .sorted(
            Comparator.comparing((LayerConflict each) -> each.lostChanges() == 0)
                .thenComparing(LayerConflict::name))
        .toList();
  }

  private static LayerConflict of(
      GameData game, List<String> key, Map<Integer, Supplier<Map<String, String>>> versions) {
    List<Map<String, String>> leaves = versions.values().stream().map(Supplier::get).toList();
    List<Row> rows =
        leaves.stream()
            .flatMap(each -> each.keySet().stream())
            .distinct()
            .map(path -> new Row(path, leaves.stream().map(each -> each.get(path)).toList()))
            .filter(row -> row.values().stream().distinct().count() > 1)
            .toList();
    return new LayerConflict(
        key,
        key.get(0),
        versions.keySet().stream().map(layer -> game.layers().get(layer).name()).toList(),
        rows);
  }
}

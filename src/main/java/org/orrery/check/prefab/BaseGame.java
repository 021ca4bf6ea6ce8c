package org.orrery.check.prefab;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.profile.Layer;
import org.orrery.profile.LayerRules;

/**
 * Says which of the layers that a mod needs are absent.
 *
 * @param absent what is absent, in words; empty if every name should be found in some layer
 */
record BaseGame(List<String> absent) {

  static BaseGame of(Prefabs prefabs) {
    List<String> absent = new ArrayList<>();
    if (!isPresent(prefabs)) {
      absent.add("the base game");
    }
    if (prefabs.patcher() != null) {
      absent.addAll(prefabs.patcher().absentDependencies());
    }
    return new BaseGame(absent);
  }

  boolean isComplete() {
    return absent.isEmpty();
  }

  private static boolean isPresent(Prefabs prefabs) {
    LayerRules rules = prefabs.profile().layers();
    if ((prefabs.patcher() != null && prefabs.patcher().hasBaseGame())
        || rules.baseFiles().stream().anyMatch(prefabs.stack()::isInLowerLayer)) {
      return true;
    }
    List<Layer> layers = prefabs.game().layers();
    Predicate<Layer> isMod = layers.stream().filter(rules::isMod).toList()::contains;
    List<Prefab> lower = prefabs.all().stream().filter(each -> !each.isInProject()).toList();
    if (layers.size() == 1) {
      // A mod may override one of the base game's files, so such a file counts only if nothing is
      // missing above it.
      return !isMod.test(layers.get(0))
          || (rules.baseFiles().stream().anyMatch(layers.get(0).files()::contains)
              && prefabs.active().stream()
                  .filter(Prefab::isAbstract)
                  .allMatch(each -> each.unknownParents().isEmpty()));
    }
    // Where the base game is packed as a mod too, lower layers that need nothing else stand for it.
    return lower.stream().anyMatch(each -> !isMod.test(layers.get(each.file().layer())))
        || !isMod.test(prefabs.game().project())
        || (!rules.baseFiles().isEmpty()
            && !lower.isEmpty()
            && lower.stream().allMatch(each -> each.unknownParents().isEmpty()));
  }
}

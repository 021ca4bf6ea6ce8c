package org.orrery.session;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.ModelChange;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.prefab.Prefab;

/**
 * Keeps a selection on the same definitions of a game when an override, a rename or an undo
 * replaces their entities.
 */
final class PrefabFollower {

  private final ProjectModel model;
  private Set<List<String>> keys;
  private List<Entity> appeared = List.of();

  PrefabFollower(ProjectModel model) {
    this.model = model;
    keys = currentKeys();
  }

  private Set<List<String>> currentKeys() {
    PrefabIndex index = model.prefabIndex();
    return index == null
        ? Set.of()
        : index.prefabs().active().stream().map(Prefab::key).collect(Collectors.toSet());
  }

  /** The definitions whose names the last change brought into the game. */
  List<Entity> appeared() {
    return appeared;
  }

  /** What should be selected after a change, or null if the selection is still right. */
  @Nullable List<Entity> follow(ModelChange change, Set<Entity> selected) {
    PrefabIndex index = model.prefabIndex();
    appeared = List.of();
    if (index == null || !change.prefabsReloaded()) {
      return null;
    }
    if (change.prefabsRelinked()) {
      appeared =
          index.active().stream().filter(each -> !keys.contains(each.prefab().key())).toList();
      keys = currentKeys();
    }
    Predicate<Entity> superseded =
        each ->
            each.isPrefab()
                && (!each.isLive()
                    || (!each.prefab().isActive()
                        && !each.prefab().isInProject()
                        && change.altered().contains(each)));
    if (selected.stream().noneMatch(superseded)) {
      return null;
    }
    List<Entity> now =
        selected.stream()
            .flatMap(
                each ->
                    superseded.test(each)
                        ? index.withKey(each.prefab().key()).stream()
                        : Stream.of(each))
            .toList();
    return now.isEmpty() && appeared.size() == 1 ? appeared : now;
  }
}

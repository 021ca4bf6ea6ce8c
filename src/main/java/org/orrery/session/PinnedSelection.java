package org.orrery.session;

import java.util.Collection;
import java.util.List;
import org.orrery.model.Entity;
import org.orrery.model.ModelChange;
import org.orrery.model.ProjectModel;

/**
 * A selection that stays on the same entities. An entity returns to it when its deletion is undone,
 * and a game's definition is followed to its override.
 */
public final class PinnedSelection {
  private final PrefabFollower prefabs;
  private final Selection selection = new Selection();

  /** The pinned entities, including those that are not live now. */
  private List<Entity> pinned = List.of();

  public PinnedSelection(ProjectModel model) {
    prefabs = new PrefabFollower(model);
    model.addListener(this::follow);
  }

  public Selection selection() {
    return selection;
  }

  public void pin(Collection<Entity> entities) {
    pinned = List.copyOf(entities);
    selection.set(pinned);
  }

  private void follow(ModelChange change) {
    List<Entity> definitions = prefabs.follow(change, selection.entities());
    if (definitions != null && !definitions.isEmpty()) {
      pin(definitions);
    } else if (!change.reread().isEmpty() || pinned.stream().anyMatch(change.placed()::contains)) {
      selection.set(pinned);
    }
  }
}

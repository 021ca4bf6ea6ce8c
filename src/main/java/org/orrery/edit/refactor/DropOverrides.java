package org.orrery.edit.refactor;

import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.prefab.PrefabFiles;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;

/**
 * Deletes the project's versions of some definitions, so that the game uses the lower layers'
 * again.
 */
public record DropOverrides(List<Entity> entities) implements Refactoring {

  /** Whether an entity is the project's version of a lower layer's definition. */
  public static boolean isOverride(Entity entity) {
    return entity.isPrefab()
        && entity.prefab().isInProject()
        && PrefabIndex.of(entity).prefabs().all().stream()
            .anyMatch(
                each ->
                    each.state() == Prefab.State.REPLACED
                        && !each.isInProject()
                        && each.key().equals(entity.prefab().key()));
  }

  @Override
  public String name() {
    return "Drop the override of " + Phrases.subject(entities);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    for (Entity entity :
        entities.stream().map(PrefabIndex::current).filter(DropOverrides::isOverride).toList()) {
      Prefabs prefabs = PrefabIndex.of(entity).prefabs();
      if (prefabs.profile().layers().wholeFolders().folderOf(entity.prefab().file().path()) != null
          && Files.exists(entity.document().path())) {
        throw new Refusal(
            prefabs.profile().title()
                + " would not look in a lower layer for "
                + entity.quoted()
                + ". Restore that layer's version from the Compare tab instead.");
      }
      new PrefabFiles(transaction, prefabs).deleteOwn(entity.prefab());
      transaction.flush();
    }
  }
}

package org.orrery.edit.files;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.prefab.Prefab;

/**
 * Remembers the game's definitions in some files and what names them. A game may name a definition
 * after its file, or load only some folders, so a move can take one out of the game as a deletion
 * does.
 */
final class DefinitionsInFiles {
  private final ProjectModel model;

  /** The sentences to report if a definition is gone, by its key. */
  private final Map<List<String>, List<String>> uses = new LinkedHashMap<>();

  DefinitionsInFiles(ProjectModel model, Set<Path> files) {
    this.model = model;
    PrefabIndex index = model.prefabIndex();
    if (index == null) {
      return;
    }
    for (Prefab prefab : index.prefabs().active()) {
      if (files.contains(prefab.file().document().path())) {
        uses.put(
            prefab.key(),
            index.nameUses().to(prefab).stream()
                .filter(use -> !files.contains(use.holder().file().document().path()))
                .map(
                    use ->
                        use.describe()
                            + " names "
                            + Phrases.quote(prefab.title())
                            + ", and will lead nowhere.")
                .toList());
      }
    }
  }

  /** Reports the uses of each definition that the game no longer has. */
  void reportGone(Consumer<String> loss) {
    PrefabIndex index = model.prefabIndex();
    if (index != null && !uses.isEmpty()) {
      index.prefabs().active().forEach(prefab -> uses.remove(prefab.key()));
    }
    uses.values().forEach(lines -> lines.forEach(loss));
  }
}

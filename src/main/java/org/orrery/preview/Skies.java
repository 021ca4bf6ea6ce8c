package org.orrery.preview;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.scene.SceneNode;

/** The active entities of a scene that name a sky, and the choice among them. */
final class Skies {
  private final Map<Entity, Appearance> all = new HashMap<>();
  private final Map<Entity, SceneNode> nodes;

  /** The map has the node of each active entity. */
  Skies(Map<Entity, SceneNode> nodes) {
    this.nodes = nodes;
  }

  void update(Entity entity, Appearance appearance) {
    if (appearance.hasSky()) {
      all.put(entity, appearance);
    } else {
      remove(entity);
    }
  }

  void remove(Entity entity) {
    all.remove(entity);
  }

  /** The appearance of an entity that names a sky, or null. */
  @Nullable Appearance of(@Nullable Entity entity) {
    return all.get(entity);
  }

  /**
   * The entity whose skybox is shown: the nearest one at or above the focused entity, or else the
   * first in the file, with a world's sky before the global pool's. In an Irrlicht scene it is the
   * last visible sky, which Irrlicht draws over the others.
   */
  @Nullable Entity owner(EntityFile file, @Nullable Entity focused) {
    if (file.has(Format.Trait.NODES)) {
      return all.keySet().stream()
          .filter(each -> Objects.requireNonNull(nodes.get(each)).isShown())
          .max(Entity.DOCUMENT_ORDER)
          .orElse(null);
    }
    for (Entity at = focused; at != null; at = at.parent()) {
      if (all.containsKey(at)) {
        return at;
      }
    }
    return all.keySet().stream()
        .min(
            Comparator.comparing((Entity each) -> each.world() == null)
                .thenComparing(Entity.DOCUMENT_ORDER))
        .orElse(null);
  }
}

package org.orrery.ui.thumbnails;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.preview.PrefabScene;

/**
 * The small picture of a game's definition in a row of a tree or table. A row makes its thumbnail
 * only when it first needs one.
 */
public final class Portrait {
  private static final int SIZE = 18;

  private final Thumbnails source;
  private @Nullable Thumbnail thumbnail;

  public Portrait(Thumbnails source) {
    this.source = source;
  }

  /**
   * Shows an entity's portrait, and returns the node that shows it. Returns null if the entity has
   * none.
   */
  public @Nullable Thumbnail show(@Nullable Entity entity) {
    Path file = entity != null && entity.isPrefab() ? PrefabScene.portraitOf(entity) : null;
    if (file != null && thumbnail == null) {
      thumbnail = new Thumbnail(source, SIZE, SIZE);
      thumbnail.getStyleClass().add("portrait");
    }
    if (thumbnail != null) {
      thumbnail.showFile(file);
    }
    return file == null ? null : thumbnail;
  }
}

package org.orrery.render;

import static org.lwjgl.opengl.GL33C.glDeleteTextures;

import java.util.HashMap;
import java.util.Map;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SpriteCell;

/**
 * A sprite sheet in OpenGL. Each cell is a separate texture, uploaded when first shown, so that
 * filtering and mipmaps do not mix neighbouring cells.
 */
final class SpriteSheet {
  private final ImageData image;
  private final Map<SpriteCell, Integer> textures = new HashMap<>();

  SpriteSheet(ImageData image) {
    this.image = image;
  }

  int texture(SpriteCell cell) {
    return textures.computeIfAbsent(cell, key -> Textures.flat(key.cutFrom(image)));
  }

  void delete() {
    textures.values().forEach(texture -> glDeleteTextures(texture));
  }
}

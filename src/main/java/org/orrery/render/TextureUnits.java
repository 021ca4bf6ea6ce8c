package org.orrery.render;

/** The texture units, by purpose. */
final class TextureUnits {
  static final int BASE = 0;
  static final int EMISSION = 1;
  static final int POSE = 2;
  static final int TARGETS = 3;
  static final int SELECTION_DEPTH = 4;
  static final int SCENE_DEPTH = 5;

  private TextureUnits() {}
}

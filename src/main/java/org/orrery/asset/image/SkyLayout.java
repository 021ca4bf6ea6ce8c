package org.orrery.asset.image;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a sky's six faces are stored. */
public enum SkyLayout {
  /** One file for each face, identified by the end of the file's name. */
  FACES,
  /** One equirectangular picture, centred on +Z. */
  PANORAMA,
  /** An unfolded cube, horizontal or vertical, centred on +Z. */
  CROSS,
  /** Six squares in a row or a column. */
  STRIP,
  /** The same picture on every face. */
  REPEAT,
  /**
   * A file that declares itself a cube map. This layout is only detected, and no attribute can name
   * it.
   */
  CUBE;

  /** The layouts that a {@code layout} attribute may ask for. */
  public static List<SkyLayout> choices() {
    return List.of(FACES, PANORAMA, CROSS, STRIP, REPEAT);
  }

  /** This layout's name in a {@code layout} attribute. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static @Nullable SkyLayout named(@Nullable String word) {
    String bare = word == null ? "" : word.strip();
    return choices().stream().filter(each -> each.word().equals(bare)).findAny().orElse(null);
  }
}

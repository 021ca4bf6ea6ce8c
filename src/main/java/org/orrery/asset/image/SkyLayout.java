package org.orrery.asset.image;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a sky's six faces are stored. */
public enum SkyLayout {
  /** One file a face, told apart by the end of its name. */
  FACES,
  /** One equirectangular picture, centred on +Z. */
  PANORAMA,
  /** An unfolded cube, lying or standing, centred on +Z. */
  CROSS,
  /** Six squares in a row or a column. */
  STRIP,
  /** The same picture on every face. */
  REPEAT,
  /** A file that says it is a cube map. It is only ever guessed, so no attribute names it. */
  CUBE;

  /** The layouts that a {@code layout} attribute may ask for. */
  public static List<SkyLayout> choices() {
    return List.of(FACES, PANORAMA, CROSS, STRIP, REPEAT);
  }

  /** The word for it in a {@code layout} attribute. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static @Nullable SkyLayout named(@Nullable String word) {
    String bare = word == null ? "" : word.strip();
    return choices().stream().filter(each -> each.word().equals(bare)).findAny().orElse(null);
  }
}

package org.orrery.asset;

import java.util.Arrays;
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
  REPEAT;

  /** The word for it in a {@code layout} attribute. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static @Nullable SkyLayout named(@Nullable String word) {
    return Arrays.stream(values()).filter(each -> each.word().equals(word)).findAny().orElse(null);
  }
}

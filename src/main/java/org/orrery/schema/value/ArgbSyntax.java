package org.orrery.schema.value;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A colour as Irrlicht writes it: eight hexadecimal digits, AARRGGBB. */
public final class ArgbSyntax implements Syntax {
  /** Converts a colour to the form of {@link ColorSyntax}. Any other text is returned unchanged. */
  public static String asColor(String text) {
    return text.matches("\\p{XDigit}{8}") ? "#" + text.substring(2) + text.substring(0, 2) : text;
  }

  @Override
  public @Nullable String expected(String text) {
    return text.matches("\\p{XDigit}{1,8}") ? null : "a colour as AARRGGBB, such as ffff8800";
  }

  @Override
  public String fromTyped(String typed) {
    if (!typed.startsWith("#") || ColorSyntax.channels(typed) == null) {
      return typed;
    }
    return ((typed.length() == 7 ? "ff" : typed.substring(7)) + typed.substring(1, 7))
        .toLowerCase(Locale.ROOT);
  }

  @Override
  public boolean same(String first, String second) {
    return first.equalsIgnoreCase(second);
  }

  @Override
  public String zero() {
    return "ffffffff";
  }
}

package org.orrery.ui.controls;

import java.util.List;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;

/**
 * The bundled fonts, which the style sheets name: Inter for the window, and JetBrains Mono for
 * code.
 */
public final class Fonts {
  private static final String FAMILY = "Inter";
  private static boolean loaded;

  private Fonts() {}

  /** Registers the fonts with JavaFX, unless that has been done. */
  public static synchronized void load() {
    if (!loaded) {
      loaded = true;
      for (String style : List.of("Regular", "Bold", "Italic", "BoldItalic")) {
        Font.loadFont(Views.resource("fonts/Inter-" + style + ".otf").toExternalForm(), 0);
        Font.loadFont(Views.resource("fonts/JetBrainsMono-" + style + ".ttf").toExternalForm(), 0);
      }
    }
  }

  /** The window's font, for text that is drawn or measured outside a styled node. */
  public static Font regular(double size) {
    load();
    return Font.font(FAMILY, size);
  }

  public static Font bold(double size) {
    load();
    return Font.font(FAMILY, FontWeight.BOLD, size);
  }
}

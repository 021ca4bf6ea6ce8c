package org.orrery.ui.controls;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Locale;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.paint.Color;

/** The window's colour themes. */
public enum Theme {
  DARK(0x1B1F27),
  LIGHT(0xB9C0CB);

  private final int viewportRgb;

  Theme(int viewportRgb) {
    this.viewportRgb = viewportRgb;
  }

  /** The viewport's background colour, for scenes with no sky. */
  public int viewportRgb() {
    return viewportRgb;
  }

  public void applyTo(Scene scene) {
    Fonts.load();
    scene.setFill(Color.web(this == DARK ? "#1a1e26" : "#f8f9fb"));
    Application.setUserAgentStylesheet(
        (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    scene
        .getStylesheets()
        .setAll(
            Views.resource("styles/orrery.css").toExternalForm(),
            Views.resource("styles/sheet.css").toExternalForm(),
            Views.resource("styles/table.css").toExternalForm(),
            Views.resource("styles/" + name().toLowerCase(Locale.ROOT) + ".css").toExternalForm());
  }
}

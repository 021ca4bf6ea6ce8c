package org.orrery.ui.viewport;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.orrery.ui.controls.Views;

/**
 * Builds a bar over the viewport with a text, the buttons of an offer, and one that dismisses it.
 */
final class OfferBar {
  private OfferBar() {}

  static HBox create(Label text, List<Button> buttons, String dismissTooltip, Runnable dismiss) {
    text.setWrapText(true);
    buttons.forEach(button -> button.setMinWidth(Region.USE_PREF_SIZE));
    HBox bar = new HBox(8, text);
    bar.getChildren().addAll(buttons);
    bar.getChildren().add(Views.iconButton("mdi2c-close", dismissTooltip, dismiss));
    bar.setAlignment(Pos.CENTER_LEFT);
    bar.setMaxWidth(Region.USE_PREF_SIZE);
    bar.getStyleClass().add("tool-options");
    return bar;
  }
}

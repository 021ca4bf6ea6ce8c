package org.orrery.ui.window;

import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.orrery.check.rule.Severity;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Views;

/** A message that floats over the window for a few seconds, or until it is clicked. */
final class Toast {
  private final Label label = Views.label("", "toast");
  private final PauseTransition stay = new PauseTransition(Duration.seconds(7));

  Toast() {
    label.setGraphic(Icons.of(Severity.WARNING).create());
    label.setVisible(false);
    label.setOnMouseClicked(event -> label.setVisible(false));
    stay.setOnFinished(event -> label.setVisible(false));
    StackPane.setAlignment(label, Pos.TOP_CENTER);
    StackPane.setMargin(label, new Insets(110, 0, 0, 0));
  }

  Node view() {
    return label;
  }

  void show(String message) {
    label.setText(message);
    label.setVisible(true);
    stay.playFromStart();
  }
}

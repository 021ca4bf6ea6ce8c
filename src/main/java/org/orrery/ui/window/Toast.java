package org.orrery.ui.window;

import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import org.orrery.check.rule.Severity;
import org.orrery.ui.controls.Icons;

/** A warning that slides in over the window for a few seconds, or until it is clicked. */
final class Toast {
  private final NotificationPane pane = new NotificationPane();
  private final PauseTransition timer = new PauseTransition(Duration.seconds(7));

  Toast() {
    // The pane takes its size from its content, and clips the bar to it.
    Region filler = new Region();
    filler.setMouseTransparent(true);
    pane.setContent(filler);
    pane.getStyleClass().add("toast");
    pane.setGraphic(Icons.of(Severity.WARNING).create());
    pane.setText("");
    pane.setFocusTraversable(false);
    pane.setPickOnBounds(false);
    pane.setCloseButtonVisible(false);
    pane.setOnMouseClicked(event -> pane.hide());
    // A hidden bar's controls would still be reached by Tab.
    pane.setVisible(false);
    pane.setOnHidden(event -> pane.setVisible(pane.isShowing()));
    timer.setOnFinished(event -> pane.hide());
    StackPane.setMargin(pane, new Insets(110, 0, 0, 0));
  }

  Node view() {
    return pane;
  }

  void hide() {
    pane.hide();
  }

  void show(String message) {
    pane.setVisible(true);
    pane.setText(message);
    pane.show();
    timer.playFromStart();
  }
}

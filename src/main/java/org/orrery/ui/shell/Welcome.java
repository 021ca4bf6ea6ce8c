package org.orrery.ui.shell;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.orrery.ui.common.Views;

/** What the window shows while a project opens, or when none is open. */
final class Welcome {
  private final Label status = Views.hint("");
  private final HBox choices = new HBox(10);
  private final HBox waiting = new HBox(10);
  private final ProgressBar progress = new ProgressBar();
  private final PauseTransition patience = new PauseTransition(Duration.millis(500));
  private final VBox view;

  Welcome(Shell shell) {
    ImageView logo = new ImageView(Views.resource("icons/orrery-128.png").toExternalForm());
    choices.setAlignment(Pos.CENTER);
    choices
        .getChildren()
        .addAll(
            button("New project…", shell::newProject),
            button("Open folder…", shell::chooseFolder),
            button("Open the sample", shell::openSample));
    Button cancel = button("Cancel", shell::cancelOpening);
    cancel.setCancelButton(true);
    waiting.getChildren().addAll(progress, cancel);
    waiting.setAlignment(Pos.CENTER);
    view =
        new VBox(
            14,
            logo,
            Views.label("Orrery", "welcome-title"),
            status,
            new StackPane(choices, waiting));
    patience.setOnFinished(event -> showWaiting(true));
    showChoices();
    view.setAlignment(Pos.CENTER);
  }

  private static Button button(String text, Runnable action) {
    Button button = new Button(text);
    button.setOnAction(event -> action.run());
    return button;
  }

  Region view() {
    return view;
  }

  void showOpening(Path path) {
    status.setText(
        "Opening "
            + requireNonNullElse(path.toAbsolutePath().normalize().getFileName(), path)
            + "…");
    choices.setVisible(false);
    patience.playFromStart();
  }

  /** A bar that is out of sight would still be animated. */
  private void showWaiting(boolean now) {
    patience.stop();
    waiting.setVisible(now);
    progress.setProgress(now ? ProgressBar.INDETERMINATE_PROGRESS : 0);
  }

  void showChoices() {
    status.setText("");
    choices.setVisible(true);
    showWaiting(false);
  }
}

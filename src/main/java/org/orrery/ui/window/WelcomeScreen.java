package org.orrery.ui.window;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ProgressBar;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.command.Keymap;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dock.FocusCycler;

/** The screen that shows when no project is open, and while a project loads. */
final class WelcomeScreen {
  private static final int MAX_RECENT = 7;

  private final MainWindow mainWindow;
  private final Label status = Views.hint("");
  private final ProgressBar progress = new ProgressBar(0);
  private final HBox waiting = new HBox(10);
  private final PauseTransition delay = new PauseTransition(Duration.millis(500));
  private final VBox recent = new VBox();
  private final VBox starts = new VBox();
  private final HBox choices = new HBox(starts, recent);
  private final VBox view;
  private final List<EditorCommand> commands;

  WelcomeScreen(MainWindow mainWindow) {
    this.mainWindow = mainWindow;
    commands =
        List.of(
            new EditorCommand(CommandName.of("window.newProject"), mainWindow::newProject)
                .key("Shortcut+Shift+N"),
            new EditorCommand(CommandName.of("window.openFolder"), mainWindow::chooseFolder)
                .key("Shortcut+O"),
            new EditorCommand(CommandName.of("window.openSample"), mainWindow::openSample),
            new EditorCommand(CommandName.of("window.quit"), mainWindow::quit).key("Shortcut+Q"));
    ImageView logo = new ImageView(Views.resource("icons/orrery-256.png").toExternalForm());
    logo.setFitWidth(96);
    logo.setPreserveRatio(true);
    Button cancel = new Button(Messages.of("window.cancel"));
    cancel.setOnAction(event -> mainWindow.cancelOpening());
    cancel.setCancelButton(true);
    waiting.getChildren().addAll(progress, cancel);
    waiting.setAlignment(Pos.CENTER);
    delay.setOnFinished(event -> showWaiting(true));
    choices.getStyleClass().add("choices");
    view =
        new VBox(
            logo,
            Views.label(Messages.of("window.orrery"), "welcome-title"),
            status,
            waiting,
            choices);
    view.setId("welcome");
    view.addEventHandler(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    showWaiting(false);
    Views.setShown(choices, false);
  }

  Region view() {
    return view;
  }

  private void onKeyPressed(KeyEvent event) {
    commands.stream()
        .filter(command -> command.hasShortcut(event))
        .forEach(command -> Platform.runLater(command::run));
  }

  void showOpening(Path path) {
    status.setText(
        Messages.of(
            "window.opening",
            requireNonNullElse(path.toAbsolutePath().normalize().getFileName(), path)));
    Views.setShown(choices, false);
    delay.playFromStart();
  }

  /**
   * Shows or hides the progress bar. A hidden bar is also stopped, because it would still be
   * animated.
   */
  void showWaiting(boolean now) {
    delay.stop();
    Views.setShown(waiting, now);
    progress.setProgress(now ? ProgressBar.INDETERMINATE_PROGRESS : 0);
  }

  void showChoices() {
    new Keymap(mainWindow.preferences(), commands).apply();
    showWaiting(false);
    status.setText(Messages.of("window.editGamesEntitiesAnd"));
    starts
        .getChildren()
        .setAll(
            Views.label(Messages.of("window.start"), "panel-title"),
            start(0, "mdi2f-folder-plus-outline", Messages.of("window.libraryAndTemplateReady")),
            start(1, "mdi2f-folder-open-outline", Messages.of("window.anyFolderWithGames")),
            start(2, "mdi2o-orbit", Messages.of("window.smallSpaceGameTo")));
    List<Path> projects = mainWindow.preferences().recent();
    recent.getChildren().setAll(Views.label(Messages.of("window.recent"), "panel-title"));
    projects.stream()
        .limit(MAX_RECENT)
        .map(
            folder ->
                card(
                    String.valueOf(requireNonNullElse(folder.getFileName(), folder)),
                    folder.toString(),
                    "mdi2f-folder-outline",
                    () -> mainWindow.open(folder)))
        .forEach(recent.getChildren()::add);
    Views.setShown(recent, !projects.isEmpty());
    Views.setShown(choices, true);
    FocusCycler.focusPanel(starts);
  }

  private Button start(int command, String icon, String detail) {
    Picker.Entry entry = commands.get(command).entry();
    Button card = card(entry.title(), detail, icon, commands.get(command)::run);
    card.getTooltip()
        .setText(entry.detail().isEmpty() ? detail : detail + " (" + entry.detail() + ")");
    return card;
  }

  private static Button card(String title, String detail, String icon, Runnable action) {
    Label more = Views.label(Views.oneLine(detail), "row-detail");
    more.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    Button card = Views.iconButton(icon, detail, action);
    HBox content =
        new HBox(
            12,
            new Icons.Glyph(icon, "blue").create(),
            new VBox(Views.label(Views.oneLine(title)), more));
    content.setAlignment(Pos.CENTER_LEFT);
    content.setMaxWidth(280);
    card.setGraphic(content);
    card.setAccessibleText(title);
    card.getStyleClass().add("card");
    return card;
  }
}

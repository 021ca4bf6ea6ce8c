package org.orrery.ui.shell;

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
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Picker;
import org.orrery.ui.common.Views;

/** What the window shows when no project is open, and while one opens. */
final class Welcome {
  private static final int MOST_RECENT = 7;

  private final Shell shell;
  private final Label status = Views.hint("");
  private final ProgressBar progress = new ProgressBar(0);
  private final HBox waiting = new HBox(10);
  private final PauseTransition delay = new PauseTransition(Duration.millis(500));
  private final VBox recent = new VBox();
  private final VBox starts = new VBox();
  private final HBox choices = new HBox(starts, recent);
  private final VBox view;
  private final List<EditorCommand> commands;

  Welcome(Shell shell) {
    this.shell = shell;
    commands =
        List.of(
            new EditorCommand(Messages.of("shell.newProject"), shell::newProject)
                .key("Shortcut+Shift+N"),
            new EditorCommand(Messages.of("shell.openFolder"), shell::chooseFolder)
                .key("Shortcut+O"),
            new EditorCommand(Messages.of("shell.openSample"), shell::openSample),
            new EditorCommand(Messages.of("shell.quit"), shell::quit).key("Shortcut+Q"));
    ImageView logo = new ImageView(Views.resource("icons/orrery-256.png").toExternalForm());
    logo.setFitWidth(96);
    logo.setPreserveRatio(true);
    Button cancel = new Button(Messages.of("shell.cancel"));
    cancel.setOnAction(event -> shell.cancelOpening());
    cancel.setCancelButton(true);
    waiting.getChildren().addAll(progress, cancel);
    waiting.setAlignment(Pos.CENTER);
    delay.setOnFinished(event -> showWaiting(true));
    choices.getStyleClass().add("choices");
    view =
        new VBox(
            logo,
            Views.label(Messages.of("shell.orrery"), "welcome-title"),
            status,
            waiting,
            choices);
    view.setId("welcome");
    view.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    showWaiting(false);
    Views.show(choices, false);
  }

  Region view() {
    return view;
  }

  private void press(KeyEvent event) {
    commands.stream()
        .filter(command -> command.answersTo(event))
        .forEach(command -> Platform.runLater(command::run));
  }

  void showOpening(Path path) {
    status.setText(
        Messages.of(
            "shell.opening",
            requireNonNullElse(path.toAbsolutePath().normalize().getFileName(), path)));
    Views.show(choices, false);
    delay.playFromStart();
  }

  /** A bar that is out of sight would still be animated. */
  void showWaiting(boolean now) {
    delay.stop();
    Views.show(waiting, now);
    progress.setProgress(now ? ProgressBar.INDETERMINATE_PROGRESS : 0);
  }

  void showChoices() {
    showWaiting(false);
    status.setText(Messages.of("shell.editGamesEntitiesAnd"));
    starts
        .getChildren()
        .setAll(
            Views.label(Messages.of("shell.start"), "panel-title"),
            start(0, "mdi2f-folder-plus-outline", Messages.of("shell.libraryAndTemplateReady")),
            start(1, "mdi2f-folder-open-outline", Messages.of("shell.anyFolderWithGames")),
            start(2, "mdi2o-orbit", Messages.of("shell.smallSpaceGameTo")));
    List<Path> projects = shell.preferences().recent();
    recent.getChildren().setAll(Views.label(Messages.of("shell.recent"), "panel-title"));
    projects.stream()
        .limit(MOST_RECENT)
        .map(
            folder ->
                card(
                    String.valueOf(requireNonNullElse(folder.getFileName(), folder)),
                    folder.toString(),
                    "mdi2f-folder-outline",
                    () -> shell.open(folder)))
        .forEach(recent.getChildren()::add);
    Views.show(recent, !projects.isEmpty());
    Views.show(choices, true);
    FocusCycler.enter(starts);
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

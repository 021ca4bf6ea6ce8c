package org.orrery.ui.dialogs;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ChangeListener;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Field;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.ExpressionInput;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Shows the dialogs as modal windows over the main window. */
public final class WindowDialogs implements Dialogs {

  private static final int MAX_DETAILS = 12;

  private final Window owner;
  private @Nullable Path lastFilesFolder;

  public WindowDialogs(Window owner) {
    this.owner = owner;
  }

  @Override
  public SaveChoice askToSave(List<String> files) {
    ButtonType save = new ButtonType(Messages.of("common.save"), ButtonBar.ButtonData.YES);
    ButtonType discard = new ButtonType(Messages.of("common.dontSave"), ButtonBar.ButtonData.NO);
    ButtonType answer =
        showAndWait(
            dialog(
                Messages.of("common.saveYourChanges"),
                lines(files),
                save,
                discard,
                ButtonType.CANCEL));
    return answer == save
        ? SaveChoice.SAVE
        : answer == discard ? SaveChoice.DISCARD : SaveChoice.CANCEL;
  }

  @Override
  public boolean confirm(String question, List<String> details, String verb) {
    return choose(question, details, List.of(verb)) == 0;
  }

  @Override
  public int choose(String question, List<String> details, List<String> verbs) {
    List<ButtonType> buttons = new ArrayList<>();
    verbs.forEach(
        verb ->
            buttons.add(
                new ButtonType(
                    verb,
                    buttons.isEmpty()
                        ? ButtonBar.ButtonData.OK_DONE
                        : ButtonBar.ButtonData.OTHER)));
    ButtonType[] all =
        Stream.concat(buttons.stream(), Stream.of(ButtonType.CANCEL)).toArray(ButtonType[]::new);
    return buttons.indexOf(showAndWait(dialog(question, lines(details), all)));
  }

  @Override
  public void showMessage(String heading, List<String> details) {
    showAndWait(dialog(heading, lines(details), ButtonType.OK));
  }

  @Override
  public void showForm(
      String title,
      String explanation,
      List<Field> fields,
      String verb,
      Consumer<List<String>> submit) {
    VBox content = lines(List.of(explanation));
    List<TextField> inputs = new ArrayList<>();
    List<Control> controls = new ArrayList<>();
    for (Field field : fields) {

      Control input = input(field, inputs);
      controls.add(input);
      HBox line = Views.labelled(field.label(), input);
      if (field.isFolder()) {
        line.getChildren().add(browseButton(field.label(), inputs.get(inputs.size() - 1)));
      }
      content.getChildren().add(line);
    }
    Platform.runLater(controls.get(0)::requestFocus);
    inputs.get(0).sceneProperty().subscribe(scene -> Platform.runLater(inputs.get(0)::selectAll));
    showCustom(
        title,
        content,
        verb,
        () -> submit.accept(inputs.stream().map(TextField::getText).toList()));
  }

  @Override
  public void showCustom(String title, Node controls, String verb, Runnable submit) {

    ButtonType submitButton = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
    Dialog<ButtonType> dialog = dialog(title, controls, submitButton, ButtonType.CANCEL);
    dialog
        .getDialogPane()
        .lookupButton(submitButton)
        .addEventFilter(
            ActionEvent.ACTION,
            event -> {
              try {
                submit.run();
              } catch (Refusal refusal) {
                event.consume();
                ((FittingDialogPane) dialog.getDialogPane()).showRefusal(refusal.reason());
              }
            });
    showAndWait(dialog);
  }

  private Button browseButton(String title, TextField typed) {
    Button browse = new Button(Messages.of("common.browse"));

    browse.setOnAction(
        event -> {
          File start = new File(typed.getText());
          Optional.ofNullable(chooseFolder(title, start.isDirectory() ? start.toPath() : null))
              .ifPresent(folder -> typed.setText(folder.toString()));
        });
    return browse;
  }

  private static Control input(Field field, List<TextField> inputs) {
    if (field.kind() == Field.Kind.FLAG) {
      CheckBox box = new CheckBox();
      box.setSelected(Boolean.parseBoolean(field.initial()));
      TextField state = new TextField();
      state.textProperty().bind(box.selectedProperty().asString());
      inputs.add(state);
      return box;
    }
    if (field.suggestions().isEmpty()) {
      TextField text = new TextField(field.initial());
      inputs.add(text);
      Optional.ofNullable(field.names())
          .ifPresent(
              names ->
                  ExpressionInput.attach(
                      text, () -> names.apply(inputs.stream().map(TextField::getText).toList())));
      return text;
    }
    ComboBox<String> choice =
        new ComboBox<>(FXCollections.observableArrayList(field.suggestions()));
    choice.setEditable(field.kind() != Field.Kind.CHOICE);
    if (!choice.isEditable()) {
      choice.valueProperty().addListener((value, before, now) -> choice.getEditor().setText(now));
    }
    choice.setValue(field.initial());
    choice.getEditor().setText(field.initial());
    inputs.add(choice.getEditor());
    return choice;
  }

  @Override
  public @Nullable Path chooseFolder(String title, @Nullable Path start) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(existing(start));
    File chosen = chooser.showDialog(owner);
    return chosen == null ? null : chosen.toPath();
  }

  @Override
  public @Nullable Path chooseFile(String title, @Nullable Path start) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(existing(start));
    File chosen = chooser.showOpenDialog(owner);
    return chosen == null ? null : chosen.toPath();
  }

  @Override
  public @Nullable Path chooseFileToSave(String title, @Nullable Path start, String name) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(existing(start));
    chooser.setInitialFileName(name);
    File chosen = chooser.showSaveDialog(owner);
    return chosen == null ? null : chosen.toPath();
  }

  @Override
  public List<Path> chooseFiles(String title) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(existing(lastFilesFolder));
    List<File> chosen = requireNonNullElse(chooser.showOpenMultipleDialog(owner), List.of());
    chosen.forEach(file -> lastFilesFolder = file.toPath().getParent());
    return chosen.stream().map(File::toPath).toList();
  }

  private static @Nullable File existing(@Nullable Path folder) {
    return folder != null && Files.isDirectory(folder) ? folder.toFile() : null;
  }

  private static VBox lines(List<String> details) {
    VBox box = new VBox(8);
    details.stream()
        .limit(MAX_DETAILS)
        .forEach(line -> box.getChildren().add(Views.paragraph(line)));
    if (details.size() > MAX_DETAILS) {
      box.getChildren()
          .add(
              Views.paragraph(
                  Messages.of(
                      "common.and", Messages.count("count.more", details.size() - MAX_DETAILS))));
    }
    return box;
  }

  private Dialog<ButtonType> dialog(String heading, Node content, ButtonType... buttons) {
    Dialog<ButtonType> dialog = new Dialog<>();
    FittingDialogPane pane = new FittingDialogPane(owner, heading, content);
    dialog.setDialogPane(pane);
    dialog.initOwner(owner);
    dialog.setTitle(Messages.of("common.orrery"));

    dialog.getDialogPane().getButtonTypes().setAll(buttons);
    centre(dialog, pane.screen());
    DeferredClose.install(dialog);
    return dialog;
  }

  /**
   * Keeps a dialog centred for its first moments. On X11 a new window can land in the screen's
   * corner, or have the wrong size, just after it is shown.
   */
  private void centre(Dialog<ButtonType> dialog, Rectangle2D screen) {
    CoalescedTask place =
        new CoalescedTask(
            () -> {
              double x = owner.getX() + (owner.getWidth() - dialog.getWidth()) / 2;
              double y = owner.getY() + (owner.getHeight() - dialog.getHeight()) / 2;
              dialog.setX(
                  Math.max(
                      screen.getMinX() + 1, Math.min(x, screen.getMaxX() - dialog.getWidth())));
              dialog.setY(
                  Math.max(
                      screen.getMinY() + 1, Math.min(y, screen.getMaxY() - dialog.getHeight())));
            });
    dialog
        .heightProperty()
        .addListener(
            (height, before, now) -> {
              if (dialog.getY() + now.doubleValue() > screen.getMaxY()) {
                place.run();
              }
            });
    InvalidationListener positionListener =
        moved -> {
          if (dialog.getY() <= 0 && dialog.getX() <= 0) {
            place.run();
          }
        };
    ChangeListener<Number> resized = (width, before, now) -> place.run();
    PauseTransition settleTimer = new PauseTransition(Duration.seconds(2));
    settleTimer.setOnFinished(
        event -> {
          dialog.yProperty().removeListener(positionListener);
          dialog.widthProperty().removeListener(resized);
        });
    dialog.setOnShown(
        event -> {
          dialog.yProperty().addListener(positionListener);
          dialog.widthProperty().addListener(resized);
          positionListener.invalidated(dialog.yProperty());
          settleTimer.play();
        });
  }

  private static ButtonType showAndWait(Dialog<ButtonType> dialog) {
    return InputBlocker.whileBlocking(dialog, dialog::showAndWait).orElse(ButtonType.CANCEL);
  }
}

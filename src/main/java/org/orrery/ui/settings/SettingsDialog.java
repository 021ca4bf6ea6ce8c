package org.orrery.ui.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.Archive;
import org.orrery.edit.SettingsEdits;
import org.orrery.schema.Settings;
import org.orrery.schema.value.Numbers;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Edits {@code orrery.xml}: the asset folders and archives, the space, and the game's formats. */
public final class SettingsDialog {
  private final EditorContext context;
  @FXML private ListView<String> folders;
  @FXML private Button addFolder;
  @FXML private Button addArchive;
  @FXML private Button up;
  @FXML private Button remove;
  @FXML private ComboBox<String> handedness;
  @FXML private TextField unit;
  @FXML private TextField formats;

  public SettingsDialog(EditorContext context) {
    this.context = context;
  }

  public void show() {
    Region view = Views.load("settings", this);
    Settings settings = context.model().settings();
    folders.getItems().setAll(settings.assetPaths().keySet());
    handedness
        .getItems()
        .setAll(
            Messages.of("settings.leftHandedIrrlicht"),
            Messages.of("settings.rightHandedXnaLibgdx"));
    handedness.getSelectionModel().select(settings.rightHanded() ? 1 : 0);
    unit.setText(Numbers.format(settings.unit(), 9));
    formats.setText(String.join(" ", settings.meshFormats()));
    ReadOnlyIntegerProperty chosen = folders.getSelectionModel().selectedIndexProperty();
    up.disableProperty().bind(chosen.lessThan(1));
    remove.disableProperty().bind(chosen.lessThan(0));
    up.setOnAction(event -> raise(chosen.get()));
    remove.setOnAction(event -> folders.getItems().remove(chosen.get()));
    addFolder.setOnAction(
        event ->
            add(
                context
                    .dialogs()
                    .chooseFolder(
                        Messages.of("settings.chooseAssetFolder"), context.project().folder())));
    addArchive.setOnAction(
        event ->
            add(
                context
                    .dialogs()
                    .chooseFile(
                        Messages.of("settings.chooseZipOrPk3"), context.project().folder())));
    context
        .dialogs()
        .showCustom(
            Messages.of("settings.projectSettings"),
            view,
            Messages.of("settings.apply"),
            this::apply);
  }

  private void raise(int index) {
    Collections.swap(folders.getItems(), index, index - 1);
    folders.getSelectionModel().select(index - 1);
  }

  private void add(@Nullable Path chosen) {
    if (chosen == null) {
      return;
    }
    if (!Files.isDirectory(chosen) && !Archive.hasArchiveExtension(chosen)) {
      context
          .dialogs()
          .showMessage(
              Messages.of("settings.isNotArchive", chosen.getFileName()),
              List.of(Messages.of("settings.assetsCanBeIn")));
      return;
    }
    String path = context.model().relative(chosen);
    if (!path.isEmpty() && !folders.getItems().contains(path)) {
      folders.getItems().add(path);
    }
  }

  private void apply() {
    SettingsEdits.Typed typed =
        new SettingsEdits.Typed(
            handedness.getSelectionModel().getSelectedIndex() == 1,
            unit.getText(),
            formats.getText(),
            List.copyOf(folders.getItems()));
    context
        .workspace()
        .history()
        .run(
            Messages.of("settings.changeProjectsSettings"),
            edit -> SettingsEdits.apply(edit, context.model(), typed));
  }
}

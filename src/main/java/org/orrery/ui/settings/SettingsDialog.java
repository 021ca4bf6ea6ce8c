package org.orrery.ui.settings;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.orrery.edit.SettingsEdits;
import org.orrery.profile.GameData;
import org.orrery.profile.GameSupport;
import org.orrery.profile.Profile;
import org.orrery.scene.Shading;
import org.orrery.schema.Settings;
import org.orrery.schema.value.Numbers;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.ShadingNames;
import org.orrery.ui.controls.Views;

/**
 * Edits {@code orrery.xml}: the asset folders and archives, the space, the game's formats, and the
 * profile and layers.
 */
public final class SettingsDialog {
  private final EditorContext context;

  @FXML private ComboBox<String> handedness;
  @FXML private TextField unit;
  @FXML private ComboBox<String> shading;
  @FXML private TextField formats;

  public SettingsDialog(EditorContext context) {
    this.context = context;
  }

  public void show() {
    VBox view = (VBox) Views.load("settings", this);
    Settings settings = context.model().settings();
    PathList folders =
        new PathList(
            context,
            "asset-folders",
            Messages.of("settings.assetFolders"),
            Messages.of("settings.noneAssetsAreFound"),
            settings.assetPaths().keySet());
    view.getChildren().add(1, folders);
    handedness
        .getItems()
        .setAll(
            Messages.of("settings.leftHandedIrrlicht"),
            Messages.of("settings.rightHandedXnaLibgdx"));
    handedness.getSelectionModel().select(settings.rightHanded() ? 1 : 0);
    Settings.SHADINGS.forEach(
        each -> shading.getItems().add(ShadingNames.of(Shading.labelled(each))));
    shading.getSelectionModel().select(Settings.SHADINGS.indexOf(settings.shading()));
    unit.setText(Numbers.format(settings.unit(), 9));
    formats.setText(String.join(" ", settings.meshFormats()));
    context
        .dialogs()
        .showCustom(
            Messages.of("settings.projectSettings"),
            view,
            Messages.of("settings.apply"),
            () -> apply(folders.paths()));
  }

  /** Edits the profile and the lower layers. */
  public void showLayers() {
    Settings settings = context.model().settings();
    ComboBox<String> profile = new ComboBox<>();
    profile.setId("profile");
    profile.setEditable(true);
    profile.setPromptText(Messages.of("settings.recognised"));
    GameSupport.all().forEach(game -> profile.getItems().add(game.name()));
    context.model().files().stream()
        .map(file -> context.model().relative(file.document().path()))
        .filter(path -> path.endsWith(Profile.SUFFIX))
        .forEach(profile.getItems()::add);
    profile.getItems().add(GameData.NONE);
    profile.setValue(settings.profile());
    PathList layers =
        new PathList(
            context,
            "layers",
            Messages.of("settings.layers"),
            Messages.of("settings.noLayers"),
            settings.layerPaths().keySet());
    context
        .dialogs()
        .showCustom(
            Messages.of("settings.gameAndLayers"),
            new VBox(
                8,
                Views.labelled(Messages.of("settings.profile"), profile),
                Views.paragraph(Messages.of("settings.layersAreReadOnly")),
                layers),
            Messages.of("settings.apply"),
            () ->
                context
                    .workspace()
                    .history()
                    .run(
                        Messages.of("settings.changeProjectsSettings"),
                        edit ->
                            SettingsEdits.setGame(
                                edit,
                                context.model(),
                                profile.getEditor().getText().strip(),
                                layers.paths())));
  }

  private void apply(List<String> folders) {
    SettingsEdits.Typed typed =
        new SettingsEdits.Typed(
            handedness.getSelectionModel().getSelectedIndex() == 1,
            unit.getText(),
            Settings.SHADINGS.get(shading.getSelectionModel().getSelectedIndex()),
            formats.getText(),
            folders);
    context
        .workspace()
        .history()
        .run(
            Messages.of("settings.changeProjectsSettings"),
            edit -> SettingsEdits.apply(edit, context.model(), typed));
  }
}

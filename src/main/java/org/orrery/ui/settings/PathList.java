package org.orrery.ui.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.Archive;
import org.orrery.schema.Settings;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** An ordered list of folders and archives, with buttons to change it. */
final class PathList extends HBox {

  private final EditorContext context;
  private final ListView<String> list = new ListView<>();

  PathList(
      EditorContext context, String id, String name, String whenEmpty, Collection<String> paths) {
    super(8);
    this.context = context;
    list.setId(id);
    list.setAccessibleText(name);
    list.setPlaceholder(Views.hint(whenEmpty));
    list.setFixedCellSize(24);
    list.setPrefHeight(130);
    list.getItems().setAll(paths);
    setHgrow(list, Priority.ALWAYS);
    ReadOnlyIntegerProperty chosen = list.getSelectionModel().selectedIndexProperty();
    Button up = button(Messages.of("settings.moveUp"), () -> raise(chosen.get()));
    Button remove =
        button(Messages.of("settings.remove"), () -> list.getItems().remove(chosen.get()));
    up.disableProperty().bind(chosen.lessThan(1));
    remove.disableProperty().bind(chosen.lessThan(0));
    Path folder = context.project().folder();
    getChildren()
        .addAll(
            list,
            new VBox(
                5,
                button(
                    Messages.of("settings.addFolder"),
                    () ->
                        add(
                            context
                                .dialogs()
                                .chooseFolder(Messages.of("settings.chooseFolder"), folder))),
                button(
                    Messages.of("settings.addArchive"),
                    () ->
                        add(
                            context
                                .dialogs()
                                .chooseFile(Messages.of("settings.chooseZipOrPk3"), folder))),
                up,
                remove));
  }

  List<String> paths() {
    return List.copyOf(list.getItems());
  }

  private static Button button(String text, Runnable action) {
    Button button = new Button(text);
    button.setMaxWidth(Double.MAX_VALUE);
    button.setOnAction(event -> action.run());
    return button;
  }

  private void raise(int index) {
    Collections.swap(list.getItems(), index, index - 1);
    list.getSelectionModel().select(index - 1);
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
    String path = Settings.pathFor(context.project().folder(), chosen);
    if (!path.isEmpty() && !list.getItems().contains(path)) {
      list.getItems().add(path);
    }
  }
}

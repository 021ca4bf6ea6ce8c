package org.orrery.ui.sheet.editors;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.orrery.asset.AssetKind;
import org.orrery.asset.AssetLocator;
import org.orrery.asset.Location;
import org.orrery.document.Gesture;
import org.orrery.model.Entity;
import org.orrery.schema.ValueType;
import org.orrery.ui.common.DraftField;
import org.orrery.ui.common.Picker;
import org.orrery.ui.common.Views;

/** A mesh, image or sky. In its picker the arrow keys try each file in the viewport. */
final class AssetEditor extends SlotEditor {
  private final AssetLocator locator;
  private final DraftField field;
  private final Thumbnail thumbnail;
  private final Map<Optional<Path>, Thumbnail> listed = new HashMap<>();

  AssetEditor(Slot slot) {
    super(slot);
    locator = slot.desk().project().locator();
    field = slot.field(slot::set);
    field.setPromptText("None");
    field.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.DOWN) {
            event.consume();
            pick();
          }
        });
    thumbnail = new Thumbnail(slot.desk().project().assets(), 30, 22);
    thumbnail.setOnMouseClicked(event -> pick());
    Button pick =
        Views.iconButton(
            "mdi2m-menu-down", "Choose a file, trying each with the arrow keys", this::pick);
    pick.getStyleClass().add("pick");
    line.getChildren().addAll(thumbnail, field, pick);
  }

  private Optional<Path> file() {
    Entity writer = requireNonNullElse(slot.member().writerOf(slot.index()), slot.owner());
    return slot.value().isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(locator.locate(writer.document().folder(), slot.value()))
            .map(Location::file);
  }

  private void pick() {
    slot.desk().typing().commit();
    locator.rescan();
    ValueType type = slot.def().type();
    List<Path> files =
        type == ValueType.SKYBOX
            ? locator.skies()
            : locator.files(type == ValueType.MESH ? AssetKind.MESH : AssetKind.IMAGE);
    Optional<Path> current = file();
    List<Optional<Path>> choices = new ArrayList<>(List.of(Optional.empty()));
    Stream.concat(files.stream(), current.stream())
        .distinct()
        .sorted()
        .forEach(file -> choices.add(Optional.of(file)));
    String was = slot.value();
    Gesture audition = slot.begin();
    Consumer<Optional<Path>> trial =
        choice -> {
          String path =
              choice
                  .map(file -> locator.pathFor(slot.owner().document().folder(), file))
                  .orElse("");
          slot.guard(() -> audition.update(path.equals(was) ? edit -> {} : slot.setting(path)));
        };
    listed.clear();
    new Picker<>("Search files", choices, this::entry)
        .tall()
        .onPreview(trial, audition::cancel)
        .onChoose(trial.andThen(choice -> audition.commit()))
        .showUnder(line, current);
  }

  private Picker.Entry entry(Optional<Path> choice) {
    String folder = choice.map(Path::getParent).map(slot.desk().model()::relative).orElse("");
    return new Picker.Entry(
        choice.map(file -> String.valueOf(file.getFileName())).orElse("None"),
        folder,
        () ->
            listed.computeIfAbsent(
                choice,
                absent -> {
                  Thumbnail picture = new Thumbnail(slot.desk().project().assets(), 56, 32);
                  picture.show(choice.orElse(null));
                  return picture;
                }));
  }

  @Override
  public void setValue(String value) {
    field.show(value);
    thumbnail.show(file().orElse(null));
    listed.values().forEach(Thumbnail::refresh);
  }
}

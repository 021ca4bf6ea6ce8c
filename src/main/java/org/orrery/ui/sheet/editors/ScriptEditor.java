package org.orrery.ui.sheet.editors;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.orrery.model.Format;
import org.orrery.model.ProjectModel;
import org.orrery.model.Scripts;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;

/** Edits the path of a component's script, and opens the script or starts one. */
final class ScriptEditor extends ValueEditor {
  private final DraftField field;
  private final Button open =
      Views.iconButton("mdi2a-arrow-right", Messages.of("sheet.openScript"), this::open);
  private final Button start;

  ScriptEditor(Slot slot) {
    super(slot);
    field = slot.field(slot::set);
    field.setPromptText(Messages.of("sheet.none"));
    start =
        Views.iconButton(
            "mdi2p-plus",
            Messages.of("sheet.startScript"),
            () -> slot.context().startScript(slot.owner()));
    Button pick =
        Views.iconButton("mdi2m-menu-down", Messages.of("sheet.chooseFromList"), this::pick);
    pick.getStyleClass().add("pick");
    open.setId("open-script");
    line.getChildren().addAll(field.withLeadingEllipsis(), pick, open, start);
  }

  private Optional<Path> script() {
    return Scripts.scriptOf(slot.owner()).map(file -> file.document().path());
  }

  private void open() {
    script()
        .or(() -> Scripts.fileOf(slot.owner()))
        .ifPresent(path -> slot.context().openScript(path, 1));
  }

  private void pick() {
    ProjectModel model = slot.context().model();
    List<Optional<Path>> choices = new ArrayList<>(List.of(Optional.empty()));
    model
        .files(Format.Trait.SCRIPT)
        .forEach(file -> choices.add(Optional.of(file.document().path())));
    new Picker<>(
            Messages.of("sheet.searchFiles"),
            choices,
            each ->
                each.map(path -> new Picker.Entry(model.relative(path), "", Region::new))
                    .orElse(Picker.Entry.NONE))
        .onChoose(
            each -> slot.trySet(each.map(path -> Scripts.pathFor(slot.owner(), path)).orElse("")))
        .showUnder(line, script());
  }

  @Override
  public void show(String value) {
    field.show(value);
    Views.setShown(open, !value.isBlank());
    Views.setShown(start, value.isBlank() && slot.owners().size() == 1);
  }
}

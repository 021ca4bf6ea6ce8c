package org.orrery.ui.sheet.editors;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.edit.Calculation;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Sequence;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** A named range of frames, on two lines. */
final class SequenceEditor extends ValueEditor {
  private static final int LOOP = Sequence.ATTRIBUTES.indexOf("loop");

  private final Map<Integer, DraftField> fields = new HashMap<>();
  private final CheckBox loop = new CheckBox(Messages.of("sheet.loop"));

  SequenceEditor(Slot slot) {
    super(slot);
    loop.setMinWidth(Region.USE_PREF_SIZE);
    loop.setOnAction(event -> slot.trySet(with(LOOP, String.valueOf(loop.isSelected()))));
    Label to = Views.label("–");
    Label fps = Views.label(Messages.of("sheet.fps"));
    fps.setMinWidth(Region.USE_PREF_SIZE);
    HBox first = new HBox(field("name"), loop);
    HBox second = new HBox(field("start"), to, field("end"), field("fps"), fps);
    first.getStyleClass().add("editor");
    second.getStyleClass().add("editor");
    VBox both = new VBox(2, first, second);
    HBox.setHgrow(both, Priority.ALWAYS);
    line.getChildren().add(both);
  }

  private DraftField field(String attribute) {
    int part = Sequence.ATTRIBUTES.indexOf(attribute);
    DraftField field =
        slot.field(
            typed ->
                slot.set(
                    with(
                        part,
                        part == 0
                            ? typed
                            : Calculation.resultOf(
                                typed, Sequence.parse(slot.value()).parts().get(part)))));
    field.setPromptText(attribute);
    field.setAccessibleText(attribute);
    fields.put(part, field);
    return field;
  }

  private String with(int part, String text) {
    List<String> parts = new ArrayList<>(Sequence.parse(slot.value()).parts());
    parts.set(part, text);
    return Sequence.of(parts).text();
  }

  @Override
  public void show(String value) {
    List<String> parts = Sequence.parse(value).parts();
    fields.forEach((part, field) -> field.show(parts.get(part)));
    loop.setSelected(BoolSyntax.isTrue(parts.get(LOOP)));
  }
}

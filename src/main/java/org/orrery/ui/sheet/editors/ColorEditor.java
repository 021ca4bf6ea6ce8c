package org.orrery.ui.sheet.editors;

import java.util.Arrays;
import javafx.scene.control.ColorPicker;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.ArgbSyntax;
import org.orrery.schema.value.ColorSyntax;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.ui.common.DraftField;

/** A colour picker beside the colour as it is written. */
final class ColorEditor extends SlotEditor {
  private final ColorPicker picker = new ColorPicker();
  private final DraftField field;

  ColorEditor(Slot slot) {
    super(slot);
    field = slot.field(slot::set);
    picker.getStyleClass().add(ColorPicker.STYLE_CLASS_BUTTON);
    picker.setAccessibleText(slot.member().path().toString());
    picker.setOnAction(event -> picked(picker.getValue()));
    line.getChildren().addAll(picker, field);
  }

  private void picked(Color color) {
    if (color.equals(colorOf(slot.value()))) {
      return;
    }
    double[] was = channelsOf(slot.value());
    boolean alpha = !color.isOpaque() || (was != null && was.length == 4);
    double[] channels = {color.getRed(), color.getGreen(), color.getBlue(), color.getOpacity()};
    slot.trySet(ColorSyntax.hex(Arrays.copyOf(channels, alpha ? 4 : 3)));
  }

  private double @Nullable [] channelsOf(String text) {
    return ColorSyntax.channels(
        slot.def().type() == ValueType.ARGB
            ? ArgbSyntax.asColor(text)
            : VectorSyntax.unbracketed(text));
  }

  private Color colorOf(String text) {
    double[] channels = channelsOf(text);
    return channels == null ? Color.TRANSPARENT : Color.web(ColorSyntax.hex(channels));
  }

  @Override
  public void setValue(String value) {
    field.show(value);
    picker.setValue(colorOf(value));
  }
}

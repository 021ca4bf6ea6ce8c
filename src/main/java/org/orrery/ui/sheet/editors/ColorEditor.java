package org.orrery.ui.sheet.editors;

import java.util.Arrays;
import javafx.scene.control.Button;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Gesture;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.ArgbSyntax;
import org.orrery.schema.value.ColorSyntax;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Edits a colour as text, with a swatch that opens sliders. */
final class ColorEditor extends ValueEditor {
  private final Rectangle swatch = new Rectangle(22, 14);
  private final DraftField field;

  ColorEditor(Slot slot) {
    super(slot);
    field = slot.field(slot::set);
    swatch.getStyleClass().add("swatch");
    Button pick = Views.iconButton("mdi2p-palette", Messages.of("sheet.mixColour"), this::pick);
    pick.setGraphic(swatch);
    pick.getStyleClass().add("pick");
    line.getChildren().addAll(pick, field);
  }

  private void pick() {
    slot.context().pendingInput().commit();
    double[] was = channelsOf(slot.value());
    Gesture mixing = slot.begin();
    new ColorSliders(
            was == null ? Color.WHITE : colorOf(was),
            color -> {
              boolean alpha = !color.isOpaque() || (was != null && was.length == 4);
              double[] all = {
                color.getRed(), color.getGreen(), color.getBlue(), color.getOpacity()
              };
              String text = ColorSyntax.hex(Arrays.copyOf(all, alpha ? 4 : 3));
              slot.guard(() -> mixing.update(slot.choosing(text)));
            },
            kept -> {
              if (kept) {
                mixing.commit();
              } else {
                mixing.cancel();
              }
            })
        .showUnder(line);
  }

  private double @Nullable [] channelsOf(String text) {
    return ColorSyntax.channels(
        slot.def().type() == ValueType.ARGB
            ? ArgbSyntax.asColor(text)
            : VectorSyntax.unbracketed(text));
  }

  private static Color colorOf(double[] channels) {
    return Color.web(ColorSyntax.hex(channels));
  }

  @Override
  public void show(String value) {
    field.show(value);
    double[] channels = channelsOf(value);
    swatch.setFill(channels == null ? Color.TRANSPARENT : colorOf(channels));
  }
}

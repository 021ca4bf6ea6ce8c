package org.orrery.ui.sheet.editors;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.stage.Popup;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * A popup that mixes a colour with four sliders. Enter or a click elsewhere keeps the colour, and
 * Escape cancels.
 */
final class ColorSliders {
  private static final int WIDTH = 330;
  private static final int STOPS = 6;

  private final Popup popup = new Popup();
  private final List<Slider> sliders = new ArrayList<>();
  private final VBox box = new VBox();
  private boolean kept = true;

  /**
   * The first callback receives each colour for a preview. The second is told on closing whether to
   * keep the last colour.
   */
  ColorSliders(Color start, Consumer<Color> trial, Consumer<Boolean> end) {
    add(Messages.of("sheet.hue"), start.getHue() / 3.6);
    add(Messages.of("sheet.saturation"), 100 * start.getSaturation());
    add(Messages.of("sheet.brightness"), 100 * start.getBrightness());
    add(Messages.of("sheet.opacity"), 100 * start.getOpacity());
    sliders.forEach(
        slider ->
            slider
                .valueProperty()
                .addListener(
                    (value, before, now) -> {
                      paint();
                      trial.accept(colorWith(-1, 0));
                    }));
    paint();
    box.getChildren().add(Views.label(Messages.of("sheet.enterToKeep"), "picker-help"));
    box.getStyleClass().addAll("picker", "color-sliders");
    box.setPrefWidth(WIDTH);
    box.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            kept = event.getCode() == KeyCode.ENTER;
            popup.hide();
          }
        });
    popup.getContent().add(box);
    popup.setAutoHide(true);
    popup.setHideOnEscape(false);
    popup.setOnHidden(event -> end.accept(kept));
  }

  void showUnder(Node anchor) {
    Bounds at = anchor.localToScreen(anchor.getLayoutBounds());
    popup.show(anchor.getScene().getWindow(), at.getMaxX() - WIDTH, at.getMaxY() + 2);
    sliders.get(0).requestFocus();
  }

  private void add(String name, double percent) {
    Slider slider = new Slider(0, 100, percent);
    slider.setBlockIncrement(2);
    sliders.add(slider);
    box.getChildren().add(Views.labelled(name, slider));
  }

  /** The colour that would result if one slider were at a fraction of its range. */
  private Color colorWith(int moved, double share) {
    double[] shares =
        IntStream.range(0, sliders.size())
            .mapToDouble(index -> index == moved ? share : sliders.get(index).getValue() / 100)
            .toArray();
    return Color.hsb(360 * shares[0], shares[1], shares[2], shares[3]);
  }

  /** Paints each slider's track with the gradient of colours that it would produce. */
  private void paint() {
    for (int index = 0; index < sliders.size(); index++) {
      List<Stop> stops = new ArrayList<>();
      for (int stop = 0; stop <= STOPS; stop++) {
        stops.add(new Stop((double) stop / STOPS, colorWith(index, (double) stop / STOPS)));
      }
      sliders
          .get(index)
          .setBackground(
              Background.fill(new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, stops)));
    }
  }
}

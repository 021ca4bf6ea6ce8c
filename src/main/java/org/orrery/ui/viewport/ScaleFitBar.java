package org.orrery.ui.viewport;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.orrery.schema.value.Numbers;
import org.orrery.session.tool.ScaleFit;
import org.orrery.session.tool.ScaleFitOffer;
import org.orrery.session.tool.ToolText;
import org.orrery.session.tool.ViewportTools;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** The bar that offers to fit a mesh that was added far out of scale with the scene. */
final class ScaleFitBar {
  private final ScaleFitOffer offer;
  private final Label text = Views.label("");
  private final HBox view;

  private final Button toScene = new Button();
  private final Button byPowerOfTen = new Button();

  ScaleFitBar(EditorContext context, ViewportTools tools, Runnable focusViewport) {
    offer = new ScaleFitOffer(tools);
    Consumer<UnaryOperator<ScaleFit>> apply =
        choice -> {
          focusViewport.run();
          context.attempt(
              () ->
                  Optional.ofNullable(offer.current())
                      .map(choice)
                      .ifPresent(fit -> fit.apply(tools)));
        };
    toScene.setId("fit");

    toScene.setOnAction(event -> apply.accept(fit -> fit));
    byPowerOfTen.setId("fit-by-power-of-ten");

    byPowerOfTen.setOnAction(event -> apply.accept(ScaleFit::byPowerOfTen));
    view =
        OfferBar.create(
            text,
            List.of(toScene, byPowerOfTen),
            Messages.of("placing.keepSize"),
            () -> {
              focusViewport.run();
              offer.dismiss();
              refresh();
            });
    refresh();
  }

  Region view() {
    return view;
  }

  void refresh() {
    ScaleFit fit = offer.current();
    Views.setShown(view, fit != null);
    if (fit != null) {
      Double typical = fit.typical();
      String name = Views.oneLine(fit.entity().quoted());
      String length = ToolText.length(fit.length());
      text.setText(
          typical == null
              ? Messages.of("placing.outOfScaleWithGrid", name, length)
              : Messages.of("placing.outOfScale", name, length, ToolText.length(typical)));
      toScene.setText(Messages.of("placing.fit", ToolText.length(fit.fittedLength())));
      double power = fit.byPowerOfTen().factor();
      byPowerOfTen.setText(Messages.of("placing.scaleBy", Numbers.format(power, 9)));
      Views.setShown(byPowerOfTen, power != fit.factor());
    }
  }
}

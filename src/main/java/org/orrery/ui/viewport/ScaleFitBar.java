package org.orrery.ui.viewport;

import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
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

  ScaleFitBar(EditorContext context, ViewportTools tools) {
    offer = new ScaleFitOffer(tools);
    Button fit = new Button(Messages.of("placing.fit"));
    fit.setId("fit");
    fit.setMinWidth(Region.USE_PREF_SIZE);
    fit.setOnAction(
        event ->
            context.attempt(
                () -> Optional.ofNullable(offer.current()).ifPresent(each -> each.apply(tools))));
    text.setWrapText(true);
    view =
        new HBox(
            8,
            text,
            fit,
            Views.iconButton(
                "mdi2c-close",
                Messages.of("placing.keepSize"),
                () -> {
                  offer.dismiss();
                  refresh();
                }));
    view.setAlignment(Pos.CENTER_LEFT);
    view.setMaxWidth(Region.USE_PREF_SIZE);
    view.getStyleClass().add("tool-options");
    refresh();
  }

  Region view() {
    return view;
  }

  void refresh() {
    ScaleFit fit = offer.current();
    Views.setShown(view, fit != null);
    if (fit != null) {
      text.setText(
          Messages.of(
              "placing.outOfScale",
              Views.oneLine(fit.entity().quoted()),
              ToolText.length(fit.length()),
              ToolText.length(fit.length() * fit.factor())));
    }
  }
}

package org.orrery.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;

/** The button that shows and changes how a sky's image is divided into faces. */
public final class SkyLayouts {
  private static final Map<SkyLayout, String> SHAPES =
      Map.of(
          SkyLayout.FACES, Messages.of("common.oneOfSixFiles"),
          SkyLayout.PANORAMA, Messages.of("common.panoramaShape"),
          SkyLayout.CROSS, Messages.of("common.unfoldedCube"),
          SkyLayout.STRIP, Messages.of("common.sixSquaresInLine"),
          SkyLayout.REPEAT, Messages.of("common.sameOnEveryFace"));

  private SkyLayouts() {}

  /** The name of the chosen layout or, if none is chosen, of the guessed layout. */
  public static String caption(@Nullable SkyLayout chosen, @Nullable SkyData sky) {
    return chosen != null
        ? chosen.word()
        : sky == null
            ? Messages.of("common.guessed")
            : Messages.of("common.guessedWith", sky.layout().word());
  }

  /** A button that offers the layouts. A null layout means that it is guessed. */
  public static Button button(
      Supplier<@Nullable SkyLayout> current, Consumer<@Nullable SkyLayout> choose) {
    Button button = new Button("", new FontIcon("mdi2m-menu-down"));
    button.getStyleClass().addAll("choice", "sky-layout");
    button.setTooltip(Views.tooltip(Messages.of("common.layoutHowPictureIs")));
    List<Optional<SkyLayout>> choices = new ArrayList<>(List.of(Optional.empty()));
    SkyLayout.choices().forEach(layout -> choices.add(Optional.of(layout)));
    button.setOnAction(
        event ->
            new Picker<>(
                    Messages.of("common.layout"),
                    choices,
                    each ->
                        new Picker.Entry(
                            each.map(SkyLayout::word).orElse(Messages.of("common.guessed")),
                            each.map(SHAPES::get).orElse(Messages.of("common.fromNameAndShape")),
                            Region::new))
                .onChoose(each -> choose.accept(each.orElse(null)))
                .showUnder(button, Optional.ofNullable(current.get())));
    return button;
  }
}

package org.orrery.ui.viewport;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.fxml.FXML;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.Frame;
import org.orrery.scene.Shading;
import org.orrery.schema.value.Numbers;
import org.orrery.session.SceneView;
import org.orrery.session.tool.ViewStyle;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.PlaybackTimer;
import org.orrery.ui.controls.ShadingNames;
import org.orrery.ui.controls.Views;

/** The controls under a mesh or a sky that is shown alone. */
final class PreviewBar {
  /** Any image can be a sky. Those whose paths suggest one are listed first. */
  private static final Pattern LIKELY_SKY = Pattern.compile("(?i)sk(y|ies)|hdr");

  private final EditorContext context;
  private final ViewStyle style;
  private final Region view;
  private final AnimationTimer clock = new PlaybackTimer(this::advance);
  private final Map<ViewStyle.Option, CheckBox> boxes;
  private long last;

  @FXML private Button shading;
  @FXML private Button sky;
  @FXML private CheckBox turntable;
  @FXML private CheckBox skeleton;
  @FXML private CheckBox balls;
  @FXML private CheckBox seams;
  @FXML private HBox turning;
  @FXML private Slider turn;
  @FXML private HBox exposing;
  @FXML private Slider exposure;
  @FXML private Label factor;

  PreviewBar(EditorContext context) {
    this.context = context;
    style = context.style();
    view = Views.load("preview-bar", this);
    boxes =
        Map.of(
            ViewStyle.Option.TURNTABLE,
            turntable,
            ViewStyle.Option.SKELETON,
            skeleton,
            ViewStyle.Option.BALLS,
            balls,
            ViewStyle.Option.SEAMS,
            seams);
    boxes.forEach((option, box) -> box.setOnAction(event -> style.toggle(option)));
    shading.setOnAction(
        event ->
            Views.showMenuUnder(
                Stream.of(Shading.values())
                    .map(
                        each -> Views.menuItem(ShadingNames.of(each), () -> style.setShading(each)))
                    .toList(),
                shading));
    sky.setOnAction(event -> pickSky());
    turn.valueProperty()
        .addListener((value, before, now) -> style.setSkyDegrees(now.doubleValue()));
    exposure.setMin(-ViewStyle.MAX_STOPS);
    exposure.setMax(ViewStyle.MAX_STOPS);
    // Steps of a quarter let the slider come back to exactly 1.
    exposure
        .valueProperty()
        .addListener((value, before, now) -> style.setStops(Math.rint(4 * now.doubleValue()) / 4));
  }

  Region view() {
    return view;
  }

  /**
   * Shows the style of the frame that was drawn, if any. The turntable turns only while it is seen.
   */
  void refresh(@Nullable SceneView shown, @Nullable Frame frame, boolean onScreen) {
    boolean isSky = shown != null && shown.isSky();

    Stream.of(sky, turntable, skeleton, turning).forEach(node -> Views.setShown(node, !isSky));
    Stream.of(balls, seams).forEach(node -> Views.setShown(node, isSky));
    // In a small panel the controls would leave no room for the picture.
    Bounds room = view.getParent().getLayoutBounds();
    Views.setShown(
        view, ViewStyle.isAlone(shown) && room.getHeight() >= 2 * view.prefHeight(room.getWidth()));
    Stream.of(exposing, balls)
        .forEach(node -> node.setDisable(style.shading(shown) != Shading.PBR));
    boxes.forEach((option, box) -> box.setSelected(style.has(option)));
    shading.setText(ShadingNames.of(style.shading(shown)));
    sky.setText(Views.oneLine(entry(Optional.ofNullable(style.sky())).title()));
    seams.setText(Messages.of("viewport.seams", isSky && frame != null ? style.seams(frame) : 0));
    factor.setText(Numbers.format(style.exposure(), style.stops() < 2 ? 2 : 0));
    turn.setValue(style.skyDegrees());
    if (!exposure.isValueChanging()) {
      exposure.setValue(style.stops());
    }
    if (onScreen && ViewStyle.isAlone(shown) && !isSky && style.has(ViewStyle.Option.TURNTABLE)) {
      clock.start();
    } else {
      clock.stop();
      last = 0;
    }
  }

  private void pickSky() {
    Optional<Path> before = Optional.ofNullable(style.sky());
    Consumer<Optional<Path>> show = chosen -> style.setSky(chosen.orElse(null));
    List<Optional<Path>> choices =
        Stream.concat(
                Stream.of(Optional.<Path>empty()),
                context.project().locator().skies().stream()
                    .sorted(
                        Comparator.comparing(
                            file -> !LIKELY_SKY.matcher(context.model().relative(file)).find()))
                    .map(Optional::of))
            .toList();
    new Picker<>(Messages.of("viewport.searchSkies"), choices, this::entry)
        .onPreview(show, () -> show.accept(before))
        .onChoose(show)
        .showUnder(sky, before);
  }

  private Picker.Entry entry(Optional<Path> choice) {
    return choice
        .map(file -> Picker.Entry.of(file, context.model()))
        .orElseGet(
            () ->
                new Picker.Entry(
                    Messages.of("viewport.studio"),
                    Messages.of("viewport.studioDetail"),
                    Region::new));
  }

  private void advance(long now) {
    style.advance(last == 0 ? 0 : (now - last) / 1e9);
    last = now;
  }
}

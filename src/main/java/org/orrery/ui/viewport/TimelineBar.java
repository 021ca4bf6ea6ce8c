package org.orrery.ui.viewport;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.animation.AnimationTimer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.preview.FrameRange;
import org.orrery.schema.value.Numbers;
import org.orrery.session.Playback;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.PlaybackTimer;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dialogs.Dialogs;

/** Plays, scrubs and loops the animation of the open or selected mesh, and saves ranges of it. */
final class TimelineBar {
  private final EditorContext context;
  private final Playback playback;
  private final Region view;
  private final DraftField start;
  private final DraftField end;
  private final AnimationTimer clock = new PlaybackTimer(this::advance);
  private long last;
  private boolean showing;
  private boolean onScreen = true;
  @FXML private Button play;
  @FXML private FontIcon playIcon;
  @FXML private Button choice;
  @FXML private Slider slider;
  @FXML private Label frame;
  @FXML private HBox bounds;
  @FXML private CheckBox loop;
  @FXML private Button save;

  TimelineBar(EditorContext context) {
    this.context = context;
    playback = context.playback();
    view = Views.load("timeline", this);
    start =
        field(
            "first-frame",
            (range, typed) ->
                new FrameRange("", typed, Math.max(typed, range.end()), range.loop(), range.fps()));
    end =
        field(
            "last-frame",
            (range, typed) ->
                new FrameRange(
                    "", Math.min(typed, range.start()), typed, range.loop(), range.fps()));
    bounds.getChildren().setAll(start, new Label("–"), end);
    play.setOnAction(event -> toggle());
    choice.setOnAction(event -> pick());
    loop.setOnAction(event -> playback.setRange(renamed(playback.range().name())));
    save.setOnAction(event -> context.attempt(this::save));
    slider
        .valueProperty()
        .addListener(
            (value, before, now) -> {
              if (!showing) {
                playback.scrub(Math.rint(now.doubleValue()));
              }
            });
    playback.addListener(this::show);
    show();
  }

  Region view() {
    return view;
  }

  /** It is shown, and its clock runs, only while its viewport is in view and active. */
  void setOnScreen(boolean now) {
    if (onScreen != now) {
      onScreen = now;
      show();
    }
  }

  void toggle() {
    context.pendingInput().commit();
    playback.setPlaying(!playback.isPlaying());
  }

  private DraftField field(String id, BiFunction<FrameRange, Integer, FrameRange> change) {
    DraftField field =
        new DraftField(
            context.pendingInput(),
            typed -> {
              long number = Numbers.unsigned(typed);
              if (number < 0 || number > playback.lastFrame()) {
                throw new Refusal(Messages.of("viewport.frameMustBeWhole", playback.lastFrame()));
              }
              playback.setRange(change.apply(playback.range(), (int) number));
            },
            reason ->
                Optional.of(reason)
                    .filter(text -> !text.isEmpty())
                    .ifPresent(context.notices()::warn));
    field.setId(id);
    field.setAccessibleText(id.replace('-', ' '));
    field.setMinWidth(46);
    return field;
  }

  private FrameRange renamed(String name) {
    FrameRange range = playback.range();
    return new FrameRange(name, range.start(), range.end(), loop.isSelected(), range.fps());
  }

  private void pick() {
    new Picker<>(
            Messages.of("viewport.searchClipsAndSequences"),
            playback.ranges(),
            range ->
                new Picker.Entry(
                    range.name(),
                    Messages.of("viewport.fromTo", range.start(), range.end()),
                    Region::new))
        .onChoose(
            range -> {
              playback.setRange(range);
              playback.setPlaying(true);
            })
        .showUnder(choice, playback.range());
  }

  private void save() {
    FrameRange range = playback.range();
    context
        .dialogs()
        .showForm(
            Messages.of("viewport.saveFramesToAs", range.start(), range.end()),
            Messages.of("viewport.itGoesToMeshs"),
            List.of(new Dialogs.Field(Messages.of("viewport.name"), range.name())),
            Messages.of("viewport.save"),
            typed -> {
              FrameRange named = renamed(typed.get(0).strip());
              Entity descriptor = context.art().saveSequence(named);
              playback.setRange(named);
              context
                  .notices()
                  .inform(
                      Messages.of(
                          "viewport.addedSequenceToIn",
                          Phrases.quote(named.name()),
                          descriptor.quoted(),
                          descriptor.document().fileName()));
            });
  }

  private void show() {
    FrameRange range = playback.range();
    Views.setShown(view, onScreen && playback.isAvailable());
    Entity lead = context.selection().lead();
    Views.setShown(
        save,
        context.preview().asset() != null
            || lead == null
            || lead.isDescriptor()
            || (!lead.isPrefab() && lead.base() != null));
    playIcon.setIconLiteral(playback.isPlaying() ? "mdi2p-pause" : "mdi2p-play");
    choice.setText(
        range.name().isEmpty() ? Messages.of("viewport.range") : Views.oneLine(range.name()));
    frame.setText(Long.toString((long) playback.frame()));
    start.show(Integer.toString(range.start()));
    end.show(Integer.toString(range.end()));
    loop.setSelected(range.loop());
    showing = true;
    slider.setMax(playback.lastFrame());
    slider.setValue(playback.frame());
    showing = false;
    if (playback.isPlaying() && onScreen) {
      clock.start();
    } else {
      clock.stop();
      last = 0;
    }
  }

  private void advance(long now) {
    double seconds = last == 0 ? 0 : (now - last) / 1e9;
    last = now;
    playback.advance(seconds);
  }
}

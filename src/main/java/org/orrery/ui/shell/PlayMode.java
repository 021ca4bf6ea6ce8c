package org.orrery.ui.shell;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.orrery.model.Phrases;
import org.orrery.play.Play;
import org.orrery.runtime.Game;
import org.orrery.runtime.GameEntity;
import org.orrery.schema.value.Cue;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Views;
import org.orrery.ui.play.ActionsPanel;
import org.orrery.ui.play.LiveSheet;
import org.orrery.ui.play.LiveTree;

/** Runs the clock and the keyboard of a playing game, and dresses the window while it plays. */
final class PlayMode {
  private static final long NANOS_BETWEEN_READINGS = 100_000_000;

  final LiveTree tree;
  final LiveSheet sheet;
  final ActionsPanel actions;
  private final EditorContext desk;
  private final Play play;
  private final Label banner = Views.label("", "play-banner");
  private final Set<String> held = new HashSet<>();
  private final AnimationTimer clock =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          tick(now);
        }
      };
  private long last;
  private long lastRead;
  private int faultsTold;
  private List<String> keys = List.of();

  PlayMode(EditorContext desk) {
    this.desk = desk;
    play = desk.play();
    tree = new LiveTree(desk);
    sheet = new LiveSheet(desk);
    actions = new ActionsPanel(desk);
    banner.setId("playing");
    banner.setMaxWidth(Double.MAX_VALUE);
    Views.show(banner, false);
  }

  Region banner() {
    return banner;
  }

  /** The game gets the keys that are pressed in the viewport. */
  void attach(Region window, Region viewport) {
    viewport.addEventFilter(KeyEvent.ANY, this::key);
    viewport.focusWithinProperty().addListener((focus, had, has) -> release());
    play.addListener(
        () -> {
          Views.mark(window, "playing", play.isOn());
          if (play.isOn()) {
            clock.start();
            keys = keysOf(requireNonNull(play.game()));
          } else {
            clock.stop();
            last = 0;
            faultsTold = 0;
            held.clear();
          }
          read();
        });
  }

  private void tick(long now) {
    play.advance(last == 0 ? 0 : (now - last) / 1e9);
    last = now;
    if (now - lastRead > NANOS_BETWEEN_READINGS) {
      lastRead = now;
      read();
    }
  }

  private void read() {
    tree.refresh();
    sheet.refresh();
    actions.refresh();
    Game game = play.game();
    Views.show(banner, game != null);
    if (game != null) {
      banner.setText(
          Messages.of(
              "shell.playBanner",
              play.isPaused() ? Messages.of("shell.paused") : Messages.of("shell.playing"),
              String.format(Locale.ROOT, "%.2f", game.time()),
              keys.isEmpty() ? "" : keysLine() + "  ·  "));
      if (game.faults().size() > faultsTold) {
        desk.notices()
            .warn(
                Phrases.some(
                        game.faults().subList(faultsTold, game.faults().size()), 3, fault -> fault)
                    .replace("., ", ". "));
        faultsTold = game.faults().size();
      }
    }
  }

  private String keysLine() {
    return Messages.of("shell.keys", keys.stream().limit(12).collect(Collectors.joining(" ")));
  }

  private static List<String> keysOf(Game game) {
    return game.entities().stream()
        .filter(GameEntity::isActive)
        .flatMap(entity -> entity.component("InputReceiver").stream())
        .flatMap(
            input ->
                Stream.of("hold", "press").flatMap(member -> input.values().texts(member).stream()))
        .map(text -> Cue.parse(text).key())
        .distinct()
        .toList();
  }

  private void key(KeyEvent event) {
    Game game = play.game();
    boolean down = event.getEventType() == KeyEvent.KEY_PRESSED;
    if (game == null
        || event.getCode().isFunctionKey()
        || event.getCode() == KeyCode.UNDEFINED
        || (event.getCode() == KeyCode.TAB && keys.stream().noneMatch("Tab"::equalsIgnoreCase))
        || (down && (event.isShortcutDown() || event.isAltDown()))) {
      return;
    }
    String key = event.getCode().name().replace("DIGIT", "");
    game.setKey(key, down);
    if (down) {
      held.add(key);
    }
    event.consume();
  }

  /** A key that is let go elsewhere would stay down. */
  private void release() {
    Optional.ofNullable(play.game())
        .ifPresent(game -> held.forEach(key -> game.setKey(key, false)));
    held.clear();
  }
}

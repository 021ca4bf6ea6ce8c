package org.orrery.ui.play;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.model.Phrases;
import org.orrery.play.Play;
import org.orrery.preview.LiveScene;
import org.orrery.runtime.Bridge;
import org.orrery.runtime.Game;
import org.orrery.runtime.GameEntity;
import org.orrery.schema.value.ActionSpec;
import org.orrery.script.ScriptError;
import org.orrery.session.SceneView;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.PlaybackTimer;
import org.orrery.ui.controls.Views;

/**
 * Runs a playing game's clock, passes keys to it, and shows the play banner and the live panels.
 */
public final class PlayMode {
  private static final long REFRESH_INTERVAL_NANOS = 100_000_000;
  private static final int MAX_FAULT_LINKS = 3;
  private static final int MAX_SHOWN_LENGTH = 240;

  public final LiveTree tree;
  public final LiveSheet sheet;
  public final ActionsPanel actions;
  private final EditorContext context;
  private final Play play;
  private final Label banner = Views.label("", "play-banner");
  private final VBox faultLinks = new VBox();
  private final Label printed = Views.label("", "script-message");
  private final VBox top = new VBox(banner, printed, faultLinks);
  private List<ScriptError> shownFaults = List.of();
  private boolean wasActive;
  private boolean isBehind;
  private final Set<String> heldKeys = new HashSet<>();
  private final AnimationTimer clock = new PlaybackTimer(this::tick);
  private long lastNanos;
  private long lastRefreshNanos;

  /** How long the last refresh took. The panels of a large game get a tenth of the time. */
  private long refreshCostNanos;

  private int reportedFaults;
  private List<String> keys = List.of();

  public PlayMode(EditorContext context) {
    this.context = context;
    play = context.play();
    tree = new LiveTree(context);
    sheet = new LiveSheet(context);
    actions = new ActionsPanel(context);
    banner.setId("playing");
    banner.setMaxWidth(Double.MAX_VALUE);
    Views.setShown(banner, false);
    faultLinks.setId("script-faults");
    faultLinks.getStyleClass().add("script-faults");
    top.setMinWidth(0);
    printed.setWrapText(true);
    printed.setMaxWidth(Double.MAX_VALUE);
    printed.setMinHeight(Region.USE_PREF_SIZE);
    Views.setShown(printed, false);
    faultLinks.setMinHeight(Region.USE_PREF_SIZE);
  }

  public Region banner() {
    return top;
  }

  /** Passes the keys that are pressed in a viewport to the game, while it shows that. */
  public void takeKeysOf(Region viewport) {
    viewport.addEventFilter(KeyEvent.ANY, this::onKey);
    viewport.focusWithinProperty().addListener((focus, had, has) -> releaseKeys());
  }

  /** Starts following the game. */
  public void attach(Region window) {
    play.addListener(
        () -> {
          Views.setPseudoClass(window, "playing", play.isActive());
          if (play.isActive()) {
            clock.start();
            keys = keysOf(requireNonNull(play.game()));
          } else {
            clock.stop();
            lastNanos = 0;
            reportedFaults = 0;
            heldKeys.clear();
          }
          if (wasActive && !play.isActive()) {
            Platform.runLater(() -> KeepChangesDialog.show(context));
          }
          wasActive = play.isActive();
          refreshPanels();
        });
  }

  /** The game waits during a dialog or a long edit, in which the project may be half changed. */
  private void tick(long now) {
    double seconds = lastNanos == 0 ? 0 : (now - lastNanos) / 1e9;
    lastNanos = now;
    if (Platform.isNestedLoopRunning()) {
      return;
    }
    // A game that is too slow to catch up takes one step a frame, so that the window responds.
    long start = System.nanoTime();
    play.advance(isBehind ? Math.min(seconds, Game.STEP) : seconds);
    isBehind = System.nanoTime() - start > REFRESH_INTERVAL_NANOS / 2;
    if (now - lastRefreshNanos > Math.max(REFRESH_INTERVAL_NANOS, 10 * refreshCostNanos)) {
      lastRefreshNanos = now;
      play.reloadScripts();
      long before = System.nanoTime();
      refreshPanels();
      refreshCostNanos = System.nanoTime() - before;
    }
  }

  private void refreshPanels() {
    tree.refresh();
    sheet.refresh();
    actions.refresh();
    Game game = play.game();
    Views.setShown(banner, game != null);
    Views.setShown(printed, play.isInFront() && !play.lastPrinted().isEmpty());
    printed.setText(shortened(play.lastPrinted()));
    if (game != null) {
      banner.setText(
          Messages.of(
              "window.playBanner",
              play.isPaused() ? Messages.of("window.paused") : Messages.of("window.playing"),
              String.format(Locale.ROOT, "%.2f", game.time()),
              keys.isEmpty() ? "" : keysLine() + "  ·  "));
      List<String> faults = Bridge.otherFaults(game);
      if (faults.size() > reportedFaults) {
        context
            .notices()
            .warn(
                Phrases.firstFew(faults.subList(reportedFaults, faults.size()), 3, fault -> fault)
                    .replace("., ", ". "));
        reportedFaults = faults.size();
      }
    }
    showScriptFaults(game == null ? List.of() : play.scriptFaults());
  }

  /** Shows the latest faults as links. The log of actions has them all. */
  private void showScriptFaults(List<ScriptError> faults) {
    List<ScriptError> latest =
        faults.subList(Math.max(0, faults.size() - MAX_FAULT_LINKS), faults.size());
    if (!latest.equals(shownFaults)) {
      shownFaults = latest;
      faultLinks.getChildren().clear();
      for (ScriptError fault : latest) {
        Hyperlink link = new Hyperlink(shortened(fault.toString()));
        link.setMnemonicParsing(false);
        link.setWrapText(true);
        link.setFocusTraversable(false);
        link.setOnAction(event -> context.openScript(fault.file(), Math.max(1, fault.line())));
        faultLinks.getChildren().add(link);
      }
    }
  }

  /** A script's text, cut so that it cannot crowd out the viewport. The log has all of it. */
  private static String shortened(String text) {
    return Views.oneLine(
        text.length() > MAX_SHOWN_LENGTH ? text.substring(0, MAX_SHOWN_LENGTH) + "…" : text);
  }

  private String keysLine() {
    return Messages.of("window.keys", keys.stream().limit(12).collect(Collectors.joining(" ")));
  }

  private static List<String> keysOf(Game game) {
    return game.entities().stream()
        .filter(GameEntity::isActive)
        .flatMap(entity -> entity.component("InputReceiver").stream())
        .flatMap(
            input ->
                Stream.of("hold", "press").flatMap(member -> input.values().texts(member).stream()))
        .map(text -> ActionSpec.parse(text).key())
        .distinct()
        .toList();
  }

  private void onKey(KeyEvent event) {
    Game game = play.game();
    boolean down = event.getEventType() == KeyEvent.KEY_PRESSED;
    SceneView shown = context.preview().view();
    if (game == null
        || shown == null
        || !(shown.source() instanceof LiveScene)
        || event.getCode().isFunctionKey()
        || event.getCode() == KeyCode.UNDEFINED
        || (event.getCode() == KeyCode.TAB && keys.stream().noneMatch("Tab"::equalsIgnoreCase))
        || (down && (event.isShortcutDown() || event.isAltDown()))) {
      return;
    }
    String key = event.getCode().name().replace("DIGIT", "");
    game.setKey(key, down);
    if (down) {
      heldKeys.add(key);
    }
    event.consume();
  }

  /**
   * Releases the held keys when the focus leaves, because their release events would go elsewhere.
   */
  private void releaseKeys() {
    Optional.ofNullable(play.game())
        .ifPresent(game -> heldKeys.forEach(key -> game.setKey(key, false)));
    heldKeys.clear();
  }
}

package org.orrery.ui.play;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.orrery.document.Document;
import org.orrery.document.FileNames;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.play.Play;
import org.orrery.session.FileActions;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.dialogs.Dialogs;

/** The Play menu's commands. */
public final class PlayCommands extends CommandSet {
  private final Play player;
  private final Runnable focusViewport;
  private final Runnable showActions;

  public PlayCommands(CommandHost host, Runnable focusViewport, Runnable showActions) {
    super(host);
    this.focusViewport = focusViewport;
    this.showActions = showActions;
    player = context.play();
    BooleanSupplier playable = () -> player.isActive() || activeHas(Format.Trait.INSTANCES);
    alwaysAvailable(CommandName.of("window.play"), this::play)
        .key("F6")
        .icon("mdi2p-play")
        .checked(() -> player.isActive() && !player.isPaused())
        .enabledWhen(playable)
        .in(CommandGroup.PLAY_CONTROL);
    alwaysAvailable(CommandName.of("window.pause"), () -> player.setPaused(!player.isPaused()))
        .key("F7")
        .icon("mdi2p-pause")
        .checked(player::isPaused)
        .enabledWhen(player::isActive)
        .in(CommandGroup.PLAY_CONTROL);
    alwaysAvailable(CommandName.of("window.step"), this::step)
        .key("F9")
        .icon("mdi2s-step-forward")
        .enabledWhen(playable)
        .in(CommandGroup.PLAY_CONTROL);
    alwaysAvailable(CommandName.of("window.stop"), this::stop)
        .key("F8")
        .icon("mdi2s-stop")
        .enabledWhen(player::isActive)
        .in(CommandGroup.PLAY_CONTROL);
    alwaysAvailable(CommandName.of("window.saveGame"), this::save)
        .icon("mdi2c-content-save-move-outline")
        .enabledWhen(player::isActive)
        .in(CommandGroup.PLAY_GAME);
    alwaysAvailable(CommandName.of("window.switchWorld"), this::switchWorld)
        .icon("mdi2w-web")
        .enabledWhen(() -> player.isActive() && playedFile().hasWorlds())
        .in(CommandGroup.PLAY_GAME);
  }

  private void play() {
    if (player.isActive()) {
      context.workspace().show(playedFile().document());
      host.setViewMode(ViewMode.VIEWPORT);
      player.setPaused(false);
    } else {
      start(false);
    }
    focusViewport.run();
  }

  /** The live panels go, and their focus would pass to a filter field, which takes Undo's key. */
  private void stop() {
    boolean wasInFront = player.isInFront();
    player.stop();
    if (wasInFront) {
      focusViewport.run();
    }
  }

  private EntityFile playedFile() {
    return requireNonNull(player.file());
  }

  private void step() {
    if (!player.isActive()) {
      start(true);
    }
    player.step();
  }

  private void start(boolean paused) {
    player.start(paused);
    host.setViewMode(ViewMode.VIEWPORT);
    showActions.run();
    List<Document> unsaved =
        context.project().saver().unsaved().stream()
            .filter(each -> FileNames.isScript(each.path()))
            .toList();
    if (!unsaved.isEmpty()) {
      context
          .notices()
          .warn(
              Messages.of("play.unsavedScripts", Phrases.firstFew(unsaved, 3, Document::fileName)));
    }
  }

  private void switchWorld() {
    pick(
        Messages.of("window.switchToWorld"),
        playedFile().worlds(),
        Picker.Entry::of,
        chosen -> {
          if (player.isActive()) {
            player.switchWorld(chosen.name());
            focusViewport.run();
          }
        });
  }

  /** Pauses the game while the dialog asks for a name. */
  private void save() {
    boolean paused = player.isPaused();
    player.setPaused(true);
    context.workspace().show(playedFile().document());
    FileActions files = new FileActions(context.workspace());
    String name = nameBesideActive();
    List<EntityFile> saved = new ArrayList<>();
    context
        .dialogs()
        .showForm(
            Messages.of("window.saveGameTitle"),
            Messages.of("window.writesRunningStateAs", Formats.SAVE.suffix()),
            List.of(
                new Dialogs.Field(Messages.of("window.name"), files.freeName(name, Formats.SAVE))),
            Messages.of("window.save"),
            typed -> {
              Path path = files.pathFor(typed.get(0), Formats.SAVE);
              host.confirmReplacing(path);
              saved.add(player.save(path));
            });
    saved.forEach(file -> host.saveOnly(List.of(file.document())));
    player.setPaused(paused);
  }
}

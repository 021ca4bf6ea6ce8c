package org.orrery.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.play.Play;
import org.orrery.session.FileActions;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Picker;

/** The Play menu's commands. */
final class PlayCommands extends CommandSet {
  final EditorCommand play;
  final EditorCommand pause;
  final EditorCommand step;
  final EditorCommand stop;
  final EditorCommand save;
  final EditorCommand world;
  private final Play player;

  PlayCommands(Workbench bench) {
    super(bench);
    player = desk.play();
    BooleanSupplier playable = () -> activeHas(Format.Trait.INSTANCES);
    play =
        anyTime(Messages.of("shell.play"), this::play)
            .key("F6")
            .icon("mdi2p-play")
            .ticked(() -> player.isOn() && !player.isPaused())
            .when(playable);
    pause =
        anyTime(Messages.of("shell.pause"), () -> player.setPaused(!player.isPaused()))
            .key("F7")
            .icon("mdi2p-pause")
            .ticked(player::isPaused)
            .when(player::isOn);
    step =
        anyTime(Messages.of("shell.step"), this::step)
            .key("F9")
            .icon("mdi2s-step-forward")
            .when(playable);
    stop =
        anyTime(Messages.of("shell.stop"), player::stop)
            .key("F8")
            .icon("mdi2s-stop")
            .when(player::isOn);
    save =
        anyTime(Messages.of("shell.saveGame"), this::save)
            .icon("mdi2c-content-save-move-outline")
            .when(player::isOn);
    world =
        anyTime(Messages.of("shell.switchWorld"), this::switchWorld)
            .icon("mdi2w-web")
            .when(() -> player.isOn() && activeFile().hasWorlds());
  }

  private void play() {
    if (player.isOn()) {
      player.setPaused(false);
    } else {
      start(false);
    }
    bench.viewport().focus();
  }

  private void step() {
    if (!player.isOn()) {
      start(true);
    }
    player.step();
  }

  private void start(boolean paused) {
    player.start(paused);
    bench.tabs().show(DocumentTabs.Face.VIEWPORT);
    bench.below().select(bench.below().actions);
  }

  private void switchWorld() {
    pick(
        Messages.of("shell.switchToWorld"),
        activeFile().worlds(),
        Picker.Entry::of,
        chosen -> {
          if (player.isOn()) {
            player.switchWorld(chosen.name());
            bench.viewport().focus();
          }
        });
  }

  /** The game stands still while the name is asked for. */
  private void save() {
    boolean paused = player.isPaused();
    player.setPaused(true);
    FileActions files = new FileActions(desk.workspace());
    String name = nameBesideActive();
    List<EntityFile> saved = new ArrayList<>();
    desk.dialogs()
        .form(
            Messages.of("shell.saveGameTitle"),
            Messages.of("shell.writesRunningStateAs", Formats.SAVE.suffix()),
            List.of(
                new Dialogs.Field(Messages.of("shell.name"), files.freeName(name, Formats.SAVE))),
            Messages.of("shell.save"),
            typed -> {
              Path path = files.pathFor(typed.get(0), Formats.SAVE);
              bench.saving().confirmReplacing(path, files);
              saved.add(player.save(path));
            });
    saved.forEach(file -> bench.saving().saveOnly(List.of(file.document())));
    player.setPaused(paused);
  }
}

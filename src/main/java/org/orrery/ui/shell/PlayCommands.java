package org.orrery.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.orrery.format.Formats;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Picker;
import org.orrery.workspace.FileActions;
import org.orrery.workspace.Play;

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
        anyTime("Play", this::play)
            .key("F6")
            .icon("mdi2p-play")
            .ticked(() -> player.isOn() && !player.isPaused())
            .when(playable);
    pause =
        anyTime("Pause", () -> player.setPaused(!player.isPaused()))
            .key("F7")
            .icon("mdi2p-pause")
            .ticked(player::isPaused)
            .when(player::isOn);
    step = anyTime("Step", this::step).key("F9").icon("mdi2s-step-forward").when(playable);
    stop = anyTime("Stop", player::stop).key("F8").icon("mdi2s-stop").when(player::isOn);
    save =
        anyTime("Save game…", this::save)
            .icon("mdi2c-content-save-move-outline")
            .when(player::isOn);
    world =
        anyTime("Switch world…", this::switchWorld)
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
        "Switch to a world",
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
    String name =
        desk.model().relative(activeFile().document().folder().resolve(activeFile().shortName()));
    List<EntityFile> saved = new ArrayList<>();
    desk.dialogs()
        .form(
            "Save game",
            "Writes the running state as a save, which opens and plays on from here. Its name ends in "
                + Formats.SAVE.suffix()
                + ".",
            List.of(new Dialogs.Field("Name", files.freeName(name, Formats.SAVE))),
            "Save",
            typed -> {
              Path path = files.pathFor(typed.get(0), Formats.SAVE);
              bench.saving().confirmReplacing(path, files);
              saved.add(player.save(path));
            });
    saved.forEach(file -> bench.saving().saveOnly(file.document()));
    player.setPaused(paused);
  }
}

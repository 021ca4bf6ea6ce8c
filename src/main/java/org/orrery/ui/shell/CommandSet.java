package org.orrery.ui.shell;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Picker;

/** A group of commands on one project. Each commits what is being typed before it runs. */
abstract class CommandSet {
  final Workbench bench;
  final EditorContext desk;
  private final List<EditorCommand> all = new ArrayList<>();

  CommandSet(Workbench bench) {
    this.bench = bench;
    desk = bench.desk();
  }

  /** A command that is off while a game plays. */
  final EditorCommand command(String name, Runnable action) {
    return anyTime(name, action).unless(desk.play()::isOn);
  }

  final EditorCommand anyTime(String name, Runnable action) {
    EditorCommand command = new EditorCommand(name, () -> desk.attempt(action));
    all.add(command);
    return command;
  }

  final List<EditorCommand> all() {
    return all;
  }

  /** Whether the active file parses and has a trait. */
  final boolean activeHas(Format.Trait trait) {
    EntityFile file = desk.workspace().activeFile();
    return file != null && file.hasOutline() && file.has(trait);
  }

  final EntityFile activeFile() {
    return requireNonNull(desk.workspace().activeFile());
  }

  /** Whether the lead of the selection can be moved, copied and deleted. */
  final boolean hasSubject() {
    Entity lead = desk.selection().lead();
    return lead != null && lead.isMovable();
  }

  final Entity lead() {
    return requireNonNull(desk.selection().lead());
  }

  /** Lists some choices over the stage. The one chosen is used once the list has closed. */
  final <T> void pick(
      String prompt, List<T> choices, Function<T, Picker.Entry> entries, Consumer<T> use) {
    new Picker<>(prompt, choices, entries)
        .wide()
        .onChoose(choice -> Platform.runLater(() -> desk.attempt(() -> use.accept(choice))))
        .showOver(bench.stage(), choices.isEmpty() ? null : choices.get(0));
  }

  /** Whether the active file is one that parses, and holds entities, nodes or elements. */
  final boolean hasEntities() {
    EntityFile file = desk.workspace().activeFile();
    return file != null && file.holdsData();
  }

  /** Whether the viewport is on show, and has something to draw. */
  final boolean showsPicture() {
    return desk.preview().view() != null && bench.tabs().showsViewport();
  }

  /** The name to offer for a file that is made beside the active one. */
  final String nameBesideActive() {
    return desk.model()
        .relative(activeFile().document().folder().resolve(activeFile().shortName()));
  }
}

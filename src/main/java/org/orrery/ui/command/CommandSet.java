package org.orrery.ui.command;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Picker;

/** Related commands of one project. Each command commits any typed text before it runs. */
public abstract class CommandSet {
  protected final CommandHost host;
  protected final EditorContext context;
  private final List<EditorCommand> all = new ArrayList<>();

  protected CommandSet(CommandHost host) {
    this.host = host;
    context = host.context();
  }

  /** Declares a command that is disabled while a game plays. */
  protected final EditorCommand command(CommandName name, Runnable action) {
    return alwaysAvailable(name, action).disabledWhen(context.play()::isInFront);
  }

  protected final EditorCommand alwaysAvailable(CommandName name, Runnable action) {
    EditorCommand command = new EditorCommand(name, () -> context.attempt(action));
    command.warnWith(context.notices()::warn);
    all.add(command);
    return command;
  }

  public final List<EditorCommand> all() {
    return all;
  }

  /** Whether the active file parses and has a trait. */
  protected final boolean activeHas(Format.Trait trait) {
    EntityFile file = context.workspace().activeFile();
    return file != null && file.hasOutline() && file.has(trait);
  }

  protected final EntityFile activeFile() {
    return requireNonNull(context.workspace().activeFile());
  }

  /** Whether the lead of the selection can be moved, copied and deleted. */
  protected final boolean hasMovableSelection() {
    Entity lead = context.selection().lead();
    return lead != null && lead.isMovable();
  }

  protected final Entity lead() {
    return requireNonNull(context.selection().lead());
  }

  /**
   * Shows a list of choices over the middle of the window. The action runs after the list has
   * closed.
   */
  protected final <T> void pick(
      String prompt, List<T> choices, Function<T, Picker.Entry> entries, Consumer<T> use) {
    new Picker<>(prompt, choices, entries)
        .wide()
        .onChoose(choice -> Platform.runLater(() -> context.attempt(() -> use.accept(choice))))
        .showOver(host.center(), choices.isEmpty() ? null : choices.get(0));
  }

  /** Whether the active file parses, and holds entities, nodes or elements. */
  protected final boolean hasEntities() {
    EntityFile file = context.workspace().activeFile();
    return file != null && file.holdsData();
  }

  /** Whether the viewport is visible and has a scene to draw. */
  protected final boolean showsScene() {
    return context.preview().view() != null && host.shows(ViewMode.VIEWPORT);
  }

  /** The default name for a new file in the active file's folder. */
  protected final String nameBesideActive() {
    return context
        .model()
        .relative(activeFile().document().folder().resolve(activeFile().shortName()));
  }

  /** Lists the enabled commands among some, and runs the command that the user chooses. */
  protected final void pickCommand(String prompt, List<EditorCommand> commands) {
    List<EditorCommand> enabled = commands.stream().filter(EditorCommand::isEnabled).toList();
    new Picker<>(prompt, enabled, EditorCommand::entry)
        .wide()
        .onChoose(command -> Platform.runLater(command::run))
        .showOver(host.center(), enabled.get(0));
  }
}

package org.orrery.ui.shell;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;
import org.orrery.document.History;
import org.orrery.edit.Dependants;
import org.orrery.edit.refactor.CopiedEntities;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Views;
import org.orrery.ui.table.CellCommands;
import org.orrery.ui.table.TablePanel;

/** The Edit menu's commands. */
final class EditCommands extends CommandSet {
  final EditorCommand undo;
  final EditorCommand redo;
  final EditorCommand cut;
  final EditorCommand copy;
  final EditorCommand paste;
  final EditorCommand pasteInside;
  final EditorCommand duplicate;
  final EditorCommand delete;
  final EditorCommand rename;
  final EditorCommand selectAll;
  final EditorCommand filter;

  EditCommands(Workbench bench) {
    super(bench);
    History history = desk.workspace().history();
    BooleanSupplier hasTree = () -> hasEntities() || activeHas(Format.Trait.SCHEMA);
    undo =
        command(
                Messages.of("shell.undo"),
                () ->
                    travel(
                        history.undoName(),
                        name -> Messages.of("shell.undid", name),
                        desk.workspace()::undo))
            .key("Shortcut+Z")
            .icon("mdi2u-undo")
            .named(() -> step(Messages.of("shell.undo"), history.undoName()))
            .when(() -> history.undoName() != null || desk.typing().isPending());
    redo =
        command(
                Messages.of("shell.redo"),
                () ->
                    travel(
                        history.redoName(),
                        name -> Messages.of("shell.redid", name),
                        desk.workspace()::redo))
            .key("Shortcut+Shift+Z")
            .key("Shortcut+Y")
            .icon("mdi2r-redo")
            .named(() -> step(Messages.of("shell.redo"), history.redoName()))
            .when(() -> history.redoName() != null);
    cut =
        command(Messages.of("shell.cut"), onCellsOr(CellCommands::cut, this::cut))
            .key("Shortcut+X")
            .icon("mdi2c-content-cut")
            .when(this::hasSubject);
    copy =
        command(Messages.of("shell.copy"), onCellsOr(CellCommands::copy, this::copy))
            .key("Shortcut+C")
            .icon("mdi2c-content-copy")
            .when(this::hasSubject);
    paste =
        command(Messages.of("shell.paste"), onCellsOr(CellCommands::paste, () -> paste(false)))
            .key("Shortcut+V")
            .icon("mdi2c-content-paste")
            .when(hasTree);
    pasteInside =
        command(Messages.of("shell.pasteAsChild"), () -> paste(true))
            .key("Shortcut+Shift+V")
            .when(() -> hasSubject() && (lead().isPlaced() || lead().isForeign()));
    duplicate =
        command(Messages.of("shell.duplicate"), desk.actions()::duplicate)
            .key("Shortcut+D")
            .icon("mdi2c-content-duplicate")
            .when(this::hasSubject);
    delete =
        command(Messages.of("shell.delete"), desk::deleteSelection)
            .key("Delete")
            .key("Shortcut+Backspace")
            .icon("mdi2t-trash-can-outline")
            .when(this::hasSubject);
    rename =
        command(Messages.of("shell.rename"), () -> bench.shownHierarchy().rename(lead()))
            .key("F2")
            .icon("mdi2r-rename-box")
            .when(this::hasSubject);
    selectAll =
        command(Messages.of("shell.selectAll"), () -> bench.shownHierarchy().selectAll())
            .key("Shortcut+A")
            .when(hasTree);
    filter =
        command(Messages.of("shell.filterHierarchy"), () -> bench.shownHierarchy().focusFilter())
            .key("Shortcut+F")
            .icon("mdi2m-magnify")
            .when(hasTree);
  }

  /** While the table has the keyboard, the clipboard is for its cells. */
  private Runnable onCellsOr(Consumer<CellCommands> cells, Runnable entities) {
    return () ->
        bench
            .tabs()
            .table()
            .filter(table -> Views.hasKeyboard(table.view()))
            .flatMap(TablePanel::commands)
            .ifPresentOrElse(cells, entities);
  }

  private static String step(String verb, @Nullable String name) {
    return name == null
        ? verb
        : verb + " " + lowerFirst(name.length() > 60 ? name.substring(0, 60) + "…" : name);
  }

  private static String lowerFirst(String name) {
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  private void travel(@Nullable String name, UnaryOperator<String> told, Runnable step) {
    if (name != null) {
      step.run();
      desk.notices().inform(told.apply(lowerFirst(name)));
    }
  }

  private void copy() {
    List<Entity> subjects = desk.actions().subjects();
    CopiedEntities clip = CopiedEntities.of(subjects, desk.project().locator());
    bench.shell().setLastCopied(clip);
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, clip.text()));
    desk.notices().inform(Messages.of("shell.copiedAsXml", Phrases.subject(subjects)));
  }

  private void cut() {
    List<String> dependants = Dependants.of(desk.actions().subjects());
    copy();
    desk.actions().delete(Messages.of("shell.cut"));
    if (!dependants.isEmpty()) {
      desk.notices()
          .warn(Messages.of("shell.untilItIsPasted", Phrases.some(dependants, 3, line -> line)));
    }
  }

  private void paste(boolean inside) {
    String text = requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    CopiedEntities copied = bench.shell().lastCopied();
    desk.actions().paste(copied.matches(text) ? copied : new CopiedEntities(text), inside);
  }
}

package org.orrery.ui.window;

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
import org.orrery.document.Refusal;
import org.orrery.edit.Dependants;
import org.orrery.edit.refactor.CopiedEntities;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.Role;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.table.CellCommands;
import org.orrery.ui.table.TablePanel;

/** The Edit menu's commands. */
final class EditCommands extends CommandSet {

  private final Workbench workbench;

  EditCommands(Workbench workbench) {
    super(workbench);
    this.workbench = workbench;
    History history = context.workspace().history();
    BooleanSupplier hasTree = () -> hasEntities() || activeHas(Format.Trait.SCHEMA);
    command(
            CommandName.of("window.undo"),
            () ->
                undoOrRedo(
                    history.undoName(),
                    name -> Messages.of("window.undid", name),
                    context.workspace()::undo))
        .key("Shortcut+Z")
        .icon("mdi2u-undo")
        .named(() -> withStepName(Messages.of("window.undo"), history.undoName()))
        .enabledWhen(() -> history.undoName() != null || context.pendingInput().isPending())
        .in(CommandGroup.EDIT_HISTORY, CommandGroup.TOOLBAR_FILE);
    command(
            CommandName.of("window.redo"),
            () ->
                undoOrRedo(
                    history.redoName(),
                    name -> Messages.of("window.redid", name),
                    context.workspace()::redo))
        .key("Shortcut+Shift+Z")
        .key("Shortcut+Y")
        .icon("mdi2r-redo")
        .named(() -> withStepName(Messages.of("window.redo"), history.redoName()))
        .enabledWhen(() -> history.redoName() != null)
        .in(CommandGroup.EDIT_HISTORY, CommandGroup.TOOLBAR_FILE);
    command(CommandName.of("window.cut"), onCellsOr(CellCommands::cut, this::cut))
        .key("Shortcut+X")
        .icon("mdi2c-content-cut")
        .enabledWhen(this::hasMovableSelection)
        .notWhileTyping()
        .in(CommandGroup.EDIT_CLIPBOARD);
    command(CommandName.of("window.copy"), onCellsOr(CellCommands::copy, this::copy))
        .key("Shortcut+C")
        .icon("mdi2c-content-copy")
        .enabledWhen(this::hasMovableSelection)
        .in(CommandGroup.EDIT_CLIPBOARD);
    command(CommandName.of("window.paste"), onCellsOr(CellCommands::paste, () -> paste(false)))
        .key("Shortcut+V")
        .icon("mdi2c-content-paste")
        .enabledWhen(hasTree)
        .notWhileTyping()
        .in(CommandGroup.EDIT_CLIPBOARD);
    command(CommandName.of("window.pasteAsChild"), () -> paste(true))
        .key("Shortcut+Shift+V")
        .enabledWhen(
            () -> hasMovableSelection() && (lead().isPlaced() || lead().role() == Role.ELEMENT))
        .notWhileTyping()
        .in(CommandGroup.EDIT_CLIPBOARD);
    command(CommandName.of("window.rename"), () -> workbench.shownHierarchy().rename(lead()))
        .key("F2")
        .icon("mdi2r-rename-box")
        .enabledWhen(this::hasMovableSelection)
        .in(CommandGroup.EDIT_SELECTION, CommandGroup.TREE_MENU_EDIT);
    command(CommandName.of("window.duplicate"), context.actions()::duplicate)
        .key("Shortcut+D")
        .icon("mdi2c-content-duplicate")
        .enabledWhen(this::hasMovableSelection)
        .notWhileTyping()
        .in(CommandGroup.EDIT_SELECTION, CommandGroup.TREE_MENU_EDIT, CommandGroup.HIERARCHY_TOOLS);
    command(CommandName.of("window.delete"), context::deleteSelection)
        .key("Delete")
        .key("Shortcut+Backspace")
        .icon("mdi2t-trash-can-outline")
        .enabledWhen(this::hasMovableSelection)
        .notWhileTyping()
        .in(CommandGroup.EDIT_SELECTION, CommandGroup.TREE_MENU_EDIT, CommandGroup.HIERARCHY_TOOLS);

    command(CommandName.of("window.selectAll"), () -> workbench.shownHierarchy().selectAll())
        .key("Shortcut+A")
        .enabledWhen(hasTree)
        .in(CommandGroup.EDIT_SELECT);
    command(
            CommandName.of("window.filterHierarchy"),
            () -> workbench.shownHierarchy().focusFilter())
        .key("Shortcut+F")
        .icon("mdi2m-magnify")
        .enabledWhen(hasTree)
        .in(CommandGroup.EDIT_SELECT);
  }

  /**
   * A clipboard action that applies to the table's cells while the table has the focus, and
   * otherwise to entities.
   */
  private Runnable onCellsOr(Consumer<CellCommands> cells, Runnable entities) {
    return () ->
        workbench
            .tabs()
            .table()
            .filter(table -> Views.hasFocusWithin(table.view()))
            .flatMap(TablePanel::commands)
            .ifPresentOrElse(cells, entities);
  }

  private static String withStepName(String verb, @Nullable String name) {
    return name == null
        ? verb
        : verb + " " + lowerFirst(name.length() > 60 ? name.substring(0, 60) + "…" : name);
  }

  private static String lowerFirst(String name) {
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  private void undoOrRedo(@Nullable String name, UnaryOperator<String> message, Runnable step) {
    context.pendingInput().dismissRefusals();
    if (name != null) {
      step.run();
      context.notices().inform(message.apply(lowerFirst(name)));
    }
  }

  private void copy() {
    List<Entity> subjects = context.actions().topSelected();
    CopiedEntities clip = CopiedEntities.of(subjects, context.project().locator());
    workbench.mainWindow().setLastCopied(clip);
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, clip.text()));
    context.notices().inform(Messages.of("window.copiedAsXml", Phrases.subject(subjects)));
  }

  private void cut() {
    if (lead().isPrefab()) {
      throw new Refusal(Messages.of("game.cannotBeCut"));
    }
    List<String> dependants = Dependants.of(context.actions().topSelected());
    copy();
    context.actions().delete(Messages.of("window.cut"));
    if (!dependants.isEmpty()) {
      context
          .notices()
          .warn(
              Messages.of("window.untilItIsPasted", Phrases.firstFew(dependants, 3, line -> line)));
    }
  }

  /**
   * A warning about the last edit, such as what a cut broke, is untrue once the edit is reversed.
   */
  private void dismissWarning() {
    workbench.mainWindow().toast().hide();
  }

  private void paste(boolean inside) {
    dismissWarning();
    String text = requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    CopiedEntities copied = workbench.mainWindow().lastCopied();
    context.actions().paste(copied.matches(text) ? copied : new CopiedEntities(text), inside);
  }
}

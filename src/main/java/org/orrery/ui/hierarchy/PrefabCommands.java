package org.orrery.ui.hierarchy;

import java.util.List;
import java.util.function.Consumer;
import org.orrery.edit.refactor.DropOverrides;
import org.orrery.edit.refactor.NewPrefab;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.PrefabIndex;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.dialogs.Dialogs;

/** The commands that only a game's definitions have. */
public final class PrefabCommands extends CommandSet {

  /** Takes an action that opens the table with a filter. */
  public PrefabCommands(CommandHost host, Consumer<String> showTable) {
    super(host);
    command(
            CommandName.of("game.descendantsInTable"),
            () -> {
              Entity parent = lead();
              context.workspace().show(PrefabIndex.of(parent).file().document());
              showTable.accept("extends:" + parent.title());
            })
        .icon("mdi2t-table")
        .enabledWhen(() -> onPrefab() && !lead().prefab().children().isEmpty())
        .in(CommandGroup.ENTITY_DESCRIPTOR, CommandGroup.TREE_MENU_DESCRIPTOR);
    command(
            CommandName.of("game.openItsFile"),
            () -> {
              Entity entity = lead();
              context.workspace().show(entity.document());
              context.selection().set(List.of(entity));
              host.setViewMode(ViewMode.TEXT);
            })
        .icon("mdi2x-xml")
        .enabledWhen(() -> onPrefab() && activeHas(Format.Trait.INDEX))
        .in(CommandGroup.ENTITY_DESCRIPTOR, CommandGroup.TREE_MENU_DESCRIPTOR);
    command(
            CommandName.of("game.dropOverride"),
            () -> context.refactor().preview(new DropOverrides(context.actions().topSelected())))
        .icon("mdi2r-restore")
        .enabledWhen(() -> onPrefab() && DropOverrides.isOverride(lead()))
        .in(CommandGroup.ENTITY_DESCRIPTOR, CommandGroup.TREE_MENU_DESCRIPTOR);
  }

  private boolean onPrefab() {
    return hasMovableSelection() && lead().isPrefab();
  }

  boolean canDerive() {
    return onPrefab() && !PrefabIndex.of(lead()).prefabs().profile().parent().at().isEmpty();
  }

  /**
   * Asks for a name, and adds a definition that inherits from the selected one or is a copy of it.
   */
  void add(boolean derives) {
    Entity original = lead();
    context
        .dialogs()
        .showForm(
            derives
                ? Messages.of("game.deriveFrom", original.quoted())
                : Messages.of("game.copyOf", original.quoted()),
            derives ? Messages.of("game.inheritsEveryValue") : Messages.of("game.startsAsCopy"),
            List.of(
                new Dialogs.Field(
                    Messages.of("window.name"), new NewPrefab(original, derives).title())),
            Messages.of("window.addPlain"),
            typed -> {
              NewPrefab added = new NewPrefab(original, derives, typed.get(0).strip());
              context.actions().add(added.name(), added::add);
            });
  }
}

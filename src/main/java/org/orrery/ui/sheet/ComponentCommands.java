package org.orrery.ui.sheet;

import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;

/** The command that adds a component. */
public final class ComponentCommands extends CommandSet {
  public ComponentCommands(CommandHost host) {
    super(host);
    command(
            CommandName.of("sheet.addComponentCommand"),
            () ->
                new ComponentActions(context, context.selection())
                    .pick((picker, first) -> picker.wide().showOver(host.center(), first)))
        .key("Shortcut+Shift+C")
        .icon("mdi2p-puzzle-plus-outline")
        .enabledWhen(() -> ComponentActions.takesComponents(context.selection().lead()))
        .in(CommandGroup.ENTITY_ADD, CommandGroup.TREE_MENU_DESCRIPTOR);
  }
}

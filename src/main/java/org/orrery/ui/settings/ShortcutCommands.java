package org.orrery.ui.settings;

import java.util.List;
import java.util.function.Supplier;
import org.orrery.platform.Preferences;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.command.Keymap;

/** The command that changes shortcuts. */
public final class ShortcutCommands extends CommandSet {
  public ShortcutCommands(
      CommandHost host, Preferences preferences, Supplier<List<EditorCommand>> commands) {
    super(host);
    alwaysAvailable(
            CommandName.of("shortcuts.change"),
            () ->
                new ShortcutsDialog(new Keymap(preferences, commands.get()))
                    .show(context.dialogs()))
        .icon("mdi2k-keyboard-settings-outline")
        .in(CommandGroup.HELP);
  }
}

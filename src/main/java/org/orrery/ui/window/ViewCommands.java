package org.orrery.ui.window;

import java.util.List;
import org.orrery.platform.Release;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Theme;

/** The View and Help menus' commands. */
final class ViewCommands extends CommandSet {

  ViewCommands(MainWindow mainWindow, Workbench workbench) {
    super(workbench);

    DocumentTabs tabs = workbench.tabs();
    viewModeCommand(
            CommandName.of("window.viewport"),
            ViewMode.VIEWPORT,
            () -> host.setViewMode(ViewMode.VIEWPORT))
        .key("Shortcut+R")
        .icon("mdi2c-cube-outline");
    viewModeCommand(
            CommandName.of("window.table"), ViewMode.TABLE, () -> host.setViewMode(ViewMode.TABLE))
        .key("Shortcut+T")
        .icon("mdi2t-table");
    viewModeCommand(CommandName.of("window.xmlText"), ViewMode.TEXT, tabs::toggleText)
        .key("Shortcut+E")
        .icon("mdi2x-xml");
    alwaysAvailable(
            CommandName.of("window.lightTheme"),
            () -> {
              mainWindow.setTheme(mainWindow.theme() == Theme.LIGHT ? Theme.DARK : Theme.LIGHT);
              tabs.panes()
                  .forEach(pane -> pane.viewport().setBackground(mainWindow.theme().viewportRgb()));
            })
        .checked(() -> mainWindow.theme() == Theme.LIGHT)
        .in(CommandGroup.VIEW_THEME);
    alwaysAvailable(CommandName.of("window.mouseAndKeys"), this::showControls)
        .key("F1")
        .icon("mdi2k-keyboard-outline")
        .in(CommandGroup.HELP);
    alwaysAvailable(
            CommandName.of("window.aboutOrrery"),
            () ->
                context
                    .dialogs()
                    .showMessage(
                        Release.name(),
                        List.of(
                            Messages.of("window.editorForGamesEntity"),
                            Messages.of("window.orreryIsFreeSoftware"),
                            Messages.of("window.thisProject", context.project().folder()))))
        .in(CommandGroup.HELP);
  }

  private EditorCommand viewModeCommand(CommandName name, ViewMode mode, Runnable action) {
    return command(name, action)
        .checked(() -> host.shows(mode))
        .enabledWhen(this::hasEntities)
        .in(CommandGroup.VIEW_MODE);
  }

  private void showControls() {
    context
        .dialogs()
        .showMessage(
            Messages.of("window.mouseAndKeys"),
            List.of(
                Messages.of("window.cameraDragWithMiddle"),
                Messages.of("window.keyboardF6GoesTo"),
                Messages.of("window.layingOutClickOr"),
                Messages.of("window.hierarchyDragRowOnto"),
                Messages.of("window.libraryDoubleClickDescriptor"),
                Messages.of("window.numbersDragAcrossField"),
                Messages.of("window.filesInMeshImage"),
                Messages.of("window.tableTypeToEdit"),
                Messages.of("window.menusShowEveryOther")));
  }
}

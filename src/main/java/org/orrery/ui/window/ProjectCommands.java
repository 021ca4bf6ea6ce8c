package org.orrery.ui.window;

import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.settings.SettingsDialog;

/** The commands that open, close and set up a project. */
final class ProjectCommands extends CommandSet {
  ProjectCommands(MainWindow mainWindow, Workbench workbench) {
    super(workbench);
    command(CommandName.of("window.newProject"), mainWindow::newProject)
        .key("Shortcut+Shift+N")
        .icon("mdi2f-folder-plus-outline")
        .in(CommandGroup.FILE_NEW);
    alwaysAvailable(CommandName.of("window.openFolder"), mainWindow::chooseFolder)
        .key("Shortcut+O")
        .icon("mdi2f-folder-open-outline")
        .in(CommandGroup.FILE_OPEN);
    command(CommandName.of("window.openFile"), mainWindow::chooseFile)
        .key("Shortcut+Shift+O")
        .in(CommandGroup.FILE_OPEN);
    command(CommandName.of("window.openSample"), mainWindow::openSample).in(CommandGroup.FILE_OPEN);
    command(CommandName.of("window.closeTab"), workbench.tabs()::closeActive)
        .key("Shortcut+W")
        .enabledWhen(
            () ->
                context.workspace().activeFile() != null
                    || context.workspace().activeAsset() != null)
        .in(CommandGroup.FILE_CLOSE);
    alwaysAvailable(CommandName.of("window.closeProject"), mainWindow::closeProject)
        .in(CommandGroup.FILE_CLOSE);
    alwaysAvailable(CommandName.of("window.quit"), mainWindow::quit)
        .key("Shortcut+Q")
        .in(CommandGroup.FILE_CLOSE);
    command(
            CommandName.of("window.createDescriptorsFromFiles"),
            workbench.importDialog()::chooseFiles)
        .key("Shortcut+I")
        .icon("mdi2i-import")
        .in(CommandGroup.PROJECT_SETUP);
    command(CommandName.of("window.settings"), () -> new SettingsDialog(context).show())
        .icon("mdi2c-cog-outline")
        .in(CommandGroup.PROJECT_SETUP);
    command(CommandName.of("window.gameAndLayers"), () -> new SettingsDialog(context).showLayers())
        .icon("mdi2l-layers-triple-outline")
        .in(CommandGroup.PROJECT_SETUP);
    command(CommandName.of("window.lookForChangedAssets"), this::rescan)
        .key("F5")
        .icon("mdi2r-refresh")
        .in(CommandGroup.PROJECT_RELOAD);
    command(
            CommandName.of("window.reloadFromDisk"),
            () -> mainWindow.load(context.project().folder()))
        .in(CommandGroup.PROJECT_RELOAD);
  }

  private void rescan() {
    context.project().rescanAssets();
    context.notices().inform(Messages.of("window.assetsAreUpTo"));
  }
}

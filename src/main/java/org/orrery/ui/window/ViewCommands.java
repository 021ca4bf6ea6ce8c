package org.orrery.ui.window;

import java.util.List;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import org.orrery.platform.Release;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Theme;
import org.orrery.ui.viewport.ViewportPanel;

/** The View and Help menus' commands. */
final class ViewCommands extends CommandSet {
  private final Workbench workbench;

  ViewCommands(MainWindow mainWindow, Workbench workbench) {
    super(workbench);
    this.workbench = workbench;
    ViewportPanel viewport = workbench.viewport();

    DocumentTabs tabs = workbench.tabs();
    EditorCommand picture =
        viewModeCommand(
                Messages.of("window.viewport"),
                ViewMode.VIEWPORT,
                () -> tabs.show(ViewMode.VIEWPORT))
            .key("Shortcut+R")
            .icon("mdi2c-cube-outline");
    EditorCommand table =
        viewModeCommand(
                Messages.of("window.table"), ViewMode.TABLE, () -> tabs.show(ViewMode.TABLE))
            .key("Shortcut+T")
            .icon("mdi2t-table");
    EditorCommand text =
        viewModeCommand(Messages.of("window.xmlText"), ViewMode.TEXT, tabs::toggleText)
            .key("Shortcut+E")
            .icon("mdi2x-xml");
    Button xml = text.button(Messages.of("window.xml"));
    xml.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          // The button only switches to the text. The shortcut and the menu item toggle it.
          if (tabs.showsText()) {
            event.consume();
          }
        });
    tabs.setSwitch(
        List.of(
            picture.button(Messages.of("window.viewport")),
            table.button(Messages.of("window.table")),
            xml),
        workbench::refreshCommands);

    workbench
        .docks()
        .forEach(
            (name, dock) ->
                alwaysAvailable(name, () -> workbench.setShown(dock, !dock.isShown()))
                    .checked(dock::isShown)
                    .in(CommandGroup.VIEW_PANELS));
    addNavigation();
    alwaysAvailable(
            Messages.of("window.lightTheme"),
            () -> {
              mainWindow.setTheme(mainWindow.theme() == Theme.LIGHT ? Theme.DARK : Theme.LIGHT);
              viewport.setBackground(mainWindow.theme().viewportRgb());
            })
        .checked(() -> mainWindow.theme() == Theme.LIGHT)
        .in(CommandGroup.VIEW_THEME);
    alwaysAvailable(Messages.of("window.mouseAndKeys"), this::showControls)
        .key("F1")
        .icon("mdi2k-keyboard-outline")
        .in(CommandGroup.HELP);
    alwaysAvailable(
            Messages.of("window.aboutOrrery"),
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

  /** Declares the commands that move the focus between panels and tabs. */
  private void addNavigation() {
    DocumentTabs tabs = workbench.tabs();
    BottomTabs bottomTabs = workbench.bottomTabs();
    Stream.of(
            alwaysAvailable(Messages.of("window.nextPanel"), () -> workbench.moveFocus(1))
                .key("Shortcut+F6"),
            alwaysAvailable(Messages.of("window.previousPanel"), () -> workbench.moveFocus(-1))
                .key("Shortcut+Shift+F6"),
            command(Messages.of("window.nextTab"), () -> tabs.cycle(1))
                .key("Shortcut+Page Down")
                .enabledWhen(() -> tabs.count() > 1),
            command(Messages.of("window.previousTab"), () -> tabs.cycle(-1))
                .key("Shortcut+Page Up")
                .enabledWhen(() -> tabs.count() > 1),
            alwaysAvailable(
                    Messages.of("window.goToProblems"),
                    () -> workbench.focusTab(bottomTabs.problemsTab))
                .key("Shortcut+Shift+M"),
            alwaysAvailable(
                    Messages.of("window.goToLibrary"), () -> workbench.focusTab(bottomTabs.library))
                .key("Shortcut+Shift+L")
                .enabledWhen(() -> bottomTabs.isOffered(bottomTabs.library)),
            alwaysAvailable(
                    Messages.of("window.goToAssets"), () -> workbench.focusTab(bottomTabs.assets))
                .key("Shortcut+Shift+E"),
            alwaysAvailable(
                Messages.of("changes.goTo"), () -> workbench.focusTab(bottomTabs.changes)),
            alwaysAvailable(
                    Messages.of("conflicts.goTo"), () -> workbench.focusTab(bottomTabs.conflicts))
                .enabledWhen(() -> bottomTabs.isOffered(bottomTabs.conflicts)),
            alwaysAvailable(
                    Messages.of("window.goToActions"), () -> workbench.focusTab(bottomTabs.actions))
                .enabledWhen(() -> bottomTabs.isOffered(bottomTabs.actions)))
        .forEach(command -> command.in(CommandGroup.VIEW_NAVIGATE));
  }

  private EditorCommand viewModeCommand(String name, ViewMode mode, Runnable action) {
    return command(name, action)
        .checked(() -> host.viewMode() == mode)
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

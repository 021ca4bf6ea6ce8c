package org.orrery.ui.shell;

import java.util.ArrayList;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import org.orrery.platform.Release;
import org.orrery.scene.Shading;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Theme;
import org.orrery.ui.viewport.ViewportPanel;

/** The View and Help menus' commands. */
final class ViewCommands extends CommandSet {
  final EditorCommand frame;
  final EditorCommand frameAll;
  final EditorCommand grid;
  final EditorCommand text;
  final EditorCommand lightTheme;
  final EditorCommand controls;
  final EditorCommand about;
  final List<EditorCommand> shadings = new ArrayList<>();
  final List<EditorCommand> panels = new ArrayList<>();
  final List<EditorCommand> stages = new ArrayList<>();
  final List<EditorCommand> moves = new ArrayList<>();

  ViewCommands(Shell shell, Workbench bench) {
    super(bench);
    ViewportPanel viewport = bench.viewport();

    frame =
        command(Messages.of("shell.frameSelection"), viewport::frameSelection)
            .key("F")
            .icon("mdi2i-image-filter-center-focus")
            .when(this::showsPicture);
    frameAll =
        command(Messages.of("shell.frameEverything"), () -> viewport.frame(List.of()))
            .key("Shift+F")
            .icon("mdi2a-arrow-expand-all")
            .when(this::showsPicture);
    grid =
        command(Messages.of("shell.grid"), () -> viewport.setGrid(!viewport.showsGrid()))
            .key("Shortcut+G")
            .icon("mdi2g-grid")
            .ticked(viewport::showsGrid);
    DocumentTabs tabs = bench.tabs();
    stage(
            Messages.of("shell.viewport"),
            DocumentTabs.Face.VIEWPORT,
            () -> tabs.show(DocumentTabs.Face.VIEWPORT))
        .key("Shortcut+R")
        .icon("mdi2c-cube-outline");
    stage(
            Messages.of("shell.table"),
            DocumentTabs.Face.TABLE,
            () -> tabs.show(DocumentTabs.Face.TABLE))
        .key("Shortcut+T")
        .icon("mdi2t-table");
    text =
        stage(Messages.of("shell.xmlText"), DocumentTabs.Face.TEXT, tabs::toggleText)
            .key("Shortcut+E")
            .icon("mdi2x-xml");
    Button xml = text.button(Messages.of("shell.xml"));
    xml.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          // In the switch it chooses the text; only the key and the menu toggle it.
          if (tabs.showsText()) {
            event.consume();
          }
        });
    tabs.setSwitch(
        List.of(
            stages.get(0).button(Messages.of("shell.viewport")),
            stages.get(1).button(Messages.of("shell.table")),
            xml),
        bench::refreshCommands);
    shading(Messages.of("shell.lit"), Shading.LIT);
    shading(Messages.of("shell.unlit"), Shading.UNLIT);
    shading(Messages.of("shell.wireframe"), Shading.WIREFRAME);
    bench
        .docks()
        .forEach(
            (name, dock) ->
                panels.add(
                    anyTime(name, () -> bench.setShown(dock, !dock.isShown()))
                        .ticked(dock::isShown)));
    addMoves();
    lightTheme =
        anyTime(
                Messages.of("shell.lightTheme"),
                () -> {
                  shell.setTheme(shell.theme() == Theme.LIGHT ? Theme.DARK : Theme.LIGHT);
                  viewport.setBackground(shell.theme().viewportRgb());
                })
            .ticked(() -> shell.theme() == Theme.LIGHT);
    controls =
        anyTime(Messages.of("shell.mouseAndKeys"), this::tellControls)
            .key("F1")
            .icon("mdi2k-keyboard-outline");
    about =
        anyTime(
            Messages.of("shell.aboutOrrery"),
            () ->
                desk.dialogs()
                    .tell(
                        Release.name(),
                        List.of(
                            Messages.of("shell.editorForGamesEntity"),
                            Messages.of("shell.orreryIsFreeSoftware"),
                            Messages.of("shell.thisProject", desk.project().folder()))));
  }

  /** The ways round the window for the keyboard. */
  private void addMoves() {
    DocumentTabs tabs = bench.tabs();
    BottomTabs below = bench.below();
    moves.addAll(
        List.of(
            anyTime(Messages.of("shell.nextPanel"), () -> bench.moveFocus(1)).key("Shortcut+F6"),
            anyTime(Messages.of("shell.previousPanel"), () -> bench.moveFocus(-1))
                .key("Shortcut+Shift+F6"),
            command(Messages.of("shell.nextTab"), () -> tabs.turn(1))
                .key("Shortcut+Page Down")
                .when(() -> tabs.count() > 1),
            command(Messages.of("shell.previousTab"), () -> tabs.turn(-1))
                .key("Shortcut+Page Up")
                .when(() -> tabs.count() > 1),
            anyTime(Messages.of("shell.goToProblems"), () -> bench.enter(below.problemsTab))
                .key("Shortcut+Shift+M"),
            anyTime(Messages.of("shell.goToLibrary"), () -> bench.enter(below.library))
                .key("Shortcut+Shift+L"),
            anyTime(Messages.of("shell.goToAssets"), () -> bench.enter(below.assets))
                .key("Shortcut+Shift+E"),
            anyTime(Messages.of("shell.goToActions"), () -> bench.enter(below.actions))));
  }

  private EditorCommand stage(String name, DocumentTabs.Face face, Runnable action) {
    EditorCommand command =
        command(name, action).ticked(() -> bench.tabs().face() == face).when(this::hasEntities);
    stages.add(command);
    return command;
  }

  private void shading(String name, Shading shading) {
    ViewportPanel viewport = bench.viewport();
    shadings.add(
        anyTime(name, () -> viewport.setShading(shading))
            .ticked(() -> viewport.shading() == shading));
  }

  private void tellControls() {
    desk.dialogs()
        .tell(
            Messages.of("shell.mouseAndKeys"),
            List.of(
                Messages.of("shell.cameraDragWithMiddle"),
                Messages.of("shell.keyboardF6GoesTo"),
                Messages.of("shell.layingOutClickOr"),
                Messages.of("shell.hierarchyDragRowOnto"),
                Messages.of("shell.libraryDoubleClickDescriptor"),
                Messages.of("shell.numbersDragAcrossField"),
                Messages.of("shell.filesInMeshImage"),
                Messages.of("shell.tableTypeToEdit"),
                Messages.of("shell.menusShowEveryOther")));
  }
}

package org.orrery.ui.shell;

import java.util.ArrayList;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import org.orrery.scene.Shading;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Theme;
import org.orrery.ui.common.Words;
import org.orrery.ui.viewport.ViewportPanel;
import org.orrery.workspace.Release;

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
        command(Words.of("shell.frameSelection"), viewport::frameSelection)
            .key("F")
            .icon("mdi2i-image-filter-center-focus")
            .when(this::showsPicture);
    frameAll =
        command(Words.of("shell.frameEverything"), () -> viewport.frame(List.of()))
            .key("Shift+F")
            .icon("mdi2a-arrow-expand-all")
            .when(this::showsPicture);
    grid =
        command(Words.of("shell.grid"), () -> viewport.setGrid(!viewport.showsGrid()))
            .key("Shortcut+G")
            .icon("mdi2g-grid")
            .ticked(viewport::showsGrid);
    DocumentTabs tabs = bench.tabs();
    stage(
            Words.of("shell.viewport"),
            DocumentTabs.Face.VIEWPORT,
            () -> tabs.show(DocumentTabs.Face.VIEWPORT))
        .key("Shortcut+R")
        .icon("mdi2c-cube-outline");
    stage(
            Words.of("shell.table"),
            DocumentTabs.Face.TABLE,
            () -> tabs.show(DocumentTabs.Face.TABLE))
        .key("Shortcut+T")
        .icon("mdi2t-table");
    text =
        stage(Words.of("shell.xmlText"), DocumentTabs.Face.TEXT, tabs::toggleText)
            .key("Shortcut+E")
            .icon("mdi2x-xml");
    Button xml = text.button(Words.of("shell.xml"));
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
            stages.get(0).button(Words.of("shell.viewport")),
            stages.get(1).button(Words.of("shell.table")),
            xml),
        bench::refreshCommands);
    shading(Words.of("shell.lit"), Shading.LIT);
    shading(Words.of("shell.unlit"), Shading.UNLIT);
    shading(Words.of("shell.wireframe"), Shading.WIREFRAME);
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
                Words.of("shell.lightTheme"),
                () -> {
                  shell.setTheme(shell.theme() == Theme.LIGHT ? Theme.DARK : Theme.LIGHT);
                  viewport.setBackground(shell.theme().viewportRgb());
                })
            .ticked(() -> shell.theme() == Theme.LIGHT);
    controls =
        anyTime(Words.of("shell.mouseAndKeys"), this::tellControls)
            .key("F1")
            .icon("mdi2k-keyboard-outline");
    about =
        anyTime(
            Words.of("shell.aboutOrrery"),
            () ->
                desk.dialogs()
                    .tell(
                        Release.name(),
                        List.of(
                            Words.of("shell.editorForGamesEntity"),
                            Words.of("shell.orreryIsFreeSoftware"),
                            Words.of("shell.thisProject", desk.project().folder()))));
  }

  /** The ways round the window for the keyboard. */
  private void addMoves() {
    DocumentTabs tabs = bench.tabs();
    BottomTabs below = bench.below();
    moves.addAll(
        List.of(
            anyTime(Words.of("shell.nextPanel"), () -> bench.moveFocus(1)).key("Shortcut+F6"),
            anyTime(Words.of("shell.previousPanel"), () -> bench.moveFocus(-1))
                .key("Shortcut+Shift+F6"),
            command(Words.of("shell.nextTab"), () -> tabs.turn(1))
                .key("Shortcut+Page Down")
                .when(() -> tabs.count() > 1),
            command(Words.of("shell.previousTab"), () -> tabs.turn(-1))
                .key("Shortcut+Page Up")
                .when(() -> tabs.count() > 1),
            anyTime(Words.of("shell.goToProblems"), () -> bench.enter(below.problemsTab))
                .key("Shortcut+Shift+M"),
            anyTime(Words.of("shell.goToLibrary"), () -> bench.enter(below.library))
                .key("Shortcut+Shift+L"),
            anyTime(Words.of("shell.goToAssets"), () -> bench.enter(below.assets))
                .key("Shortcut+Shift+E"),
            anyTime(Words.of("shell.goToActions"), () -> bench.enter(below.actions))));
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
            Words.of("shell.mouseAndKeys"),
            List.of(
                Words.of("shell.cameraDragWithMiddle"),
                Words.of("shell.keyboardF6GoesTo"),
                Words.of("shell.layingOutClickOr"),
                Words.of("shell.hierarchyDragRowOnto"),
                Words.of("shell.libraryDoubleClickDescriptor"),
                Words.of("shell.numbersDragAcrossField"),
                Words.of("shell.filesInMeshImage"),
                Words.of("shell.tableTypeToEdit"),
                Words.of("shell.menusShowEveryOther")));
  }
}

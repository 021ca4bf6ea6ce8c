package org.orrery.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import org.orrery.scene.Shading;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Theme;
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
    BooleanSupplier drawing = () -> desk.preview().view() != null && bench.tabs().showsViewport();
    frame =
        command("Frame selection", viewport::frameSelection)
            .key("F")
            .icon("mdi2i-image-filter-center-focus")
            .when(drawing);
    frameAll =
        command("Frame everything", () -> viewport.frame(List.of()))
            .key("Shift+F")
            .icon("mdi2a-arrow-expand-all")
            .when(drawing);
    grid =
        command("Grid", () -> viewport.setGrid(!viewport.showsGrid()))
            .key("Shortcut+G")
            .icon("mdi2g-grid")
            .ticked(viewport::showsGrid);
    DocumentTabs tabs = bench.tabs();
    stage("Viewport", DocumentTabs.Face.VIEWPORT, () -> tabs.show(DocumentTabs.Face.VIEWPORT))
        .key("Shortcut+R")
        .icon("mdi2c-cube-outline");
    stage("Table", DocumentTabs.Face.TABLE, () -> tabs.show(DocumentTabs.Face.TABLE))
        .key("Shortcut+T")
        .icon("mdi2t-table");
    text =
        stage("XML text", DocumentTabs.Face.TEXT, tabs::toggleText)
            .key("Shortcut+E")
            .icon("mdi2x-xml");
    Button xml = text.button("XML");
    xml.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          // In the switch it chooses the text; only the key and the toolbar toggle it.
          if (tabs.showsText()) {
            event.consume();
          }
        });
    tabs.setSwitch(
        List.of(stages.get(0).button("Viewport"), stages.get(1).button("Table"), xml),
        bench::refreshCommands);
    shading("Lit", Shading.LIT);
    shading("Unlit", Shading.UNLIT);
    shading("Wireframe", Shading.WIREFRAME);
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
                "Light theme",
                () -> {
                  shell.setTheme(shell.theme() == Theme.LIGHT ? Theme.DARK : Theme.LIGHT);
                  viewport.setBackground(shell.theme().viewportRgb());
                })
            .ticked(() -> shell.theme() == Theme.LIGHT);
    controls =
        anyTime("Mouse and keys", this::tellControls).key("F1").icon("mdi2k-keyboard-outline");
    about =
        anyTime(
            "About Orrery",
            () ->
                desk.dialogs()
                    .tell(
                        Release.name(),
                        List.of(
                            "An editor for a game's entity XML, with a live 3D view. A save changes only the bytes that were edited.",
                            "Orrery is free software under the MIT licence. The file licences.md that comes with it lists what it is built on.",
                            "This project: " + desk.project().folder())));
  }

  /** The ways round the window for the keyboard. */
  private void addMoves() {
    DocumentTabs tabs = bench.tabs();
    BottomTabs below = bench.below();
    moves.addAll(
        List.of(
            anyTime("Next panel", () -> bench.moveFocus(1)).key("F6"),
            anyTime("Previous panel", () -> bench.moveFocus(-1)).key("Shift+F6"),
            command("Next tab", () -> tabs.turn(1))
                .key("Shortcut+Page Down")
                .when(() -> tabs.count() > 1),
            command("Previous tab", () -> tabs.turn(-1))
                .key("Shortcut+Page Up")
                .when(() -> tabs.count() > 1),
            anyTime("Go to Problems", () -> bench.enter(below.problemsTab)).key("Shortcut+Shift+M"),
            anyTime("Go to Library", () -> bench.enter(below.library)).key("Shortcut+Shift+L"),
            anyTime("Go to Assets", () -> bench.enter(below.assets)).key("Shortcut+Shift+E"),
            anyTime("Go to Actions", () -> bench.enter(below.actions))));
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
            "Mouse and keys",
            List.of(
                "Camera: drag with the middle button or Alt to orbit, and with Shift too to pan. Dragging the axes in the corner also orbits. Hold the right button to look around, and fly with W, A, S, D, Q and E.",
                "Keyboard: F6 goes to the next panel, and Ctrl+Shift+P runs any command. In the viewport the arrow keys orbit, with Shift they pan, and Page Up and Page Down zoom.",
                "Laying out: click or drag a box to select. W, E and R choose the move, rotate and scale gizmos. Ctrl snaps, and Escape cancels a drag.",
                "Hierarchy: drag a row onto another to reparent it, or between two to reorder. Shift and Ctrl select several.",
                "Library: double-click a descriptor to add it under the selection, or drag it into the hierarchy or the viewport.",
                "Numbers: drag across a field to scrub, with Shift for fine steps and Ctrl for coarse. Escape cancels.",
                "Files: in a mesh, image or sky picker the arrow keys try each in the viewport. Enter keeps it, and Escape goes back.",
                "Table: type to edit a cell, and press Space to flip a true or false or list the choices. Ctrl+D fills down, Delete resets to the inherited value, and Ctrl+C and Ctrl+V work with a spreadsheet.",
                "The menus show every other shortcut."));
  }
}

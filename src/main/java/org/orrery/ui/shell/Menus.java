package org.orrery.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Messages;

/** Arranges the commands in the menu bar, the toolbar and the panels. */
final class Menus {
  private final Shell shell;
  private final FileCommands file;
  private final EditCommands edit;
  private final EntityCommands entity;
  private final ViewCommands view;
  private final LayoutCommands layout;
  private final TableCommands table;
  private final BuildCommands build;
  private final SchemaCommands schema;
  private final RefactorCommands refactor;
  private final FindCommands find;
  private final GroupCommands group;
  private final PlayCommands play;
  private final NodeCommands node;
  private final WorldCommands world;
  private final List<EditorCommand> all;
  private KeyCode pressed = KeyCode.UNDEFINED;

  Menus(Shell shell, Workbench bench) {
    this.shell = shell;
    file = new FileCommands(shell, bench);
    edit = new EditCommands(bench);
    schema = new SchemaCommands(bench);
    refactor = new RefactorCommands(bench);
    find = new FindCommands(bench, this::commands);
    group = new GroupCommands(bench);
    play = new PlayCommands(bench);
    world = new WorldCommands(bench);
    bench.tabs().addBesideSwitch(world.switchButton());
    node = new NodeCommands(bench);
    entity = new EntityCommands(bench, schema, group, node);
    view = new ViewCommands(shell, bench);
    layout = new LayoutCommands(bench);
    table = new TableCommands(bench);
    build = new BuildCommands(bench);
    all =
        Stream.of(
                file, edit, entity, view, layout, table, build, schema, refactor, find, group,
                world, play, node)
            .flatMap(set -> set.all().stream())
            .toList();
    all.forEach(command -> command.afterRunning(this::refresh));
  }

  private List<EditorCommand> commands() {
    return all.stream().filter(command -> command != find.palette).toList();
  }

  void refresh() {
    all.forEach(EditorCommand::refresh);
  }

  void install(MenuBar bar, HBox tools, Node keyboard) {
    Menu fileMenu =
        menu(
            Messages.of("shell.fileMenu"),
            List.of(
                List.of(file.newProject, file.newLibrary, file.newTemplate, file.newGroup),
                List.of(file.openFolder, file.openFile, file.openSample),
                List.of(file.save, file.saveAs, file.compare),
                List.of(file.newGame, file.asTemplate, node.convert),
                List.of(file.closeTab, file.closeProject, file.quit)));
    Menu recent = new Menu(Messages.of("shell.recent"));
    fileMenu.getItems().add(7, recent);
    fileMenu.setOnShowing(event -> fillRecent(recent));
    bar.getMenus()
        .setAll(
            fileMenu,
            menu(
                Messages.of("shell.editMenu"),
                List.of(
                    List.of(edit.undo, edit.redo),
                    List.of(edit.cut, edit.copy, edit.paste, edit.pasteInside),
                    List.of(edit.rename, edit.duplicate, edit.delete),
                    List.of(edit.selectAll, edit.filter),
                    find.all())),
            menu(
                Messages.of("shell.viewMenu"),
                List.of(
                    List.of(view.frame, view.frameAll),
                    List.of(layout.orthographic, view.grid, layout.play),
                    view.shadings,
                    view.stages,
                    List.of(view.lightTheme))),
            menu(
                Messages.of("shell.entityMenu"),
                List.of(
                    List.of(entity.add, entity.derive, entity.addMember),
                    List.of(entity.changeDescriptor, entity.goToDescriptor, entity.makeUnique),
                    group.all(),
                    List.of(entity.moveUp, entity.moveDown),
                    layout.tools,
                    List.of(layout.local, layout.snap),
                    List.of(layout.hide, layout.showAll, layout.lock))),
            menu(Messages.of("shell.worldMenu"), world.groups()),
            menu(Messages.of("shell.tableMenu"), table.groups()),
            menu(
                Messages.of("shell.schemaMenu"),
                List.of(
                    schema.definitions,
                    schema.declarations,
                    List.of(schema.goToClass, schema.infer))),
            menu(
                Messages.of("shell.refactorMenu"),
                List.of(
                    List.of(refactor.rename, refactor.renameClass),
                    refactor.members,
                    List.of(refactor.renumber, refactor.moveDescriptor, refactor.moveAsset))),
            menu(
                Messages.of("shell.playMenu"),
                List.of(
                    List.of(play.play, play.pause, play.step, play.stop),
                    List.of(play.save, play.world))),
            menu(
                Messages.of("shell.projectMenu"),
                List.of(
                    build.all(),
                    List.of(file.importArt, file.settings),
                    List.of(file.rescan, file.reload))),
            menu(Messages.of("shell.helpMenu"), List.of(List.of(view.controls, view.about))));
    // With these at its top level, the View menu would be too long for a small screen.
    bar.getMenus()
        .get(2)
        .getItems()
        .addAll(
            2,
            List.of(
                menu(Messages.of("shell.lookFrom"), List.of(layout.sides)),
                new SeparatorMenuItem(),
                menu(Messages.of("shell.goToTitle"), List.of(view.moves)),
                menu(Messages.of("shell.panels"), List.of(view.panels)),
                menu(Messages.of("shell.arrangeLibrary"), List.of(entity.groupings))));
    fillTools(tools);
    keyboard.addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    keyboard.addEventFilter(KeyEvent.KEY_PRESSED, this::pressMove);
    keyboard.addEventHandler(KeyEvent.KEY_TYPED, this::typeDigit);
  }

  private void fillTools(HBox tools) {
    tools
        .getChildren()
        .setAll(
            file.save.button(""),
            edit.undo.button(""),
            edit.redo.button(""),
            new Separator(Orientation.VERTICAL),
            view.frame.button(""),
            view.grid.button(""),
            new Separator(Orientation.VERTICAL),
            play.play.button(""),
            play.pause.button(""),
            play.step.button(""),
            play.stop.button(""),
            new Separator(Orientation.VERTICAL),
            file.newGame.button(""),
            find.goTo.button(""));
    List<Node> gizmo = new ArrayList<>(List.of(new Separator(Orientation.VERTICAL)));
    Stream.concat(layout.tools.stream(), Stream.of(layout.local, layout.snap))
        .forEach(command -> gizmo.add(command.button("")));
    tools.getChildren().addAll(3, gizmo);
  }

  /** Keys that change the hierarchy do nothing while text is being typed. */
  private void press(KeyEvent event) {

    boolean reshapes =
        Stream.of(
                edit.cut,
                edit.paste,
                edit.pasteInside,
                edit.duplicate,
                edit.delete,
                entity.moveUp,
                entity.moveDown)
            .anyMatch(command -> command.answersTo(event));
    boolean character =
        !event.isShortcutDown()
            && !event.isAltDown()
            && (event.getCode().isLetterKey() || event.getCode().isDigitKey());
    if (isTyping() && (reshapes || character || event.getCode() == KeyCode.INSERT)) {
      event.consume();
    } else {
      pressOtherShortcut(event);
    }
  }

  private boolean isTyping() {
    Node focused = shell.stage().getScene().getFocusOwner();
    return focused instanceof TextInputControl
        || (focused != null && focused.getStyleClass().contains("code-area"));
  }

  /** On keyboards such as the French, a digit is another key with Shift. */
  private void typeDigit(KeyEvent event) {
    if (event.getCharacter().matches("\\d") && !pressed.isDigitKey() && !isTyping()) {
      KeyCombination digit = KeyCombination.valueOf(event.getCharacter());
      all.stream()
          .filter(command -> command.shortcuts().contains(digit))
          .forEach(EditorCommand::run);
    }
  }

  /** Lists, split panes and tabs would take these keys for themselves. */
  private void pressMove(KeyEvent event) {
    pressed = event.getCode();
    for (EditorCommand command : view.moves) {
      if (command.answersTo(event)) {
        event.consume();
        command.run();
      }
    }
  }

  /** A menu item has one shortcut; a command's others are matched here. */
  private void pressOtherShortcut(KeyEvent event) {
    for (EditorCommand command : all) {
      if (command.shortcuts().stream().skip(1).anyMatch(keys -> keys.match(event))) {
        event.consume();
        command.run();
      }
    }
  }

  private void fillRecent(Menu recent) {
    recent.getItems().clear();
    for (Path project : shell.preferences().recent()) {
      recent
          .getItems()
          .add(new EditorCommand(project.toString(), () -> shell.open(project)).menuItem());
    }
    recent.setDisable(recent.getItems().isEmpty());
  }

  private static Menu menu(String title, List<List<EditorCommand>> groups) {
    Menu menu = new Menu(title);
    menu.getItems().setAll(EditorCommand.menuItems(groups));
    return menu;
  }

  Node[] fileTools() {
    return new Node[] {file.newLibrary.button(""), file.newTemplate.button("")};
  }

  Node[] treeTools() {
    return new Node[] {entity.add.button(""), edit.duplicate.button(""), edit.delete.button("")};
  }

  Node[] sheetTools() {
    return new Node[] {entity.addMember.button("")};
  }

  List<MenuItem> groupingItems() {
    return EditorCommand.menuItems(List.of(entity.groupings));
  }

  /** The tree's menu has only what can be done to the selection. */
  Supplier<List<MenuItem>> treeMenu() {
    List<List<EditorCommand>> groups =
        List.of(
            List.of(entity.add, entity.derive, edit.rename, edit.duplicate, edit.delete),
            schema.declarations,
            List.of(edit.cut, edit.copy, edit.paste, edit.pasteInside),
            List.of(
                entity.changeDescriptor,
                entity.goToDescriptor,
                schema.goToClass,
                entity.makeUnique),
            group.all(),
            List.of(world.moveToPool),
            List.of(refactor.renumber, refactor.moveDescriptor),
            List.of(view.frame, layout.hide, layout.lock));
    return () ->
        EditorCommand.menuItems(
            groups.stream()
                .map(group -> group.stream().filter(EditorCommand::isEnabled).toList())
                .filter(group -> !group.isEmpty())
                .toList());
  }
}

package org.orrery.ui.window;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.command.Keymap;
import org.orrery.ui.command.Shortcuts;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dock.DockHost;
import org.orrery.ui.files.FileCommands;
import org.orrery.ui.hierarchy.EntityCommands;
import org.orrery.ui.hierarchy.GroupCommands;
import org.orrery.ui.hierarchy.NodeCommands;
import org.orrery.ui.hierarchy.PrefabCommands;
import org.orrery.ui.hierarchy.SchemaCommands;
import org.orrery.ui.hierarchy.VariantCommands;
import org.orrery.ui.hierarchy.WorldCommands;
import org.orrery.ui.play.PlayCommands;
import org.orrery.ui.project.BuildCommands;
import org.orrery.ui.project.RefactorCommands;
import org.orrery.ui.search.FindCommands;
import org.orrery.ui.settings.ShortcutCommands;
import org.orrery.ui.sheet.ComponentCommands;
import org.orrery.ui.table.ArrangeCommands;
import org.orrery.ui.table.NamedViewCommands;
import org.orrery.ui.table.TableCommands;
import org.orrery.ui.table.ViewBar;
import org.orrery.ui.viewport.PlacingCommands;
import org.orrery.ui.viewport.ViewportCommands;

/** Creates all commands, and arranges their groups in the menu bar, the toolbar and the panels. */
final class Menus {
  private final MainWindow mainWindow;
  private final PlacingCommands placing;
  private final HBox viewportTools = new HBox();
  private final List<EditorCommand> commands = new ArrayList<>();

  Menus(MainWindow mainWindow, Workbench workbench) {
    this.mainWindow = mainWindow;
    Panels panels = workbench.panels();
    DockHost dock = workbench.dock();
    SchemaCommands schema = new SchemaCommands(workbench);
    GroupCommands groups = new GroupCommands(workbench);
    NodeCommands nodes = new NodeCommands(workbench);
    PrefabCommands prefabs = new PrefabCommands(workbench, workbench.tabs()::showTable);
    WorldCommands worlds = new WorldCommands(workbench);
    TableCommands table = new TableCommands(workbench, workbench.tabs()::table);
    workbench.tabs().addBesideSwitch(viewportTools, worlds.switchButton());
    placing = new PlacingCommands(workbench, workbench::viewport);
    ArrangeCommands arrange = new ArrangeCommands(workbench, workbench.tabs()::table);
    NamedViewCommands views = new NamedViewCommands(workbench, workbench.tabs()::table);
    workbench
        .tabs()
        .setTableSetup(
            panel -> {
              panel.setTools(table.tools());
              ViewBar.install(panel, arrange, views);
            });
    Stream.of(
            new ProjectCommands(mainWindow, workbench),
            new FileCommands(
                workbench, workbench.saveController(), () -> dock.focus(panels.compare)),
            new EntityCommands(workbench, workbench.hierarchy(), schema, groups, nodes, prefabs),
            prefabs,
            new ComponentCommands(workbench),
            new EditCommands(workbench),
            new ViewportCommands(workbench, workbench::viewport),
            placing,
            new ViewCommands(mainWindow, workbench),
            new WindowCommands(workbench),
            new ShortcutCommands(workbench, mainWindow.preferences(), () -> commands),
            table,
            arrange,
            views,
            new BuildCommands(workbench),
            schema,
            new RefactorCommands(workbench),
            new FindCommands(workbench, () -> dock.focus(panels.search), () -> commands),
            groups,
            new VariantCommands(workbench, () -> dock.focus(panels.differences)),
            worlds,
            new PlayCommands(
                workbench, () -> workbench.viewport().focus(), () -> dock.show(panels.actions)),
            nodes)
        .forEach(set -> commands.addAll(set.all()));
    commands.forEach(command -> command.afterRunning(this::refresh));
    new Keymap(mainWindow.preferences(), commands).apply();
    workbench.viewport().onToolChanged(this::refresh);
  }

  void refresh() {
    commands.forEach(EditorCommand::refresh);
    Views.setShown(viewportTools, placing.showsHierarchy());
  }

  void install(MenuBar bar, HBox toolBar, Node root) {
    bar.getMenus()
        .setAll(
            fileMenu(),
            menu(
                Messages.of("window.editMenu"),
                CommandGroup.EDIT_HISTORY,
                CommandGroup.EDIT_CLIPBOARD,
                CommandGroup.EDIT_SELECTION,
                CommandGroup.EDIT_SELECT,
                CommandGroup.EDIT_FIND),
            viewMenu(),
            entityMenu(),
            menu(
                Messages.of("window.worldMenu"),
                CommandGroup.WORLD_CHOOSE,
                CommandGroup.WORLD_EDIT,
                CommandGroup.WORLD_MOVE),
            tableMenu(),
            menu(
                Messages.of("window.schemaMenu"),
                CommandGroup.SCHEMA_DEFINE,
                CommandGroup.SCHEMA_DECLARE,
                CommandGroup.SCHEMA_TOOLS),
            menu(
                Messages.of("window.refactorMenu"),
                CommandGroup.REFACTOR_RENAME,
                CommandGroup.REFACTOR_MEMBER,
                CommandGroup.REFACTOR_MOVE),
            menu(Messages.of("window.playMenu"), CommandGroup.PLAY_CONTROL, CommandGroup.PLAY_GAME),
            menu(
                Messages.of("window.projectMenu"),
                CommandGroup.PROJECT_BUILD,
                CommandGroup.PROJECT_SETUP,
                CommandGroup.PROJECT_RELOAD),
            windowMenu(),
            menu(Messages.of("window.helpMenu"), CommandGroup.HELP));
    for (CommandGroup group :
        List.of(
            CommandGroup.TOOLBAR_FILE,
            CommandGroup.TOOLBAR_GIZMO,
            CommandGroup.TOOLBAR_VIEW,
            CommandGroup.PLAY_CONTROL,
            CommandGroup.TOOLBAR_GO)) {
      if (!toolBar.getChildren().isEmpty()) {
        toolBar.getChildren().add(new Separator(Orientation.VERTICAL));
      }
      toolBar.getChildren().addAll(buttons(group));
    }
    viewportTools.getStyleClass().add("tools");
    viewportTools.getChildren().setAll(buttons(CommandGroup.VIEWPORT_TOOLS));
    Shortcuts.install(root, commands);
  }

  private Menu fileMenu() {
    Menu recent = new Menu(Messages.of("window.recent"));
    Menu file = menu(Messages.of("window.fileMenu"), CommandGroup.FILE_NEW, CommandGroup.FILE_OPEN);
    file.getItems().addAll(recent, new SeparatorMenuItem());
    file.getItems()
        .addAll(items(CommandGroup.FILE_SAVE, CommandGroup.FILE_CONVERT, CommandGroup.FILE_CLOSE));
    file.setOnShowing(event -> fillRecent(recent));
    return file;
  }

  /** Without its submenus, the View menu would be too long for a small screen. */
  private Menu viewMenu() {
    Menu view = menu(Messages.of("window.viewMenu"), CommandGroup.VIEW_FRAME);
    view.getItems()
        .addAll(
            menu(Messages.of("window.lookFrom"), CommandGroup.VIEW_DIRECTION),
            menu(
                Messages.of("viewport.shading"),
                CommandGroup.VIEW_SHADING,
                CommandGroup.VIEW_EXPOSURE),
            new SeparatorMenuItem(),
            menu(Messages.of("window.arrangeLibrary"), CommandGroup.VIEW_LIBRARY),
            new SeparatorMenuItem());
    view.getItems().addAll(items(CommandGroup.VIEW_OPTIONS, CommandGroup.VIEW_MODE));

    return view;
  }

  private Menu windowMenu() {
    Menu window = menu(Messages.of("dock.windowMenu"), CommandGroup.WINDOW_SPLIT);
    window
        .getItems()
        .addAll(
            new SeparatorMenuItem(),
            menu(Messages.of("dock.views"), CommandGroup.WINDOW_VIEWS),
            menu(Messages.of("window.panels"), CommandGroup.VIEW_PANELS),
            menu(Messages.of("window.goToTitle"), CommandGroup.VIEW_NAVIGATE),
            new SeparatorMenuItem());
    window
        .getItems()
        .addAll(
            items(
                CommandGroup.WINDOW_LAYOUTS,
                CommandGroup.WINDOW_OWN_LAYOUTS,
                CommandGroup.VIEW_THEME));
    return window;
  }

  /** Makes the shortcuts work in a floating window. */
  void installShortcuts(Node root) {
    Shortcuts.install(root, commands);
  }

  private Menu entityMenu() {
    Menu entity =
        menu(
            Messages.of("window.entityMenu"),
            CommandGroup.ENTITY_ADD,
            CommandGroup.ENTITY_DESCRIPTOR,
            CommandGroup.ENTITY_ORDER);
    entity
        .getItems()
        .addAll(
            new SeparatorMenuItem(),
            menu(Messages.of("window.prefabMenu"), CommandGroup.ENTITY_GROUP),
            menu(Messages.of("variant.menu"), CommandGroup.ENTITY_VARIANT),
            menu(
                Messages.of("placing.gizmoMenu"),
                CommandGroup.ENTITY_TOOL,
                CommandGroup.ENTITY_TOOL_OPTIONS),
            menu(
                Messages.of("placing.placeMenu"),
                CommandGroup.ENTITY_PLACE,
                CommandGroup.ENTITY_ARRANGE),
            menu(Messages.of("placing.visibilityMenu"), CommandGroup.ENTITY_VISIBILITY));
    return entity;
  }

  private Menu tableMenu() {
    Menu table =
        menu(
            Messages.of("window.tableMenu"),
            CommandGroup.TABLE_COLUMN,
            CommandGroup.TABLE_DISPLAY,
            CommandGroup.TABLE_CELLS,
            CommandGroup.TABLE_CSV);
    table
        .getItems()
        .addAll(
            0,
            List.of(
                menu(Messages.of("table.viewsMenu"), CommandGroup.TABLE_VIEWS),
                menu(
                    Messages.of("table.columnsMenu"),
                    CommandGroup.TABLE_ARRANGE,
                    CommandGroup.TABLE_FORMULA),
                menu(Messages.of("table.groupsMenu"), CommandGroup.TABLE_GROUPS)));
    return table;
  }

  private void fillRecent(Menu recent) {
    recent
        .getItems()
        .setAll(
            mainWindow.preferences().recent().stream()
                .map(
                    project ->
                        new EditorCommand(project.toString(), () -> mainWindow.open(project))
                            .menuItem())
                .toList());
    recent.setDisable(recent.getItems().isEmpty());
  }

  /** The hierarchy's context menu, which lists only the commands that are enabled. */
  List<MenuItem> treeMenu() {
    return EditorCommand.menuItems(
        Stream.of(
                CommandGroup.TREE_MENU_EDIT,
                CommandGroup.SCHEMA_DECLARE,
                CommandGroup.EDIT_CLIPBOARD,
                CommandGroup.TREE_MENU_DESCRIPTOR,
                CommandGroup.ENTITY_GROUP,
                CommandGroup.ENTITY_VARIANT,
                CommandGroup.WORLD_MOVE,
                CommandGroup.TREE_MENU_REFACTOR,
                CommandGroup.TREE_MENU_VIEW)
            .map(group -> commandsIn(group).filter(EditorCommand::isEnabled).toList())
            .filter(group -> !group.isEmpty())
            .toList());
  }

  Node[] buttons(CommandGroup group) {
    return commandsIn(group).map(command -> command.button("")).toArray(Node[]::new);
  }

  List<MenuItem> items(CommandGroup... groups) {
    return EditorCommand.menuItems(
        Stream.of(groups).map(group -> commandsIn(group).toList()).toList());
  }

  private Menu menu(String title, CommandGroup... groups) {
    Menu menu = new Menu(title);
    menu.getItems().setAll(items(groups));
    return menu;
  }

  private Stream<EditorCommand> commandsIn(CommandGroup group) {
    return commands.stream().filter(command -> command.isIn(group));
  }

  List<EditorCommand> commands() {
    return commands;
  }
}

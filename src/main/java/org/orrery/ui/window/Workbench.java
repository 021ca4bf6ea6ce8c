package org.orrery.ui.window;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.platform.Preferences;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.project.Project;
import org.orrery.session.SavedTabs;
import org.orrery.session.Workspace;
import org.orrery.ui.art.AssetFacts;
import org.orrery.ui.art.ImportArtDialog;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.context.Notices;
import org.orrery.ui.controls.LayoutBoundary;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dock.Dock;
import org.orrery.ui.dock.FocusCycler;
import org.orrery.ui.files.RecoveryAndReloadController;
import org.orrery.ui.files.SaveController;
import org.orrery.ui.hierarchy.Grouping;
import org.orrery.ui.hierarchy.HierarchyPanel;
import org.orrery.ui.play.PlayMode;
import org.orrery.ui.project.ProjectPanel;
import org.orrery.ui.sheet.SheetPanel;
import org.orrery.ui.viewport.ViewportPanel;

/** Creates and connects the panels of one open project. */
final class Workbench implements CommandHost, Notices {
  private final MainWindow mainWindow;
  private final EditorContext context;
  private final Region view;
  private final StatusLine status = new StatusLine();
  private final SaveController saveController;
  private final ProjectPanel files;
  private final HierarchyPanel hierarchy;
  private final SheetPanel sheet;
  private final ViewportPanel viewport;
  private final DocumentTabs tabs;
  private final Map<String, Dock> docks = new LinkedHashMap<>();
  private final Menus menus;
  private final ImportArtDialog importDialog;
  private final PauseTransition loadingTimer = new PauseTransition(Duration.millis(150));
  private final BottomTabs bottomTabs;
  private final Dock bottomDock;
  private final Dock leftDock;
  private final SavedTabs savedTabs;

  /** The panels, in the order in which the focus cycles through them. */
  private final List<Node> panels;

  private final PlayMode playMode;
  private final RecoveryAndReloadController recovery;

  @FXML private MenuBar menuBar;
  @FXML private HBox toolBar;
  @FXML private SplitPane rows;
  @FXML private SplitPane columns;
  @FXML private SplitPane left;
  @FXML private TabPane documentTabs;
  @FXML private StackPane center;
  @FXML private TabPane bottom;

  Workbench(MainWindow mainWindow, Project project) {
    this.mainWindow = mainWindow;
    context = EditorContext.of(project, mainWindow.thumbnails(project), mainWindow.dialogs(), this);
    importDialog = new ImportArtDialog(context);
    view = Views.load("workbench", this);
    // A split pane's skin restyles all of its content, so the frame is styled while it is still
    // empty.
    mainWindow.show(view);
    view.applyCss();

    recovery = new RecoveryAndReloadController(context, mainWindow::isUserBusy);
    saveController = new SaveController(context, recovery);

    files = new ProjectPanel(context);
    hierarchy = new HierarchyPanel(context);
    sheet = new SheetPanel(context);
    viewport = new ViewportPanel(context, mainWindow.renderer());
    viewport.setBackground(mainWindow.theme().viewportRgb());
    viewport.setGrid(mainWindow.preferences().flag("grid", true));
    tabs = new DocumentTabs(context, documentTabs, center, viewport);
    playMode = new PlayMode(context);
    playMode.attach(view, viewport.view());
    tabs.addAbove(playMode.banner());
    StackPane trees = new StackPane(new LayoutBoundary(hierarchy.view()));
    trees.setMinSize(0, 0);
    LayoutBoundary fileList = new LayoutBoundary(files.view());
    left.getItems().addAll(fileList, trees);
    StackPane right =
        new StackPane(
            new LayoutBoundary(sheet.view()),
            new AssetFacts(context, importDialog, viewport.faceLabelsProperty()).view());
    context
        .play()
        .addListener(
            () -> {
              if (playMode.tree.view().getParent() == null) {
                trees.getChildren().add(playMode.tree.view());
                right.getChildren().add(playMode.sheet.view());
              }
            });
    right.setMinWidth(0);
    columns.getItems().add(right);
    bottomTabs = new BottomTabs(this, bottom, playMode);
    panels = List.of(fileList, trees, center, right, bottom);
    savedTabs = new SavedTabs(mainWindow.preferences(), context.workspace(), context.preview());
    String grouping = mainWindow.preferences().get("library-view", "");
    Arrays.stream(Grouping.values())
        .filter(each -> each.name().equals(grouping))
        .forEach(hierarchy::setGrouping);
    ((BorderPane) view).setBottom(new LayoutBoundary(status.view()));
    Preferences preferences = mainWindow.preferences();
    docks.put(Messages.of("window.project"), new Dock("project", left, fileList, 225, preferences));
    leftDock = new Dock("left", columns, left, 270, preferences);
    docks.put(Messages.of("window.projectAndHierarchy"), leftDock);
    docks.put(
        Messages.of("window.properties"), new Dock("sheet", columns, right, 360, preferences));
    bottomDock = new Dock("bottom", rows, bottom, 180, preferences);
    docks.put(Messages.of("window.problemsLibraryAndAssets"), bottomDock);
    menus = new Menus(mainWindow, this);
  }

  /**
   * Connects the panels once the view is in the window, and restores the last session's tabs. Shows
   * the wanted file, or else the last active file, or else the first file.
   */
  void start(@Nullable EntityFile wanted) {
    menus.install(menuBar, toolBar, view);
    files.setTools(menus.buttons(CommandGroup.PROJECT_PANEL_TOOLS));
    hierarchy.setTools(menus.buttons(CommandGroup.HIERARCHY_TOOLS));
    hierarchy.setMenu(menus::treeMenu);
    hierarchy.setGroupingMenu(() -> menus.items(CommandGroup.VIEW_LIBRARY));
    sheet.setTools(menus.buttons(CommandGroup.SHEET_TOOLS));
    Workspace workspace = context.workspace();
    Stream.<Consumer<Runnable>>of(
            workspace::addListener,
            workspace.selection()::addListener,
            workspace.history()::addListener,
            context.project().saver()::addListener,
            context.project().problems()::addListener,
            context.pendingInput()::addListener,
            context.play()::addListener)
        .forEach(source -> source.accept(this::refresh));
    workspace
        .history()
        .addListener(
            () -> status.setMessage(requireNonNullElse(workspace.history().undoName(), "")));
    viewport.playback().addListener(menus::refresh);
    loadingTimer.setOnFinished(event -> showLoading());
    context.preview().addListener(loadingTimer::play);
    context.project().assets().onDecoded(arrived -> loadingTimer.play());
    context.project().watchAssets();
    showLoading();
    EntityFile last = savedTabs.restore(tabs::restoreViewMode, tabs.tableStates()::restore);
    Stream.of(wanted, last, workspace.firstFile())
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(file -> workspace.show(file.document()));
    EntitySceneBinding shown = context.preview().hierarchy();
    if (shown != null && workspace.selection().lead() == null) {
      workspace.selection().set(Stream.ofNullable(shown.skyOwner()).toList());
    }
    savedTabs.restoreAsset(wanted == null);
    bottomTabs.restore(mainWindow.preferences());
    refresh();
    placeDocks();
    viewport.drawNow();
    hierarchy.focusTree();
    recovery.start();
  }

  private void showLoading() {
    int pending = context.project().assets().pending();
    status.showLoading(pending);
    if (pending > 0) {
      loadingTimer.playFromStart();
    }
  }

  private void refresh() {
    boolean unsaved = saveController.hasChanges();
    hierarchy.view().setVisible(!context.play().isInFront());
    sheet.view().setVisible(!context.play().isInFront());
    mainWindow
        .stage()
        .setTitle(
            Messages.of(
                "window.windowTitle",
                context.project().name()
                    + (unsaved ? " *" : "")
                    + (context.play().isActive() ? Messages.of("window.playingPlain") : "")));
    status.show(context, unsaved);
    bottomTabs.refresh();
    menus.refresh();
  }

  void refreshCommands() {
    menus.refresh();
  }

  Map<String, Dock> docks() {
    return docks;
  }

  void setShown(Dock dock, boolean shown) {
    dock.setShown(shown);
    placeDocks();
  }

  private void placeDocks() {
    for (int pass = 0; pass < 2; pass++) {
      view.getScene().getRoot().applyCss();
      view.getScene().getRoot().layout();
      docks.values().forEach(Dock::place);
    }
  }

  /** Shows the hierarchy if it is hidden, and returns it. */
  HierarchyPanel shownHierarchy() {
    if (!leftDock.isShown()) {
      setShown(leftDock, true);
    }
    return hierarchy;
  }

  HierarchyPanel hierarchy() {
    return hierarchy;
  }

  BottomTabs bottomTabs() {
    return bottomTabs;
  }

  /** Shows a bottom tab, and focuses its panel. */
  void focusTab(Tab tab) {
    setShown(bottomDock, true);
    bottomTabs.focusTab(tab);
  }

  void moveFocus(int direction) {
    FocusCycler.move(panels, direction);
  }

  RecoveryAndReloadController recovery() {
    return recovery;
  }

  @Override
  public Region center() {
    return center;
  }

  @Override
  public ViewMode viewMode() {
    return tabs.viewMode();
  }

  @Override
  public void setViewMode(ViewMode mode) {
    tabs.show(mode);
  }

  @Override
  public void startRenaming(Entity entity) {
    shownHierarchy().rename(entity);
  }

  @Override
  public void saveOnly(List<Document> documents) {
    saveController.saveOnly(documents);
  }

  @Override
  public void confirmReplacing(Path path) {
    saveController.confirmReplacing(path);
  }

  Region view() {
    return view;
  }

  @Override
  public EditorContext context() {
    return context;
  }

  ImportArtDialog importDialog() {
    return importDialog;
  }

  SaveController saveController() {
    return saveController;
  }

  ViewportPanel viewport() {
    return viewport;
  }

  DocumentTabs tabs() {
    return tabs;
  }

  @Override
  public void inform(String message) {
    status.setMessage(message);
  }

  @Override
  public void warn(String message) {
    mainWindow.toast().show(message);
  }

  void close() {
    context.play().tuning().clear();
    context.play().stop();
    docks.values().forEach(Dock::remember);
    bottomTabs.remember(mainWindow.preferences());
    savedTabs.save(document -> tabs.viewModeOf(document).name(), tabs.tableStates()::text);
    mainWindow.preferences().put("grid", viewport.showsGrid());
    mainWindow.preferences().put("library-view", hierarchy.libraryGrouping().name());
    viewport.playback().setPlaying(false);
    loadingTimer.setOnFinished(null);
    context.thumbnails().close();
    menuBar.getMenus().clear();
    recovery.close();
    context.project().close();
  }

  MainWindow mainWindow() {
    return mainWindow;
  }
}

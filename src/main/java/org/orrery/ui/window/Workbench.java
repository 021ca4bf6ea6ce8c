package org.orrery.ui.window;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.control.MenuBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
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
import org.orrery.session.tool.ViewStyle;
import org.orrery.ui.art.ImportArtDialog;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.context.Notices;
import org.orrery.ui.controls.LayoutBoundary;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dock.DockHost;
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

  private final DocumentTabs tabs;
  private final DockHost dock;
  private final Layouts layouts;
  private final Panels panels;
  private final Menus menus;
  private final ImportArtDialog importDialog;
  private final PauseTransition loadingTimer = new PauseTransition(Duration.millis(150));

  /** The layout and tabs are stored soon after they change, so that they outlast a crash. */
  private final PauseTransition rememberTimer = new PauseTransition(Duration.seconds(2));

  private final SavedTabs savedTabs;

  private final PlayMode playMode;
  private final RecoveryAndReloadController recovery;

  @FXML private MenuBar menuBar;
  @FXML private HBox toolBar;

  Workbench(MainWindow mainWindow, Project project) {
    this.mainWindow = mainWindow;
    context = EditorContext.of(project, mainWindow.thumbnails(project), mainWindow.dialogs(), this);
    importDialog = new ImportArtDialog(context);
    view = Views.load("workbench", this);
    mainWindow.show(view);

    recovery = new RecoveryAndReloadController(context, mainWindow::isUserBusy);
    saveController = new SaveController(context, recovery);

    files = new ProjectPanel(context);
    hierarchy = new HierarchyPanel(context);
    sheet = new SheetPanel(context, context.selection());
    Preferences preferences = mainWindow.preferences();
    context.style().set(ViewStyle.Option.GRID, preferences.flag("grid", true));
    playMode = new PlayMode(context);
    playMode.attach(view);
    tabs = new DocumentTabs(context, this::newViewport);

    layouts = new Layouts(preferences);
    dock = new DockHost(mainWindow.stage(), layouts.current(), this::setUpWindow);
    panels = new Panels(this, dock, files, sheet, playMode);
    savedTabs = new SavedTabs(preferences, context.workspace(), context.preview());
    String grouping = preferences.get("library-view", "");
    Arrays.stream(Grouping.values())
        .filter(each -> each.name().equals(grouping))
        .forEach(hierarchy::setGrouping);
    ((BorderPane) view).setCenter(dock.view());
    ((BorderPane) view).setBottom(new LayoutBoundary(status.view()));
    menus = new Menus(mainWindow, this);
  }

  private ViewportPanel newViewport(Workspace.Pane pane) {
    ViewportPanel viewport = new ViewportPanel(context, mainWindow.renderer(pane), pane);
    viewport.setBackground(mainWindow.theme().viewportRgb());
    playMode.takeKeysOf(viewport.view());
    viewport.view().addEventFilter(MouseEvent.MOUSE_RELEASED, event -> rememberSoon());
    viewport.view().addEventFilter(ScrollEvent.SCROLL, event -> rememberSoon());
    return viewport;
  }

  private void setUpWindow(Region root) {
    menus.installShortcuts(root);
    mainWindow.watchInput(root);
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
    context.playback().addListener(menus::refresh);
    tabs.setOnViewsChanged(this::refresh);
    dock.addListener(
        () -> {
          tabs.refreshNow();
          menus.refresh();
          rememberSoon();
        });
    rememberTimer.setOnFinished(
        event -> {
          if (context.workspace().history().isBusy()) {
            rememberSoon();
          } else {
            remember();
            mainWindow.savePreferences();
          }
        });
    loadingTimer.setOnFinished(event -> showLoading());
    context.preview().addListener(loadingTimer::play);
    context.project().assets().onDecoded(arrived -> loadingTimer.play());
    context.project().watchAssets();
    showLoading();
    EntityFile last = savedTabs.restore(tabs.modes()::restore, tabs.tableStates()::restore);
    Stream.of(wanted, last, workspace.firstFile())
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(file -> workspace.show(file.document()));
    EntitySceneBinding shown = context.preview().hierarchy();
    if (shown != null && workspace.selection().lead() == null) {
      workspace.selection().set(Stream.ofNullable(shown.skyOwner()).toList());
    }
    savedTabs.restoreAsset(wanted == null);
    refresh();
    panels.start();
    view.getScene().getRoot().applyCss();
    view.getScene().getRoot().layout();
    viewport().drawNow();
    hierarchy.focusTree();
    context.pendingInput().onDismissRefusals(mainWindow.toast()::hide);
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
    tabs.pane(context.preview().gamePane()).takeBanner(playMode.banner());
    panels.refresh();
    menus.refresh();
    rememberSoon();
  }

  void rememberSoon() {
    rememberTimer.playFromStart();
  }

  /** Puts the layout and the tabs in the preferences. */
  private void remember() {
    layouts.setCurrent(dock.layout());
    savedTabs.save(
        document -> tabs.modes().of(requireNonNull(context.model().file(document))).name(),
        tabs.tableStates()::text);
    mainWindow.preferences().put("grid", context.style().has(ViewStyle.Option.GRID));
    mainWindow.preferences().put("library-view", hierarchy.libraryGrouping().name());
  }

  /** Shows the hierarchy if it is hidden, and returns it. */
  HierarchyPanel shownHierarchy() {
    if (!panels.hierarchy.isShown()) {
      dock.focus(panels.hierarchy);
      hierarchy.view().getScene().getRoot().layout();
    }
    return hierarchy;
  }

  HierarchyPanel hierarchy() {
    return hierarchy;
  }

  DockHost dock() {
    return dock;
  }

  Layouts layouts() {
    return layouts;
  }

  Panels panels() {
    return panels;
  }

  RecoveryAndReloadController recovery() {
    return recovery;
  }

  @Override
  public Region center() {
    return tabs.active().view();
  }

  @Override
  public boolean shows(ViewMode mode) {
    return tabs.active().shows(mode);
  }

  @Override
  public void setViewMode(ViewMode mode) {
    tabs.active().show(mode);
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

  /** The active pane's viewport. */
  ViewportPanel viewport() {
    return tabs.active().viewport();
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
    remember();
    rememberTimer.setOnFinished(null);
    tabs.setOnViewsChanged(() -> {});
    dock.dispose();
    context.playback().setPlaying(false);
    context.style().set(ViewStyle.Option.TURNTABLE, false);
    loadingTimer.setOnFinished(null);
    context.thumbnails().close();
    menuBar.getMenus().clear();
    recovery.close();
    context.project().close();
  }

  MainWindow mainWindow() {
    return mainWindow;
  }

  List<EditorCommand> commands() {
    return menus.commands();
  }
}

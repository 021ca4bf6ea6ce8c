package org.orrery.ui.shell;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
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
import org.orrery.model.EntityFile;
import org.orrery.platform.Preferences;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.project.Project;
import org.orrery.session.SavedTabs;
import org.orrery.session.Workspace;
import org.orrery.ui.art.AssetFacts;
import org.orrery.ui.art.ImportArtDialog;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.LayoutBoundary;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Notices;
import org.orrery.ui.common.Picker;
import org.orrery.ui.common.Views;
import org.orrery.ui.hierarchy.Grouping;
import org.orrery.ui.hierarchy.HierarchyPanel;
import org.orrery.ui.project.ProjectPanel;
import org.orrery.ui.sheet.SheetPanel;
import org.orrery.ui.viewport.ViewportPanel;

/** The panels of one open project, put together. */
final class Workbench implements Notices {
  private final Shell shell;
  private final EditorContext desk;
  private final Region view;
  private final StatusLine status = new StatusLine();
  private final SaveController saving;
  private final ProjectPanel files;
  private final HierarchyPanel hierarchy;
  private final SheetPanel sheet;
  private final ViewportPanel viewport;
  private final DocumentTabs tabs;
  private final Map<String, Dock> docks = new LinkedHashMap<>();
  private final Menus menus;
  private final ImportArtDialog importing;
  private final PauseTransition loading = new PauseTransition(Duration.millis(150));
  private final BottomTabs below;
  private final Dock bottomDock;
  private final Dock leftDock;
  private final SavedTabs bookmarks;

  /** In the order in which the keyboard goes round. */
  private final List<Node> panels;

  private final PlayMode playing;
  private final RecoveryAndReloadController guarding;

  @FXML private MenuBar menuBar;
  @FXML private HBox toolBar;
  @FXML private SplitPane rows;
  @FXML private SplitPane columns;
  @FXML private SplitPane left;
  @FXML private TabPane documentTabs;
  @FXML private StackPane stage;
  @FXML private TabPane bottom;

  Workbench(Shell shell, Project project) {
    this.shell = shell;
    desk = EditorContext.of(project, shell.thumbnails(project), shell.dialogs(), this);
    importing = new ImportArtDialog(desk);
    view = Views.load("workbench", this);
    // A split pane's skin restyles all that it holds, so the empty frame is styled first.
    shell.show(view);
    view.applyCss();

    guarding = new RecoveryAndReloadController(desk, shell::areHandsBusy);
    saving = new SaveController(desk, guarding);

    files = new ProjectPanel(desk);
    hierarchy = new HierarchyPanel(desk);
    sheet = new SheetPanel(desk);
    viewport = new ViewportPanel(desk, shell.renderer());
    viewport.setBackground(shell.theme().viewportRgb());
    viewport.setGrid(shell.preferences().flag("grid", true));
    tabs = new DocumentTabs(desk, documentTabs, stage, viewport);
    playing = new PlayMode(desk);
    playing.attach(view, viewport.view());
    tabs.addAbove(playing.banner());
    StackPane trees = new StackPane(new LayoutBoundary(hierarchy.view()));
    trees.setMinSize(0, 0);
    LayoutBoundary listing = new LayoutBoundary(files.view());
    left.getItems().addAll(listing, trees);
    StackPane right =
        new StackPane(
            new LayoutBoundary(sheet.view()),
            new AssetFacts(desk, importing, viewport.faceLabelsProperty()).view());
    desk.play()
        .addListener(
            () -> {
              if (playing.tree.view().getParent() == null) {
                trees.getChildren().add(playing.tree.view());
                right.getChildren().add(playing.sheet.view());
              }
            });
    right.setMinWidth(0);
    columns.getItems().add(right);
    below = new BottomTabs(this, bottom, playing);
    panels = List.of(listing, trees, stage, right, bottom);
    bookmarks = new SavedTabs(shell.preferences(), desk.workspace(), desk.preview());
    String grouping = shell.preferences().get("library-view", "");
    Arrays.stream(Grouping.values())
        .filter(each -> each.name().equals(grouping))
        .forEach(hierarchy::setGrouping);
    ((BorderPane) view).setBottom(new LayoutBoundary(status.view()));
    Preferences preferences = shell.preferences();
    docks.put(Messages.of("shell.project"), new Dock("project", left, listing, 225, preferences));
    leftDock = new Dock("left", columns, left, 270, preferences);
    docks.put(Messages.of("shell.projectAndHierarchy"), leftDock);
    docks.put(Messages.of("shell.properties"), new Dock("sheet", columns, right, 360, preferences));
    bottomDock = new Dock("bottom", rows, bottom, 180, preferences);
    docks.put(Messages.of("shell.problemsLibraryAndAssets"), bottomDock);
    menus = new Menus(shell, this);
  }

  /**
   * Connects the panels once the view is in the window, and opens the tabs that were left open. It
   * shows the wanted file, or else the one that was active, or else the first.
   */
  void start(@Nullable EntityFile wanted) {
    menus.install(menuBar, toolBar, view);
    files.setTools(menus.fileTools());
    hierarchy.setTools(menus.treeTools());
    hierarchy.setMenu(menus.treeMenu());
    hierarchy.setGroupingMenu(menus::groupingItems);
    sheet.setTools(menus.sheetTools());
    Workspace workspace = desk.workspace();
    Stream.<Consumer<Runnable>>of(
            workspace::addListener,
            workspace.selection()::addListener,
            workspace.history()::addListener,
            desk.project().saver()::addListener,
            desk.project().problems()::addListener,
            desk.typing()::addListener,
            desk.play()::addListener)
        .forEach(source -> source.accept(this::refresh));
    workspace
        .history()
        .addListener(() -> status.say(requireNonNullElse(workspace.history().undoName(), "")));
    viewport.playback().addListener(menus::refresh);
    loading.setOnFinished(event -> showLoading());
    desk.preview().addListener(loading::play);
    desk.project().assets().onArrival(arrived -> loading.play());
    desk.project().watchAssets();
    showLoading();
    EntityFile last = bookmarks.restore(tabs::setFace);
    Stream.of(wanted, last, workspace.firstFile())
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(file -> workspace.show(file.document()));
    EntitySceneBinding shown = desk.preview().hierarchy();
    if (shown != null && workspace.selection().lead() == null) {
      workspace.selection().set(Stream.ofNullable(shown.skyOwner()).toList());
    }
    bookmarks.restoreAsset(wanted == null);
    below.restore(shell.preferences());
    refresh();
    placeDocks();
    viewport.drawNow();
    hierarchy.focusTree();
    guarding.start();
  }

  private void showLoading() {
    int pending = desk.project().assets().pending();
    status.showLoading(pending);
    if (pending > 0) {
      loading.playFromStart();
    }
  }

  private void refresh() {
    boolean unsaved = saving.hasChanges();
    hierarchy.view().setVisible(!desk.play().isOn());
    sheet.view().setVisible(!desk.play().isOn());
    shell
        .stage()
        .setTitle(
            Messages.of(
                "shell.windowTitle",
                desk.project().name()
                    + (unsaved ? " *" : "")
                    + (desk.play().isOn() ? Messages.of("shell.playingPlain") : "")));
    status.show(desk, unsaved);
    below.refresh();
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

  BottomTabs below() {
    return below;
  }

  /** Shows a panel under the stage, and puts the keyboard in it. */
  void enter(Tab tab) {
    setShown(bottomDock, true);
    below.enter(tab);
  }

  void moveFocus(int direction) {
    FocusCycler.move(panels, direction);
  }

  RecoveryAndReloadController guarding() {
    return guarding;
  }

  /** Lists those of some commands that can run now, and runs the one that is chosen. */
  void palette(String prompt, List<EditorCommand> commands) {
    List<EditorCommand> enabled = commands.stream().filter(EditorCommand::isEnabled).toList();
    new Picker<>(prompt, enabled, EditorCommand::entry)
        .wide()
        .onChoose(command -> Platform.runLater(command::run))
        .showOver(stage, enabled.get(0));
  }

  /** The middle of the window, where the viewport, the table or the text is. */
  Region stage() {
    return stage;
  }

  Region view() {
    return view;
  }

  EditorContext desk() {
    return desk;
  }

  ImportArtDialog importing() {
    return importing;
  }

  SaveController saving() {
    return saving;
  }

  ViewportPanel viewport() {
    return viewport;
  }

  DocumentTabs tabs() {
    return tabs;
  }

  @Override
  public void inform(String message) {
    status.say(message);
  }

  @Override
  public void warn(String message) {
    shell.toast().show(message);
  }

  void close() {
    desk.play().stop();
    docks.values().forEach(Dock::remember);
    below.remember(shell.preferences());
    bookmarks.remember(document -> tabs.faceOf(document).name());
    shell.preferences().put("grid", viewport.showsGrid());
    shell.preferences().put("library-view", hierarchy.grouping().name());
    viewport.playback().setPlaying(false);
    loading.setOnFinished(null);
    desk.thumbnails().close();
    menuBar.getMenus().clear();
    guarding.close();
    desk.project().close();
  }

  Shell shell() {
    return shell;
  }
}

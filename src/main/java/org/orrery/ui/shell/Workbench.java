package org.orrery.ui.shell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.rules.Problems;
import org.orrery.rules.Severity;
import org.orrery.runtime.preview.Activation;
import org.orrery.ui.art.AssetFacts;
import org.orrery.ui.art.AssetsPanel;
import org.orrery.ui.art.Importing;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Notices;
import org.orrery.ui.common.Picker;
import org.orrery.ui.common.Pocket;
import org.orrery.ui.common.Views;
import org.orrery.ui.compare.ComparePanel;
import org.orrery.ui.hierarchy.Grouping;
import org.orrery.ui.hierarchy.HierarchyPanel;
import org.orrery.ui.library.LibraryPanel;
import org.orrery.ui.problems.ProblemsPanel;
import org.orrery.ui.project.ProjectPanel;
import org.orrery.ui.search.SearchPanel;
import org.orrery.ui.sheet.SheetPanel;
import org.orrery.ui.viewport.ViewportPanel;
import org.orrery.workspace.Preferences;
import org.orrery.workspace.Project;
import org.orrery.workspace.Workspace;

/** The panels of one open project, put together. */
final class Workbench implements Notices {
  private final Shell shell;
  private final Desk desk;
  private final Region view;
  private final StatusLine status = new StatusLine();
  private final Saving saving;
  private final ProjectPanel files;
  private final HierarchyPanel hierarchy;
  private final SheetPanel sheet;
  private final ViewportPanel viewport;
  private final DocumentTabs tabs;
  private final Map<String, Dock> docks = new LinkedHashMap<>();
  private final Menus menus;
  private final Importing importing;
  private final PauseTransition loading = new PauseTransition(Duration.millis(150));
  private final SearchPanel search;
  private final Tab searchTab = new Tab("Search");
  private final PlayMode playing;
  private final Guarding guarding;
  private final ComparePanel compare;
  private final Tab compareTab = new Tab("Compare");
  private final Tab actionsTab = new Tab("Actions");
  private int errors;
  @FXML private MenuBar menuBar;
  @FXML private HBox toolBar;
  @FXML private SplitPane rows;
  @FXML private SplitPane columns;
  @FXML private SplitPane left;
  @FXML private TabPane documentTabs;
  @FXML private StackPane stage;
  @FXML private TabPane bottom;
  @FXML private Tab problemsTab;
  @FXML private Tab libraryTab;
  @FXML private Tab assetsTab;

  Workbench(Shell shell, Project project) {
    this.shell = shell;
    desk = Desk.of(project, shell.thumbnails(project), shell.dialogs(), this);
    importing = new Importing(desk);
    view = Views.load("workbench", this);
    // A split pane's skin restyles all that it holds, so the empty frame is styled first.
    shell.show(view);
    view.applyCss();
    problemsTab.setGraphic(new FontIcon());
    guarding = new Guarding(desk);
    saving = new Saving(desk, guarding);
    compare = new ComparePanel(desk, guarding.safekeeping());
    fillWhenShown(compareTab, compare::view);
    compareTab.setGraphic(new FontIcon("mdi2h-history"));
    compareTab.selectedProperty().addListener((selected, before, now) -> compare.setShown(now));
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
    StackPane trees = new StackPane(new Pocket(hierarchy.view()));
    trees.setMinSize(0, 0);
    Pocket listing = new Pocket(files.view());
    left.getItems().addAll(listing, trees);
    StackPane right =
        new StackPane(
            new Pocket(sheet.view()),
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
    fillWhenShown(assetsTab, () -> new AssetsPanel(desk, importing).view());
    importing.acceptDrops(view);
    problemsTab.setContent(new ProblemsPanel(desk, tabs::goTo).view());
    libraryTab.setContent(new LibraryPanel(desk).view());
    search = new SearchPanel(desk);
    fillWhenShown(searchTab, search::view);
    searchTab.setGraphic(new FontIcon("mdi2t-text-search"));
    searchTab.selectedProperty().addListener((selected, before, now) -> search.setShown(now));
    fillWhenShown(actionsTab, playing.actions::view);
    actionsTab.setGraphic(new FontIcon("mdi2l-lightning-bolt-outline"));
    bottom.getTabs().addAll(List.of(searchTab, compareTab, actionsTab));
    String grouping = shell.preferences().get("library-view", "");
    Arrays.stream(Grouping.values())
        .filter(each -> each.name().equals(grouping))
        .forEach(hierarchy::setGrouping);
    ((BorderPane) view).setBottom(new Pocket(status.view()));
    Preferences preferences = shell.preferences();
    docks.put("Project", new Dock("project", left, listing, 225, preferences));
    docks.put("Project and hierarchy", new Dock("left", columns, left, 270, preferences));
    docks.put("Properties", new Dock("sheet", columns, right, 360, preferences));
    docks.put("Problems, library and assets", new Dock("bottom", rows, bottom, 180, preferences));
    menus = new Menus(shell, this);
  }

  private static void fillWhenShown(Tab tab, Supplier<Node> content) {
    tab.selectedProperty()
        .subscribe(
            selected -> {
              if (selected && tab.getContent() == null) {
                tab.setContent(content.get());
              }
            });
  }

  /** Connects the panels once the view is in the window, and opens a file or else the first. */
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
    EntityFile file = wanted != null ? wanted : workspace.firstFile();
    if (file != null) {
      workspace.show(file.document());
      Activation shown = desk.preview().hierarchy();
      Entity sky = shown == null ? null : shown.skyOwner();
      workspace.selection().set(Stream.ofNullable(sky).toList());
    }
    if (desk.project().problems().all().isEmpty()) {
      bottom.getSelectionModel().select(libraryTab);
    }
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
            desk.project().name()
                + (unsaved ? " *" : "")
                + (desk.play().isOn() ? " (playing)" : "")
                + " – Orrery");
    status.show(desk, unsaved);
    Problems problems = desk.project().problems();
    int count = Arrays.stream(Severity.values()).mapToInt(problems::count).sum();
    problemsTab.setText(
        count == 0 ? "Problems" : String.format(Locale.ROOT, "Problems (%,d)", count));
    Arrays.stream(Severity.values())
        .filter(severity -> problems.count(severity) > 0)
        .findFirst()
        .map(Icons::of)
        .orElse(new Icons.Glyph("mdi2c-check-circle-outline", "green"))
        .applyTo((FontIcon) problemsTab.getGraphic());
    boolean inUse =
        Stream.iterate(shell.stage().getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
            .anyMatch(node -> node == bottom);
    if (problems.count(Severity.ERROR) > errors && !inUse) {
      bottom.getSelectionModel().select(problemsTab);
    }
    errors = problems.count(Severity.ERROR);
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
    Dock dock = requireNonNull(docks.get("Project and hierarchy"));
    if (!dock.isShown()) {
      setShown(dock, true);
    }
    return hierarchy;
  }

  HierarchyPanel hierarchy() {
    return hierarchy;
  }

  void showActions() {
    bottom.getSelectionModel().select(actionsTab);
  }

  /** Shows the search panel, and puts the keyboard in it. */
  void showSearch() {
    setShown(requireNonNull(docks.get("Problems, library and assets")), true);
    bottom.getSelectionModel().select(searchTab);
    search.focusQuery();
  }

  void showCompare() {
    setShown(requireNonNull(docks.get("Problems, library and assets")), true);
    bottom.getSelectionModel().select(compareTab);
    compare.focus();
  }

  Guarding guarding() {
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

  Desk desk() {
    return desk;
  }

  Importing importing() {
    return importing;
  }

  Saving saving() {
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
    docks.values().forEach(Dock::remember);
    shell.preferences().put("grid", viewport.showsGrid());
    shell.preferences().put("library-view", hierarchy.grouping().name());
    viewport.playback().setPlaying(false);
    desk.play().stop();
    loading.setOnFinished(null);
    desk.thumbnails().close();
    menuBar.getMenus().clear();
    guarding.close();
    desk.project().close();
  }
}

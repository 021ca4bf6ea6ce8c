package org.orrery.ui.window;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.AssetKind;
import org.orrery.check.rule.Problem;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.session.Workspace;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.table.TablePanel;
import org.orrery.ui.table.TableStates;
import org.orrery.ui.viewport.ViewportPanel;
import org.orrery.xml.Position;

/** The tabs of the open files, and the one or two panes that show them. */
final class DocumentTabs {
  private final EditorContext context;
  private final Workspace workspace;
  private final Function<Workspace.Pane, ViewportPanel> viewports;
  private final TabPane tabs = new TabPane();
  private final Map<Workspace.Pane, FilePane> panes = new EnumMap<>(Workspace.Pane.class);
  private final HBox controls = new HBox();
  private final Map<Document, Tab> byDocument = new HashMap<>();
  private final ViewModes modes = new ViewModes();
  private final CoalescedTask refresh = new CoalescedTask(this::refreshNow);
  private final Tab assetTab = new Tab();
  private final TableStates tableStates = new TableStates();
  private Consumer<TablePanel> tableSetup = panel -> {};
  private Runnable onViewsChanged = () -> {};
  private List<Object> announced = List.of();
  private Workspace.Pane lastActive = Workspace.Pane.MAIN;
  private boolean refreshing;

  DocumentTabs(EditorContext context, Function<Workspace.Pane, ViewportPanel> viewports) {
    this.context = context;
    this.viewports = viewports;
    workspace = context.workspace();
    context.model().tabViews().setSource(() -> tableStates.views(context.model()));
    tabs.setId("document-tabs");
    tabs.getStyleClass().add("document-tabs");
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
    tabs.setFocusTraversable(false);
    pane(Workspace.Pane.MAIN).view().getChildren().add(0, tabs);
    tabs.getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (selected, before, tab) -> {
              if (!refreshing && tab != null) {
                context.attempt(() -> activate(tab));
              }
            });
    assetTab.setOnCloseRequest(
        event -> {
          event.consume();
          context.attempt(workspace::closeAsset);
        });
    workspace.addListener(refresh);
    workspace.history().addListener(refresh);
    workspace.onRevealLine(
        line -> {
          refreshNow();
          active().goTo(new Position(line, 1));
        });
    context
        .selection()
        .addListener(
            () -> {
              EntityFile file = workspace.activeFile();
              if (file != null && file.has(Format.Trait.INDEX) && active().shows(ViewMode.TEXT)) {
                refresh.run();
              }
            });
    context.project().saver().addListener(refresh);
    refresh.run();
  }

  /** A pane, which is made when it is first needed. */
  FilePane pane(Workspace.Pane which) {
    return panes.computeIfAbsent(
        which, key -> new FilePane(context, which, this, viewports.apply(which)));
  }

  FilePane active() {
    return pane(workspace.activePane());
  }

  Stream<FilePane> panes() {
    return panes.values().stream();
  }

  ViewModes modes() {
    return modes;
  }

  TableStates tableStates() {
    return tableStates;
  }

  /** The active pane's table panel, or empty until it has shown a file as a table. */
  Optional<TablePanel> table() {
    return active().table();
  }

  /** Sets the action that runs when the number of tabs or the views in sight change. */
  void setOnViewsChanged(Runnable action) {
    onViewsChanged = action;
  }

  /** Adds controls to the right end of the active pane's bar. */
  void addBesideSwitch(Node... added) {
    controls.getChildren().addAll(added);
  }

  /** Sets the action that gives a table panel its commands. */
  void setTableSetup(Consumer<TablePanel> setup) {
    tableSetup = setup;
  }

  TablePanel newTable() {
    TablePanel table = new TablePanel(context, tableStates);
    tableSetup.accept(table);
    return table;
  }

  private void activate(Tab tab) {
    if (tab.getUserData() instanceof Path asset) {
      workspace.showAsset(asset);
    } else {
      workspace.show((Document) tab.getUserData());
    }
  }

  /** Activates the tab some steps to the right, wrapping round at the ends. */
  void cycle(int steps) {
    int at = tabs.getSelectionModel().getSelectedIndex();
    activate(tabs.getTabs().get(Math.floorMod(at + steps, tabs.getTabs().size())));
  }

  int count() {
    return tabs.getTabs().size();
  }

  /** Switches to the text, or back to the previous view. */
  void toggleText() {
    Document document = requireNonNull(workspace.activeFile()).document();
    active().show(active().shows(ViewMode.TEXT) ? modes.apartFromText(document) : ViewMode.TEXT);
  }

  /** Shows the active file's table with a filter. */
  void showTable(String filter) {
    active().show(ViewMode.TABLE);
    table().ifPresent(panel -> panel.setFilter(filter));
  }

  /** Shows a problem in the sheet if it belongs to an entity, and otherwise in the text. */
  void goTo(Problem problem) {
    Entity entity = problem.entity();
    if (entity != null) {
      modes.set(problem.document(), modes.apartFromText(problem.document()));
      workspace.reveal(entity, problem.member());
      refreshNow();
    } else if (context.model().file(problem.document()) == null) {
      context.notices().warn(problem.message());
    } else {
      workspace.show(problem.document());
      active().show(ViewMode.TEXT);
      active().goTo(Problem.positions(List.of(problem)).apply(problem));
    }
  }

  /**
   * The shortest of a file's names that no other open file has, marked if it has unsaved changes.
   */
  String titleOf(EntityFile file) {
    List<EntityFile> others =
        workspace.openDocuments().stream()
            .map(context.model()::file)
            .filter(each -> each != null && each != file)
            .toList();
    Path path = file.document().path();
    String title = file.holdsEntities() ? file.shortName() : file.document().fileName();
    if (others.stream().anyMatch(other -> other.shortName().equals(file.shortName()))) {
      int names = path.getNameCount();
      int from =
          IntStream.iterate(names - 1, at -> at > 0, at -> at - 1)
              .filter(
                  at ->
                      others.stream()
                          .noneMatch(
                              other -> other.document().path().endsWith(path.subpath(at, names))))
              .findFirst()
              .orElse(0);
      title = path.subpath(from, names).toString().replace(File.separatorChar, '/');
    }
    return title + (file.document().isModified() ? " *" : "");
  }

  void refreshNow() {
    List<Document> open = workspace.openDocuments();
    List<Document> inTabs =
        open.stream()
            .filter(document -> workspace.paneOf(document) == Workspace.Pane.MAIN)
            .toList();
    byDocument.keySet().retainAll(inTabs);
    modes.retain(open);
    tableStates.retain(open);
    refreshing = true;
    tabs.getTabs().removeIf(tab -> tab != assetTab && !byDocument.containsValue(tab));
    for (Document document : inTabs) {
      Tab tab = byDocument.computeIfAbsent(document, this::addTab);
      EntityFile shown = requireNonNull(context.model().file(document));
      tab.setText(titleOf(shown));
      Icons.of(shown.format()).applyTo((FontIcon) tab.getGraphic());
    }
    showAssetTab();
    EntityFile file = workspace.fileIn(Workspace.Pane.MAIN);
    if (file != null || workspace.openAsset() != null) {
      tabs.getSelectionModel().select(file == null ? assetTab : byDocument.get(file.document()));
    }
    refreshing = false;
    Views.setPseudoClass(tabs, "inactive", workspace.activePane() != Workspace.Pane.MAIN);
    active().takeControls(controls);
    List.copyOf(panes.values()).forEach(FilePane::refresh);
    FilePane before = pane(lastActive);
    lastActive = workspace.activePane();
    active().takeFocusFrom(before);
    List<Object> inSight =
        List.of(count(), Stream.of(ViewMode.values()).filter(active()::shows).toList());
    if (!inSight.equals(announced)) {
      announced = inSight;
      onViewsChanged.run();
    }
  }

  private void showAssetTab() {
    Path asset = workspace.openAsset();
    if (asset == null) {
      tabs.getTabs().remove(assetTab);
      return;
    }
    assetTab.setUserData(asset);
    assetTab.setText(String.valueOf(asset.getFileName()));
    assetTab.setGraphic(
        new FontIcon(AssetKind.MESH.matches(asset) ? "mdi2c-cube-outline" : "mdi2i-image-outline"));
    if (!tabs.getTabs().contains(assetTab)) {
      tabs.getTabs().add(assetTab);
    }
  }

  void closeActive() {
    EntityFile file = workspace.activeFile();
    if (file != null) {
      close(file.document());
    } else {
      workspace.closeAsset();
    }
  }

  private Tab addTab(Document document) {
    Tab tab = new Tab();
    tab.setUserData(document);
    tab.setGraphic(new FontIcon());
    tab.setTooltip(Views.tooltip(context.model().relative(document.path())));
    tab.setContextMenu(
        new ContextMenu(
            Views.menuItem(
                Messages.of("dock.openBeside"),
                () -> context.attempt(() -> workspace.showBeside(document))),
            Views.menuItem(Messages.of("window.closeTab"), () -> close(document))));
    tab.setOnCloseRequest(
        event -> {
          event.consume();
          close(document);
        });
    tabs.getTabs().add(tab);
    return tab;
  }

  private void close(Document document) {
    context.attempt(() -> workspace.close(document));
    if (document.isModified()) {
      context.notices().inform(Messages.of("window.keepsItsUnsavedChanges", document.fileName()));
    }
  }
}

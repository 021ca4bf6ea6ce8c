package org.orrery.ui.window;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.AssetKind;
import org.orrery.check.rule.Problem;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.table.RepeatedSiblings;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.table.TablePanel;
import org.orrery.ui.table.TableStates;
import org.orrery.ui.text.TextPanel;
import org.orrery.ui.viewport.ViewportPanel;
import org.orrery.xml.Position;

/** The tabs of the open files, above the active file's viewport, table or text. */
final class DocumentTabs {

  private final EditorContext context;
  private final TabPane tabs;
  private final StackPane views = new StackPane();
  private final VBox column = new VBox();
  private final HBox modeSwitch = new HBox();
  private final ViewportPanel viewport;
  private final Map<Document, Tab> byDocument = new HashMap<>();
  private final Set<Document> asText = new HashSet<>();
  private final Set<Document> asTable = new HashSet<>();
  private final CoalescedTask refresh = new CoalescedTask(this::refresh);
  private List<Object> announcedMode = List.of();
  private final Tab assetTab = new Tab();
  private @Nullable TextPanel text;
  private @Nullable TablePanel table;
  private final TableStates tableStates = new TableStates();
  private Consumer<TablePanel> tableSetup = panel -> {};
  private Runnable onModeChanged = () -> {};
  private boolean refreshing;

  DocumentTabs(EditorContext context, TabPane tabs, StackPane center, ViewportPanel viewport) {
    this.context = context;
    this.tabs = tabs;
    this.viewport = viewport;
    context.model().tabViews().setSource(() -> tableStates.views(context.model()));
    views.getChildren().add(viewport.view());
    views.setMinSize(0, 0);
    VBox.setVgrow(views, Priority.ALWAYS);
    modeSwitch.getStyleClass().add("stage-switch");
    modeSwitch.setMinWidth(0);
    column.getChildren().addAll(views, modeSwitch);
    center.getChildren().add(column);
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
          context.attempt(context.workspace()::closeAsset);
        });
    context.workspace().addListener(refresh);
    context.workspace().history().addListener(refresh);
    context
        .workspace()
        .onRevealLine(
            line -> {
              refresh();
              requireNonNull(text).goTo(new Position(line, 1));
            });
    context
        .selection()
        .addListener(
            () -> {
              EntityFile file = context.workspace().activeFile();
              if (file != null && file.has(Format.Trait.INDEX) && showsText()) {
                refresh.run();
              }
            });
    context.project().saver().addListener(refresh);
    refresh.run();
  }

  private void activate(Tab tab) {
    if (tab.getUserData() instanceof Path asset) {
      context.workspace().showAsset(asset);
    } else {
      context.workspace().show((Document) tab.getUserData());
    }
  }

  /**
   * Sets the buttons that switch the view mode. The action runs whenever the mode may have changed.
   */
  void setSwitch(List<Button> buttons, Runnable onSwitch) {
    modeSwitch.getChildren().addAll(0, buttons);
    onModeChanged = onSwitch;
  }

  void addAbove(Node banner) {
    column.getChildren().add(0, banner);
  }

  /** Adds a control at the right end of the bar that switches the view mode. */
  void addBesideSwitch(Node... controls) {
    modeSwitch.getChildren().add(Views.spacer());
    modeSwitch.getChildren().addAll(controls);
  }

  /** Sets the action that gives the table panel its commands, once the panel is created. */
  void setTableSetup(Consumer<TablePanel> setup) {
    tableSetup = setup;
  }

  TableStates tableStates() {
    return tableStates;
  }

  /** The table panel, or empty until a file has been shown as a table. */
  Optional<TablePanel> table() {
    return Optional.ofNullable(table);
  }

  /**
   * A file that did not parse stays in text mode after it is corrected, so that typing is not
   * interrupted.
   */
  ViewMode viewMode() {
    EntityFile file = context.workspace().activeFile();
    if (file == null) {
      return ViewMode.VIEWPORT;
    }
    return file.holdsData() ? viewModeOf(file.document()) : ViewMode.TEXT;
  }

  ViewMode viewModeOf(Document document) {
    return asText.contains(document)
        ? ViewMode.TEXT
        : asTable.contains(document) ? ViewMode.TABLE : ViewMode.VIEWPORT;
  }

  /** Sets an open file's view mode from its stored name, without activating the file. */
  void restoreViewMode(Document document, String name) {
    refreshing = true;
    byDocument.computeIfAbsent(document, this::addTab);
    refreshing = false;
    asTable.remove(document);
    asText.remove(document);
    if (name.equals(ViewMode.TEXT.name())) {
      asText.add(document);
    } else if (name.equals(ViewMode.TABLE.name())) {
      asTable.add(document);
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

  boolean showsViewport() {
    return viewMode() == ViewMode.VIEWPORT;
  }

  boolean showsText() {
    return viewMode() == ViewMode.TEXT;
  }

  /** Switches to the text, or back to the previous view mode. */
  void toggleText() {
    Document document = requireNonNull(context.workspace().activeFile()).document();
    show(
        !showsText()
            ? ViewMode.TEXT
            : asTable.contains(document) ? ViewMode.TABLE : ViewMode.VIEWPORT);
  }

  /** Sets the active file's view mode, which its tab remembers. */
  void show(ViewMode viewMode) {
    Document document = requireNonNull(context.workspace().activeFile()).document();
    if (viewMode == ViewMode.TEXT) {
      asText.add(document);
    } else {
      asText.remove(document);
      asTable.remove(document);
    }
    if (viewMode == ViewMode.TABLE) {
      asTable.add(document);
    }
    boolean hadFocus = Views.hasFocusWithin(views);
    refresh();
    Entity lead = context.selection().lead();
    if (viewMode == ViewMode.TEXT && lead != null && text != null) {
      if (lead.element().isWithin(lead.document().top()) && !lead.element().isTop()) {
        text.goTo(EntityFile.positionOf(lead.document(), lead.element()));
      }
    } else if (viewMode == ViewMode.TABLE) {
      table().ifPresent(TablePanel::focus);
    } else if (hadFocus) {
      views.requestFocus();
    }
  }

  /** Shows the active file's table with a filter. */
  void showTable(String filter) {
    show(ViewMode.TABLE);
    table().ifPresent(panel -> panel.setFilter(filter));
  }

  /** Shows a problem in the sheet if it belongs to an entity, and otherwise in the text. */
  void goTo(Problem problem) {
    Entity entity = problem.entity();
    if (entity != null) {
      asText.remove(problem.document());
      context.workspace().reveal(entity, problem.member());
      refresh();
    } else if (context.model().file(problem.document()) == null) {
      context.notices().warn(problem.message());
    } else {
      context.workspace().show(problem.document());
      show(ViewMode.TEXT);
      requireNonNull(text).goTo(Problem.positions(List.of(problem)).apply(problem));
    }
  }

  private void refresh() {
    List<Document> open = context.workspace().openDocuments();
    EntityFile file = context.workspace().activeFile();
    byDocument.keySet().retainAll(open);
    asText.retainAll(open);
    asTable.retainAll(open);
    tableStates.retain(open);
    refreshing = true;
    tabs.getTabs().removeIf(tab -> tab != assetTab && !byDocument.containsValue(tab));
    for (Document document : open) {
      Tab tab = byDocument.computeIfAbsent(document, this::addTab);
      EntityFile shown = requireNonNull(context.model().file(document));
      boolean unique =
          open.stream()
                  .map(context.model()::file)
                  .filter(each -> each != null && each.shortName().equals(shown.shortName()))
                  .count()
              == 1;
      tab.setText(
          (shown.holdsEntities() && unique ? shown.shortName() : document.fileName())
              + (document.isModified() ? " *" : ""));
      Icons.of(shown.format()).applyTo((FontIcon) tab.getGraphic());
    }
    if (file != null) {
      tabs.getSelectionModel().select(byDocument.get(file.document()));
      if (!file.holdsData()) {
        asText.add(file.document());
      }
    }
    showAssetTab();
    refreshing = false;
    Entity lead = context.selection().lead();
    // The list of a game's definitions has no text of its own, so it shows that of the selected
    // one.
    showText(
        file == null || !showsText()
            ? null
            : file.has(Format.Trait.INDEX) && lead != null ? lead.document() : file.document());
    showAsTable(viewMode() == ViewMode.TABLE ? file : null);
    viewport.view().setVisible(showsViewport());
    Views.setShown(modeSwitch, file != null && file.holdsData());
    List<Object> mode = List.of(viewMode(), showsViewport(), count());
    if (!mode.equals(announcedMode)) {
      announcedMode = mode;
      onModeChanged.run();
    }
  }

  private void showAssetTab() {
    Path asset = context.workspace().openAsset();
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
    if (context.workspace().activeAsset() != null) {
      tabs.getSelectionModel().select(assetTab);
    }
  }

  void closeActive() {
    EntityFile file = context.workspace().activeFile();
    if (file != null) {
      close(file.document());
    } else {
      context.workspace().closeAsset();
    }
  }

  private void showText(@Nullable Document document) {
    if (document != null && text == null) {
      text = new TextPanel(context);
      views.getChildren().add(text.view());
    }
    if (text != null) {
      text.view().setVisible(document != null);
      text.show(document);
    }
  }

  private void showAsTable(@Nullable EntityFile file) {
    if (file != null && table == null) {
      table = new TablePanel(context, tableStates);
      tableSetup.accept(table);
      views.getChildren().add(table.view());
    }
    if (table != null) {
      table.show(file);
    }
  }

  /**
   * Adds a document's tab. Plain XML has no scene, so it opens as a table if it has repeated
   * elements, and otherwise as text.
   */
  private Tab addTab(Document document) {
    EntityFile file = requireNonNull(context.model().file(document));
    if (file.has(Format.Trait.ELEMENTS)) {
      (RepeatedSiblings.initialTag(file) != null ? asTable : asText).add(document);
    } else if (file.has(Format.Trait.PREFABS)
        && !file.root().hasChildren()
        && !file.has(Format.Trait.INDEX)) {
      asText.add(document);
    }
    Tab tab = new Tab();
    tab.setUserData(document);
    tab.setGraphic(new FontIcon());
    tab.setTooltip(Views.tooltip(context.model().relative(document.path())));
    tab.setOnCloseRequest(
        event -> {
          event.consume();
          close(document);
        });
    tabs.getTabs().add(tab);
    return tab;
  }

  private void close(Document document) {
    context.attempt(() -> context.workspace().close(document));
    if (document.isModified()) {
      context.notices().inform(Messages.of("window.keepsItsUnsavedChanges", document.fileName()));
    }
  }
}

package org.orrery.ui.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
import org.orrery.ui.common.CoalescedTask;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Views;
import org.orrery.ui.table.TablePanel;
import org.orrery.ui.text.TextPanel;
import org.orrery.ui.viewport.ViewportPanel;
import org.orrery.xml.Position;

/** The open files' tabs, over the viewport, the table or the text of the active one. */
final class DocumentTabs {
  /** The ways to show a file. */
  enum Face {
    VIEWPORT,
    TABLE,
    TEXT
  }

  private final EditorContext desk;
  private final TabPane tabs;
  private final StackPane faces = new StackPane();
  private final VBox column = new VBox();
  private final HBox faceSwitch = new HBox();
  private final ViewportPanel viewport;
  private final Map<Document, Tab> byDocument = new HashMap<>();
  private final Set<Document> asText = new HashSet<>();
  private final Set<Document> asTable = new HashSet<>();
  private final CoalescedTask refresh = new CoalescedTask(this::refresh);
  private final Tab assetTab = new Tab();
  private @Nullable TextPanel text;
  private @Nullable TablePanel table;
  private List<Button> tableTools = List.of();
  private Runnable switched = () -> {};
  private boolean refreshing;

  DocumentTabs(EditorContext desk, TabPane tabs, StackPane stage, ViewportPanel viewport) {
    this.desk = desk;
    this.tabs = tabs;
    this.viewport = viewport;
    faces.getChildren().add(viewport.view());
    faces.setMinSize(0, 0);
    VBox.setVgrow(faces, Priority.ALWAYS);
    faceSwitch.getStyleClass().add("stage-switch");
    faceSwitch.setMinWidth(0);
    column.getChildren().addAll(faces, faceSwitch);
    stage.getChildren().add(column);
    tabs.getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (selected, before, tab) -> {
              if (!refreshing && tab != null) {
                desk.attempt(() -> activate(tab));
              }
            });
    assetTab.setOnCloseRequest(
        event -> {
          event.consume();
          desk.attempt(desk.workspace()::closeAsset);
        });
    desk.workspace().addListener(refresh);
    desk.workspace().history().addListener(refresh);
    desk.project().saver().addListener(refresh);
    refresh.run();
  }

  private void activate(Tab tab) {
    if (tab.getUserData() instanceof Path asset) {
      desk.workspace().showAsset(asset);
    } else {
      desk.workspace().show((Document) tab.getUserData());
    }
  }

  /** Fills the switch under the stage. The action runs whenever the face may have changed. */
  void setSwitch(List<Button> buttons, Runnable onSwitch) {
    faceSwitch.getChildren().addAll(0, buttons);
    switched = onSwitch;
  }

  void addAbove(Node banner) {
    column.getChildren().add(0, banner);
  }

  /** Puts a control at the far end of the switch. */
  void addBesideSwitch(Node control) {
    faceSwitch.getChildren().addAll(Views.spacer(), control);
  }

  void setTableTools(List<Button> buttons) {
    tableTools = buttons;
  }

  /** The table's panel, once a file has been shown in it. */
  Optional<TablePanel> table() {
    return Optional.ofNullable(table);
  }

  /** A file that did not parse stays text once it is mended, so the typing is not cut short. */
  Face face() {
    EntityFile file = desk.workspace().activeFile();
    if (file == null) {
      return Face.VIEWPORT;
    }
    return file.holdsData() ? faceOf(file.document()) : Face.TEXT;
  }

  Face faceOf(Document document) {
    return asText.contains(document)
        ? Face.TEXT
        : asTable.contains(document) ? Face.TABLE : Face.VIEWPORT;
  }

  /** Has an open file be shown in the way of that name, when its turn comes. */
  void setFace(Document document, String name) {
    refreshing = true;
    byDocument.computeIfAbsent(document, this::addTab);
    refreshing = false;
    asTable.remove(document);
    asText.remove(document);
    if (name.equals(Face.TEXT.name())) {
      asText.add(document);
    } else if (name.equals(Face.TABLE.name())) {
      asTable.add(document);
    }
  }

  /** Goes so many tabs to the right, and round at the ends. */
  void turn(int steps) {
    int at = tabs.getSelectionModel().getSelectedIndex();
    activate(tabs.getTabs().get(Math.floorMod(at + steps, tabs.getTabs().size())));
  }

  int count() {
    return tabs.getTabs().size();
  }

  boolean showsViewport() {
    return face() == Face.VIEWPORT;
  }

  boolean showsText() {
    return face() == Face.TEXT;
  }

  /** Goes to the text, or back to the face that it covered. */
  void toggleText() {
    Document document = requireNonNull(desk.workspace().activeFile()).document();
    show(!showsText() ? Face.TEXT : asTable.contains(document) ? Face.TABLE : Face.VIEWPORT);
  }

  /** Shows the active file in one way, which its tab remembers. */
  void show(Face face) {
    Document document = requireNonNull(desk.workspace().activeFile()).document();
    if (face == Face.TEXT) {
      asText.add(document);
    } else {
      asText.remove(document);
      asTable.remove(document);
    }
    if (face == Face.TABLE) {
      asTable.add(document);
    }
    boolean hadKeyboard = Views.hasKeyboard(faces);
    refresh();
    Entity lead = desk.selection().lead();
    if (face == Face.TEXT && lead != null && text != null) {
      Position.ofNodes(document.top(), Set.of(lead.element())).values().forEach(text::goTo);
    } else if (face == Face.TABLE) {
      table().ifPresent(TablePanel::focus);
    } else if (hadKeyboard) {
      faces.requestFocus();
    }
  }

  /** Shows a problem in its field if it is an entity's, and else in the text. */
  void goTo(Problem problem) {
    Entity entity = problem.entity();
    if (entity != null) {
      asText.remove(problem.document());
      desk.workspace().reveal(entity, problem.member());
      refresh();
    } else {
      desk.workspace().show(problem.document());
      show(Face.TEXT);
      requireNonNull(text).goTo(Problem.positions(List.of(problem)).apply(problem));
    }
  }

  private void refresh() {
    List<Document> open = desk.workspace().openDocuments();
    EntityFile file = desk.workspace().activeFile();
    byDocument.keySet().retainAll(open);
    asText.retainAll(open);
    asTable.retainAll(open);
    refreshing = true;
    tabs.getTabs().removeIf(tab -> tab != assetTab && !byDocument.containsValue(tab));
    for (Document document : open) {
      Tab tab = byDocument.computeIfAbsent(document, this::addTab);
      EntityFile shown = requireNonNull(desk.model().file(document));
      boolean unique =
          open.stream()
                  .map(desk.model()::file)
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
    showText(file != null && showsText() ? file.document() : null);
    showTable(face() == Face.TABLE ? file : null);
    viewport.view().setVisible(showsViewport());
    Views.show(faceSwitch, file != null && file.holdsData());
    switched.run();
  }

  private void showAssetTab() {
    Path asset = desk.workspace().openAsset();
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
    if (desk.workspace().activeAsset() != null) {
      tabs.getSelectionModel().select(assetTab);
    }
  }

  void closeActive() {
    EntityFile file = desk.workspace().activeFile();
    if (file != null) {
      close(file.document());
    } else {
      desk.workspace().closeAsset();
    }
  }

  private void showText(@Nullable Document document) {
    if (document != null && text == null) {
      text = new TextPanel(desk);
      faces.getChildren().add(text.view());
    }
    if (text != null) {
      text.view().setVisible(document != null);
      text.show(document);
    }
  }

  private void showTable(@Nullable EntityFile file) {
    if (file != null && table == null) {
      table = new TablePanel(desk);
      table.setTools(tableTools);
      faces.getChildren().add(table.view());
    }
    if (table != null) {
      table.show(file);
    }
  }

  /** Plain XML has no scene, so it opens as a table if anything in it repeats, and else as text. */
  private Tab addTab(Document document) {
    EntityFile file = requireNonNull(desk.model().file(document));
    if (file.has(Format.Trait.ELEMENTS)) {
      (RepeatedSiblings.first(file) != null ? asTable : asText).add(document);
    }
    Tab tab = new Tab();
    tab.setUserData(document);
    tab.setGraphic(new FontIcon());
    tab.setTooltip(Views.tooltip(desk.model().relative(document.path())));
    tab.setOnCloseRequest(
        event -> {
          event.consume();
          close(document);
        });
    tabs.getTabs().add(tab);
    return tab;
  }

  private void close(Document document) {
    desk.attempt(() -> desk.workspace().close(document));
    if (document.isModified()) {
      desk.notices().inform(Messages.of("shell.keepsItsUnsavedChanges", document.fileName()));
    }
  }
}

package org.orrery.ui.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.asset.AssetKind;
import org.orrery.document.Document;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.rules.Problem;
import org.orrery.ui.common.Desk;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Later;
import org.orrery.ui.common.Views;
import org.orrery.ui.text.TextPanel;
import org.orrery.ui.viewport.ViewportPanel;
import org.orrery.xml.Position;

/** The open files' tabs, over the viewport or the text of the active one. */
final class DocumentTabs {
  private final Desk desk;
  private final TabPane tabs;
  private final StackPane stage;
  private final ViewportPanel viewport;
  private final Map<Document, Tab> byDocument = new HashMap<>();
  private final Set<Document> asText = new HashSet<>();
  private final Later refresh = new Later(this::refresh);
  private final Tab assetTab = new Tab();
  private @Nullable TextPanel text;
  private boolean refreshing;

  DocumentTabs(Desk desk, TabPane tabs, StackPane stage, ViewportPanel viewport) {
    this.desk = desk;
    this.tabs = tabs;
    this.stage = stage;
    this.viewport = viewport;
    stage.getChildren().add(viewport.view());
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

  /** A file that did not parse stays text once it is mended, so the typing is not cut short. */
  boolean showsText() {
    EntityFile file = desk.workspace().activeFile();
    return file != null && (!file.holdsEntities() || asText.contains(file.document()));
  }

  void setShowsText(boolean shown) {
    Document document = requireNonNull(desk.workspace().activeFile()).document();
    if (shown) {
      asText.add(document);
    } else {
      asText.remove(document);
    }
    refresh();
    Entity lead = desk.selection().lead();
    if (shown && lead != null && text != null) {
      Position.ofNodes(document.top(), Set.of(lead.element())).values().forEach(text::goTo);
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
      setShowsText(true);
      requireNonNull(text).goTo(Problem.positions(List.of(problem)).apply(problem));
    }
  }

  private void refresh() {
    List<Document> open = desk.workspace().openDocuments();
    EntityFile file = desk.workspace().activeFile();
    byDocument.keySet().retainAll(open);
    asText.retainAll(open);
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
      if (!file.holdsEntities()) {
        asText.add(file.document());
      }
    }
    showAssetTab();
    refreshing = false;
    showText(file != null && showsText() ? file.document() : null);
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
      stage.getChildren().add(text.view());
    }
    if (text != null) {
      text.view().setVisible(document != null);
      text.show(document);
    }
    viewport.view().setVisible(document == null);
  }

  private Tab addTab(Document document) {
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
      desk.notices()
          .inform(document.fileName() + " keeps its unsaved changes until you save or undo them");
    }
  }
}

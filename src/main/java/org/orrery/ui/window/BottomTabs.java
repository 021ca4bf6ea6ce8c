package org.orrery.ui.window;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.check.rule.Problems;
import org.orrery.check.rule.Severity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.platform.Preferences;
import org.orrery.session.Workspace;
import org.orrery.ui.art.AssetsPanel;
import org.orrery.ui.compare.ChangesPanel;
import org.orrery.ui.compare.ComparePanel;
import org.orrery.ui.compare.ConflictsPanel;
import org.orrery.ui.compare.DifferencesPanel;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dock.FocusCycler;
import org.orrery.ui.library.LibraryPanel;
import org.orrery.ui.play.PlayMode;
import org.orrery.ui.problems.ProblemsPanel;
import org.orrery.ui.search.SearchPanel;

/** The tabs below the middle of the window. Each panel is created when it is first shown. */
final class BottomTabs {
  private final TabPane pane;
  private final Problems problems;
  final Tab problemsTab;
  final Tab library;
  final Tab assets;
  final Tab search;
  final Tab compare;
  final Tab actions;
  final Tab changes;
  final Tab conflicts;
  final Tab differences;
  private final Workspace workspace;
  private final ProjectModel model;
  private int errors;

  BottomTabs(Workbench workbench, TabPane pane, PlayMode playMode) {
    this.pane = pane;
    EditorContext context = workbench.context();
    problems = context.project().problems();
    problemsTab = tab(Messages.of("window.problems"), "mdi2c-check-circle-outline");
    problemsTab.setContent(new ProblemsPanel(context, workbench.tabs()::goTo).view());
    library =
        lazyTab(
            Messages.of("window.library"),
            "mdi2b-bookshelf",
            () -> new LibraryPanel(context).view());
    workspace = context.workspace();
    differences =
        lazyTab(
            Messages.of("variant.differences"),
            "mdi2s-source-branch",
            () -> differencesView(context));
    assets =
        lazyTab(
            Messages.of("window.assets"),
            "mdi2i-image-multiple-outline",
            () -> new AssetsPanel(context, workbench.importDialog()).view());
    SearchPanel searchPanel = new SearchPanel(context);
    search = lazyTab(Messages.of("window.search"), "mdi2t-text-search", searchPanel::view);
    search.selectedProperty().addListener((selected, before, now) -> searchPanel.setShown(now));
    search.setUserData((Runnable) searchPanel::focusQuery);
    ComparePanel comparePanel = new ComparePanel(context, workbench.recovery().recoveryService());
    compare = lazyTab(Messages.of("window.compare"), "mdi2h-history", comparePanel::view);
    compare.selectedProperty().addListener((selected, before, now) -> comparePanel.setShown(now));
    compare.setUserData((Runnable) comparePanel::focus);
    ChangesPanel changesPanel = new ChangesPanel(context);
    changes = lazyTab(Messages.of("changes.title"), "mdi2d-delta", changesPanel::view);
    changes.selectedProperty().addListener((selected, before, now) -> changesPanel.setShown(now));
    conflicts =
        lazyTab(
            Messages.of("conflicts.title"), "mdi2l-layers-outline", () -> conflictsView(context));
    model = context.model();

    actions =
        lazyTab(
            Messages.of("window.actions"), "mdi2l-lightning-bolt-outline", playMode.actions::view);
  }

  private Node differencesView(EditorContext context) {
    DifferencesPanel panel = new DifferencesPanel(context);
    differences.selectedProperty().subscribe(panel::setShown);
    return panel.view();
  }

  private Node conflictsView(EditorContext context) {
    ConflictsPanel panel = new ConflictsPanel(context);
    conflicts.selectedProperty().subscribe(panel::setShown);
    return panel.view();
  }

  private Tab tab(String title, String icon) {
    Tab tab = new Tab(title);
    tab.setGraphic(new FontIcon(icon));
    pane.getTabs().add(tab);
    return tab;
  }

  private Tab lazyTab(String title, String icon, Supplier<Node> content) {
    Tab tab = tab(title, icon);
    tab.selectedProperty()
        .subscribe(
            selected -> {
              if (selected && tab.getContent() == null) {
                tab.setContent(content.get());
              }
            });
    return tab;
  }

  /**
   * Only a variant has differences. Only a game's mod has conflicts, and it has no use for a
   * library or for playing unless it has descriptors too.
   */
  boolean isOffered(Tab tab) {
    if (tab == differences) {
      EntityFile file = workspace.activeFile();
      return file != null && file.variant() != null;
    }
    boolean game = model.prefabIndex() != null;
    return tab == conflicts
        ? game
        : !game
            || (tab != library && tab != actions)
            || !model.files(Format.Trait.DESCRIPTORS).isEmpty();
  }

  void select(Tab tab) {
    pane.getSelectionModel().select(tab);
  }

  /** Selects a tab, and focuses its panel. */
  void focusTab(Tab tab) {
    select(tab);
    pane.applyCss();
    if (tab.getUserData() instanceof Runnable focusAction) {
      focusAction.run();
    } else {
      FocusCycler.focusPanel(tab.getContent());
    }
  }

  /**
   * Selects Problems if there are any, and otherwise the Library or Assets tab that was last used.
   */
  void restore(Preferences preferences) {
    if (problems.all().isEmpty()) {
      select(
          model.prefabIndex() != null
              ? changes
              : preferences.flag("assets-tab", false) ? assets : library);
    }
  }

  void remember(Preferences preferences) {
    preferences.put("assets-tab", assets.isSelected());
  }

  /**
   * Shows the number of problems on their tab. A new error selects that tab, unless the focus is in
   * the tabs.
   */
  void refresh() {
    List<Tab> wanted =
        Stream.of(
                problemsTab,
                library,
                differences,
                assets,
                search,
                compare,
                changes,
                conflicts,
                actions)
            .filter(this::isOffered)
            .toList();
    pane.getTabs().retainAll(wanted);
    wanted.stream()
        .filter(tab -> !pane.getTabs().contains(tab))
        .forEach(tab -> pane.getTabs().add(wanted.indexOf(tab), tab));
    int count = Arrays.stream(Severity.values()).mapToInt(problems::count).sum();
    problemsTab.setText(
        count == 0
            ? Messages.of("window.problems")
            : Messages.of("window.problemsWith", Phrases.number(count)));
    Arrays.stream(Severity.values())
        .filter(severity -> problems.count(severity) > 0)
        .findFirst()
        .map(Icons::of)
        .orElse(new Icons.Glyph("mdi2c-check-circle-outline", "green"))
        .applyTo((FontIcon) problemsTab.getGraphic());
    if (problems.count(Severity.ERROR) > errors && !Views.hasFocusWithin(pane)) {
      select(problemsTab);
    }
    errors = problems.count(Severity.ERROR);
  }
}

package org.orrery.ui.shell;

import java.util.Arrays;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.check.rule.Problems;
import org.orrery.check.rule.Severity;
import org.orrery.model.Phrases;
import org.orrery.platform.Preferences;
import org.orrery.ui.art.AssetsPanel;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Views;
import org.orrery.ui.compare.ComparePanel;
import org.orrery.ui.library.LibraryPanel;
import org.orrery.ui.problems.ProblemsPanel;
import org.orrery.ui.search.SearchPanel;

/** The panels under the stage. Each is made when it is first shown. */
final class BottomTabs {
  private final TabPane pane;
  private final Problems problems;
  final Tab problemsTab;
  final Tab library;
  final Tab assets;
  final Tab search;
  final Tab compare;
  final Tab actions;
  private int errors;

  BottomTabs(Workbench bench, TabPane pane, PlayMode playing) {
    this.pane = pane;
    EditorContext desk = bench.desk();
    problems = desk.project().problems();
    problemsTab = tab(Messages.of("shell.problems"), "mdi2c-check-circle-outline");
    problemsTab.setContent(new ProblemsPanel(desk, bench.tabs()::goTo).view());
    library =
        lazy(Messages.of("shell.library"), "mdi2b-bookshelf", () -> new LibraryPanel(desk).view());
    assets =
        lazy(
            Messages.of("shell.assets"),
            "mdi2i-image-multiple-outline",
            () -> new AssetsPanel(desk, bench.importing()).view());
    SearchPanel searching = new SearchPanel(desk);
    search = lazy(Messages.of("shell.search"), "mdi2t-text-search", searching::view);
    search.selectedProperty().addListener((selected, before, now) -> searching.setShown(now));
    search.setUserData((Runnable) searching::focusQuery);
    ComparePanel comparing = new ComparePanel(desk, bench.guarding().safekeeping());
    compare = lazy(Messages.of("shell.compare"), "mdi2h-history", comparing::view);
    compare.selectedProperty().addListener((selected, before, now) -> comparing.setShown(now));
    compare.setUserData((Runnable) comparing::focus);
    actions =
        lazy(Messages.of("shell.actions"), "mdi2l-lightning-bolt-outline", playing.actions::view);
  }

  private Tab tab(String title, String icon) {
    Tab tab = new Tab(title);
    tab.setGraphic(new FontIcon(icon));
    pane.getTabs().add(tab);
    return tab;
  }

  private Tab lazy(String title, String icon, Supplier<Node> content) {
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

  void select(Tab tab) {
    pane.getSelectionModel().select(tab);
  }

  /** Shows a panel, and puts the keyboard in it. */
  void enter(Tab tab) {
    select(tab);
    pane.applyCss();
    if (tab.getUserData() instanceof Runnable entering) {
      entering.run();
    } else {
      FocusCycler.enter(tab.getContent());
    }
  }

  /** Starts on the problems if there are any, and else on the library or the assets. */
  void restore(Preferences preferences) {
    if (problems.all().isEmpty()) {
      select(preferences.flag("assets-tab", false) ? assets : library);
    }
  }

  void remember(Preferences preferences) {
    preferences.put("assets-tab", assets.isSelected());
  }

  /**
   * Counts the problems on their tab, which comes forward for a new error unless another is in use.
   */
  void refresh() {
    int count = Arrays.stream(Severity.values()).mapToInt(problems::count).sum();
    problemsTab.setText(
        count == 0
            ? Messages.of("shell.problems")
            : Messages.of("shell.problemsWith", Phrases.number(count)));
    Arrays.stream(Severity.values())
        .filter(severity -> problems.count(severity) > 0)
        .findFirst()
        .map(Icons::of)
        .orElse(new Icons.Glyph("mdi2c-check-circle-outline", "green"))
        .applyTo((FontIcon) problemsTab.getGraphic());
    if (problems.count(Severity.ERROR) > errors && !Views.hasKeyboard(pane)) {
      select(problemsTab);
    }
    errors = problems.count(Severity.ERROR);
  }
}

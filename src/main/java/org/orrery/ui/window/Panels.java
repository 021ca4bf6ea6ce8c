package org.orrery.ui.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.check.rule.Problems;
import org.orrery.check.rule.Severity;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.session.PinnedSelection;
import org.orrery.session.Workspace;
import org.orrery.ui.art.AssetFacts;
import org.orrery.ui.art.AssetsPanel;
import org.orrery.ui.command.ViewMode;
import org.orrery.ui.compare.ChangesPanel;
import org.orrery.ui.compare.ComparePanel;
import org.orrery.ui.compare.ConflictsPanel;
import org.orrery.ui.compare.DifferencesPanel;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.LayoutBoundary;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dock.DockHost;
import org.orrery.ui.dock.DockPanel;
import org.orrery.ui.history.HistoryPanel;
import org.orrery.ui.library.LibraryPanel;
import org.orrery.ui.play.PlayMode;
import org.orrery.ui.problems.ProblemsPanel;
import org.orrery.ui.project.ProjectPanel;
import org.orrery.ui.search.SearchPanel;
import org.orrery.ui.sheet.SheetPanel;
import org.orrery.ui.text.ScriptPanel;

/** The panels that can be docked. Most are created when they are first shown. */
final class Panels {
  final DockPanel hierarchy;
  final DockPanel side;
  final DockPanel pinned;
  final DockPanel problems;
  final DockPanel library;
  final DockPanel differences;
  final DockPanel assets;
  final DockPanel search;
  final DockPanel compare;
  final DockPanel changes;
  final DockPanel conflicts;
  final DockPanel actions;
  final DockPanel history;

  private final EditorContext context;
  private final DockHost host;
  private final DocumentTabs tabs;
  private final PinnedSelection pinnedEntities;
  private int errors;
  private boolean sideWasActive;

  Panels(
      Workbench workbench, DockHost host, ProjectPanel files, SheetPanel sheet, PlayMode playMode) {
    this.host = host;
    context = workbench.context();
    pinnedEntities = new PinnedSelection(context.model());
    tabs = workbench.tabs();

    add("project", Messages.of("window.project"), "mdi2f-folder-outline", files::view).withHeader();
    hierarchy = addHierarchy(workbench, playMode);
    side = addViews();
    pinned = addSheets(workbench, sheet, playMode);

    problems =
        add(
            "problems",
            Messages.of("window.problems"),
            "mdi2c-check-circle-outline",
            () -> new ProblemsPanel(context, tabs::goTo).view());
    library =
        add(
                "library",
                Messages.of("window.library"),
                "mdi2b-bookshelf",
                () -> new LibraryPanel(context).view())
            .offeredWhen(this::hasDescriptors);
    differences =
        watching(
                "differences",
                Messages.of("variant.differences"),
                "mdi2s-source-branch",
                DifferencesPanel::new,
                DifferencesPanel::view,
                DifferencesPanel::setShown)
            .offeredWhen(
                () ->
                    Optional.ofNullable(context.workspace().activeFile())
                        .map(EntityFile::variant)
                        .isPresent());
    assets =
        add(
            "assets",
            Messages.of("window.assets"),
            "mdi2i-image-multiple-outline",
            () -> new AssetsPanel(context, workbench.importDialog()).view());
    search = addSearch();
    compare = addCompare(workbench);
    changes =
        watching(
            "changes",
            Messages.of("changes.title"),
            "mdi2d-delta",
            ChangesPanel::new,
            ChangesPanel::view,
            ChangesPanel::setShown);
    conflicts =
        watching(
                "conflicts",
                Messages.of("conflicts.title"),
                "mdi2l-layers-outline",
                ConflictsPanel::new,
                ConflictsPanel::view,
                ConflictsPanel::setShown)
            .offeredWhen(() -> context.model().prefabIndex() != null);
    actions =
        add(
                "actions",
                Messages.of("window.actions"),
                "mdi2l-lightning-bolt-outline",
                playMode.actions::view)
            .offeredWhen(this::hasDescriptors);
    history =
        watching(
            "history",
            Messages.of("history.title"),
            "mdi2h-history",
            HistoryPanel::new,
            HistoryPanel::view,
            HistoryPanel::setShown);
  }

  private DockPanel addSearch() {
    return watching(
        "search",
        Messages.of("window.search"),
        "mdi2t-text-search",
        SearchPanel::new,
        SearchPanel::view,
        SearchPanel::setShown,
        SearchPanel::focusQuery);
  }

  private DockPanel addCompare(Workbench workbench) {
    return watching(
        "compare",
        Messages.of("window.compare"),
        "mdi2f-file-compare",
        same -> new ComparePanel(context, workbench.recovery().recoveryService()),
        ComparePanel::view,
        ComparePanel::setShown,
        ComparePanel::focus);
  }

  private DockPanel addHierarchy(Workbench workbench, PlayMode playMode) {
    return add(
            "hierarchy",
            Messages.of("dock.hierarchy"),
            "mdi2f-file-tree",
            () -> withLive(playMode.tree.view(), new LayoutBoundary(workbench.hierarchy().view())))
        .withHeader();
  }

  /** Stacks the panel of a running game over some others, once a game has started. */
  private Region withLive(Region live, Node... others) {
    StackPane stack = new StackPane(others);
    Runnable add =
        () -> {
          if (live.getParent() == null && context.play().isActive()) {
            stack.getChildren().add(live);
          }
        };
    add.run();
    context.play().addListener(add);
    return stack;
  }

  /** Returns the pinned sheet. */
  private DockPanel addSheets(Workbench workbench, SheetPanel sheet, PlayMode playMode) {
    Region facts = new AssetFacts(context, workbench.importDialog()).view();
    add(
            "properties",
            Messages.of("window.properties"),
            "mdi2t-tune",
            () -> withLive(playMode.sheet.view(), new LayoutBoundary(sheet.view()), facts))
        .withHeader();

    return add(
            "pinned",
            Messages.of("dock.pinned"),
            "mdi2p-pin-outline",
            () -> new SheetPanel(context, pinnedEntities.selection()).view())
        .offeredWhen(() -> pinnedEntities.selection().lead() != null)
        .onClosed(() -> pinnedEntities.pin(List.of()));
  }

  /** Returns the panel of the second file. */
  private DockPanel addViews() {
    add("editor", "", "mdi2c-cube-outline", () -> tabs.pane(Workspace.Pane.MAIN).view()).fixed();
    addView(ViewMode.VIEWPORT, "viewport", Messages.of("window.viewport"), "mdi2c-cube-outline");
    addView(ViewMode.TABLE, "table", Messages.of("window.table"), "mdi2t-table");
    addView(null, "chart", Messages.of("dock.chart"), "mdi2c-chart-scatter-plot");
    addView(ViewMode.TEXT, "xml", Messages.of("window.xml"), "mdi2x-xml");
    watching(
        "script",
        Messages.of("dock.script"),
        "mdi2l-language-lua",
        ScriptPanel::new,
        ScriptPanel::view,
        ScriptPanel::setShown);
    return add(
            "side",
            Messages.of("dock.secondFile"),
            "mdi2f-file-outline",
            () -> tabs.pane(Workspace.Pane.SIDE).view())
        .offeredWhen(() -> context.workspace().fileIn(Workspace.Pane.SIDE) != null)
        .onClosed(() -> context.attempt(context.workspace()::closeSide));
  }

  private void addView(@Nullable ViewMode mode, String name, String title, String icon) {
    StackPane holder = new StackPane();
    // The view covers the hint whenever the file has something to show in it.
    Supplier<Region> content =
        () ->
            new StackPane(
                Views.hint(Messages.of("dock.nothingToShow", title)), new LayoutBoundary(holder));
    tabs.pane(Workspace.Pane.MAIN)
        .addDock(mode, new FilePane.ViewDock(host, add(name, title, icon, content), holder));
  }

  private DockPanel add(String name, String title, String icon, Supplier<Region> content) {
    return host.add(new DockPanel(name, title, icon, content));
  }

  /** Adds a panel that follows the project only while it is in view. */
  private <P> DockPanel watching(
      String name,
      String title,
      String icon,
      Function<EditorContext, P> create,
      Function<P, Region> view,
      BiConsumer<P, Boolean> setShown) {
    return watching(name, title, icon, create, view, setShown, null);
  }

  /** As above, for a panel that chooses which of its controls takes the focus. */
  private <P> DockPanel watching(
      String name,
      String title,
      String icon,
      Function<EditorContext, P> create,
      Function<P, Region> view,
      BiConsumer<P, Boolean> setShown,
      @Nullable Consumer<P> focus) {
    List<P> made = new ArrayList<>();
    DockPanel panel =
        add(
                name,
                title,
                icon,
                () -> {
                  made.add(create.apply(context));
                  return view.apply(made.get(0));
                })
            .onShown(shown -> made.forEach(each -> setShown.accept(each, shown)));
    return focus == null ? panel : panel.focusing(() -> made.forEach(focus));
  }

  /** A game's mod has no use for a library or for playing, unless it has descriptors too. */
  private boolean hasDescriptors() {
    return context.model().prefabIndex() == null
        || !context.model().files(Format.Trait.DESCRIPTORS).isEmpty();
  }

  /** Shows some entities in the second sheet, whatever is selected later. */
  void pin(Collection<Entity> entities) {
    pinnedEntities.pin(entities);
    host.show(pinned);
  }

  /** Selects Problems if there are any, and otherwise a mod's changes. */
  void start() {
    if (!context.project().problems().all().isEmpty() && host.isOpen(problems)) {
      host.show(problems);
    } else if (problems.isShown() && !library.isOffered() && host.isOpen(changes)) {
      host.show(changes);
    }
  }

  /**
   * Shows the number of problems on their tab. A new error selects that tab, unless the focus is
   * beside it.
   */
  void refresh() {
    Problems all = context.project().problems();
    int count = Arrays.stream(Severity.values()).mapToInt(all::count).sum();
    problems
        .tab()
        .setText(
            count == 0
                ? Messages.of("window.problems")
                : Messages.of("window.problemsWith", Phrases.number(count)));
    Arrays.stream(Severity.values())
        .filter(severity -> all.count(severity) > 0)
        .findFirst()
        .map(Icons::of)
        .orElse(new Icons.Glyph("mdi2c-check-circle-outline", "green"))
        .applyTo((FontIcon) problems.tab().getGraphic());
    boolean more = all.count(Severity.ERROR) > errors;
    errors = all.count(Severity.ERROR);
    if (more && host.isOpen(problems) && !host.hasFocusNear(problems)) {
      host.show(problems);
    }

    EntityFile second = context.workspace().fileIn(Workspace.Pane.SIDE);
    if (second != null) {
      boolean active = context.workspace().activePane() == Workspace.Pane.SIDE;
      side.tab().setText(tabs.titleOf(second));
      Icons.of(second.format()).applyTo((FontIcon) side.tab().getGraphic());
      if (side.tab().getStyleClass().contains("inactive") == active) {
        side.tab().getStyleClass().setAll(active ? List.of("tab") : List.of("tab", "inactive"));
      }
      if (!host.isOpen(side) || (active && !sideWasActive)) {
        host.show(side);
      }
    }
    sideWasActive = second != null && context.workspace().activePane() == Workspace.Pane.SIDE;
    host.refresh();
  }
}

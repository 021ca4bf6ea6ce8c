package org.orrery.ui.dock;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.ui.controls.Views;

/** Shows panels as a layout says, in the main window and in floating ones. */
public final class DockHost {
  private final Stage owner;
  private final Consumer<Region> windowSetup;
  private final StackPane view = new StackPane();
  private final Map<String, DockPanel> panels = new LinkedHashMap<>();
  private final Map<DockArea, Region> areas = new HashMap<>();
  private final Map<DockLayout.Root, FloatingWindow> windows = new LinkedHashMap<>();
  private final Listeners<Runnable> listeners = new Listeners<>();
  private DockLayout layout;
  private List<DockPanel> offered = List.of();

  /** {@code windowSetup} is given the content of each floating window. */
  public DockHost(Stage owner, DockLayout layout, Consumer<Region> windowSetup) {
    this.owner = owner;
    this.layout = layout;
    this.windowSetup = windowSetup;
    view.setMinSize(0, 0);
    view.setPrefSize(0, 0);
  }

  public Region view() {
    return view;
  }

  /**
   * Adds a panel, which follows the earlier ones in the order of the focus. It appears at the next
   * {@link #refresh}.
   */
  public DockPanel add(DockPanel panel) {
    panels.put(panel.name, panel);
    panel.tab.setOnCloseRequest(
        event -> {
          event.consume();
          close(panel);
        });
    return panel;
  }

  /** Adds a listener that runs when the layout changes. */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  public List<DockPanel> panels() {
    return List.copyOf(panels.values());
  }

  public DockLayout layout() {
    return layout;
  }

  public void setLayout(DockLayout chosen) {
    layout = chosen;
    update();
  }

  public boolean isOpen(DockPanel panel) {
    return panel.isOffered() && layout.isOpen(panel.name);
  }

  /** Opens a panel where it last was, and selects its tab. */
  public void show(DockPanel panel) {
    if (!panel.isShown()) {
      change(each -> each.show(panel.name));
    }
  }

  public void focus(DockPanel panel) {
    show(panel);
    raise(panel);
    panel.focus();
  }

  public void close(DockPanel panel) {
    change(each -> each.close(panel.name));
    panel.onClosed.run();
  }

  /** Whether the focus is in a panel's group. */
  public boolean hasFocusNear(DockPanel panel) {
    Region group = areas.get(layout.groupOf(panel.name));
    return group != null && Views.hasFocusWithin(group);
  }

  /** Focuses the next panel in view, or the previous one if the direction is -1. */
  public void moveFocus(int direction) {
    FocusCycler.move(
        panels.values().stream().filter(DockPanel::isShown).<Node>map(DockPanel::content).toList(),
        direction);
  }

  /** Follows a change in which panels are offered. */
  public void refresh() {
    if (!panels.values().stream().filter(DockPanel::isOffered).toList().equals(offered)) {
      update();
    }
  }

  /** Closes the floating windows, and leaves the layout as it is. */
  public void dispose() {
    windows.values().forEach(FloatingWindow::hide);
    windows.clear();
  }

  void change(Consumer<DockLayout> change) {
    change.accept(layout);
    update();
  }

  /** The groups in view, with those of floating windows first. */
  List<GroupView> groupsInView() {
    List<GroupView> groups = new ArrayList<>();
    layout.roots.forEach(
        root ->
            groups.addAll(
                0,
                root.area
                    .groups()
                    .map(group -> (GroupView) areas.get(group))
                    .filter(group -> group != null && group.isVisible())
                    .toList()));
    return groups;
  }

  private static void raise(DockPanel panel) {
    Window window =
        panel.content().getScene() == null ? null : panel.content().getScene().getWindow();
    if (window != null && !window.isFocused()) {
      window.requestFocus();
    }
  }

  private void update() {
    offered = panels.values().stream().filter(DockPanel::isOffered).toList();
    Node focused = owner.getScene().getFocusOwner();
    areas.forEach(
        (area, region) -> {
          if (region instanceof GroupView group) {
            group.release(panel -> layout.groupOf(panel.name) != area);
          }
        });
    Set<DockArea> used = new HashSet<>();
    for (DockLayout.Root root : layout.roots) {
      Region content = build(root.area, used);
      if (root != layout.roots.get(0)) {
        if (content.isVisible() || windows.containsKey(root)) {
          windows.computeIfAbsent(root, this::window).show(content);
        }
      } else if (content.getParent() != view) {
        view.getChildren().setAll(content);
      }
    }
    areas.keySet().retainAll(used);
    for (DockLayout.Root gone :
        windows.keySet().stream().filter(root -> !layout.roots.contains(root)).toList()) {
      Objects.requireNonNull(windows.remove(gone)).hide();
    }
    if (focused != null) {
      boolean inSight =
          focused.getScene() == owner.getScene()
              && Stream.iterate(focused, Objects::nonNull, Node::getParent)
                  .allMatch(Node::isVisible);
      // JavaFX would give a hidden panel's focus to the first text field, which swallows shortcuts.
      (inSight ? focused : view).requestFocus();
    }
    changed();
  }

  private FloatingWindow window(DockLayout.Root root) {
    FloatingWindow window =
        new FloatingWindow(
            owner,
            root,
            this::changed,
            () ->
                root.area
                    .groups()
                    .flatMap(this::panelsOf)
                    .filter(this::isOpen)
                    .toList()
                    .forEach(this::close));
    windowSetup.accept(window.root());
    return window;
  }

  private Region build(DockArea area, Set<DockArea> used) {
    used.add(area);
    if (area instanceof DockArea.Split split) {
      Region first = build(split.first, used);
      Region second = build(split.second, used);
      SplitView both =
          (SplitView) areas.computeIfAbsent(area, key -> new SplitView(split, this::changed));
      both.show(first, second);
      return both;
    }
    DockArea.Group group = (DockArea.Group) area;
    GroupView shown =
        (GroupView)
            areas.computeIfAbsent(
                area, key -> PanelDrag.install(this, new GroupView(group, this::update)));
    shown.show(panelsOf(group).toList(), panelsOf(group).filter(this::isOpen).toList());
    return shown;
  }

  /** A layout that a later release stored may name panels that this one lacks. */
  private Stream<DockPanel> panelsOf(DockArea.Group group) {
    return group.panels.stream().flatMap(name -> Stream.ofNullable(panels.get(name)));
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}

package org.orrery.ui.dock;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import org.jspecify.annotations.Nullable;

/** Where each panel is, and which are closed. It knows panels only by their names. */
public final class DockLayout {
  /** The share that a panel takes of the one that it is put beside. */
  private static final double HALF = 0.5;

  /** The width or height, in pixels, of a panel that is put at the window's edge. */
  private static final double EDGE_SIZE = 280;

  /** The main window's area, or a floating window's with its place on the screen. */
  static final class Root {
    DockArea area;
    Rectangle2D bounds;

    Root(DockArea area, Rectangle2D bounds) {
      this.area = area;
      this.bounds = bounds;
    }
  }

  /** The main window comes first. */
  final List<Root> roots = new ArrayList<>();

  private final Set<String> closed = new TreeSet<>();

  private DockLayout() {}

  /** Reads a layout's {@link #text}. Returns nothing if it is damaged, or has a panel twice. */
  public static Optional<DockLayout> parse(String text) {
    DockLayout layout = new DockLayout();
    Iterator<String> words = List.of(text.strip().split(" +", -1)).iterator();
    try {
      layout.roots.add(new Root(DockArea.read(words), Rectangle2D.EMPTY));
      while (words.hasNext()) {
        if (words.next().equals("closed")) {
          layout.closed.addAll(List.of(words.next().split(",", -1)));
        } else {
          Rectangle2D bounds =
              new Rectangle2D(number(words), number(words), number(words), number(words));
          layout.roots.add(new Root(DockArea.read(words), bounds));
        }
      }
    } catch (NoSuchElementException | IllegalArgumentException damaged) {
      return Optional.empty();
    }
    List<String> panels = layout.panels();
    return Optional.of(layout).filter(each -> Set.copyOf(panels).size() == panels.size());
  }

  private static double number(Iterator<String> words) {
    return Integer.parseInt(words.next());
  }

  /**
   * The main window's area, then {@code window X Y WIDTH HEIGHT AREA} for each other, then the
   * closed panels.
   */
  public String text() {
    StringBuilder text = new StringBuilder(roots.get(0).area.text());
    for (Root root : roots.subList(1, roots.size())) {
      text.append(" window");
      DoubleStream.of(
              root.bounds.getMinX(),
              root.bounds.getMinY(),
              root.bounds.getWidth(),
              root.bounds.getHeight())
          .forEach(number -> text.append(' ').append(Math.round(number)));
      text.append(' ').append(root.area.text());
    }
    return closed.isEmpty() ? text.toString() : text + " closed " + String.join(",", closed);
  }

  /** Every panel, in reading order. */
  public List<String> panels() {
    return groups().flatMap(group -> group.panels.stream()).toList();
  }

  public boolean isOpen(String panel) {
    return !closed.contains(panel);
  }

  /** Opens a panel, and selects its tab. */
  public void show(String panel) {
    closed.remove(panel);
    groupOf(panel).selected = panel;
  }

  public void close(String panel) {
    closed.add(panel);
  }

  /**
   * Adds the panels that an older layout lacks, closed and with a panel that they share a place
   * with in another.
   */
  public void addMissing(DockLayout complete) {
    for (String panel : complete.panels()) {
      if (!panels().contains(panel)) {
        closed.add(panel);
        complete.groupOf(panel).panels.stream()
            .filter(panels()::contains)
            .findFirst()
            .ifPresentOrElse(
                neighbour -> groupOf(neighbour).panels.add(panel),
                () -> split(roots.get(0).area, panel, Side.RIGHT, EDGE_SIZE));
      }
    }
  }

  /** Makes a panel a tab beside another, before that one. */
  public void moveBefore(String panel, String other) {
    if (!panel.equals(other)) {
      remove(panel);
      groupOf(other).panels.add(groupOf(other).panels.indexOf(other), panel);
    }
    show(panel);
  }

  /** Puts a panel at one side of another's group, or in that group if the side is null. */
  public void moveTo(String panel, String other, @Nullable Side side) {
    DockArea.Group target = groupOf(other);
    if (!target.panels.equals(List.of(panel))) {
      remove(panel);
      if (side == null) {
        target.panels.add(panel);
      } else {
        split(target, panel, side, HALF);
      }
    }
    show(panel);
  }

  /** Puts a panel along a whole edge of the main window. */
  public void moveToEdge(String panel, Side side) {
    remove(panel);
    split(roots.get(0).area, panel, side, EDGE_SIZE);
    show(panel);
  }

  public void moveToWindow(String panel, Rectangle2D bounds) {
    remove(panel);
    roots.add(new Root(new DockArea.Group(panel), bounds));
    show(panel);
  }

  DockArea.Group groupOf(String panel) {
    return groups().filter(group -> group.panels.contains(panel)).findFirst().orElseThrow();
  }

  private Stream<DockArea.Group> groups() {
    return roots.stream().flatMap(root -> root.area.groups());
  }

  private void split(DockArea area, String panel, Side side, double size) {
    DockArea added = new DockArea.Group(panel);
    boolean first = side == Side.LEFT || side == Side.TOP;
    replace(
        area,
        new DockArea.Split(
            side.isHorizontal(), first ? size : -size, first ? added : area, first ? area : added));
  }

  private void remove(String panel) {
    DockArea.Group group = groupOf(panel);
    group.panels.remove(panel);
    if (group.panels.isEmpty()) {
      replace(group, null);
    } else if (group.selected.equals(panel)) {
      group.selected = group.panels.get(0);
    }
  }

  /** Replaces an area, or removes it for null. */
  private void replace(DockArea old, @Nullable DockArea fresh) {
    for (Root root : List.copyOf(roots)) {
      DockArea left = replaced(root.area, old, fresh);
      if (left == null) {
        roots.remove(root);
      } else {
        root.area = left;
      }
    }
  }

  private static @Nullable DockArea replaced(
      DockArea area, DockArea old, @Nullable DockArea fresh) {
    if (area == old || !(area instanceof DockArea.Split split)) {
      return area == old ? fresh : area;
    }
    DockArea first = replaced(split.first, old, fresh);
    DockArea second = replaced(split.second, old, fresh);
    if (first == null || second == null) {
      return first == null ? second : first;
    }
    split.first = first;
    split.second = second;
    return split;
  }
}

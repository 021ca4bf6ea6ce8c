package org.orrery.ui.dock;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.schema.value.Numbers;

/** A part of a window's layout: a group of tabs, or two areas beside or above each other. */
public sealed interface DockArea {
  /** Panels that share a place, by their names. Closed panels keep theirs. */
  final class Group implements DockArea {
    final List<String> panels = new ArrayList<>();
    String selected;

    Group(String first) {
      panels.add(first);
      selected = first;
    }
  }

  /** Two areas. If one has no open panel, the other takes all the room. */
  final class Split implements DockArea {
    final boolean vertical;

    /**
     * The first area's size or, if negative, the second's: a share if below 1, and otherwise
     * pixels.
     */
    double size;

    DockArea first;
    DockArea second;

    Split(boolean vertical, double size, DockArea first, DockArea second) {
      this.vertical = vertical;
      this.size = size;
      this.first = first;
      this.second = second;
    }
  }

  default Stream<Group> groups() {
    return this instanceof Split split
        ? Stream.concat(split.first.groups(), split.second.groups())
        : Stream.of((Group) this);
  }

  /** Its text, such as {@code row 270 project,*hierarchy editor}. A star marks the selected tab. */
  default String text() {
    if (this instanceof Split split) {
      return String.join(
          " ",
          split.vertical ? "column" : "row",
          Numbers.format(split.size, 3),
          split.first.text(),
          split.second.text());
    }
    Group group = (Group) this;
    return group.panels.stream()
        .map(panel -> panel.equals(group.selected) && group.panels.size() > 1 ? "*" + panel : panel)
        .collect(Collectors.joining(","));
  }

  /**
   * Reads an area from the words of its text. Throws {@link NoSuchElementException} if they end
   * early.
   */
  static DockArea read(Iterator<String> words) {
    String word = words.next();
    if (word.equals("row") || word.equals("column")) {
      return new Split(
          word.equals("column"), Numbers.parse(words.next(), 0.5), read(words), read(words));
    }
    List<String> names = List.of(word.replace("*", "").split(",", -1));
    Group group = new Group(names.get(0));
    group.panels.addAll(names.subList(1, names.size()));
    names.stream()
        .filter(name -> ("," + word + ",").contains(",*" + name + ","))
        .forEach(name -> group.selected = name);
    return group;
  }
}

package org.orrery.xml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The child elements of a wide element, by name and in order. */
final class ChildIndex {
  /** An element gets an index once a search has passed this many of its nodes. */
  static final int WIDE = 64;

  private final Map<String, List<Element>> byName = new HashMap<>();

  ChildIndex(Element parent) {
    for (Element child = parent.firstElement(); child != null; child = child.nextElement()) {
      byName.computeIfAbsent(child.name(), name -> new ArrayList<>(1)).add(child);
    }
  }

  List<Element> named(String name) {
    return byName.getOrDefault(name, List.of());
  }

  /**
   * Follows a child's insertion. Returns false if that would be slow, and the index must be
   * dropped.
   */
  boolean add(Element child) {
    List<Element> named = byName.computeIfAbsent(child.name(), name -> new ArrayList<>(1));
    int at =
        -1 - Collections.binarySearch(named, child, Comparator.comparingInt(each -> each.order));
    boolean quick = named.size() - at < WIDE;
    if (quick) {
      named.add(at, child);
    }
    return quick;
  }

  /** Like {@link #add}, for a removal. */
  boolean remove(Element child) {
    List<Element> named = named(child.name());
    return named.size() < WIDE && named.remove(child);
  }
}

package org.orrery.ui.hierarchy;

import org.orrery.ui.common.Words;

/**
 * How a library's descriptors are arranged in the tree. The file's own order never changes with it.
 */
public enum Grouping {
  FLAT(Words.of("hierarchy.flat")),
  CLASS(Words.of("hierarchy.byClass")),
  EXTENDS(Words.of("hierarchy.byExtends"));

  private final String title;

  Grouping(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}

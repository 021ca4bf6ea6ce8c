package org.orrery.ui.hierarchy;

import org.orrery.ui.controls.Messages;

/**
 * How a library's descriptors are arranged in the tree. The file's own order never changes with it.
 */
public enum Grouping {
  FLAT(Messages.of("hierarchy.flat")),
  CLASS(Messages.of("hierarchy.byClass")),
  EXTENDS(Messages.of("hierarchy.byExtends"));

  private final String title;

  Grouping(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}

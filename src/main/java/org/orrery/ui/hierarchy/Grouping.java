package org.orrery.ui.hierarchy;

import org.orrery.ui.controls.Messages;

/**
 * How a library's descriptors are arranged in the tree. The arrangement never changes their order
 * in the file.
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

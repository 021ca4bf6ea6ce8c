package org.orrery.ui.hierarchy;

import org.orrery.ui.controls.Messages;

/**
 * How a library's descriptors, or a game's definitions, are arranged in the tree. The arrangement
 * never changes their order in the file.
 */
public enum Grouping {
  FLAT(Messages.of("hierarchy.flat")),
  CLASS(Messages.of("hierarchy.byClass")),
  EXTENDS(Messages.of("hierarchy.byExtends")),
  /** Only for a game's definitions. */
  FOLDER(Messages.of("hierarchy.byFolder"));

  private final String title;

  Grouping(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}

package org.orrery.ui.hierarchy;

/**
 * How a library's descriptors are arranged in the tree. The file's own order never changes with it.
 */
public enum Grouping {
  FLAT("Flat"),
  CLASS("By class"),
  EXTENDS("By extends");

  private final String title;

  Grouping(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}

package org.orrery.ui.controls;

import javafx.scene.layout.Region;

/**
 * Gives one view all of its own area. A change inside that view then lays out nothing around it.
 */
public final class LayoutBoundary extends Region {
  private final Region view;

  public LayoutBoundary(Region view) {
    this.view = view;
    view.setManaged(false);
    getChildren().add(view);
    setMinSize(0, 0);
  }

  @Override
  protected double computePrefHeight(double width) {
    return view.prefHeight(width);
  }

  @Override
  protected void layoutChildren() {
    view.resize(getWidth(), getHeight());
  }
}

package org.orrery.ui.controls;

import javafx.scene.layout.Region;

/**
 * Sizes one view to its own area, so that a change inside the view does not lay out the rest of the
 * window again.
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

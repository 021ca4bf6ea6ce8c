package org.orrery.ui.dialogs;

import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Window;
import org.orrery.ui.controls.Views;

/**
 * A dialog's pane that is never higher than its screen. Its content scrolls between a heading and a
 * refusal.
 */
final class FittingDialogPane extends DialogPane {
  /** The room left for the window's title bar and frame. */
  private static final int FRAME_HEIGHT = 48;

  private static final int SCROLL_BAR_WIDTH = 10;

  private final Window owner;
  private final Label refusal = Views.paragraph("");

  FittingDialogPane(Window owner, String heading, Node content) {
    this.owner = owner;
    Label title = Views.paragraph(heading);
    title.getStyleClass().add("dialog-title");
    refusal.getStyleClass().add("refusal");
    refusal.setMaxWidth(Double.MAX_VALUE);
    Views.setShown(refusal, false);

    ScrollPane scroller =
        new ScrollPane(content) {
          @Override
          protected double computeMinWidth(double height) {
            return content.minWidth(-1) + SCROLL_BAR_WIDTH;
          }
        };
    scroller.setFitToWidth(true);
    scroller.setFitToHeight(true);
    scroller.setMinHeight(0);

    VBox.setVgrow(scroller, Priority.ALWAYS);
    setContent(new VBox(8, title, scroller, refusal));
  }

  /** The visible part of the screen that holds the middle of the owner. */
  Rectangle2D screen() {
    return Screen.getScreensForRectangle(
            owner.getX() + owner.getWidth() / 2, owner.getY() + owner.getHeight() / 2, 1, 1)
        .stream()
        .findFirst()
        .orElse(Screen.getPrimary())
        .getVisualBounds();
  }

  void showRefusal(String reason) {
    refusal.setText(reason);
    Views.setShown(refusal, true);
    getScene().getWindow().sizeToScene();
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.min(super.computePrefHeight(width), screen().getHeight() - FRAME_HEIGHT);
  }

  /**
   * A dialog's pane opens at its least height, which for scrolling content would be nearly none.
   */
  @Override
  protected double computeMinHeight(double width) {
    return computePrefHeight(width);
  }
}

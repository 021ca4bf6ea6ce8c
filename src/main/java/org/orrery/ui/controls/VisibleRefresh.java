package org.orrery.ui.controls;

import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.orrery.model.ProjectModel;

/** Refreshes a panel a moment after the last edit, but only while it is in view. */
public final class VisibleRefresh {
  private final PauseTransition pause;
  private boolean shown;

  public VisibleRefresh(ProjectModel model, int millis, Runnable refresh) {
    pause = new PauseTransition(Duration.millis(millis));
    pause.setOnFinished(event -> refresh.run());
    model.addListener(change -> refreshSoon());
  }

  public void refreshSoon() {
    if (shown) {
      pause.playFromStart();
    }
  }

  public boolean isShown() {
    return shown;
  }

  public void setShown(boolean now) {
    shown = now;
  }
}

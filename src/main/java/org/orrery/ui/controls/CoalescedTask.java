package org.orrery.ui.controls;

import javafx.application.Platform;

/** Runs a task once, after the events under way, however often it is asked for meanwhile. */
public final class CoalescedTask implements Runnable {
  private final Runnable task;
  private boolean scheduled;

  public CoalescedTask(Runnable task) {
    this.task = task;
  }

  @Override
  public void run() {
    if (!scheduled) {
      scheduled = true;
      Platform.runLater(this::flush);
    }
  }

  /** Runs the task now if it is due. */
  public void flush() {
    if (scheduled) {
      scheduled = false;
      task.run();
    }
  }
}

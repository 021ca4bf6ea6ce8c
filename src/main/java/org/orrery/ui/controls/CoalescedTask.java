package org.orrery.ui.controls;

import javafx.application.Platform;

/** Merges repeated requests to run a task into one run after the pending events. */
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

  /** Runs the task now if it is scheduled. */
  public void flush() {
    if (scheduled) {
      scheduled = false;
      task.run();
    }
  }
}

package org.orrery.ui.common;

import javafx.application.Platform;

/** Runs a task once, after the events under way, however often it is asked for meanwhile. */
public final class CoalescedTask implements Runnable {
  private final Runnable task;
  private boolean asked;

  public CoalescedTask(Runnable task) {
    this.task = task;
  }

  @Override
  public void run() {
    if (!asked) {
      asked = true;
      Platform.runLater(this::flush);
    }
  }

  /** Runs the task now if it is due. */
  public void flush() {
    if (asked) {
      asked = false;
      task.run();
    }
  }
}

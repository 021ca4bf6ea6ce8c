package org.orrery.document;

/** The thread that runs one task of {@link ProgressMonitor#runInBackground}. */
public final class CancellableWorker extends Thread {
  private volatile boolean cancelled;

  public CancellableWorker(Runnable work) {
    super(work, "orrery-aside");
    setDaemon(true);
  }

  /**
   * Makes the task end at its next {@link ProgressMonitor#checkCancelled}. The thread is not
   * interrupted, because that would close its open files.
   */
  public void cancel() {
    cancelled = true;
  }

  boolean isCancelled() {
    return cancelled;
  }
}

package org.orrery.document;

/** The thread of one piece of work that has been {@linkplain ProgressMonitor#aside set aside}. */
public final class CancellableWorker extends Thread {
  private volatile boolean cancelled;

  public CancellableWorker(Runnable work) {
    super(work, "orrery-aside");
    setDaemon(true);
  }

  /** The work ends at its next checkpoint. An interrupt would close the files that it has open. */
  public void cancel() {
    cancelled = true;
  }

  boolean isCancelled() {
    return cancelled;
  }
}

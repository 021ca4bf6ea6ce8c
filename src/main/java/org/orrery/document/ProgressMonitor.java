package org.orrery.document;

import java.util.function.Supplier;

/** Lets the thread that makes a long edit attend to something else now and then. */
public interface ProgressMonitor {
  /** The reason of the refusal by which an edit is cancelled. */
  String CANCELLED = "Cancelled, so nothing has changed.";

  /** An edit begins. One that is only rehearsed has no name. */
  default void begin(String name) {}

  /**
   * The model is in step with the documents, so it may be read, but not edited. A {@link Refusal}
   * takes the edit back.
   */
  default void pause() {}

  /**
   * Refuses again if it was cancelled, as an edit of many parts may take that for the refusal of
   * one.
   */
  default void confirm() {}

  default void end() {}

  /**
   * Waits for work that edits nothing, and so may be done on another thread. Cancelling it is a
   * {@link Refusal}.
   */
  default <T> T aside(String name, boolean cancellable, Supplier<T> work) {
    return work.get();
  }

  /** Ends work that was set aside, if it has been cancelled. Its loops should call this. */
  static void checkpoint() {
    if (Thread.currentThread() instanceof CancellableWorker aside && aside.isCancelled()) {
      throw new Refusal(CANCELLED);
    }
  }
}

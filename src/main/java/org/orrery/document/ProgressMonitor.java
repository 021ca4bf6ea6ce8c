package org.orrery.document;

import java.util.function.Supplier;

/** Keeps the window responsive during a long edit or task, and lets the user cancel it. */
public interface ProgressMonitor {
  /** The reason in the {@link Refusal} that cancels an edit. */
  String CANCELLED = "Cancelled, so nothing has changed.";

  /** Called when an edit begins. The name is empty for a dry run. */
  default void begin(String name) {}

  /**
   * Called regularly during an edit, when the model matches the documents. The model may be read
   * but not edited. Throwing a {@link Refusal} rolls the edit back.
   */
  default void processPendingEvents() {}

  /**
   * Throws again after a cancel, because a batch edit may have caught the first {@link Refusal} as
   * one item's failure.
   */
  default void throwIfCancelled() {}

  default void end() {}

  /**
   * Runs work that edits nothing, possibly on another thread, and waits for the result. Cancelling
   * throws a {@link Refusal}.
   */
  default <T> T runInBackground(String name, boolean cancellable, Supplier<T> work) {
    return work.get();
  }

  /**
   * Throws a {@link Refusal} if the calling background task has been cancelled. Long loops should
   * call this.
   */
  static void checkCancelled() {
    if (Thread.currentThread() instanceof CancellableWorker worker && worker.isCancelled()) {
      throw new Refusal(CANCELLED);
    }
  }
}

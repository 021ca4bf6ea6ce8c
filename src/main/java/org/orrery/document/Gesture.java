package org.orrery.document;

import java.util.function.Consumer;

/**
 * An edit that is shown while the user is still making it, such as a drag, and that becomes one
 * undo step. Each update replaces the previous update, so a gesture that ends where it began adds
 * no step.
 */
public final class Gesture {
  private final History history;
  private final String name;
  private final Documents documents;
  private final Transaction transaction;

  Gesture(History history, String name, Documents documents) {
    this.history = history;
    this.name = name;
    this.documents = documents;
    transaction = new Transaction(documents, history::pause, true);
  }

  /** Whether the gesture can still be updated. Any other edit, undo or save ends a gesture. */
  public boolean isOpen() {
    return history.isOpen(this);
  }

  /**
   * Rolls back to the starting state and applies the edit. If the edit throws, the starting state
   * remains.
   */
  public void update(Consumer<Transaction> edit) {
    if (!isOpen()) {
      return;
    }
    transaction.rollBack();
    boolean done = false;
    try {
      edit.accept(transaction);
      transaction.complete();
      done = true;
    } finally {
      if (!done) {
        transaction.rollBack();
      }
      documents.settle();
    }
  }

  public void commit() {
    if (isOpen()) {
      history.close(name, transaction.inverses());
    }
  }

  public void cancel() {
    update(untouched -> {});
    commit();
  }

  Transaction transaction() {
    return transaction;
  }
}

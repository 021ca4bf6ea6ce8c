package org.orrery.document;

import java.util.function.Consumer;

/**
 * A drag or an audition: an edit that is shown while it is still being made, and becomes one undo
 * step. Each update replaces the one before, so ending where it began leaves no history.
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
    transaction = new Transaction(documents, history::pause);
  }

  /** Whether it can still be updated. Any other edit, undo or save ends it. */
  public boolean isOpen() {
    return history.isOpen(this);
  }

  /** Makes the edit afresh from the starting state. If it throws, the starting state stays. */
  public void update(Consumer<Transaction> edit) {
    if (!isOpen()) {
      return;
    }
    transaction.rollBack();
    boolean done = false;
    try {
      edit.accept(transaction);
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

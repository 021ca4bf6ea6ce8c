package org.orrery.edit.refactor;

import java.util.function.Consumer;
import org.orrery.document.History;
import org.orrery.document.Transaction;

/**
 * A change that reaches every file that it concerns. It can be made twice: as a preview, then for
 * good.
 */
public interface Refactoring {
  /** The name of its undo step. */
  String name();

  /**
   * Makes the change, or throws a refusal.
   *
   * @param loss told of each value that is lost, and of each use that cannot be mended
   */
  void apply(Transaction transaction, Consumer<String> loss);

  /** Whether a file that cannot be read may hold a use of what changes. */
  default boolean reachesOtherFiles() {
    return true;
  }

  /** Makes the change as one undo step, whatever it loses. */
  default void applyTo(History history) {
    history.run(name(), transaction -> apply(transaction, accepted -> {}));
  }
}

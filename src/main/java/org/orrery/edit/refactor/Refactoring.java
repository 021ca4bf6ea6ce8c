package org.orrery.edit.refactor;

import java.util.List;
import java.util.function.Consumer;
import org.orrery.document.History;
import org.orrery.document.Transaction;
import org.orrery.model.lua.ScriptUse;

/**
 * A change that updates every file that it affects. It may be applied twice: as a preview, and then
 * for real.
 */
public interface Refactoring {
  /** The name of its undo step. */
  String name();

  /**
   * Makes the change, or throws a refusal.
   *
   * @param loss receives a sentence for each value that is lost, and for each use that cannot be
   *     updated
   */
  void apply(Transaction transaction, Consumer<String> loss);

  /**
   * Whether the change may affect any file of the project, so that a file that does not parse needs
   * a warning.
   */
  default boolean reachesOtherFiles() {
    return true;
  }

  /**
   * The lines of scripts that use what is changed. They are left as they are. Call it before the
   * change.
   */
  default List<ScriptUse> scriptUses() {
    return List.of();
  }

  /** Makes the change as one undo step, whatever it loses. */
  default void applyTo(History history) {
    history.run(name(), transaction -> apply(transaction, accepted -> {}));
  }
}

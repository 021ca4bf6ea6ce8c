package org.orrery.check.rule;

import org.jspecify.annotations.Nullable;

/**
 * Supplies a problem's fixes. It checks the defect again on each call, so that a fix never acts on
 * stale state.
 */
public interface FixProvider {
  /** Returns the fixes for the project's current state, or null if the defect is gone. */
  @Nullable FixList currentFixes();
}

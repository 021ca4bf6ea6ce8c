package org.orrery.check.rule;

import org.jspecify.annotations.Nullable;

/** Looks at a problem's defect again, so that a fix never acts on what is no longer so. */
public interface FixProvider {
  /** What the defect offers as the project stands, or null if it is gone. */
  @Nullable FixList now();
}

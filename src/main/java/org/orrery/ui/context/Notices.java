package org.orrery.ui.context;

/** Short messages that need no answer. */
public interface Notices {
  /** Says what was just done. */
  void inform(String message);

  /** Says why something was not done. */
  void warn(String message);
}

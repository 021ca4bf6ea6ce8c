package org.orrery.ui.context;

/** Short messages that need no answer. */
public interface Notices {
  /** Reports an action that has just finished. */
  void inform(String message);

  /** Reports why an action failed or was refused. */
  void warn(String message);
}

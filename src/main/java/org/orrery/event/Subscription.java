package org.orrery.event;

/** The handle of one added listener. */
public interface Subscription {

  /** Removes the listener. Calling this again does nothing. */
  void unsubscribe();
}

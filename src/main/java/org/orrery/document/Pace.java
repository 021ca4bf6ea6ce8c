package org.orrery.document;

/** Lets the thread that makes a long edit attend to something else now and then. */
public interface Pace {
  /** The reason of the refusal by which an edit is cancelled. */
  String CANCELLED = "Cancelled, so nothing has changed.";

  /** An edit begins. One that is only rehearsed has no name. */
  default void begin(String name) {}

  /**
   * The model is in step with the documents, so it may be read, but not edited. A {@link Refusal}
   * takes the edit back.
   */
  default void pause() {}

  /**
   * Refuses again if it was cancelled, as an edit of many parts may take that for the refusal of
   * one.
   */
  default void confirm() {}

  default void end() {}
}

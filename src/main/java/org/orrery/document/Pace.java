package org.orrery.document;

/** Lets the thread that makes a long edit attend to something else now and then. */
public interface Pace {
  /** An edit begins. One that is only rehearsed has no name. */
  default void begin(String name) {}

  /**
   * The model is in step with the documents, so it may be read, but not edited. A {@link Refusal}
   * takes the edit back.
   */
  default void pause() {}

  default void end() {}
}

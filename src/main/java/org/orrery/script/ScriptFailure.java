package org.orrery.script;

/** A script could not be loaded, or a call of it ended in an error. */
public final class ScriptFailure extends Exception {
  /** What ended the call. */
  public enum Kind {
    ERROR,
    /** The call passed the limit on time or on memory. */
    LIMIT,
    /** The script's own variables hold more than the limit on memory, so it cannot go on. */
    MEMORY_HELD
  }

  private final ScriptError error;
  private final Kind kind;

  public ScriptFailure(ScriptError error, Kind kind) {
    super(error.toString());
    this.error = error;
    this.kind = kind;
  }

  public ScriptError error() {
    return error;
  }

  public Kind kind() {
    return kind;
  }
}

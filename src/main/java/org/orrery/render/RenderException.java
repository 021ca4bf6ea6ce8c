package org.orrery.render;

/** A frame cannot be drawn. The message is a sentence that a designer can read. */
public final class RenderException extends Exception {
  private final String reason;

  public RenderException(String reason) {
    super(reason);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}

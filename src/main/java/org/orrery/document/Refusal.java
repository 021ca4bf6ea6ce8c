package org.orrery.document;

/** An edit that cannot be made, with the reason in a designer's words. Nothing has changed. */
public class Refusal extends RuntimeException {
  private final String reason;

  public Refusal(String reason) {
    super(reason);
    this.reason = reason;
  }

  public final String reason() {
    return reason;
  }
}

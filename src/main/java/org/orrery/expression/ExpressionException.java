package org.orrery.expression;

import org.orrery.document.Refusal;

/**
 * A mistake in an expression, or the reason why it has no result, with the part of its text at
 * fault.
 */
public final class ExpressionException extends Refusal {
  private final int start;
  private final int end;

  public ExpressionException(String reason, int start, int end) {
    super(reason);
    this.start = start;
    this.end = end;
  }

  /** The index of the first character at fault, counting from 0. */
  public int start() {
    return start;
  }

  /** The index after the last character at fault. */
  public int end() {
    return end;
  }

  /** The reason and the place, for where the text cannot be marked. */
  public String withPlace() {
    return reason().replaceFirst("([.?])$", " (at character " + (start + 1) + ")$1");
  }

  /** A filter may raise one for every row, and the stack says nothing about the user's text. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}

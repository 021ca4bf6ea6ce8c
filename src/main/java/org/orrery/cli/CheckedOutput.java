package org.orrery.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/**
 * A writer that records its first failure, whose cause a {@code PrintWriter} would hide, and
 * discards all later output.
 */
final class CheckedOutput extends Writer {
  private final Writer out;
  private @Nullable IOException failure;

  CheckedOutput(Writer out) {
    this.out = out;
  }

  @Nullable IOException failure() {
    return failure;
  }

  @Override
  public void write(char[] text, int start, int length) {
    try {
      if (failure == null) {
        out.write(text, start, length);
      }
    } catch (IOException thrown) {
      failure = thrown;
    }
  }

  @Override
  public void flush() {
    try {
      if (failure == null) {
        out.flush();
        // A PrintWriter does not throw, so its error flag must be checked.
        if (out instanceof PrintWriter printer && printer.checkError()) {
          failure = new IOException();
        }
      }
    } catch (IOException thrown) {
      failure = thrown;
    }
  }

  /** The stream belongs to the caller, and stays open. */
  @Override
  public void close() {
    flush();
  }
}

package org.orrery.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/**
 * Remembers why writing first failed, which a {@code PrintWriter} does not tell, and drops whatever
 * is written after that.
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
        // A PrintWriter keeps its own failures to itself.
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

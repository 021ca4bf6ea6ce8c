package org.orrery.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.Locale;

/**
 * Prints control characters as escapes, so that text from a file cannot control the terminal or
 * fake a line of output. It uses JSON's escapes, so a JSON document keeps its values. {@link
 * #println(String)} prints exactly one line; the other methods let line feeds through.
 */
public final class TerminalWriter extends PrintWriter {
  private final boolean flushLines;

  /** Creates a writer that flushes after each line, for standard error. */
  public TerminalWriter(Writer out) {
    this(out, true);
  }

  TerminalWriter(Writer out, boolean flushLines) {
    super(out, flushLines);
    this.flushLines = flushLines;
  }

  /**
   * Ends a line in the same way on every system, so that scripts get the same output everywhere.
   */
  @Override
  public void println() {
    write('\n');
    if (flushLines) {
      flush();
    }
  }

  @Override
  public void println(String line) {
    super.println(line.replace("\n", "\\n"));
  }

  @Override
  public void write(int character) {
    write(String.valueOf((char) character));
  }

  @Override
  public void write(String text, int start, int length) {
    write(text.substring(start, start + length).toCharArray());
  }

  @Override
  public void write(char[] text, int start, int length) {
    int plain = start;
    for (int at = start; at < start + length; at++) {
      if ((text[at] < ' ' || text[at] > '~') && isControl(text[at])) {
        super.write(text, plain, at - plain);
        write(escape(text[at]));
        plain = at + 1;
      }
    }
    super.write(text, plain, start + length - plain);
  }

  /**
   * Whether a character must be escaped. This includes Unicode's line separators and bidirectional
   * controls.
   */
  private static boolean isControl(char character) {
    return (Character.isISOControl(character) && character != '\n')
        || (character >= 0x2028 && character <= 0x202e)
        || (character >= 0x2066 && character <= 0x2069);
  }

  private static String escape(char control) {
    return switch (control) {
      case '\t' -> "\\t";
      case '\r' -> "\\r";
      default -> String.format(Locale.ROOT, "\\u%04x", (int) control);
    };
  }
}

package org.orrery.app;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.io.Writer;
import java.nio.CharBuffer;
import java.util.Arrays;

/**
 * Writes to standard output or error on Windows. A console there would read UTF-8 in its own code
 * page, so text beyond ASCII goes to it as characters. A file or a pipe gets UTF-8, as on other
 * systems.
 */
final class WindowsConsole extends Writer {
  static final int OUTPUT = -11;
  static final int ERROR = -12;

  private final int stream;
  private final Writer bytes;
  private boolean redirected;

  /**
   * The stream is {@link #OUTPUT} or {@link #ERROR}, and the writer writes UTF-8 to that stream.
   */
  WindowsConsole(int stream, Writer bytes) {
    this.stream = stream;
    this.bytes = bytes;
  }

  @Override
  public void write(char[] text, int start, int length) throws IOException {
    // Calling Windows means unpacking a native library, which most commands can do without.
    boolean ascii = CharBuffer.wrap(text, start, length).chars().allMatch(each -> each < 0x80);
    if (!ascii && !redirected) {
      bytes.flush();
      redirected = !writeToConsole(Arrays.copyOfRange(text, start, start + length));
    }
    if (ascii || redirected) {
      bytes.write(text, start, length);
    }
  }

  /** Returns false if the stream is not a console, or if Windows cannot be called. */
  private boolean writeToConsole(char[] text) {
    try {
      Pointer handle =
          Function.getFunction("kernel32", "GetStdHandle").invokePointer(new Object[] {stream});
      return Function.getFunction("kernel32", "WriteConsoleW")
              .invokeInt(new Object[] {handle, text, text.length, new int[1], null})
          != 0;
    } catch (LinkageError libraryBlocked) {
      return false;
    }
  }

  @Override
  public void flush() throws IOException {
    bytes.flush();
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}

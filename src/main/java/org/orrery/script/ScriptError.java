package org.orrery.script;

import java.nio.file.Path;

/**
 * A fault in a script, or a line that it printed.
 *
 * @param line the line, counting from 1, or 0 if the fault concerns the whole file
 * @param reason what is wrong, without the file's name and the line
 */
public record ScriptError(Path file, int line, String reason) {
  /** Such as "trap.lua:12". */
  public String place() {
    return file.getFileName() + (line > 0 ? ":" + line : "");
  }

  /** Such as "trap.lua:12: attempt to call a nil value". */
  @Override
  public String toString() {
    return place() + ": " + reason;
  }
}

package org.orrery.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.orrery.storage.FileFault;

/** Ends a command with one line on standard error and an exit status. */
final class CommandFailure extends RuntimeException {
  /** The data has errors, or the change was refused. */
  static final int REFUSED = 1;

  /** Wrong usage, or a path that cannot be read or written. */
  static final int USAGE = 2;

  private final int status;

  CommandFailure(int status, String line) {
    super(line);
    this.status = status;
  }

  static CommandFailure unusable(Path path, String verb, IOException cause) {
    return new CommandFailure(USAGE, path + ": cannot be " + verb + ": " + FileFault.cause(cause));
  }

  int status() {
    return status;
  }
}

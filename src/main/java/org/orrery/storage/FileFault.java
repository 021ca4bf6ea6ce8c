package org.orrery.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Describes a failed file operation to the user. */
public final class FileFault {
  private FileFault() {}

  /** The cause as a clause, such as "permission is denied". */
  public static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    if (failure instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is in the way";
    }
    String reason =
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
    return reason == null || reason.isEmpty()
        ? "the system gave no reason"
        // Windows gives whole sentences.
        : Character.toLowerCase(reason.charAt(0))
            + reason.substring(1).replaceFirst("\\.?\\s*$", "");
  }
}

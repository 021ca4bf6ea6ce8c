package org.orrery.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.function.Consumer;

/**
 * Copies a file's permissions, owner and group to its replacement, and warns of anything that is
 * lost.
 */
final class FileMetadata {
  private FileMetadata() {}

  /**
   * Setting the owner or group may fail: only an administrator may change the owner, and other
   * users may choose only their own groups.
   */
  static void copy(Path old, Path replacement, Consumer<String> warn) throws IOException {
    PosixFileAttributeView view =
        Files.getFileAttributeView(replacement, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes wanted = Files.readAttributes(old, PosixFileAttributes.class);
    PosixFileAttributes fresh = view.readAttributes();
    if (!fresh.group().equals(wanted.group())
        && !BestEffortIo.attempt(() -> view.setGroup(wanted.group()))) {
      warn.accept(notKept(old, "group", wanted.group().getName(), fresh.group().getName()));
    }
    view.setPermissions(wanted.permissions());
    if (!fresh.owner().equals(wanted.owner())
        && !BestEffortIo.attempt(() -> view.setOwner(wanted.owner()))) {
      warn.accept(notKept(old, "owner", wanted.owner().getName(), fresh.owner().getName()));
    }
    warnOfHardLinks(old, warn);
  }

  private static String notKept(Path file, String what, String old, String now) {
    return "The %s of %s is now %s, as you may not set it to %s."
        .formatted(what, file.getFileName(), now, old);
  }

  /** Warns if a file that is about to be replaced or moved has other hard links. */
  static void warnOfHardLinks(Path file, Consumer<String> warn) throws IOException {
    if (file.getFileSystem().supportedFileAttributeViews().contains("unix")
        && Files.getAttribute(file, "unix:nlink", LinkOption.NOFOLLOW_LINKS)
            instanceof Integer names
        && names > 1) {
      warn.accept(
          "Saving split a hard link: "
              + file.getFileName()
              + " is now separate from its other "
              + (names == 2 ? "name, which keeps" : "names, which keep")
              + " the old content.");
    }
  }
}

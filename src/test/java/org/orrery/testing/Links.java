package org.orrery.testing;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.condition.OS;

/** Makes symbolic links for tests. */
public final class Links {
  private Links() {}

  /**
   * Skips the test on a Windows that gives this user no links, and under Wine, which only pretends
   * to make them.
   */
  public static Path create(Path link, Path target) throws IOException {
    if (!OS.WINDOWS.isCurrentOs()) {
      return Files.createSymbolicLink(link, target);
    }
    try {
      Files.createSymbolicLink(link, target);
    } catch (FileSystemException refused) {
      Assumptions.abort(refused.getMessage());
    }
    Assumptions.assumeTrue(Files.isSymbolicLink(link), "This system makes no symbolic links");
    return link;
  }
}

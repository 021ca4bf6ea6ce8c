package org.orrery.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/**
 * The log file of unexpected exceptions. When the file exceeds a megabyte, it replaces the old log
 * and a new file is started.
 */
public final class FaultLog {
  private static final long MAX_BYTES = 1L << 20;

  private final Path file;

  public FaultLog(UserFolders folders) {
    file = folders.data().resolve("logs").resolve("orrery.log");
  }

  public Path file() {
    return file;
  }

  /** Formats an exception with the time, system, Java version and thread. */
  public static String describe(Throwable thrown) {
    StringWriter text = new StringWriter();
    text.append(
        Instant.now()
            + ", "
            + System.getProperty("os.name")
            + ", Java "
            + Runtime.version()
            + ", thread "
            + Thread.currentThread().getName()
            + "\n");
    thrown.printStackTrace(new PrintWriter(text, true));
    return text.toString();
  }

  public synchronized void add(String report) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    if (Files.exists(file) && Files.size(file) > MAX_BYTES) {
      Files.move(file, file.resolveSibling("orrery.old.log"), StandardCopyOption.REPLACE_EXISTING);
    }
    Files.write(
        file,
        (report + "\n").getBytes(UTF_8),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }
}

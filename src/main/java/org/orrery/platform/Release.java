package org.orrery.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Orrery's name and version. */
public final class Release {
  private Release() {}

  /** Such as "Orrery 1.2.0". */
  public static String name() {
    try (InputStream in = Release.class.getResourceAsStream("/org/orrery/version.txt")) {
      return "Orrery " + new String(requireNonNull(in).readAllBytes(), UTF_8).strip();
    } catch (IOException broken) {
      throw new UncheckedIOException(broken);
    }
  }
}

package org.orrery.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a folder holds, for telling that nothing in it has changed. */
public final class Snapshot {
  private Snapshot() {}

  /** Every file and folder below it, hidden ones too, each file with its content. */
  public static Map<String, String> of(Path folder) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path each : all.skip(1).toList()) {
        contents.put(
            folder.relativize(each).toString().replace(File.separatorChar, '/'),
            Files.isRegularFile(each) ? Files.readString(each, ISO_8859_1) : "(folder)");
      }
    }
    return contents;
  }
}

package org.orrery.document;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What other programs and systems do to the names of a project's files. */
public final class FileNames {
  /** A hierarchy is known by its content, so a second {@code .xml} does it no harm. */
  private static final Pattern EXTENDED =
      Pattern.compile(
          "(?i)(?:.+\\.(?:entity|schema)|orrery)\\.xml\\.(?:txt|xml)"
              + "|.+\\.(?:(?:newgame|save)\\.xml|ent)\\.txt");

  private FileNames() {}

  /** The path that was meant, where an editor added an extension to a project's file; else null. */
  public static @Nullable Path withoutAddedExtension(Path path) {
    Matcher name = EXTENDED.matcher(String.valueOf(path.getFileName()));
    return name.matches()
        ? path.resolveSibling(name.group().substring(0, name.group().lastIndexOf('.')))
        : null;
  }

  /** A name with each accent joined to its letter. macOS stores them apart. */
  public static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}

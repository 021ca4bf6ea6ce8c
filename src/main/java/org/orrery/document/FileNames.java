package org.orrery.document;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises the changes that other programs and systems make to a project's file names. */
public final class FileNames {
  /**
   * Matches a name with an added extension. Templates and saves are recognised by their content, so
   * a second {@code .xml} does them no harm.
   */
  private static final Pattern EXTENDED =
      Pattern.compile(
          "(?i)(?:.+\\.(?:entity|schema)|orrery)\\.xml\\.(?:txt|xml)"
              + "|.+\\.(?:(?:newgame|save)\\.xml|ent)\\.txt");

  private FileNames() {}

  /**
   * Whether a file is a Lua script. A name that ends in {@code .d.lua} holds only definitions for
   * Lua editors.
   */
  public static boolean isScript(Path path) {
    String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    return name.endsWith(".lua") && !name.endsWith(".d.lua");
  }

  /**
   * The intended path if a text editor added an extension to a project file's name, or else null.
   */
  public static @Nullable Path withoutAddedExtension(Path path) {
    Matcher name = EXTENDED.matcher(String.valueOf(path.getFileName()));
    return name.matches()
        ? path.resolveSibling(name.group().substring(0, name.group().lastIndexOf('.')))
        : null;
  }

  /**
   * Normalises a name to composed Unicode (NFC), because macOS stores accents separately from their
   * letters.
   */
  public static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}

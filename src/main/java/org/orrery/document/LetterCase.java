package org.orrery.document;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How paths are spelled on a disk that ignores letter case, as those of Windows and macOS do. */
public final class LetterCase {
  private LetterCase() {}

  /**
   * Respells each name of a path below a root as its folder lists it. A name that is not there
   * stays.
   */
  public static Path onDisk(Path root, Path path) {
    Path parent = path.getParent();
    if (parent == null || !parent.startsWith(root)) {
      return path;
    }
    List<String> spellings =
        Files.exists(path, LinkOption.NOFOLLOW_LINKS) ? spellingsOf(path) : List.of();
    return onDisk(root, parent)
        .resolve(spellings.size() == 1 ? spellings.get(0) : String.valueOf(path.getFileName()));
  }

  /** Compares two paths letter for letter. On Windows, {@link Path#equals} ignores case. */
  public static boolean spelledAlike(Path one, Path other) {
    return one.toString().equals(other.toString());
  }

  /** Compares two maps of paths letter for letter. */
  public static boolean spelledAlike(Map<Path, Path> one, Map<Path, Path> other) {
    return texts(one).equals(texts(other));
  }

  private static Map<String, String> texts(Map<Path, Path> paths) {
    Map<String, String> texts = new HashMap<>();
    paths.forEach((key, value) -> texts.put(key.toString(), value.toString()));
    return texts;
  }

  /**
   * Whether two absolute paths differ only in letter case, and the disk takes them for the same
   * file or folder.
   */
  public static boolean isRespelling(Path from, Path to) {
    if (spelledAlike(from, to)
        || !from.toString().equalsIgnoreCase(to.toString())
        || !Files.exists(from, LinkOption.NOFOLLOW_LINKS)
        || !Files.exists(to, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    // Files.isSameFile will not do: it is true for links, and some disks give each spelling its own
    // file number.
    for (Path one = from, other = to;
        one != null && other != null && one.getParent() != null && !spelledAlike(one, other);
        one = one.getParent(), other = other.getParent()) {
      if (!spelledAlike(one.getFileName(), other.getFileName()) && spellingsOf(one).size() != 1) {
        return false;
      }
    }
    return true;
  }

  /** Whether a path's last name is in its folder, letter for letter. */
  public static boolean isListed(Path path) {
    return spellingsOf(path).contains(String.valueOf(path.getFileName()));
  }

  /** The names in a path's folder that equal the path's own, apart from letter case. */
  private static List<String> spellingsOf(Path path) {
    String name = String.valueOf(path.getFileName());
    try (Stream<Path> entries = Files.list(requireNonNull(path.getParent()))) {
      return entries
          .map(entry -> String.valueOf(entry.getFileName()))
          .filter(name::equalsIgnoreCase)
          .toList();
    } catch (IOException | UncheckedIOException unlisted) {
      return List.of();
    }
  }
}

package org.orrery.storage;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.orrery.document.LetterCase;

/**
 * Carries out the part of file moves that changes only the letter case of a file's or folder's
 * name, on a disk that ignores case. Both spellings find the file there, so it is renamed at once,
 * and renamed back if its move is undone.
 */
public final class Respellings {
  /** One file or folder, as it was spelled at the last save and as it is wanted. */
  private record Respelling(Path from, Path to) {}

  /** What has been renamed since the last save, by its new path. */
  private final Map<String, Respelling> done = new TreeMap<>();

  /**
   * Makes the disk's spelling follow the moves, and returns the failures.
   *
   * @param moves maps each destination to its original
   */
  List<String> follow(Map<Path, Path> moves) {
    Map<String, Respelling> wanted = new TreeMap<>();
    moves.forEach((to, from) -> addRespellings(from.toAbsolutePath(), to.toAbsolutePath(), wanted));
    List<String> failures = new ArrayList<>();
    // A folder also keeps its new spelling for a file that has moved into it.
    done.values()
        .removeIf(
            each ->
                !wanted.containsKey(each.to().toString())
                    && moves.keySet().stream()
                        .noneMatch(to -> to.toString().startsWith(each.to() + File.separator))
                    && attempt(each.to(), each.from(), failures));
    wanted.forEach(
        (key, each) -> {
          if (LetterCase.isRespelling(each.from(), each.to())
              && attempt(each.from(), each.to(), failures)) {
            done.putIfAbsent(key, each);
          }
        });
    return failures;
  }

  /** Call this after a save, which makes the new spellings final. */
  void keep() {
    done.clear();
  }

  /** Adds each name that differs only in case, for as far as the two paths agree from the top. */
  private static void addRespellings(Path from, Path to, Map<String, Respelling> found) {
    Path old = requireNonNull(from.getRoot());
    Path now = requireNonNull(to.getRoot());
    for (int i = 0; i < Math.min(from.getNameCount(), to.getNameCount()); i++) {
      if (!from.getName(i).toString().equalsIgnoreCase(to.getName(i).toString())) {
        return;
      }
      old = old.resolve(from.getName(i));
      now = now.resolve(to.getName(i));
      if (!LetterCase.spelledAlike(from.getName(i), to.getName(i))) {
        found.put(now.toString(), new Respelling(old, now));
      }
    }
  }

  private static boolean attempt(Path from, Path to, List<String> failures) {
    try {
      if (Files.exists(from, LinkOption.NOFOLLOW_LINKS) && !LetterCase.isListed(to)) {
        rename(from, to);
      }
      return true;
    } catch (IOException fault) {
      failures.add(from + " was not renamed: " + FileFault.cause(fault) + ".");
      return false;
    }
  }

  private static void rename(Path from, Path to) throws IOException {
    RetryingFiles.rename(from, to);
    // Wine, and Linux on a FAT disk, ignore that rename. The name in between is visible, so a crash
    // would not hide the file.
    if (!LetterCase.isListed(to)) {
      Path between = to.resolveSibling(UUID.randomUUID() + "-" + to.getFileName());
      RetryingFiles.rename(from, between);
      RetryingFiles.rename(between, to);
    }
  }

  /** Gives a file the spelling of another path to it, and returns the failures. */
  public static List<String> respell(Path from, Path to) {
    return new Respellings().follow(Map.of(to, from));
  }
}

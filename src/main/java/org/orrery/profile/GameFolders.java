package org.orrery.profile;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises the folder of a game or mod that has no settings. */
public final class GameFolders {
  private GameFolders() {}

  /** The game whose {@code detect} patterns match one of some paths, or null. */
  public static @Nullable GameSupport gameOf(Collection<String> paths) {
    for (GameSupport game : paths.isEmpty() ? List.<GameSupport>of() : GameSupport.all()) {
      if (paths.stream().anyMatch(patternsOf(game)::matches)) {
        return game;
      }
    }
    return null;
  }

  /** The nearest folder above a file from which the file's path shows a known game, or null. */
  public static @Nullable Path around(Path file) {
    List<Glob> patterns = GameSupport.all().stream().map(GameFolders::patternsOf).toList();
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
      if (patterns.stream().anyMatch(glob -> glob.matches(path))) {
        return folder;
      }
      if (Files.exists(folder.resolve(".git"))) {
        break;
      }
    }
    return null;
  }

  /**
   * Reads the attribute directly, because binding every profile would slow the opening of any
   * project.
   */
  private static Glob patternsOf(GameSupport game) {
    return new Glob(requireNonNull(game.profileXml().firstElement()).strippedAttribute("detect"));
  }
}

package org.orrery.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Creates folders and remembers which were new, so that a failed operation can remove them again.
 */
public final class NewFolders {
  private final NavigableSet<Path> created = new TreeSet<>();

  /** Creates a folder and its missing parents. */
  public Path create(Path folder) throws IOException {
    for (Path each = folder.toAbsolutePath();
        each != null && Files.notExists(each, LinkOption.NOFOLLOW_LINKS);
        each = each.getParent()) {
      created.add(each);
    }
    return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
  }

  public void createAbove(Path file) throws IOException {
    create(requireNonNull(file.getParent()));
  }

  boolean contains(Path folder) {
    return created.contains(folder);
  }

  /** Deletes the new folders that hold no file. */
  public void deleteEmpty() {
    created.descendingSet().removeIf(each -> !Files.isDirectory(each) || each.toFile().delete());
  }
}

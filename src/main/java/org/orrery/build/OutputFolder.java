package org.orrery.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.format.ProjectFolder;
import org.orrery.storage.AtomicFile;
import org.orrery.storage.RetryingFiles;

/**
 * A build's output folder. Its marker file lists what the last build wrote, and no other file there
 * is ever replaced or removed. Only the check in {@link #at} is quick enough for the window's
 * thread.
 */
public final class OutputFolder {

  private static final String HEADING =
      "# Orrery wrote these files, and the next build replaces them.";

  /** Writes one file. */
  interface Source {
    void writeTo(Path target) throws IOException;
  }

  private record Move(Path from, Path to) {}

  private final Path folder;
  private final Path marker;

  private OutputFolder(Path folder) {
    this.folder = folder;
    marker = folder.resolve(ProjectFolder.BUILD_MARK);
  }

  /** Fails unless the folder is new, empty or an earlier build, and does not hold the project. */
  public static OutputFolder at(Path path, Path project) throws IOException {
    OutputFolder output = new OutputFolder(ProjectFolder.canonical(path));
    if (project.startsWith(output.folder)) {
      throw output.refusal(
          project.equals(output.folder)
              ? "it is the project's own folder"
              : "it holds the project");
    }
    if (Files.exists(output.folder, LinkOption.NOFOLLOW_LINKS) && !output.isMarked()) {
      if (!Files.isDirectory(output.folder)) {
        throw output.refusal("it is not a folder");
      }
      if (!isEmpty(output.folder)) {
        throw output.refusal("it is not empty, and no build made it");
      }
    }
    return output;
  }

  public Path path() {
    return folder;
  }

  FileSystemException refusal(String clause) {
    return new FileSystemException(folder.toString(), null, clause);
  }

  private boolean isMarked() {
    return Files.isRegularFile(marker, LinkOption.NOFOLLOW_LINKS);
  }

  /**
   * Replaces the last build's files with these, which are keyed by relative path. On failure the
   * old files remain.
   */
  void replaceWith(Map<String, Source> files) throws IOException {
    for (String place : files.keySet()) {
      if (!isInside(place)) {
        throw refusal("the path " + place + " does not name a file inside it");
      }
    }
    byte[] oldMarker = isMarked() ? Files.readAllBytes(marker) : null;
    List<String> old = oldMarker == null ? List.of() : listed(oldMarker);
    List<Path> made =
        Stream.iterate(folder, each -> each != null && Files.notExists(each), Path::getParent)
            .toList();
    Files.createDirectories(folder);
    Path staging = Files.createTempDirectory(folder, ".orrery-stage-");
    boolean done = false;
    try {
      writeMarker(old);
      int number = 0;
      for (Source source : files.values()) {
        source.writeTo(staging.resolve("new-" + number++));
      }
      swap(old, files.keySet(), staging);
      done = true;
    } finally {
      clear(staging, done ? "" : "new-");
      if (!done && oldMarker != null) {
        AtomicFile.write(marker, oldMarker);
      } else if (!done) {
        Files.deleteIfExists(marker);
        made.forEach(each -> each.toFile().delete());
      }
    }
  }

  /**
   * Deletes the staged files that have a prefix. An old file that could not be restored stays in
   * the staging folder, so that it is not lost.
   */
  private static void clear(Path staging, String prefix) throws IOException {
    try (Stream<Path> left = Files.list(staging)) {
      left.map(Path::toFile)
          .filter(file -> file.getName().startsWith(prefix))
          .forEach(File::delete);
    }
    staging.toFile().delete();
  }

  private void swap(List<String> old, Set<String> places, Path staging) throws IOException {
    Deque<Move> moves = new ArrayDeque<>();
    try {
      for (String place : old) {
        move(folder.resolve(place), staging.resolve("old-" + moves.size()), moves);
      }
      requireFree(places);
      // List the files before moving them in, so that the next build can replace them if this
      // one is killed now.
      writeMarker(places);
      int number = 0;
      for (String place : places) {
        Path staged = staging.resolve("new-" + number++);
        // On a case-insensitive file system, two spellings of one texture are the same file.
        if (Files.notExists(folder.resolve(place))) {
          move(staged, folder.resolve(place), moves);
        }
      }
    } catch (IOException | InvalidPathException failure) {
      for (Move move : moves) {
        move(move.to(), move.from(), new ArrayDeque<>());
      }
      throw failure instanceof IOException known
          ? known
          : refusal(String.valueOf(failure.getMessage()));
    }
  }

  private void requireFree(Set<String> places) throws IOException {
    for (String place : places) {
      Path target = folder.resolve(place);
      Path blocker =
          Files.exists(target, LinkOption.NOFOLLOW_LINKS) ? target : blockerAbove(target);
      if (blocker != null) {
        throw refusal(
            "its " + folder.relativize(blocker) + " is in the way, and no build wrote that");
      }
    }
  }

  /** Returns the file or link that is in the place of one of a file's parent folders, or null. */
  private @Nullable Path blockerAbove(Path file) {
    for (Path above = file.getParent();
        above != null && !above.equals(folder);
        above = above.getParent()) {
      if (Files.exists(above, LinkOption.NOFOLLOW_LINKS)
          && !Files.isDirectory(above, LinkOption.NOFOLLOW_LINKS)) {
        return above;
      }
    }
    return null;
  }

  /** Moves a file, and removes the folders that it leaves empty. */
  private void move(Path from, Path to, Deque<Move> moves) throws IOException {
    Files.createDirectories(requireNonNull(to.getParent()));
    RetryingFiles.move(from, to);
    moves.push(new Move(from, to));
    Path above = from.getParent();
    while (above != null && !above.equals(folder) && !isStagingFolder(above) && isEmpty(above)) {
      Files.delete(above);
      above = above.getParent();
    }
  }

  private static boolean isStagingFolder(Path each) {
    return String.valueOf(each.getFileName()).startsWith(".orrery-stage-");
  }

  private static boolean isEmpty(Path each) throws IOException {
    try (Stream<Path> entries = Files.list(each)) {
      return entries.findAny().isEmpty();
    }
  }

  private void writeMarker(Collection<String> places) throws IOException {
    String text =
        places.stream()
            .map(place -> place + "\n")
            .collect(Collectors.joining("", HEADING + "\n", ""));
    AtomicFile.write(marker, text.getBytes(UTF_8));
  }

  /** The lines of a marker that name plain files inside this folder. */
  private List<String> listed(byte[] bytes) {
    return new String(bytes, UTF_8).lines().filter(this::isOwnFile).distinct().toList();
  }

  private boolean isOwnFile(String place) {
    return isInside(place)
        && Files.isRegularFile(folder.resolve(place), LinkOption.NOFOLLOW_LINKS)
        && blockerAbove(folder.resolve(place)) == null;
  }

  /**
   * Whether a relative path names a file inside the folder. A line break is not allowed, because
   * the marker would read it as two paths.
   */
  private boolean isInside(String place) {
    try {
      Path file = folder.resolve(place);
      return file.equals(file.normalize())
          && file.startsWith(folder)
          && !file.equals(folder)
          && !file.equals(marker)
          && place.lines().toList().equals(List.of(place));
    } catch (InvalidPathException invalid) {
      return false;
    }
  }
}

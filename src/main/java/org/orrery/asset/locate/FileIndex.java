package org.orrery.asset.locate;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.asset.AssetKind;

/**
 * An immutable snapshot of the files under some folders, without hidden files and build folders.
 */
public final class FileIndex {
  /** Keeps a project that is really a home folder or a whole disk from being walked for minutes. */
  private static final int MAX_VISITS = 500_000;

  private final Set<Path> files = new TreeSet<>();
  private final Map<String, List<Path>> byName = new HashMap<>();

  public FileIndex(List<Path> roots) {
    this(roots, folder -> {});
  }

  /**
   * Passes each folder to {@code entering} before listing that folder. A root may be an archive.
   */
  public FileIndex(List<Path> roots, Consumer<Path> entering) {
    this(roots, entering, MAX_VISITS);
  }

  /** Walks breadth first, and enters no further folder after the given number of entries. */
  public FileIndex(List<Path> roots, Consumer<Path> entering, int maxVisits) {
    Deque<Path> folders = new ArrayDeque<>(roots);
    Set<Path> walked = new HashSet<>();
    int visits = 0;
    while (!folders.isEmpty() && visits < maxVisits) {
      Path folder = folders.remove();
      if (!walked.add(real(folder))) {
        continue;
      }
      entering.accept(folder);
      for (Path entry : list(folder)) {
        visits++;
        String name = name(entry);
        if (name.startsWith(".")) {
          continue;
        }
        if (!AssetFiles.isFolder(entry)) {
          files.add(entry);
          byName.computeIfAbsent(name, key -> new ArrayList<>(1)).add(entry);
        } else if (!Files.exists(entry.resolve(".orrery-build"))) {
          folders.add(entry);
        }
      }
    }
  }

  public List<Path> files() {
    return List.copyOf(files);
  }

  public List<Path> files(AssetKind kind) {
    return files.stream().filter(kind::matches).toList();
  }

  public List<Path> named(String name) {
    return byName.getOrDefault(foldCase(name), List.of());
  }

  /** The sorted entries of a folder or an archive, or an empty list if it cannot be read. */
  public static List<Path> list(Path folder) {
    Archive archive = Archive.at(folder);
    if (archive != null) {
      return archive.list(folder);
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  /** The path's file name, in composed Unicode and lower case. */
  public static String name(Path path) {
    return foldCase(String.valueOf(path.getFileName()));
  }

  /** Converts a name to composed Unicode and lower case. */
  static String foldCase(String name) {
    return composed(name).toLowerCase(Locale.ROOT);
  }

  /**
   * Normalises a name to composed Unicode (NFC), because macOS stores accents separately from their
   * letters.
   */
  static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      return folder;
    }
  }
}

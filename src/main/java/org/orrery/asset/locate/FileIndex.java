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

/** The files under some folders at one moment, hidden and built ones aside. Immutable. */
public final class FileIndex {
  /** Keeps a project that is really a home folder or a whole disk from being walked for minutes. */
  private static final int MAX_VISITS = 500_000;

  private final Set<Path> files = new TreeSet<>();
  private final Map<String, List<Path>> byName = new HashMap<>();

  public FileIndex(List<Path> roots) {
    this(roots, folder -> {});
  }

  /** Tells {@code entering} of each folder before it is listed. A root may be an archive. */
  public FileIndex(List<Path> roots, Consumer<Path> entering) {
    this(roots, entering, MAX_VISITS);
  }

  /** Enters no further folder once it has seen so many entries. The nearest come first. */
  public FileIndex(List<Path> roots, Consumer<Path> entering, int mostVisits) {
    Deque<Path> folders = new ArrayDeque<>(roots);
    Set<Path> walked = new HashSet<>();
    int visits = 0;
    while (!folders.isEmpty() && visits < mostVisits) {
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
    return byName.getOrDefault(folded(name), List.of());
  }

  /** The entries of a folder or an archive, in order; none if it cannot be read. */
  static List<Path> list(Path folder) {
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

  /** The last part of a path, {@link #folded}. */
  public static String name(Path path) {
    return folded(String.valueOf(path.getFileName()));
  }

  /** A name {@link #composed} and in lower case. */
  static String folded(String name) {
    return composed(name).toLowerCase(Locale.ROOT);
  }

  /** A name with each accent joined to its letter. macOS stores them apart. */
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

package org.orrery.asset.locate;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves asset paths for one state of the disk, and caches the results. Thread-safe. */
public final class AssetSearch {
  /** Longer than any file system allows. */
  private static final int MAX_LENGTH = 4096;

  private static final Pattern REMOTE = Pattern.compile("//|[A-Za-z][A-Za-z0-9+.-]+://");

  private record Query(Path folder, String written) {}

  private final List<Path> roots;
  private final Map<Query, Optional<AssetLocation>> results = new ConcurrentHashMap<>();
  private final Map<Path, List<Path>> bases = new ConcurrentHashMap<>();
  private final Map<Path, Map<String, List<Path>>> listings = new ConcurrentHashMap<>();
  private @Nullable FileIndex index;
  private @Nullable FallbackAssetSearch fallback;

  /** Takes the project folder followed by the asset folders. */
  AssetSearch(List<Path> roots) {
    this.roots = roots;
  }

  List<Path> roots() {
    return roots;
  }

  synchronized FileIndex index() {
    if (index == null) {
      index = new FileIndex(roots);
    }
    return index;
  }

  private synchronized FallbackAssetSearch fallback() {
    if (fallback == null) {
      fallback = new FallbackAssetSearch(roots, index());
    }
    return fallback;
  }

  @Nullable AssetLocation locate(Path folder, String written) {
    Query query = new Query(folder, written);
    Optional<AssetLocation> result = results.get(query);
    if (result == null) {
      result = Optional.ofNullable(search(bases(folder), written.strip().replace('\\', '/')));
      results.put(query, result);
    }
    return result.orElse(null);
  }

  /** The base folders against which a path written in {@code folder} is resolved, in order. */
  List<Path> bases(Path folder) {
    return bases.computeIfAbsent(
        folder,
        key -> {
          Path above = key.toAbsolutePath().normalize();
          Set<Path> found = new LinkedHashSet<>(List.of(above));
          found.addAll(roots);
          for (; above != null; above = above.getParent()) {
            found.add(above);
            if (Files.exists(above.resolve(".git"))) {
              break;
            }
          }
          return List.copyOf(found);
        });
  }

  /** The first file that the text names exactly, including letter case, or null. */
  @Nullable Path resolveExactly(List<Path> bases, String text) {
    for (Path base : bases) {
      try {
        Path file = base.resolve(text).normalize();
        if (AssetFiles.isFile(file) && isSpelledAsOnDisk(base, file)) {
          return file;
        }
      } catch (InvalidPathException e) {
        return null;
      }
    }
    return null;
  }

  private @Nullable AssetLocation search(List<Path> from, String text) {
    if (text.isEmpty() || text.length() > MAX_LENGTH || text.endsWith("/")) {
      return null;
    }
    List<String> names =
        Stream.of(FileIndex.foldCase(text).split("/", -1))
            .filter(name -> !name.isEmpty() && !name.equals("."))
            .toList();
    if (names.isEmpty()) {
      return null;
    }
    if (!isRemote(text)) {
      Path exact = resolveExactly(from, text);
      if (exact != null) {
        return new AssetLocation(exact, PathMatch.EXACT);
      }
      for (Path base : from) {
        Path start = text.startsWith("/") ? Objects.requireNonNull(base.getRoot()) : base;
        Path file = resolveIgnoringCase(start, names);
        if (file != null) {
          return new AssetLocation(
              file, differsInAccentsOnly(base, text, file) ? PathMatch.EXACT : PathMatch.CASE);
        }
      }
    }
    Path moved = findBySuffix(from, names);
    if (moved != null) {
      return new AssetLocation(moved, PathMatch.MOVED);
    }
    return index().named(names.get(names.size() - 1)).isEmpty() ? fallback().locate(names) : null;
  }

  /**
   * Whether the text is a URL or network path. Windows would contact its host merely to check
   * whether the file exists.
   */
  static boolean isRemote(String text) {
    return REMOTE.matcher(text).lookingAt() || text.startsWith("/??/");
  }

  /** Whether the text names the file exactly, apart from composed or decomposed accents. */
  private static boolean differsInAccentsOnly(Path base, String text, Path file) {
    try {
      return FileIndex.composed(base.resolve(text).normalize().toString())
          .equals(FileIndex.composed(file.toString()));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  private @Nullable Path resolveIgnoringCase(Path at, List<String> names) {
    if (names.isEmpty()) {
      return AssetFiles.isFile(at) ? at : null;
    }
    List<String> rest = names.subList(1, names.size());
    if (names.get(0).equals("..")) {
      Path parent = at.getParent();
      return parent == null ? null : resolveIgnoringCase(parent, rest);
    }
    for (Path entry : entriesNamed(at, names.get(0))) {
      // On Windows the listing may have been made through another spelling of the folder.
      Path file = resolveIgnoringCase(at.resolve(entry.getFileName()), rest);
      if (file != null) {
        return file;
      }
    }
    return null;
  }

  /**
   * The only file that shares the longest suffix with the path, or null. A tie goes to a file found
   * from the first base folder.
   */
  private @Nullable Path findBySuffix(List<Path> from, List<String> names) {
    Set<Path> candidates = new HashSet<>(index().named(names.get(names.size() - 1)));
    Set<Path> inFirstBase = new HashSet<>();
    for (int start = names.lastIndexOf("..") + 1; start < names.size(); start++) {
      for (Path base : from) {
        Path file = resolveIgnoringCase(base, names.subList(start, names.size()));
        if (file != null) {
          candidates.add(file);
          if (base.equals(from.get(0))) {
            inFirstBase.add(file);
          }
        }
      }
    }
    int longest =
        candidates.stream().mapToInt(file -> commonSuffixLength(file, names)).max().orElse(0);
    candidates.removeIf(file -> commonSuffixLength(file, names) < longest);
    if (candidates.size() > 1) {
      candidates.retainAll(inFirstBase);
    }
    return candidates.size() == 1 ? candidates.iterator().next() : null;
  }

  /** Counts how many trailing elements of the file's path equal the trailing lower-case names. */
  public static int commonSuffixLength(Path file, List<String> names) {
    int count = 0;
    while (count < Math.min(names.size(), file.getNameCount())
        && FileIndex.name(file.getName(file.getNameCount() - 1 - count))
            .equals(names.get(names.size() - 1 - count))) {
      count++;
    }
    return count;
  }

  /**
   * The entries of a folder or an archive that have a name, ignoring case. The name is given in
   * lower case.
   */
  private List<Path> entriesNamed(Path folder, String name) {
    return listings
        .computeIfAbsent(
            folder,
            key -> FileIndex.list(key).stream().collect(Collectors.groupingBy(FileIndex::name)))
        .getOrDefault(name, List.of());
  }

  /**
   * Checks letter case. Windows and macOS ignore case, but the game may ship on a system that does
   * not. It goes by the folders' listings, because on macOS Java 17 gives a real path in the case
   * that it was asked in.
   */
  private boolean isSpelledAsOnDisk(Path base, Path file) {
    for (Path part = file;
        part.getParent() != null && !base.startsWith(part);
        part = part.getParent()) {
      String written = FileIndex.composed(String.valueOf(part.getFileName()));
      List<Path> entries = entriesNamed(part.getParent(), FileIndex.name(part));
      if (!entries.isEmpty()
          && entries.stream()
              .noneMatch(
                  entry ->
                      FileIndex.composed(String.valueOf(entry.getFileName())).equals(written))) {
        return false;
      }
    }
    return true;
  }
}

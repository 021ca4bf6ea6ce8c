package org.orrery.asset.transfer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.SourceStamps;

/** Files that are copied together, each to its own relative path under one folder. */
final class ArtBundle {
  private final Map<Path, Path> sourceByDestination = new LinkedHashMap<>();

  /** Adds a file at a relative path. Returns false if a different file already has that path. */
  boolean put(Path destination, Path source) {
    Path holder = sourceByDestination.putIfAbsent(destination.normalize(), source);
    return holder == null || holder.equals(source);
  }

  /**
   * Copies the files into the first of {@code parent/name}, {@code parent/name-2} and so on in
   * which no different file would be replaced. Returns that folder.
   */
  Path copyUnder(Path parent, String name) throws AssetException {
    String visible = name.replaceAll("^[.\\s]+|[.\\s]+$", "");
    String base = visible.isEmpty() ? "art" : visible;
    for (Path above = parent; above != null; above = above.getParent()) {
      if (isInTheWay(above)) {
        throw new AssetException(FailureKind.UNREADABLE, above + " is not a folder");
      }
    }
    Path folder = parent.resolve(base);
    for (int number = 2; !fits(folder); number++) {
      folder = parent.resolve(base + "-" + number);
    }
    copyInto(folder);
    return folder;
  }

  /** The relative paths to which some of the files are copied. */
  List<Path> placesOf(Collection<Path> sources) {
    return sourceByDestination.keySet().stream()
        .filter(place -> sources.contains(sourceByDestination.get(place)))
        .toList();
  }

  /**
   * A folder within a parent that the files fit in, and that already has the file for one of some
   * places. Returns null if there is none.
   *
   * @param existing gives the files on disk that may be the one for a place
   */
  @Nullable Path folderSharing(
      Path parent, List<Path> places, Function<Path, Stream<Path>> existing) throws AssetException {
    for (Path place : places) {
      for (Path file : existing.apply(place).filter(each -> each.endsWith(place)).toList()) {
        Path folder = file;
        for (int i = 0; folder != null && i < place.getNameCount(); i++) {
          folder = folder.getParent();
        }
        if (folder != null
            && folder.startsWith(parent)
            && Files.isRegularFile(file)
            && fits(folder)) {
          return folder;
        }
      }
    }
    return null;
  }

  boolean fits(Path folder) throws AssetException {
    for (Map.Entry<Path, Path> file : sourceByDestination.entrySet()) {
      Path target = folder.resolve(file.getKey());
      if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !isSame(file.getValue(), target)) {
        return false;
      }
      for (Path above = target.getParent(); above != null; above = above.getParent()) {
        if (isInTheWay(above)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Writes all of the files that do not exist yet or, on a failure, none of them. */
  void copyInto(Path folder) throws AssetException {
    List<Path> written = new ArrayList<>();
    try {
      for (Map.Entry<Path, Path> file : sourceByDestination.entrySet()) {
        Path target = folder.resolve(file.getKey());
        if (!Files.exists(target)) {
          byte[] content = AssetFiles.read(file.getValue());
          Files.createDirectories(target.getParent());
          written.add(Files.createFile(target));
          Files.write(target, content);
        }
      }
      written.clear();
    } catch (IOException e) {
      throw new AssetException(FailureKind.UNREADABLE, "it cannot be written to " + folder);
    } finally {
      written.forEach(file -> file.toFile().delete());
    }
  }

  private static boolean isInTheWay(Path folder) {
    return Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(folder);
  }

  private static boolean isSame(Path source, Path target) throws AssetException {
    return Files.isRegularFile(target)
        && SourceStamps.Stamp.of(source).size() == SourceStamps.Stamp.of(target).size()
        && Arrays.equals(AssetFiles.read(source), AssetFiles.read(target));
  }
}

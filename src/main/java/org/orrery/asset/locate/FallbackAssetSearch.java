package org.orrery.asset.locate;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The last places that are searched for an asset: the git repository around a project without
 * settings, and archives that are not asset folders. Scanning both is capped, because the user did
 * not configure them as asset folders. Immutable.
 */
final class FallbackAssetSearch {
  private static final int MAX_VISITS = 20_000;
  private static final int MAX_ARCHIVES = 64;

  /** Enough for the tables of contents of about 50,000 files. */
  private static final long MAX_TABLE_BYTES = 4 << 20;

  private final FileIndex repository;
  private final Map<String, List<Path>> packed = new HashMap<>();

  /** Takes the project folder followed by the asset folders, and their files. */
  FallbackAssetSearch(List<Path> roots, FileIndex own) {
    repository = new FileIndex(repositoryAround(roots.get(0)), folder -> {}, MAX_VISITS);
    long left = MAX_TABLE_BYTES;
    for (Path file :
        Stream.concat(own.files().stream(), repository.files().stream())
            .filter(each -> Archive.hasArchiveExtension(each) && !roots.contains(each))
            .distinct()
            .limit(MAX_ARCHIVES)
            .toList()) {
      long size = Archive.tableSize(file);
      Archive archive = size >= 0 && size <= left ? Archive.at(file) : null;
      if (archive != null) {
        left -= size;
        archive
            .files()
            .forEach(
                member ->
                    packed
                        .computeIfAbsent(FileIndex.name(member), name -> new ArrayList<>(1))
                        .add(member));
      }
    }
  }

  /**
   * The enclosing repository, but only for a project without settings. Settings would say where the
   * assets are; without them the project folder may be just one scene's folder.
   */
  private static List<Path> repositoryAround(Path project) {
    if (!Files.exists(project.resolve("orrery.xml"))) {
      for (Path folder = project; folder != null; folder = folder.getParent()) {
        if (Files.exists(folder.resolve(".git"))) {
          return folder.equals(project) ? List.of() : List.of(folder);
        }
      }
    }
    return List.of();
  }

  /**
   * Finds the only file that shares the longest suffix with a path, which is given as lower-case
   * names. An ordinary file wins over a file in an archive.
   */
  @Nullable AssetLocation locate(List<String> names) {
    String last = names.get(names.size() - 1);
    List<Path> loose = closest(repository.named(last), names);
    if (loose.size() == 1) {
      return new AssetLocation(loose.get(0), PathMatch.MOVED);
    }
    List<Path> inside = closest(packed.getOrDefault(last, List.of()), names);
    // Games ship patches as further archives with the same paths, so the last archive wins.
    boolean samePathInEach =
        inside.stream()
                .map(file -> requireNonNullElse(AssetFiles.archiveOf(file), file).relativize(file))
                .distinct()
                .count()
            == 1;
    return samePathInEach
        ? new AssetLocation(inside.get(inside.size() - 1), PathMatch.PACKED)
        : null;
  }

  private static List<Path> closest(List<Path> files, List<String> names) {
    int longest =
        files.stream()
            .mapToInt(file -> AssetSearch.commonSuffixLength(file, names))
            .max()
            .orElse(0);
    return files.stream()
        .filter(file -> AssetSearch.commonSuffixLength(file, names) == longest)
        .toList();
  }
}

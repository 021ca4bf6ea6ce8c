package org.orrery.decode.helper;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.asset.AssetException;
import org.orrery.asset.locate.AssetFiles;

/**
 * Temporary copies of a mesh and its side files, for when Assimp cannot open them where they are.
 */
public final class StagedFiles implements AutoCloseable {
  private final int sharedFolders;
  private final Path folder;

  /**
   * Takes every path that will have a copy. The copies keep the same relative layout as these
   * paths.
   */
  public StagedFiles(Set<Path> paths) throws IOException {
    Path shared = absolute(paths.iterator().next());
    for (Path path : paths) {
      while (shared != null && !requireNonNull(absolute(path).getParent()).startsWith(shared)) {
        shared = shared.getParent();
      }
    }
    this.sharedFolders = shared == null ? 0 : shared.getNameCount();
    this.folder = Files.createTempDirectory("orrery-mesh");
  }

  /** Copies a file, if it exists, to the temporary location for {@code path}. */
  public void copy(Path file, Path path) throws IOException, AssetException {
    if (AssetFiles.isFile(file)) {
      Files.createDirectories(place(path).getParent());
      Files.write(place(path), AssetFiles.read(file));
    }
  }

  public Path place(Path path) {
    return folder.resolve(absolute(path).subpath(sharedFolders, absolute(path).getNameCount()));
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}

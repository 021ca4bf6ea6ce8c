package org.orrery.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.platform.FileWatcher;

/** Watches a project's documents, and reports the list of them after each change. */
record DocumentScope(Path folder, Supplier<String> markerSuffix, Consumer<List<Path>> listener)
    implements FileWatcher.Scope {

  @Override
  public List<Path> roots() {
    return List.of(folder);
  }

  /** Anything that is created or deleted may be a folder of documents. */
  @Override
  public boolean isRelevant(Path path, boolean contentOnly) {
    return !contentOnly || Formats.named(path) != null;
  }

  @Override
  public Map<Path, Long> scan(Consumer<Path> folders) throws IOException {
    Map<Path, Long> versions = new LinkedHashMap<>();
    for (Path file : ProjectFolder.filesToCheck(folder, markerSuffix.get(), folders)) {
      versions.put(file, AssetFiles.version(file));
    }
    return versions;
  }

  /** Git holds this lock while it rewrites the working tree. */
  @Override
  public boolean isLocked() {
    return Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .anyMatch(above -> Files.exists(above.resolve(".git").resolve("index.lock")));
  }

  @Override
  public void scanned(Map<Path, Long> versions) {
    listener.accept(List.copyOf(versions.keySet()));
  }
}

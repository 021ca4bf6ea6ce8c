package org.orrery.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.Archive;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.CompanionFiles;
import org.orrery.asset.locate.FileIndex;
import org.orrery.asset.locate.SourceStamps;
import org.orrery.asset.store.AssetStore;
import org.orrery.platform.FileWatcher;

/** Watches the asset folders and archives, and keeps a locator and a store up to date with them. */
public final class AssetScope implements FileWatcher.Scope {

  /** The extensions of documents, which are watched separately, and of temporary files. */
  private static final Set<String> IGNORED_EXTENSIONS = Set.of("xml", "irr", "tmp");

  private final AssetLocator locator;
  private final AssetStore store;
  private final Runnable listener;

  /** Slightly early, because the clock that stamps files lags the system clock by a tick. */
  private final FileTime start = FileTime.from(Instant.now().minusMillis(20));

  private final Set<Path> scannedFolders = new HashSet<>();
  private final List<Path> firstRoots;
  private @Nullable Map<Path, Long> previous;

  /** The listener runs on the watcher's thread, after the store has dropped its stale assets. */
  public AssetScope(AssetLocator locator, AssetStore store, Runnable listener) {
    this.locator = locator;
    this.store = store;
    this.listener = listener;
    firstRoots = locator.roots();
  }

  @Override
  public List<Path> roots() {
    return locator.roots();
  }

  @Override
  public boolean isRelevant(Path path, boolean contentOnly) {
    return !isIgnored(path) && (!contentOnly || isDecoded(path));
  }

  @Override
  public Map<Path, Long> scan(Consumer<Path> folders) {
    Map<Path, Long> versions = new HashMap<>();
    List<Path> rootFolders = new ArrayList<>();
    for (Path root : roots()) {
      Archive archive = Archive.at(root);
      if (archive != null) {
        versions.put(archive.file(), AssetFiles.version(archive.file()));
      } else if (Files.isDirectory(root)) {
        rootFolders.add(root);
      }
    }
    scannedFolders.clear();
    for (Path file : new FileIndex(rootFolders, folders.andThen(scannedFolders::add)).files()) {
      if (!isIgnored(file)) {
        // The name counts too, because on Windows a path in another letter case is the same key.
        versions.put(
            file, (isDecoded(file) ? AssetFiles.version(file) : 0) + file.toString().hashCode());
      }
    }
    return versions;
  }

  @Override
  public void scanned(Map<Path, Long> versions) {
    boolean changed =
        previous == null
            ? !firstRoots.equals(roots()) || writtenSinceStart(versions.keySet())
            : !versions.equals(previous);
    previous = versions;
    if (changed) {
      locator.rescan();
      locator.index();
      store.refresh();
      listener.run();
    }
  }

  /** The first scan has no earlier scan to be compared with, so it goes by modification times. */
  private boolean writtenSinceStart(Set<Path> files) {
    return Stream.concat(scannedFolders.stream(), files.stream())
        .map(path -> SourceStamps.Stamp.onDisk(path).modified())
        .anyMatch(time -> time != null && time.compareTo(start) > 0);
  }

  private static boolean isIgnored(Path file) {
    return FileIndex.name(file).endsWith("~")
        || IGNORED_EXTENSIONS.contains(AssetKind.extension(file));
  }

  /** For any other file, such as a sound or the game's log, only its existence matters. */
  private static boolean isDecoded(Path file) {
    return AssetKind.MESH.matches(file)
        || AssetKind.IMAGE.matches(file)
        || Archive.hasArchiveExtension(file)
        || CompanionFiles.isSideFile(file);
  }
}

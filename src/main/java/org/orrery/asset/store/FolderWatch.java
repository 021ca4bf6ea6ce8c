package org.orrery.asset.store;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.Archive;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.CompanionFiles;
import org.orrery.asset.locate.FileIndex;
import org.orrery.asset.locate.SourceStamps;

/** The system's notices of change under some folders, and the state of their files. One thread. */
final class FolderWatch implements AutoCloseable {
  /** Documents, which have their own watcher, and the leavings of other programs. */
  private static final Set<String> IGNORED = Set.of("xml", "irr", "tmp");

  private final @Nullable WatchService service = openService();
  private Map<WatchKey, Path> folders = new HashMap<>();
  private List<Path> roots = List.of();
  private boolean deaf;

  /** Whether notices may be missed or late, so that only a survey tells of a change. */
  boolean isDeaf() {
    return deaf;
  }

  List<Path> roots() {
    return roots;
  }

  /** Watches these folders and archives from now on, and returns the version of each file. */
  Map<Path, Long> survey(List<Path> newRoots) {
    roots = newRoots;
    deaf = false;
    Map<WatchKey, Path> before = folders;
    folders = new HashMap<>();
    Map<Path, Long> versions = new HashMap<>();
    List<Path> loose = new ArrayList<>();
    for (Path root : roots) {
      Path above = root.getParent();
      while (above != null && !Files.isDirectory(above)) {
        above = above.getParent();
      }
      if (above != null && Files.isReadable(above)) {
        register(above);
      }
      Archive archive = Archive.at(root);
      if (archive != null) {
        versions.put(archive.file(), AssetFiles.version(archive.file()));
      } else if (Files.isDirectory(root)) {
        loose.add(root);
      }
    }
    for (Path file : new FileIndex(loose, this::register).files()) {
      if (!isIgnored(file)) {
        versions.put(file, isDecoded(file) ? AssetFiles.version(file) : 0);
      }
    }
    before.keySet().stream().filter(key -> !folders.containsKey(key)).forEach(WatchKey::cancel);
    return versions;
  }

  /** Whether any watched folder, or any of these files, was written after a moment. */
  boolean writtenSince(FileTime moment, Set<Path> files) {
    return Stream.concat(folders.values().stream().filter(this::isInside), files.stream())
        .map(path -> SourceStamps.Stamp.onDisk(path).modified())
        .anyMatch(time -> time != null && time.compareTo(moment) > 0);
  }

  /** Waits for a notice that matters, and says whether one came in time. */
  boolean hears(Duration patience) throws InterruptedException {
    if (service == null) {
      Thread.sleep(patience.toMillis());
      return false;
    }
    long end = System.nanoTime() + patience.toNanos();
    for (long left = patience.toNanos(); left > 0; left = end - System.nanoTime()) {
      WatchKey key = service.poll(left, TimeUnit.NANOSECONDS);
      if (key != null) {
        Path folder = folders.get(key);
        List<WatchEvent<?>> events = key.pollEvents();
        boolean gone = !key.reset();
        if (folder != null && (gone || events.stream().anyMatch(event -> matters(folder, event)))) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public void close() throws IOException {
    if (service != null) {
      service.close();
    }
  }

  private boolean matters(Path folder, WatchEvent<?> event) {
    if (!(event.context() instanceof Path name)) {
      return true;
    }
    Path path = folder.resolve(name);
    boolean modified = event.kind().equals(StandardWatchEventKinds.ENTRY_MODIFY);
    if (roots.stream().anyMatch(root -> root.startsWith(path))) {
      return !modified || Archive.isNamedAsOne(path);
    }
    return isInside(path) && !isIgnored(path) && (!modified || isDecoded(path));
  }

  private boolean isInside(Path path) {
    return roots.stream().anyMatch(path::startsWith);
  }

  private void register(Path folder) {
    if (service == null) {
      deaf = true;
      return;
    }
    try {
      WatchKey key =
          folder.register(
              service,
              StandardWatchEventKinds.ENTRY_CREATE,
              StandardWatchEventKinds.ENTRY_DELETE,
              StandardWatchEventKinds.ENTRY_MODIFY);
      folders.put(key, folder);
    } catch (IOException e) {
      // A folder that is there and readable fails only when the system has no watches left.
      deaf |= Files.isReadable(folder);
    }
  }

  private static boolean isIgnored(Path file) {
    String name = FileIndex.name(file);
    return name.startsWith(".")
        || name.endsWith("~")
        || IGNORED.contains(AssetKind.extension(file));
  }

  /** Of any other file, such as a sound or the game's log, it only matters whether it is there. */
  private static boolean isDecoded(Path file) {
    return AssetKind.MESH.matches(file)
        || AssetKind.IMAGE.matches(file)
        || Archive.isNamedAsOne(file)
        || CompanionFiles.isSideFile(file);
  }

  /** None on macOS, where the JDK's service only looks every ten seconds. */
  private static @Nullable WatchService openService() {
    if (System.getProperty("os.name", "").startsWith("Mac")) {
      return null;
    }
    try {
      return FileSystems.getDefault().newWatchService();
    } catch (IOException e) {
      return null;
    }
  }
}

package org.orrery.platform;

import io.methvin.watcher.DirectoryChangeEvent;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.helpers.NOPLogger;

/**
 * The operating system's change events for the entries of a fixed set of folders. The library is
 * given the folders, so it neither walks the disk nor reads a file.
 *
 * <p>On Windows the library opens only the topmost folders, each for its whole tree. That matters,
 * because a folder cannot be renamed there while one below it is open.
 */
final class FolderEvents implements AutoCloseable {

  private static final System.Logger LOG = System.getLogger(FolderEvents.class.getName());

  /** On macOS the library reports the deletion of a file only if it has visited that file. */
  private static final boolean NEEDS_FILES = System.getProperty("os.name", "").startsWith("Mac");

  private final Map<Path, List<Path>> subfolders = new HashMap<>();
  private @Nullable DirectoryWatcher watcher;
  private volatile boolean complete = true;

  /**
   * Starts listening. Both callbacks run on a background thread.
   *
   * @param folders real paths, because Windows and macOS report nothing through a link
   * @param changed takes a path, and whether only its content changed
   * @param overflowed runs when the system has dropped events
   */
  FolderEvents(Set<Path> folders, BiConsumer<Path, Boolean> changed, Runnable overflowed) {
    List<Path> roots = new ArrayList<>();
    for (Path folder : folders) {
      Path parent = folder.getParent();
      while (parent != null && !folders.contains(parent)) {
        parent = parent.getParent();
      }
      if (parent != null) {
        subfolders.computeIfAbsent(parent, key -> new ArrayList<>()).add(folder);
      } else if (Files.isReadable(folder)) {
        roots.add(folder);
      }
    }
    if (roots.isEmpty()) {
      return;
    }
    try {
      watcher =
          DirectoryWatcher.builder()
              .paths(roots)
              .fileHashing(false)
              .fileTreeVisitor(this::visit)
              .logger(NOPLogger.NOP_LOGGER)
              .listener(
                  event -> {
                    if (event.eventType() == DirectoryChangeEvent.EventType.OVERFLOW) {
                      overflowed.run();
                    } else if (folders.contains(event.path())
                        || folders.contains(event.path().getParent())) {
                      changed.accept(
                          event.path(), event.eventType() == DirectoryChangeEvent.EventType.MODIFY);
                    }
                  })
              .build();
      if (watcher.watchAsync(FolderEvents::startThread).isCompletedExceptionally()) {
        complete = false;
      }
    } catch (IOException failure) {
      LOG.log(System.Logger.Level.DEBUG, "The system gives no change events", failure);
      complete = false;
    }
  }

  /** False if the system refused to watch a folder, so that only polling finds every change. */
  boolean isComplete() {
    return complete;
  }

  private static void startThread(Runnable eventLoop) {
    Thread thread = new Thread(eventLoop, "orrery-folder-events");
    thread.setDaemon(true);
    thread.start();
  }

  private void visit(
      Path folder, FileTreeVisitor.Callback onFolder, FileTreeVisitor.Callback onFile) {
    try {
      onFolder.call(folder);
      if (NEEDS_FILES && Files.isDirectory(folder)) {
        try (Stream<Path> entries = Files.list(folder)) {
          for (Path entry : entries.toList()) {
            onFile.call(entry);
          }
        }
      }
    } catch (IOException | UncheckedIOException failure) {
      // A readable folder fails only when the system has no watches left.
      if (Files.isReadable(folder)) {
        complete = false;
      }
    }
    for (Path subfolder : subfolders.getOrDefault(folder, List.of())) {
      if (Files.isDirectory(subfolder)) {
        visit(subfolder, onFolder, onFile);
      }
    }
  }

  @Override
  public void close() {
    try {
      if (watcher != null) {
        watcher.close();
      }
    } catch (IOException failure) {
      LOG.log(System.Logger.Level.DEBUG, "The watch service did not close", failure);
    }
  }
}

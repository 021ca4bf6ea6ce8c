package org.orrery.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.storage.FileFault;

/** Lists a project's files, on a thread of its own, whenever one may have come, gone or changed. */
public final class DocumentWatcher implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(DocumentWatcher.class.getName());

  /** A folder that has been left alone for this long is taken to be complete. */
  private static final long QUIET_MILLIS = 250;

  /**
   * Neither a file that is written without end, nor a lock that git left behind, may hold things up
   * for good.
   */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

  private final Path folder;
  private final Consumer<List<Path>> listed;
  private final Thread thread = new Thread(this::run, "orrery-document-watcher");
  private final AtomicBoolean asked = new AtomicBoolean(true);

  /** The listener runs on the watcher's thread, and once at the start. */
  public DocumentWatcher(Path folder, Consumer<List<Path>> listed) {
    this.folder = folder;
    this.listed = listed;
    thread.setDaemon(true);
    thread.start();
  }

  /** Looks soon whatever the system has told, as it tells nothing of some disks. */
  public void look() {
    asked.set(true);
  }

  private void run() {
    try (WatchService service = folder.getFileSystem().newWatchService()) {
      while (!Thread.currentThread().isInterrupted()) {
        if (hears(service) || asked.get()) {
          long end = System.nanoTime() + LONGEST_WAIT.toNanos();
          boolean busy = true;
          while (busy && System.nanoTime() - end < 0) {
            busy = hears(service) || isGitAtWork();
          }
          asked.set(false);
          list(service);
        }
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    } catch (IOException failure) {
      LOG.log(
          System.Logger.Level.WARNING,
          "Outside changes are taken in only at a save, as the folder cannot be watched: "
              + FileFault.cause(failure));
    }
  }

  private void list(WatchService service) {
    try {
      listed.accept(ProjectFolder.filesToCheck(folder, each -> register(each, service)));
    } catch (IOException away) {
      LOG.log(System.Logger.Level.DEBUG, "The project's folder cannot be listed", away);
    }
  }

  private static void register(Path folder, WatchService service) {
    try {
      folder.register(
          service,
          StandardWatchEventKinds.ENTRY_CREATE,
          StandardWatchEventKinds.ENTRY_DELETE,
          StandardWatchEventKinds.ENTRY_MODIFY);
    } catch (IOException failure) {
      LOG.log(System.Logger.Level.DEBUG, "A folder cannot be watched", failure);
    }
  }

  /** Waits a moment for a notice about a document or a folder. */
  private static boolean hears(WatchService service) throws InterruptedException {
    long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(QUIET_MILLIS);
    for (long left = end - System.nanoTime(); left > 0; left = end - System.nanoTime()) {
      WatchKey key = service.poll(left, TimeUnit.NANOSECONDS);
      if (key != null) {
        boolean matters =
            key.pollEvents().stream()
                .anyMatch(
                    event ->
                        !(event.context() instanceof Path name)
                            || (!name.toString().startsWith(".")
                                && (Formats.named(name) != null
                                    || !event
                                        .kind()
                                        .equals(StandardWatchEventKinds.ENTRY_MODIFY))));
        if (!key.reset() || matters) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isGitAtWork() {
    return Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .anyMatch(above -> Files.exists(above.resolve(".git").resolve("index.lock")));
  }

  @Override
  public void close() {
    thread.interrupt();
  }
}

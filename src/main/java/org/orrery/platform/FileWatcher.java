package org.orrery.platform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Watches files on a daemon thread. After a change it waits until the writing has stopped, scans
 * the files, and reports the result. It polls where the system gives no change events.
 */
public final class FileWatcher implements AutoCloseable {

  /** What to watch, and where to report. The methods run on background threads. */
  public interface Scope {

    /** The top folders and single files. They need not exist yet, and the list may change. */
    List<Path> roots();

    /** Whether an event for a file or folder calls for a scan. Hidden names are never passed. */
    boolean isRelevant(Path path, boolean contentOnly);

    /**
     * Lists the files, each with a number that changes when the file does.
     *
     * @param folders takes every folder that is listed; exactly these folders are watched
     */
    Map<Path, Long> scan(Consumer<Path> folders) throws IOException;

    /** Whether another program is known to be in the middle of changing the files. */
    default boolean isLocked() {
      return false;
    }

    /** Takes the first scan, and the scan after each change. It may equal the previous scan. */
    void scanned(Map<Path, Long> versions);
  }

  private static final System.Logger LOG = System.getLogger(FileWatcher.class.getName());

  /** Writing counts as finished after this long without a change. */
  private static final Duration QUIET_PERIOD = Duration.ofMillis(250);

  /** Limits the delay from a file that is written without end, or a lock that was left behind. */
  private static final Duration MAX_DELAY = Duration.ofSeconds(10);

  /** When polling, the pause between scans as a multiple of the time that a scan takes. */
  private static final int POLL_PAUSE_FACTOR = 20;

  private final Scope scope;
  private final Thread thread = new Thread(this::run, "orrery-file-watcher");
  private final Semaphore changes = new Semaphore(1);
  private FolderEvents events = listenTo(Set.of());
  private Set<Path> folders = Set.of();
  private Map<Path, List<Object>> rootStates = Map.of();
  private Map<Path, Long> versions = Map.of();
  private long nextPoll;

  /** Starts watching, without waiting for the first scan. */
  public FileWatcher(Scope scope) {
    this.scope = scope;
    thread.setDaemon(true);
    thread.start();
  }

  /** Scans soon even without an event, because some network disks send none. */
  public void rescan() {
    changes.release();
  }

  @Override
  public void close() {
    thread.interrupt();
  }

  private void run() {
    try {
      while (!thread.isInterrupted()) {
        try {
          if (awaitChange() || pollFindsChange()) {
            scanWhenQuiet();
            if (!thread.isInterrupted()) {
              scope.scanned(versions);
            }
          }
        } catch (IOException failure) {
          LOG.log(System.Logger.Level.DEBUG, "A watched folder cannot be listed", failure);
        } catch (RuntimeException failure) {
          LOG.log(System.Logger.Level.WARNING, "A change on disk could not be followed", failure);
        }
      }
    } catch (InterruptedException closed) {
      thread.interrupt();
    } finally {
      events.close();
    }
  }

  /** Waits up to one quiet period for an event or a changed root, and says whether one came. */
  private boolean awaitChange() throws InterruptedException {
    boolean signalled = changes.tryAcquire(QUIET_PERIOD.toNanos(), TimeUnit.NANOSECONDS);
    changes.drainPermits();
    Map<Path, List<Object>> before = rootStates;
    rootStates = new HashMap<>();
    scope.roots().forEach(root -> rootStates.put(root, stateOf(root)));
    return signalled || !rootStates.equals(before);
  }

  /**
   * Roots are polled. Watching a root's parent instead would, on Windows and macOS, watch
   * everything below that parent.
   */
  private static List<Object> stateOf(Path root) {
    try {
      BasicFileAttributes state = Files.readAttributes(root, BasicFileAttributes.class);
      return state.isDirectory()
          ? Arrays.asList(state.fileKey())
          : Arrays.asList(state.fileKey(), state.size(), state.lastModifiedTime());
    } catch (IOException absent) {
      return List.of();
    }
  }

  private boolean pollFindsChange() throws IOException {
    return !events.isComplete() && System.nanoTime() - nextPoll >= 0 && scan();
  }

  /** Repeats until a scan ran with every folder watched and nothing changed meanwhile. */
  private void scanWhenQuiet() throws IOException, InterruptedException {
    long deadline = System.nanoTime() + MAX_DELAY.toNanos();
    boolean unsettled;
    do {
      boolean busy = true;
      while (busy && System.nanoTime() - deadline < 0) {
        busy = awaitChange() || scope.isLocked();
      }
      // Registering afresh also covers folders that were deleted and created again.
      Set<Path> watched = folders;
      events.close();
      events = listenTo(watched);
      boolean differs = scan();
      if (!watched.containsAll(folders) || (differs && !events.isComplete())) {
        rescan();
      }
      unsettled = changes.availablePermits() > 0;
    } while (unsettled && System.nanoTime() - deadline < 0);
  }

  private FolderEvents listenTo(Set<Path> watched) {
    return new FolderEvents(
        watched,
        (path, contentOnly) -> {
          if (!String.valueOf(path.getFileName()).startsWith(".")
              && scope.isRelevant(path, contentOnly)) {
            rescan();
          }
        },
        this::rescan);
  }

  /** Updates the folders and versions, and says whether the versions differ from the last scan. */
  private boolean scan() throws IOException {
    long start = System.nanoTime();
    Set<Path> found = new HashSet<>();
    Map<Path, Long> before = versions;
    versions = scope.scan(folder -> addRealPath(folder, found));
    folders = found;
    nextPoll = System.nanoTime() + POLL_PAUSE_FACTOR * (System.nanoTime() - start);
    return !versions.equals(before);
  }

  private static void addRealPath(Path folder, Set<Path> found) {
    try {
      found.add(folder.toRealPath());
    } catch (IOException deleted) {
      LOG.log(System.Logger.Level.DEBUG, "A folder went during a scan", deleted);
    }
  }
}

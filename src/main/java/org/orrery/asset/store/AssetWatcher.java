package org.orrery.asset.store;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.orrery.asset.locate.AssetLocator;

/** Keeps a locator and a store in step with the disk, on a daemon thread of its own. */
public final class AssetWatcher implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(AssetWatcher.class.getName());

  /** How often the locator is asked whether its folders are still the same. */
  private static final Duration GLANCE = Duration.ofMillis(200);

  /** A file that has been left alone for this long is taken to be complete. */
  private static final Duration QUIET = Duration.ofMillis(150);

  /** One file that is written without end must not hide the others for good. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

  /** Where the disk must be polled, this many times a survey's length passes before the next. */
  private static final int REST = 20;

  private final AssetLocator locator;
  private final AssetStore store;
  private final Runnable changed;
  private final Thread thread;
  private volatile boolean closed;

  /**
   * Starts watching, without waiting for the folders to be walked.
   *
   * @param changed runs on the watcher's thread, after the locator is rescanned and the store has
   *     forgotten what is stale
   */
  public AssetWatcher(AssetLocator locator, AssetStore store, Runnable changed) {
    this.locator = locator;
    this.store = store;
    this.changed = changed;
    // The clock that stamps files lags the true one by a tick.
    FileTime start = FileTime.from(Instant.now().minusMillis(20));
    thread = new Thread(() -> run(start), "orrery-asset-watcher");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void close() {
    closed = true;
    thread.interrupt();
  }

  private void run(FileTime start) {
    try (FolderWatch watch = new FolderWatch()) {
      Map<Path, Long> known = watch.survey(locator.roots());
      if (watch.writtenSince(start, known.keySet())) {
        known = settled(watch, known);
        publish();
      }
      long nextPoll = System.nanoTime();
      while (!closed) {
        boolean heard = watch.hears(GLANCE);
        boolean due = watch.isDeaf() && System.nanoTime() - nextPoll >= 0;
        if (heard || due || !watch.roots().equals(locator.roots())) {
          long began = System.nanoTime();
          Map<Path, Long> now = watch.survey(locator.roots());
          nextPoll = System.nanoTime() + REST * (System.nanoTime() - began);
          if (heard || !now.equals(known)) {
            now = settled(watch, now);
          }
          if (!now.equals(known)) {
            known = now;
            publish();
          }
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      LOG.log(System.Logger.Level.DEBUG, "The watch service did not close", e);
    }
  }

  /** Waits until the writing stops, and returns the state that it left. */
  private Map<Path, Long> settled(FolderWatch watch, Map<Path, Long> first)
      throws InterruptedException {
    long end = System.nanoTime() + LONGEST_WAIT.toNanos();
    Map<Path, Long> last = first;
    boolean stale = watch.isDeaf();
    while (true) {
      while (System.nanoTime() - end < 0 && watch.hears(QUIET)) {
        stale = true;
      }
      if (!stale) {
        return last;
      }
      Map<Path, Long> now = watch.survey(locator.roots());
      stale = watch.isDeaf() ? !now.equals(last) : watch.hears(Duration.ofMillis(5));
      if (!stale) {
        return now;
      }
      if (System.nanoTime() - end >= 0) {
        return watch.survey(locator.roots());
      }
      last = now;
    }
  }

  private void publish() {
    try {
      locator.rescan();
      locator.index();
      store.refresh();
      if (!closed) {
        changed.run();
      }
    } catch (RuntimeException e) {
      LOG.log(System.Logger.Level.WARNING, "A change of assets could not be passed on", e);
    }
  }
}

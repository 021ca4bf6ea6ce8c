package org.orrery.asset.locate;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.orrery.zip.ZipReader;

/** One open zip file for all its readers, which is closed when none needs it. Thread-safe. */
final class SharedZipFile {
  private static final Executor AFTER_PAUSE =
      CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS);

  /** Opens the file. */
  interface Opener {
    ZipReader open() throws IOException;
  }

  /** One reader's use of the file. */
  record Lease(SharedZipFile owner, ZipReader zip) implements AutoCloseable {
    @Override
    public void close() {
      owner.release();
    }
  }

  private final Opener opener;
  private @Nullable ZipReader zip;
  private int users;
  private boolean lingering;
  private boolean usedSincePause;

  SharedZipFile(Opener opener) {
    this.opener = opener;
  }

  /**
   * Opens the file unless it is open.
   *
   * @param linger whether it stays open until some seconds have passed without a read
   */
  synchronized Lease lease(boolean linger) throws IOException {
    if (zip == null) {
      zip = opener.open();
    }
    users++;
    usedSincePause = lingering;
    if (linger && !lingering) {
      lingering = true;
      users++;
      AFTER_PAUSE.execute(this::endLingering);
    }
    return new Lease(this, zip);
  }

  private synchronized void endLingering() {
    if (usedSincePause) {
      usedSincePause = false;
      AFTER_PAUSE.execute(this::endLingering);
    } else {
      lingering = false;
      release();
    }
  }

  private synchronized void release() {
    ZipReader open = zip;
    if (--users == 0 && open != null) {
      zip = null;
      try {
        open.close();
      } catch (IOException ignored) {
        // Nothing was written, so nothing is lost.
      }
    }
  }
}

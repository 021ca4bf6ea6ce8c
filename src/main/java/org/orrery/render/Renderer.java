package org.orrery.render;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.Frame;

/** Draws frames on its own thread, which owns the OpenGL context. Thread-safe. */
public final class Renderer implements AutoCloseable {
  /** The idle time after which the last frame is redrawn in full. */
  private static final Duration IDLE_TIME = Duration.ofMillis(200);

  /** A draft slower than this is not redrawn if that would only add anti-aliasing. */
  private static final Duration SLOW = Duration.ofMillis(150);

  private static final Duration CLOSING = Duration.ofSeconds(5);
  private static final String CLOSED = "The 3D view was closed.";

  private record Job(Frame frame, boolean full, Consumer<Picture> done, Consumer<String> failed) {}

  private final boolean enabled;
  private final Thread thread;
  private final Deque<Job> awaited = new ArrayDeque<>();
  private @Nullable Job newest;
  private final AtomicLong drawn = new AtomicLong();
  private boolean closed;

  /**
   * Does not wait for OpenGL to start. Every frame fails if the environment has {@code
   * ORRERY_OPENGL=off}.
   */
  public Renderer() {
    this(!"off".equalsIgnoreCase(System.getenv("ORRERY_OPENGL")));
  }

  /**
   * Does not wait for OpenGL to start. If not enabled, OpenGL is never loaded and every frame
   * fails.
   */
  public Renderer(boolean enabled) {
    this.enabled = enabled;
    this.thread = new Thread(this::run, "orrery-render");
    thread.setDaemon(true);
    thread.start();
  }

  /**
   * Queues a frame. If a newer frame replaces it before it is drawn, neither callback is called.
   * The callbacks run on the render thread.
   *
   * <p>A software renderer or a slow graphics card draws a draft, to keep up with a moving camera.
   * If no other frame follows soon, it redraws the frame in full, so {@code done} may be called
   * twice.
   */
  public synchronized void submit(Frame frame, Consumer<Picture> done, Consumer<String> failed) {
    newest = new Job(frame, false, done, failed);
    notifyAll();
  }

  /** Draws a frame in full, and waits for it. */
  public Picture draw(Frame frame) throws RenderException {
    CompletableFuture<Picture> result = new CompletableFuture<>();
    Consumer<String> failed = reason -> result.completeExceptionally(new RenderException(reason));
    synchronized (this) {
      if (closed) {
        throw new RenderException(CLOSED);
      }
      awaited.add(new Job(frame, true, result::complete, failed));
      notifyAll();
    }
    try {
      return result.join();
    } catch (CompletionException e) {
      throw (RenderException) Objects.requireNonNull(e.getCause());
    }
  }

  public long framesDrawn() {
    return drawn.get();
  }

  /**
   * Waits for the frame in progress, because a driver may crash if the process ends during a frame.
   */
  @Override
  public void close() {
    stopAcceptingJobs();
    try {
      if (!Thread.currentThread().equals(thread)) {
        thread.join(CLOSING.toMillis());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    try (GlContext context = openContext()) {
      Objects.requireNonNull(context);
      serve(new FramePainter());
    } catch (RenderException e) {
      failAllJobs(e.reason());
    } catch (RuntimeException | LinkageError e) {
      failAllJobs("The 3D view could not start (" + e + ").");
    } finally {
      stopAcceptingJobs();
    }
  }

  private GlContext openContext() throws RenderException {
    if (!enabled) {
      throw new RenderException("The 3D view is off, because ORRERY_OPENGL is set to off.");
    }
    return GlContexts.open();
  }

  private void serve(FramePainter painter) {
    DraftPolicy policy = new DraftPolicy(painter.isSoftware());
    Job redraw = null;
    for (Job job = next(null); job != null; job = next(redraw)) {
      boolean exceedsDraft = Lighting.exceedsDraft(job.frame());
      boolean full = job.full() || !policy.drafts(exceedsDraft);
      boolean redrawing = job.equals(redraw);
      if (!job.full() || redrawing) {
        redraw = null;
      }
      try {
        Picture picture = painter.paint(job.frame(), full, redrawing ? this::isSuperseded : null);
        drawn.incrementAndGet();
        // A frame that is waited for, such as a thumbnail, says nothing of the viewport's speed.
        if (full && (redrawing || !job.full())) {
          policy.recordFullFrame(painter.lastCost());
        }
        if (!full && (painter.lastCost().compareTo(SLOW) < 0 || exceedsDraft)) {
          redraw = new Job(job.frame(), true, job.done(), reason -> {});
        }
        callSafely(job.done(), picture);
      } catch (RenderException e) {
        callSafely(job.failed(), e.reason());
      } catch (CancellationException e) {
        redraw = null;
      } catch (OutOfMemoryError e) {
        callSafely(job.failed(), "There is not enough memory to draw this.");
      } catch (RuntimeException e) {
        callSafely(job.failed(), "The picture could not be drawn (" + e + ").");
      }
    }
  }

  private synchronized boolean isSuperseded() {
    return closed || newest != null;
  }

  private void failAllJobs(String reason) {
    for (Job job = next(null); job != null; job = next(null)) {
      callSafely(job.failed(), reason);
    }
  }

  private synchronized void stopAcceptingJobs() {
    closed = true;
    while (!awaited.isEmpty()) {
      awaited.remove().failed().accept(CLOSED);
    }
    notifyAll();
  }

  /**
   * Waits for the next job. After the idle time it returns the full redraw, if there is one.
   * Returns null once the renderer is closed.
   */
  private synchronized @Nullable Job next(@Nullable Job redraw) {
    long deadline = System.nanoTime() + IDLE_TIME.toNanos();
    try {
      while (!closed && awaited.isEmpty() && newest == null) {
        long left = deadline - System.nanoTime();
        if (redraw == null) {
          wait();
        } else if (left > 0) {
          TimeUnit.NANOSECONDS.timedWait(this, left);
        } else {
          return redraw;
        }
      }
    } catch (InterruptedException e) {
      return null;
    }
    if (!awaited.isEmpty()) {
      return awaited.remove();
    }
    Job job = closed ? null : newest;
    newest = null;
    return job;
  }

  /**
   * Calls a callback. An exception from the callback is reported as uncaught, but does not end the
   * render thread.
   */
  private <T> void callSafely(Consumer<T> callback, T value) {
    try {
      callback.accept(value);
    } catch (RuntimeException e) {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
    }
  }
}

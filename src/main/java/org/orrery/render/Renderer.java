package org.orrery.render;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.Frame;

/** Draws frames on its own thread, which owns the OpenGL context. Thread-safe. */
public final class Renderer implements AutoCloseable {
  /** The idle time after which the last frame is redrawn with anti-aliasing. */
  private static final Duration IDLE_TIME = Duration.ofMillis(200);

  /**
   * A frame slower than this is not redrawn with anti-aliasing, which would delay the next frame.
   */
  private static final Duration SLOW = Duration.ofMillis(150);

  private static final Duration CLOSING = Duration.ofSeconds(5);
  private static final String CLOSED = "The 3D view was closed.";

  private record Job(
      Frame frame, boolean smooth, Consumer<Picture> done, Consumer<String> failed) {}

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
   * <p>A software renderer draws without anti-aliasing, to keep up with a moving camera. If no
   * other frame follows soon, it redraws the frame with anti-aliasing, so {@code done} may be
   * called twice.
   */
  public synchronized void submit(Frame frame, Consumer<Picture> done, Consumer<String> failed) {
    newest = new Job(frame, false, done, failed);
    notifyAll();
  }

  /** Draws a frame with anti-aliasing, and waits for it. */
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
    Job smoothRedraw = null;
    for (Job job = next(null); job != null; job = next(smoothRedraw)) {
      boolean smooth = job.smooth() || !painter.isSoftware();
      if (!job.smooth() || job.equals(smoothRedraw)) {
        smoothRedraw = null;
      }
      try {
        Picture picture = painter.paint(job.frame(), smooth);
        drawn.incrementAndGet();
        if (!smooth && painter.lastCost().compareTo(SLOW) < 0) {
          smoothRedraw = new Job(job.frame(), true, job.done(), reason -> {});
        }
        callSafely(job.done(), picture);
      } catch (RenderException e) {
        callSafely(job.failed(), e.reason());
      } catch (OutOfMemoryError e) {
        callSafely(job.failed(), "There is not enough memory to draw this.");
      } catch (RuntimeException e) {
        callSafely(job.failed(), "The picture could not be drawn (" + e + ").");
      }
    }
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
   * Waits for the next job. After the idle time it returns the anti-aliased redraw, if there is
   * one. Returns null once the renderer is closed.
   */
  private synchronized @Nullable Job next(@Nullable Job smoothRedraw) {
    long deadline = System.nanoTime() + IDLE_TIME.toNanos();
    try {
      while (!closed && awaited.isEmpty() && newest == null) {
        long left = deadline - System.nanoTime();
        if (smoothRedraw == null) {
          wait();
        } else if (left > 0) {
          TimeUnit.NANOSECONDS.timedWait(this, left);
        } else {
          return smoothRedraw;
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

package org.orrery.ui.thumbnails;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import org.orrery.project.Project;
import org.orrery.render.Renderer;

/**
 * A project's thumbnails. A cached thumbnail shows at once and is then redrawn in the background,
 * so it is never stale for long. The newest request is served first.
 */
public final class Thumbnails implements AutoCloseable {
  private static final int MAX_IN_MEMORY = 1500;

  /**
   * A cached picture is seldom stale, so its redrawing waits until the viewport has had time to
   * load.
   */
  private static final int SECONDS_TO_REDRAW = 4;

  private final Map<ThumbnailSubject, ObjectProperty<@Nullable Image>> pictures =
      new LinkedHashMap<>(16, 0.75f, true);
  private final BlockingDeque<Runnable> work = new LinkedBlockingDeque<>();
  private final Deque<ThumbnailSubject> toPaint = new ArrayDeque<>();
  private final Set<ThumbnailSubject> upToDate = new HashSet<>();
  private final ThumbnailPainter painter;
  private final Thread thread = new Thread(this::processQueue, "orrery-thumbnails");
  private final IntegerProperty generation = new SimpleIntegerProperty();

  public Thumbnails(Project project, Path cache, Supplier<Renderer> renderers) {
    painter = new ThumbnailPainter(project.assets(), cache, renderers);
    project.onAssetsChanged(
        () -> {
          upToDate.clear();
          generation.set(generation.get() + 1);
        });
    work.add(painter::trim);
    thread.setDaemon(true);
    thread.start();
  }

  /** The picture for a subject. The value is null until the picture is ready. */
  ObservableValue<@Nullable Image> of(ThumbnailSubject subject) {
    boolean known = pictures.containsKey(subject);
    ObjectProperty<@Nullable Image> picture =
        pictures.computeIfAbsent(subject, absent -> new SimpleObjectProperty<>());
    if (upToDate.add(subject)) {
      work.addLast(
          () -> {
            BufferedImage earlier = known ? null : painter.readCached(subject);
            if (earlier == null) {
              toPaint.push(subject);
            } else {
              deliver(subject, earlier);
              CompletableFuture.delayedExecutor(SECONDS_TO_REDRAW, TimeUnit.SECONDS, work::addLast)
                  .execute(() -> toPaint.addLast(subject));
            }
          });
    }
    if (pictures.size() > MAX_IN_MEMORY) {
      ThumbnailSubject oldest = pictures.keySet().iterator().next();
      pictures.remove(oldest);
      upToDate.remove(oldest);
    }
    return picture;
  }

  /** A counter that changes when visible thumbnails should request their pictures again. */
  ObservableValue<Number> generation() {
    return generation;
  }

  private void processQueue() {
    try (painter) {
      while (!Thread.currentThread().isInterrupted()) {
        Runnable next = toPaint.isEmpty() ? work.take() : work.poll();
        if (next != null) {
          next.run();
        } else {
          ThumbnailSubject subject = toPaint.pop();
          deliver(subject, painter.paint(subject));
        }
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private void deliver(ThumbnailSubject subject, @Nullable BufferedImage drawn) {
    Image image = drawn == null ? null : toImage(drawn);
    Platform.runLater(
        () -> Optional.ofNullable(pictures.get(subject)).ifPresent(picture -> picture.set(image)));
  }

  private static Image toImage(BufferedImage drawn) {
    int width = drawn.getWidth();
    int[] argb = drawn.getRGB(0, 0, width, drawn.getHeight(), null, 0, width);
    WritableImage image = new WritableImage(width, drawn.getHeight());
    image
        .getPixelWriter()
        .setPixels(
            0, 0, width, drawn.getHeight(), PixelFormat.getIntArgbInstance(), argb, 0, width);
    return image;
  }

  /**
   * Waits for the current picture, because a driver may crash if the process ends while it renders.
   */
  @Override
  public void close() {
    thread.interrupt();
    try {
      thread.join(3000);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}

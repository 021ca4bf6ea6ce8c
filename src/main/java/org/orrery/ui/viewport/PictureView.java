package org.orrery.ui.viewport;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import org.orrery.render.Picture;

/** Shows the renderer's newest picture. Pictures may be offered from any thread. */
final class PictureView {
  private final ImageView view = new ImageView();
  private final AtomicReference<@Nullable Offer> newest = new AtomicReference<>();
  private @Nullable PixelBuffer<ByteBuffer> pixels;

  private record Offer(Picture picture, Runnable shown) {}

  PictureView() {
    view.setId("picture");
    view.setManaged(false);
  }

  ImageView view() {
    return view;
  }

  /**
   * Queues a picture. The action runs once the picture is shown, unless a newer picture replaces it
   * first.
   */
  void offer(Picture picture, Runnable shown) {
    Offer skipped = newest.getAndSet(new Offer(picture, shown));
    if (skipped == null) {
      Platform.runLater(this::show);
    } else {
      skipped.picture().release();
    }
  }

  private void show() {
    Offer offer = requireNonNull(newest.getAndSet(null));
    Picture picture = offer.picture();
    if (pixels == null
        || pixels.getWidth() != picture.width()
        || pixels.getHeight() != picture.height()) {
      ByteBuffer buffer =
          ByteBuffer.allocateDirect(picture.width() * picture.height() * Integer.BYTES);
      pixels =
          new PixelBuffer<>(
              picture.width(), picture.height(), buffer, PixelFormat.getByteBgraPreInstance());
      view.setImage(new WritableImage(pixels));
    }
    pixels.updateBuffer(
        target -> {
          target.getBuffer().put(0, picture.bgra(), 0, target.getBuffer().capacity());
          return null;
        });
    picture.release();
    offer.shown().run();
  }
}

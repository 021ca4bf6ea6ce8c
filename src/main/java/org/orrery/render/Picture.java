package org.orrery.render;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A drawn frame. Its pixels stay valid until {@link #release}, which any thread may call. */
public final class Picture {
  private final int width;
  private final int height;
  private final ByteBuffer bgra;
  private final BufferPool pool;
  private final AtomicBoolean released = new AtomicBoolean();

  Picture(int width, int height, ByteBuffer bgra, BufferPool pool) {
    this.width = width;
    this.height = height;
    this.bgra = bgra;
    this.pool = pool;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The opaque pixels in a direct buffer, top row first. */
  public ByteBuffer bgra() {
    return bgra;
  }

  public int argb(int x, int y) {
    int at = 4 * (y * width + x);
    return (bgra.get(at) & 255)
        | ((bgra.get(at + 1) & 255) << 8)
        | ((bgra.get(at + 2) & 255) << 16)
        | (bgra.get(at + 3) << 24);
  }

  /**
   * Lets a later frame reuse the buffer. A buffer that is never released is simply garbage
   * collected.
   */
  public void release() {
    if (!released.getAndSet(true)) {
      pool.give(bgra);
    }
  }

  /** Writes a PNG file, and leaves the stream open. */
  public void writePng(OutputStream out) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    IntBuffer pixels = bgra.duplicate().clear().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    int[] row = new int[width];
    for (int y = 0; y < height; y++) {
      pixels.get(row);
      image.getRaster().setDataElements(0, y, width, 1, row);
    }
    try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", stream);
    }
  }
}

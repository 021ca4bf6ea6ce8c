package org.orrery.bench;

import static java.util.Objects.requireNonNullElse;

import java.awt.AWTException;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;

/**
 * Times real key presses until their effect is on the screen. The keys go in through the display
 * server, and the pixels are read from its memory, so nothing in between is left out.
 */
final class ScreenWatch {
  private static final int PROBES = 16;

  /** Pixels that differ by less may differ only between a draft and a full picture. */
  private static final int CONTRAST = 120;

  private static final int TIME_LIMIT_MILLIS = 20_000;

  private final Robot robot;
  private final Rectangle area;
  private final Rectangle viewport;

  /** The file in which Xvfb keeps its screen, in the XWD format. */
  static final String SCREEN_FILE = requireNonNullElse(System.getenv("ORRERY_BENCH_SCREEN"), "");

  private final ByteBuffer screen;
  private final int pixelsOffset;
  private final int bytesPerLine;

  /** Watches the part of the screen that a node covers. */
  ScreenWatch(Node watched) throws IOException {
    try (FileChannel file = FileChannel.open(Path.of(SCREEN_FILE))) {
      screen = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
      robot = new Robot();
    } catch (AWTException failure) {
      throw new IOException(failure);
    }
    // The header gives its own size, the size of a line, and the number of 12-byte colours after
    // it.
    pixelsOffset = screen.getInt(0) + 12 * screen.getInt(76);
    bytesPerLine = screen.getInt(48);
    screen.order(ByteOrder.LITTLE_ENDIAN);
    area = boundsOf(watched);
    viewport = boundsOf(WindowDriver.read(() -> watched.getScene().lookup("#picture")));
  }

  private static Rectangle boundsOf(Node node) {
    Bounds at = WindowDriver.read(() -> node.localToScreen(node.getLayoutBounds()));
    return new Rectangle(
        (int) at.getMinX(), (int) at.getMinY(), (int) at.getWidth(), (int) at.getHeight());
  }

  void press(int keyCode) {
    robot.keyPress(keyCode);
    robot.keyRelease(keyCode);
  }

  /**
   * Switches the window between two states, and times each switch.
   *
   * @param prepare takes 0 or 1, and returns the key that then leads to that state
   */
  Samples timeSwitches(int warmUps, int runs, IntUnaryOperator prepare)
      throws InterruptedException {
    List<BufferedImage> pictures = new ArrayList<>();
    for (int run = 0; run < 6; run++) {
      press(prepare.applyAsInt(run % 2));
      WindowDriver.awaitIdle(500);
      pictures.add(capture());
    }
    List<Point> probes = probes(pictures.subList(2, 6));
    Samples samples = new Samples();
    for (int run = 0; run < warmUps + runs; run++) {
      if (run == warmUps) {
        samples.clear();
      }
      int key = prepare.applyAsInt(run % 2);
      WindowDriver.awaitIdle(40);
      long start = System.nanoTime();
      press(key);
      for (Point probe : probes) {
        await(probe, pictures.get(2 + run % 2), pictures.get(3 - run % 2), start);
      }
      samples.add(Samples.millisSince(start));
    }
    return samples;
  }

  private int pixel(int x, int y) {
    return screen.getInt(pixelsOffset + (area.y + y) * bytesPerLine + 4 * (area.x + x));
  }

  private BufferedImage capture() {
    BufferedImage picture = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < area.height; y++) {
      for (int x = 0; x < area.width; x++) {
        picture.setRGB(x, y, pixel(x, y));
      }
    }
    return picture;
  }

  /** Pixels from left to right that tell the states apart in pictures of each in turn. */
  private List<Point> probes(List<BufferedImage> pictures) {
    List<Point> all = new ArrayList<>();
    for (int x = 0; x < area.width; x++) {
      for (int y = 0; y < area.height; y++) {
        int first = pictures.get(0).getRGB(x, y);
        int second = pictures.get(1).getRGB(x, y);
        if (distance(first, second) > CONTRAST
            && first == pictures.get(2).getRGB(x, y)
            && second == pictures.get(3).getRGB(x, y)
            && !isDrawnEdge(pictures.get(0), x, y)
            && !isDrawnEdge(pictures.get(1), x, y)) {
          all.add(new Point(x, y));
        }
      }
    }
    if (all.size() < PROBES) {
      throw new IllegalStateException("The two states look alike");
    }
    return IntStream.range(0, PROBES)
        .mapToObj(i -> all.get(i * (all.size() - 1) / (PROBES - 1)))
        .toList();
  }

  /**
   * Whether a pixel is on an edge in the viewport, which a draft and a full picture draw
   * differently.
   */
  private boolean isDrawnEdge(BufferedImage picture, int x, int y) {
    return viewport.contains(area.x + x, area.y + y)
        && (x == 0
            || y == 0
            || x == area.width - 1
            || y == area.height - 1
            || Arrays.stream(picture.getRGB(x - 1, y - 1, 3, 3, null, 0, 3))
                .anyMatch(near -> distance(near, picture.getRGB(x, y)) > CONTRAST / 3));
  }

  private void await(Point probe, BufferedImage wanted, BufferedImage other, long start)
      throws InterruptedException {
    while (true) {
      int now = pixel(probe.x, probe.y);
      if (distance(now, wanted.getRGB(probe.x, probe.y))
          < distance(now, other.getRGB(probe.x, probe.y))) {
        return;
      }
      if (Samples.millisSince(start) > TIME_LIMIT_MILLIS) {
        throw new IllegalStateException("The pixel at " + probe + " never changed");
      }
      Thread.sleep(1);
    }
  }

  private static int distance(int first, int second) {
    return IntStream.of(0, 8, 16)
        .map(shift -> Math.abs((first >> shift & 0xFF) - (second >> shift & 0xFF)))
        .sum();
  }
}

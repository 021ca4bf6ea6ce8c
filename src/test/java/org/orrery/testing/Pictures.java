package org.orrery.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.List;

/** Compares pictures. */
public final class Pictures {
  private Pictures() {}

  /** The share of pixels that differ by more than a tolerance in any channel. */
  public static double differing(BufferedImage first, BufferedImage second, int tolerance) {
    assertThat(List.of(first.getWidth(), first.getHeight()))
        .isEqualTo(List.of(second.getWidth(), second.getHeight()));
    int count = 0;
    for (int y = 0; y < first.getHeight(); y++) {
      for (int x = 0; x < first.getWidth(); x++) {
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8) {
          most =
              Math.max(
                  most,
                  Math.abs(
                      (first.getRGB(x, y) >> shift & 255) - (second.getRGB(x, y) >> shift & 255)));
        }
        count += most > tolerance ? 1 : 0;
      }
    }
    return (double) count / (first.getWidth() * first.getHeight());
  }
}

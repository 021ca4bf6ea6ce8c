package org.orrery.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.testing.Pictures;

class HeadlessFallbackTest {
  @Test
  void withNoDisplayTheSampleIsCheckedAndDrawnAndTheCommandsAreNamed(@TempDir Path target)
      throws IOException {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String obstacle = Display.obstacle("Linux", Map.of());
    assertThat(
            new HeadlessFallback(new PrintWriter(out), new PrintWriter(err, true), target)
                .run(obstacle, null))
        .isZero();
    assertThat(err.toString())
        .contains(
            "There is no display",
            "check, show, query, explain, conflicts, set, new-game, render, build, rename, file, simulate, definitions, convert");
    assertThat(out.toString()).contains("No problems.", target.resolve("sample.png").toString());
    BufferedImage picture = ImageIO.read(target.resolve("sample.png").toFile());
    assertThat(
            Pictures.differing(
                picture, new BufferedImage(1280, 720, BufferedImage.TYPE_INT_RGB), 64))
        .isGreaterThan(0.2);
  }
}

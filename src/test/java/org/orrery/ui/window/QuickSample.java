package org.orrery.ui.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.orrery.project.ProjectTemplates;

/**
 * A copy of the sample that opens quickly: its large pictures are shrunk, and it has lit shading.
 * Its files have the same paths and times in each test, so the tests share one cache of meshes.
 */
final class QuickSample {
  private static final FileTime MODIFIED = FileTime.fromMillis(1_700_000_000_000L);
  private static final int LARGE = 1024;

  private final Path home;
  private final Map<Path, byte[]> files = new HashMap<>();

  QuickSample() throws IOException {
    home = Files.createTempDirectory("orrery-test");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(home)));
    ProjectTemplates.copySample(folder());
    try (Stream<Path> all = Files.walk(folder())) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(file, lightened(file));
      }
    }
  }

  private Path folder() {
    return home.resolve("sample");
  }

  Path cache() {
    return home.resolve("cache");
  }

  /** Undoes whatever an earlier test did to the copy, and returns its folder. */
  Path restore() throws IOException {
    delete(folder());
    for (Map.Entry<Path, byte[]> file : files.entrySet()) {
      Files.createDirectories(file.getKey().getParent());
      Files.setLastModifiedTime(Files.write(file.getKey(), file.getValue()), MODIFIED);
    }
    return folder();
  }

  private static byte[] lightened(Path file) throws IOException {
    if (file.endsWith("orrery.xml")) {
      return Files.readString(file).replace(" shading=\"pbr\"", "").getBytes(UTF_8);
    }
    BufferedImage large = file.toString().endsWith(".jpg") ? ImageIO.read(file.toFile()) : null;
    if (large == null || large.getWidth() < LARGE) {
      return Files.readAllBytes(file);
    }
    BufferedImage small =
        new BufferedImage(large.getWidth() / 4, large.getHeight() / 4, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < small.getHeight(); y++) {
      for (int x = 0; x < small.getWidth(); x++) {
        small.setRGB(x, y, large.getRGB(4 * x, 4 * y));
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(small, "jpg", bytes);
    return bytes.toByteArray();
  }

  private static void delete(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(each);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}

package org.orrery.decode;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.AssetStore;

/** An empty project with a real decoder, and ways to fill it. */
public abstract class AssetFixture {
  public static final String TRIANGLE =
      "v 0 0 0\nv 2 0 0\nv 0 3 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";
  public static final String PAINTED = "mtllib paint.mtl\nusemtl paint\n" + TRIANGLE;

  public @TempDir Path folder;
  public Path project;
  public AssetLocator locator;
  public AssetStore store;

  @BeforeEach
  void open() throws IOException {
    project = Files.createDirectory(folder.resolve("game"));
    Files.createDirectory(project.resolve(".git"));
    locator = new AssetLocator(project, List.of());
    store = new AssetStore(new NativeDecoder(), locator, Runnable::run);
  }

  @AfterEach
  void close() {
    store.close();
  }

  Path write(String name, String text) throws IOException {
    return write(name, text.getBytes(StandardCharsets.UTF_8));
  }

  Path write(String name, byte[] content) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, content);
  }

  Path picture(String name, int rgb) throws IOException {
    return TestImages.write(folder.resolve(name), TestImages.flat(4, 4, rgb));
  }

  /** Each entry holds the text that follows its name, or a picture if a colour follows. */
  Path zip(String name, Object... namesAndContents) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName("IBM437"))) {
      for (int i = 0; i < namesAndContents.length; i += 2) {
        zip.putNextEntry(new ZipEntry((String) namesAndContents[i]));
        zip.write(
            namesAndContents[i + 1] instanceof Integer rgb
                ? Files.readAllBytes(picture(".scratch.png", rgb))
                : ((String) namesAndContents[i + 1]).getBytes(StandardCharsets.UTF_8));
      }
    }
    return write(name, bytes.toByteArray());
  }

  MeshData mesh(Path file) {
    return TestImages.ready(store, () -> store.mesh(file));
  }

  ImageData image(Path file) {
    return TestImages.ready(store, () -> store.image(file));
  }

  SkyData sky(Path file) {
    return TestImages.ready(store, () -> store.sky(file, null));
  }

  int textureColour(Path mesh) {
    return mesh(mesh).parts().get(0).material().texture().argb(0, 0) & 0xffffff;
  }

  static Path corpus(String path) {
    Path corpus = Path.of("../shared/corpus");
    assumeTrue(Files.isDirectory(corpus), "The corpus of real files is absent");
    return corpus.resolve(path).toAbsolutePath().normalize();
  }
}

package org.orrery.decode.helper;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;
import org.lwjgl.Version;
import org.orrery.decode.mesh.ImportedMesh;

/**
 * Identifies the build of the mesh importer, so that cached results of other builds are not used.
 */
public final class ImporterFingerprint {
  private static final List<String> PACKAGES = List.of("org/orrery/asset/", "org/orrery/decode/");

  private static final Optional<String> OF_THIS_BUILD = read();

  private ImporterFingerprint() {}

  /**
   * LWJGL's version, which determines Assimp's, the jars of the other readers, and each class's
   * checksum. Empty if the classes cannot be read.
   */
  public static Optional<String> take() {
    return OF_THIS_BUILD;
  }

  private static Optional<String> read() {
    CodeSource source = ImportedMesh.class.getProtectionDomain().getCodeSource();
    if (source == null) {
      return Optional.empty();
    }
    try {
      Path code = Path.of(source.getLocation().toURI());
      Map<String, Long> sums = Files.isDirectory(code) ? inFolder(code) : inJar(code);
      return sums.isEmpty()
          ? Optional.empty()
          : Optional.of(Version.getVersion() + jarOf(GlTF.class) + jarOf(ObjReader.class) + sums);
    } catch (IOException | URISyntaxException | RuntimeException e) {
      return Optional.empty();
    }
  }

  private static Map<String, Long> inFolder(Path classes) throws IOException {
    Map<String, Long> sums = new TreeMap<>();
    for (String name : PACKAGES) {
      try (Stream<Path> files = Files.walk(classes.resolve(name))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          CRC32 sum = new CRC32();
          sum.update(Files.readAllBytes(file));
          sums.put(classes.relativize(file).toString(), sum.getValue());
        }
      }
    }
    return sums;
  }

  private static Map<String, Long> inJar(Path jar) throws IOException {
    Map<String, Long> sums = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      zip.stream()
          .filter(entry -> PACKAGES.stream().anyMatch(entry.getName()::startsWith))
          .forEach(entry -> sums.put(entry.getName(), entry.getCrc()));
    }
    return sums;
  }

  private static String jarOf(Class<?> library) {
    return String.valueOf(library.getProtectionDomain().getCodeSource().getLocation());
  }
}

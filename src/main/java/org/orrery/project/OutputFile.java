package org.orrery.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.orrery.asset.AssetKind;
import org.orrery.format.Formats;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.storage.AtomicFile;
import org.orrery.storage.DocumentStore;

/**
 * A file that a command's {@code -o}, Save as or an export writes. It never replaces a file of
 * another kind, and never has a name that Orrery would read as another kind.
 */
public final class OutputFile {
  private static final byte[] PNG_SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};

  /** Tests whether a file is of the kind that is being written. */
  private interface KindTest {
    boolean matches(Path file) throws IOException;
  }

  private final Path path;

  private OutputFile(Path path) {
    this.path = path;
  }

  /**
   * An output file in one of the XML formats. An existing file's format is decided by its name, or
   * else by its content.
   */
  public static OutputFile of(Path path, Format format) throws IOException {
    return checked(
        path,
        format.noun(),
        file ->
            Formats.named(file) == null || isPlainXml(file) || format.equals(Formats.named(file)),
        file -> {
          Format found = Formats.of(new DocumentStore().load(file));
          // By content alone any file counts as plain XML, so for that format the name must match
          // too.
          return found.equals(format)
              && (!found.has(Format.Trait.ELEMENTS) || Formats.named(file) != null);
        });
  }

  public static OutputFile picture(Path path) throws IOException {
    return checked(
        path,
        "picture",
        file -> Formats.named(file) == null,
        file -> AssetKind.extension(file).equals("png") || startsAsPng(file));
  }

  public static OutputFile csv(Path path) throws IOException {
    return checked(
        path,
        "CSV file",
        file -> Formats.named(file) == null,
        file -> AssetKind.extension(file).equals("csv"));
  }

  public static OutputFile workbook(Path path) throws IOException {
    return checked(
        path,
        "workbook",
        file -> Formats.named(file) == null,
        file -> AssetKind.extension(file).equals("xlsx"));
  }

  private static OutputFile checked(Path path, String noun, KindTest name, KindTest existing)
      throws IOException {
    Path target = AtomicFile.targetOf(path);
    for (Path each : List.of(path, target)) {
      if (AssetKind.MESH.matches(each) || !name.matches(each)) {
        throw otherKind(path, noun);
      }
    }
    // An empty file, as mktemp makes, has nothing to lose.
    if (Files.isRegularFile(target) && Files.size(target) > 0 && !existing.matches(target)) {
      throw otherKind(path, noun);
    }
    return new OutputFile(path);
  }

  private static IOException otherKind(Path path, String noun) {
    return new FileSystemException(
        path.toString(),
        null,
        "it is another kind of file, so " + Phrases.withArticle(noun) + " is not written there");
  }

  private static boolean isPlainXml(Path file) {
    Format named = Formats.named(file);
    return named != null && named.suffix().equals(".xml");
  }

  private static boolean startsAsPng(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(PNG_SIGNATURE.length), PNG_SIGNATURE);
    }
  }

  /**
   * Writes the whole file, or leaves the file unchanged.
   *
   * @param warn receives a warning for each owner, group or hard link that was not kept
   */
  public void write(byte[] bytes, Consumer<String> warn) throws IOException {
    AtomicFile.write(path, bytes, warn);
  }
}

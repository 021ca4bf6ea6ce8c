package org.orrery.profile;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.zip.ZipReader;

/**
 * A folder, or a folder inside a zip archive, that holds a game or a mod. Its files are listed
 * once. An archive is never unpacked, and is open only during a read.
 */
public final class Layer {
  /** No text file of a game comes near this size. */
  private static final int MAX_FILE_BYTES = 128 << 20;

  private final String name;
  private final Path root;
  private final @Nullable Path archive;

  /** The folder inside the archive, with its final slash. */
  private final String prefix;

  private final NavigableSet<String> files = new TreeSet<>();

  /** Receives the bytes of one file. */
  public interface Reader {
    void read(String path, byte[] bytes) throws IOException;
  }

  /** Lists a layer's files, without the hidden ones. */
  public Layer(String name, Path root) throws IOException {
    this.name = name;
    this.root = root;
    archive =
        Stream.iterate(root, Objects::nonNull, Path::getParent)
            .filter(Files::isRegularFile)
            .findFirst()
            .orElse(null);
    prefix = archive == null || archive.equals(root) ? "" : slashed(archive.relativize(root)) + "/";
    if (archive == null) {
      listFolder();
      return;
    }
    try (ZipReader zip = ZipReader.open(archive)) {
      if (zip.entries().stream()
          .anyMatch(
              entry -> entry.getName().indexOf('\\') >= 0 && entry.getName().endsWith(".xml"))) {
        throw new IOException(
            "the paths in it have backslashes, so it must be unpacked or packed again");
      }
      zip.entries().stream()
          .map(ZipEntry::getName)
          .filter(entry -> entry.startsWith(prefix) && !entry.endsWith("/") && isInside(entry))
          .filter(entry -> !("/" + entry.substring(prefix.length())).contains("/."))
          .forEach(entry -> files.add(entry.substring(prefix.length())));
    } catch (IllegalArgumentException badName) {
      throw new IOException("the archive is damaged", badName);
    }
    if (files.isEmpty() && !prefix.isEmpty()) {
      throw new NoSuchFileException(root.toString());
    }
  }

  private void listFolder() throws IOException {
    Files.walkFileTree(
        root,
        EnumSet.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return folder.equals(root) || !String.valueOf(folder.getFileName()).startsWith(".")
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !String.valueOf(file.getFileName()).startsWith(".")) {
              files.add(pathOf(file));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            if (file.equals(root)) {
              throw failure;
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }

  /** Whether a path is relative, is valid on every system, and never leads upwards. */
  public static boolean isInside(String path) {
    for (int i = 0; i < path.length(); i++) {
      char each = path.charAt(i);
      boolean letter = each >= 'a' && each <= 'z';
      if (!letter && (each < ' ' || "\\:*?\"<>|".indexOf(each) >= 0)) {
        return false;
      }
    }
    try {
      // Windows takes no name that ends in a space, and no system takes bytes that are not text.
      if (Path.of(path).isAbsolute()) {
        return false;
      }
    } catch (InvalidPathException invalid) {
      return false;
    }
    String bounded = "/" + path + "/";
    return !bounded.contains("//")
        && !(bounded.contains("/.") && (bounded.contains("/../") || bounded.contains("/./")));
  }

  private static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** What messages call the layer. */
  public String name() {
    return name;
  }

  public Path root() {
    return root;
  }

  /** The paths of the files, from the layer's root and with forward slashes. */
  public NavigableSet<String> files() {
    return Collections.unmodifiableNavigableSet(files);
  }

  /** The path in this layer of a file under its root. */
  public String pathOf(Path file) {
    return slashed(root.relativize(file));
  }

  /** Reads some of the layer's files, and opens an archive only once for all of them. */
  public void read(Collection<String> paths, Reader reader) throws IOException {
    try (ZipReader zip = archive == null || paths.isEmpty() ? null : ZipReader.open(archive)) {
      for (String path : paths) {
        ZipEntry entry = zip == null ? null : zip.entry(prefix + path);
        if (zip != null && entry == null) {
          throw new NoSuchFileException(root.resolve(path).toString());
        }
        try (InputStream in =
            zip == null
                ? Files.newInputStream(root.resolve(path))
                : zip.content(Objects.requireNonNull(entry))) {
          byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
          if (bytes.length > MAX_FILE_BYTES) {
            throw new IOException(path + " is over the limit of 128 MB");
          }
          reader.read(path, bytes);
        }
      }
    }
  }

  /** The path of the file that has some path in any letter case, or else that path itself. */
  public String spellingOf(String path) {
    return files.contains(path)
        ? path
        : files.stream().filter(path::equalsIgnoreCase).findFirst().orElse(path);
  }

  /** One of the layer's XML files, or null if there is no such file or it cannot be read. */
  public @Nullable Document document(String path) {
    List<Document> found = new ArrayList<>(1);
    try {
      read(
          files.contains(path) ? List.of(path) : List.of(),
          (same, bytes) -> found.add(Document.readOnly(root.resolve(path), bytes)));
    } catch (IOException unreadable) {
      return null;
    }
    return found.isEmpty() ? null : found.get(0);
  }
}

package org.orrery.zip;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** An open zip archive. Thread-safe. */
public interface ZipReader extends Closeable {
  /**
   * An entry is sound, but is encrypted or packed by an unknown method. The message says which, as
   * a clause.
   */
  final class UnsupportedEntryException extends IOException {
    UnsupportedEntryException(String reason) {
      super(reason);
    }
  }

  /**
   * Opens an archive with the JDK's reader, which is the quickest, or with Commons Compress if the
   * JDK's refuses it.
   */
  static ZipReader open(Path file) throws IOException {
    try {
      return new Plain(new ZipFile(file.toFile()));
    } catch (ZipException | EOFException refused) {
      return new LenientZipReader(file);
    }
  }

  List<? extends ZipEntry> entries();

  @Nullable ZipEntry entry(String name);

  /** The unpacked content of one of this archive's entries. */
  InputStream content(ZipEntry entry) throws IOException;

  /** An archive whose names are UTF-8, and whose entries are all stored or deflated. */
  record Plain(ZipFile zip) implements ZipReader {
    @Override
    public List<? extends ZipEntry> entries() {
      return zip.stream().toList();
    }

    @Override
    public @Nullable ZipEntry entry(String name) {
      return zip.getEntry(name);
    }

    @Override
    public InputStream content(ZipEntry entry) throws IOException {
      return zip.getInputStream(entry);
    }

    @Override
    public void close() throws IOException {
      zip.close();
    }
  }
}

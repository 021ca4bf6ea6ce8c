package org.orrery.zip;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateParameters;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.LZMAInputStream;

/**
 * Reads the archives that the JDK refuses: with other compression methods, with names in the DOS
 * code page, or without a sound central directory.
 */
final class LenientZipReader implements ZipReader {
  private static final Charset DOS = Charset.forName("IBM437");
  private static final int DEFLATE64 = 9;
  private static final int BZIP2 = 12;
  private static final int LZMA = 14;

  /**
   * Limits the memory that an LZMA entry can claim. Packers use a dictionary of 64 MB at their
   * highest level.
   */
  private static final int MAX_DICTIONARY = 128 << 20;

  private final Map<String, ZipEntry> entries = new LinkedHashMap<>();
  private final Map<String, ZipArchiveEntry> records = new HashMap<>();
  private final Path file;

  LenientZipReader(Path file) throws IOException {
    this.file = file;
    try (ZipFile zip = ZipFile.builder().setPath(file).setCharset(DOS).get()) {
      Collections.list(zip.getEntries()).forEach(this::add);
    } catch (IOException | IllegalArgumentException noDirectory) {
      scan();
    }
  }

  /** Lists the entries by their local headers, as Irrlicht does. */
  private void scan() throws IOException {
    try (FileChannel channel = FileChannel.open(file);
        InputStream in = Files.newInputStream(file);
        ZipArchiveInputStream zip =
            new ZipArchiveInputStream(new BufferedInputStream(in), DOS.name())) {
      for (long at = 0; isLocalHeader(channel, at); ) {
        ZipArchiveEntry entry = zip.getNextEntry();
        if (entry == null
            || entry.getGeneralPurposeBit().usesDataDescriptor()
            || entry.getCompressedSize() < 0) {
          throw new ZipException("An entry has no size");
        }
        at = entry.getDataOffset() + entry.getCompressedSize();
        if (at < 0 || at > channel.size()) {
          throw new ZipException("An entry is cut short");
        }
        add(entry);
      }
    } catch (EOFException | IllegalArgumentException e) {
      throw new ZipException(e.getMessage());
    }
    if (entries.isEmpty()) {
      throw new ZipException("There is no entry in " + file);
    }
  }

  private static boolean isLocalHeader(FileChannel channel, long at) throws IOException {
    ByteBuffer signature = ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN);
    return channel.read(signature, at) == 4 && signature.getInt(0) == ZipEntry.LOCSIG;
  }

  private void add(ZipArchiveEntry record) {
    ZipEntry entry = new ZipEntry(name(record));
    entry.setSize(record.getSize());
    entry.setCrc(record.getCrc());
    entries.put(entry.getName(), entry);
    records.put(entry.getName(), record);
  }

  /** Old tools write names in the DOS code page, and current ones in UTF-8 without saying so. */
  private static String name(ZipArchiveEntry record) {
    if (record.getNameSource() == ZipArchiveEntry.NameSource.UNICODE_EXTRA_FIELD) {
      return record.getName();
    }
    try {
      return StandardCharsets.UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(record.getRawName()))
          .toString();
    } catch (CharacterCodingException e) {
      return new String(record.getRawName(), DOS);
    }
  }

  @Override
  public List<ZipEntry> entries() {
    return List.copyOf(entries.values());
  }

  @Override
  public @Nullable ZipEntry entry(String name) {
    return entries.get(name);
  }

  @Override
  public InputStream content(ZipEntry entry) throws IOException {
    ZipArchiveEntry record = Objects.requireNonNull(records.get(entry.getName()));
    if (record.getGeneralPurposeBit().usesEncryption()) {
      throw new UnsupportedEntryException(entry.getName() + " is encrypted in its archive");
    }
    FileChannel channel = FileChannel.open(file);
    try {
      return unpacked(
          record,
          new BufferedInputStream(
              new BoundedSeekableByteChannelInputStream(
                  record.getDataOffset(), record.getCompressedSize(), channel) {
                @Override
                public void close() throws IOException {
                  channel.close();
                }
              }));
    } catch (IOException | IllegalArgumentException e) {
      channel.close();
      throw e instanceof UnsupportedEntryException unsupported
          ? unsupported
          : new ZipException(e.getMessage());
    }
  }

  private static InputStream unpacked(ZipArchiveEntry record, InputStream packed)
      throws IOException {
    return switch (record.getMethod()) {
      case ZipEntry.STORED -> packed;
      case ZipEntry.DEFLATED -> {
        DeflateParameters raw = new DeflateParameters();
        raw.setWithZlibHeader(false);
        yield new DeflateCompressorInputStream(packed, raw);
      }
      case DEFLATE64 -> new Deflate64CompressorInputStream(packed);
      case BZIP2 -> new BZip2CompressorInputStream(packed);
      case LZMA -> {
        // A version and the length of the properties come first, in two bytes each.
        DataInputStream header = new DataInputStream(packed);
        header.readInt();
        byte properties = header.readByte();
        long dictionary = Integer.toUnsignedLong(Integer.reverseBytes(header.readInt()));
        LZMAInputStream lzma =
            new LZMAInputStream(
                packed, record.getSize(), properties, (int) Math.min(dictionary, MAX_DICTIONARY));
        lzma.enableRelaxedEndCondition();
        yield lzma;
      }
      default ->
          throw new UnsupportedEntryException(
              name(record)
                  + " is packed with zip method "
                  + record.getMethod()
                  + ", which Orrery cannot read");
    };
  }

  /** The file is open only while an entry's content is. */
  @Override
  public void close() {}
}

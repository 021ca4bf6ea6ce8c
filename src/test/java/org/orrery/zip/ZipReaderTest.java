package org.orrery.zip;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.profile.Layer;

class ZipReaderTest {
  // Python's zipfile packed "hello hello" as a.txt in each of these.
  private static final String BZIP2 =
      """
      UEsDBC4AAAAMAAAAIQBApi0BKwAAAAsAAAAFAAAAYS50eHRCWmg5MUFZJlNZBAgNjgAAAZEAQAACRKAAISAGaDUc
      pg4u5IpwoSAIEBscUEsBAi4DLgAAAAwAAAAhAECmLQErAAAACwAAAAUAAAAAAAAAAAAAAIABAAAAAGEudHh0UEsF
      BgAAAAABAAEAMwAAAE4AAAAAAA==""";
  private static final String LZMA =
      """
      UEsDBD8AAgAOAAAAIQBApi0BGgAAAAsAAAAFAAAAYS50eHQJBAUAXQAAgAAANBlJ7o3pQ5Isorf//t/QAFBLAQI/
      Az8AAgAOAAAAIQBApi0BGgAAAAsAAAAFAAAAAAAAAAAAAACAAQAAAABhLnR4dFBLBQYAAAAAAQABADMAAAA9AAAA
      AAA=""";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {BZIP2, LZMA})
  void otherCompressionIsUnpackedForAssetsAndForLayers(String archive) throws Exception {
    Path file = write(Base64.getMimeDecoder().decode(archive));
    assertThat(AssetFiles.read(file.resolve("a.txt"))).asString().isEqualTo("hello hello");
    List<String> read = new ArrayList<>();
    new Layer("", file).read(List.of("a.txt"), (path, bytes) -> read.add(new String(bytes, UTF_8)));
    assertThat(read).containsExactly("hello hello");
  }

  @Test
  void eachNameIsUtf8OrElseInTheDosCodePage() throws IOException {
    Charset dos = Charset.forName("IBM437");
    try (ZipReader zip =
        ZipReader.open(write(stored(dos, "café", new String("naïve".getBytes(UTF_8), dos))))) {
      assertThat(zip.entries()).map(ZipEntry::getName).containsExactly("café", "naïve");
    }
  }

  @Test
  void anArchiveWithoutItsDirectoryIsReadUnlessAnEntryIsCutShort() throws Exception {
    byte[] whole = stored(UTF_8, "first", "second");
    int directory = new String(whole, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
    assertThat(AssetFiles.read(write(Arrays.copyOf(whole, directory + 50)).resolve("second")))
        .asString()
        .isEqualTo("second");
    Path cut = write(Arrays.copyOf(whole, directory - 2));
    assertThatThrownBy(() -> ZipReader.open(cut)).isInstanceOf(ZipException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "8|1|first is encrypted in its archive",
        "10|98|first is packed with zip method 98, which Orrery cannot read"
      })
  void anEntryThatCannotBeUnpackedSaysWhyAndTheOthersAreRead(int field, byte value, String reason)
      throws Exception {
    byte[] bytes = stored(UTF_8, "first", "second");
    bytes[new String(bytes, StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + field] = value;
    Path file = write(bytes);
    assertThatThrownBy(() -> AssetFiles.read(file.resolve("first"))).hasMessage(reason);
    assertThat(AssetFiles.read(file.resolve("second"))).asString().isEqualTo("second");
  }

  private Path write(byte[] content) throws IOException {
    return Files.write(Files.createTempFile(folder, "a", ".zip"), content);
  }

  /** Each entry holds its own name. */
  private static byte[] stored(Charset charset, String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, charset)) {
      for (String name : names) {
        byte[] content = name.getBytes(UTF_8);
        CRC32 sum = new CRC32();
        sum.update(content);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(sum.getValue());
        zip.putNextEntry(entry);
        zip.write(content);
      }
    }
    return bytes.toByteArray();
  }
}

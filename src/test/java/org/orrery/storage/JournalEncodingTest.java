package org.orrery.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.xml.RawBytes;

/** A journal gives back the exact bytes of a file that does not fit its encoding. */
class JournalEncodingTest {
  private static final String HEAD = "<?xml version='1.0' encoding='UTF-8'?>";

  @TempDir Path folder;

  /** UTF-8 with one invalid byte. */
  private static byte[] file(String number) {
    return RawBytes.encode(HEAD + "<a>" + element(number) + "</a>", UTF_8);
  }

  private static String element(String number) {
    return "<b n='" + number + "'>Жук\uDC92</b>";
  }

  private byte[] replayed(JournalFile.Kind kind, byte[] patch) throws IOException {
    Path path = folder.resolve("a.xml");
    Path journal = Files.write(folder.resolve("journal"), JournalFile.HEADING);
    List<JournalFile.Entry> entries =
        List.of(
            new JournalFile.Entry(JournalFile.Kind.BASE, path, file("1")),
            new JournalFile.Entry(kind, path, List.of(1, 0), patch));
    Files.write(journal, JournalFile.frame(entries), StandardOpenOption.APPEND);
    return JournalFile.read(journal).files().get(0).bytes();
  }

  @Test
  void aPatchKeepsARawByte() throws IOException {
    assertThat(replayed(JournalFile.Kind.PATCH, JournalFile.codeUnits(element("2"))))
        .isEqualTo(file("2"));
  }

  @Test
  void aPatchOfTheFirstReleaseHoldsItsReadingOfTheWholeFileAsWindows1252() throws IOException {
    String garbled = new String(RawBytes.encode(element("2"), UTF_8), "windows-1252");
    assertThat(replayed(JournalFile.Kind.LEGACY_PATCH, garbled.getBytes(UTF_8)))
        .isEqualTo(file("2"));
  }
}

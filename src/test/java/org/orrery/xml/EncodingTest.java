package org.orrery.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.testing.WorkshopTest;

/** A file is read in the encoding that it states, and bytes that do not fit are kept. */
class EncodingTest extends WorkshopTest {
  private static final String FILE = "more.entity.xml";

  /** Each '~' of the text becomes the given bytes. */
  private static byte[] bytes(String text, String charset, String hex) {
    String eightBit = new String(text.getBytes(Charset.forName(charset)), ISO_8859_1);
    return eightBit
        .replace("~", new String(HexFormat.of().parseHex(hex), ISO_8859_1))
        .getBytes(ISO_8859_1);
  }

  private static String library(String declared, String comment, String motto) {
    return (declared.isEmpty() ? "" : "<?xml version='1.0' encoding='" + declared + "'?>")
        + "\n<entities><!-- a\n"
        + comment
        + " -->\n<entity type='9' class='Entity'><motto>"
        + motto
        + "</motto></entity></entities>";
  }

  private Position place() {
    return Problem.positions(shop.problems()).apply(shop.problems().get(0));
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, 92, Запчасти",
    "Shift_JIS, 8740, 予備部品",
    "GB2312, e946, 备件",
    "windows-1251, 98, Жук",
    "windows-31j, ed40, 予備"
  })
  void aStrayByteIsKeptAndReportedAndGarblesNothingElse(String charset, String stray, String word) {
    shop.write(FILE, bytes(library(charset, "don~t", word), charset, stray));
    assertThat(shop.value(shop.descriptor(9), "motto")).isEqualTo(word);
    assertThat(shop.codes()).containsExactly("bad-encoding");
    assertThat(shop.problems().get(0).severity()).isEqualTo(Severity.WARNING);
    assertThat(place()).isEqualTo(new Position(3, 4));
    shop.set(shop.descriptor(9), "motto", word + word);
    shop.retype(FILE, text -> text.replace("don", "won"));
    shop.save();
    assertThat(shop.path(FILE))
        .hasBinaryContent(bytes(library(charset, "won~t", word + word), charset, stray));
  }

  @Test
  void aStrayByteInAValueIsAnErrorWithAFix() {
    shop.write(FILE, bytes("\uFEFF" + library("", "Жук", "don~t"), "UTF-8", "92"));
    assertThat(shop.problems()).map(Problem::severity).containsExactly(Severity.ERROR);
    assertThat(place().line()).isEqualTo(4);
    shop.edit(shop.problems().get(0).fixes().get(0).edit());
    assertThat(shop.problems()).isEmpty();
    assertThat(shop.file(FILE).document().bytes())
        .isEqualTo(("\uFEFF" + library("", "Жук", "don’t")).getBytes(UTF_8));
  }

  @Test
  void anUndeclaredFileThatIsNotUtf8IsReadAsWesternWithANote() {
    shop.write(FILE, bytes(library("", "", "caf~"), "UTF-8", "e9"));
    assertThat(shop.value(shop.descriptor(9), "motto")).isEqualTo("café");
    assertThat(shop.codes()).containsExactly("assumed-encoding");
    assertThat(shop.problems().get(0).severity()).isEqualTo(Severity.NOTE);
  }

  @Test
  void correctingAWrongDeclarationReadsTheBytesAgain() {
    shop.write(FILE, library("UTF-8", "", "Жук").getBytes(Charset.forName("windows-1251")));
    shop.retype(FILE, text -> text.replace("UTF-8", "windows-"));
    shop.retype(FILE, text -> text.replace("windows-", "windows-1251"));
    assertThat(shop.value(shop.descriptor(9), "motto")).isEqualTo("Жук");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void changingASoundDeclarationConvertsTheFile() {
    byte[] latin = library("ISO-8859-1", "", "café").getBytes(ISO_8859_1);
    shop.write(FILE, latin).retype(FILE, text -> text.replace("ISO-8859-1", "UTF-8"));
    assertThat(shop.file(FILE).document().bytes())
        .isEqualTo(library("UTF-8", "", "café").getBytes(UTF_8));
    shop.undo();
    assertThat(shop.file(FILE).document().bytes()).isEqualTo(latin);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"UTF-8", "Shift_JIS", "GB18030", "EUC-KR", "Big5", "US-ASCII", "windows-1252"})
  void anyBytesAreWrittenBack(String charset) throws XmlException {
    Random random = new Random(charset.hashCode());
    for (int i = 0; i < 300; i++) {
      byte[] noise = new byte[random.nextInt(12)];
      random.nextBytes(noise);
      byte[] bytes =
          bytes(library(charset, "", "") + "~", charset, HexFormat.of().formatHex(noise));
      Encoding.Decoded decoded = Encoding.decode(bytes);
      assertThat(decoded.encoding().name()).isEqualTo(charset);
      assertThat(decoded.encoding().encode(decoded.text())).isEqualTo(bytes);
    }
  }
}

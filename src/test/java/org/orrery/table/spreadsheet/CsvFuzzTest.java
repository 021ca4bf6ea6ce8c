package org.orrery.table.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.orrery.document.Refusal;
import org.orrery.testing.Fuzz;

class CsvFuzzTest {
  @Test
  void anyTextGivesLinesOrARefusalThatNamesOne() throws InterruptedException {
    List<byte[]> samples =
        Fuzz.utf8(
            "type,label\r\n1,\"a \"\"b\"\",\nc\"\r\n2,'=1\r\n", "a;b\n\n1; \"2\" ", "a\tb\r1");
    Fuzz fuzz = new Fuzz(samples, "\"", ",", ";", "\t", "\r", "\n", "\0", "'", "=", " ", "\uFEFF");
    assertThat(fuzz.run("CSV", 5, CsvFuzzTest::read)).containsKeys("read", "refused");
  }

  private static String read(byte[] input) {
    String text = new String(input, UTF_8);
    char separator = ",;\t".charAt(input.length % 3);
    CsvLines.head(text, separator, 2);
    try {
      CsvLines.read(text, separator).forEach(SheetLine::isBlank);
      return "read";
    } catch (Refusal refused) {
      assertThat(refused.reason()).matches("Line [1-9]\\d* .*");
      return "refused";
    }
  }
}

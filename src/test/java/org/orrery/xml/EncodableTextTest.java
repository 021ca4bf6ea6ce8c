package org.orrery.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.document.Refusal;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;

class EncodableTextTest extends WorkshopTest {
  private static final String LATIN =
      "<?xml version='1.0' encoding='ISO-8859-1'?>\n" + Xml.save(Xml.ship("Zoé"));

  @BeforeEach
  void writeLatin() {
    shop.write(TEMPLATE, LATIN.getBytes(ISO_8859_1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          <a>éЖ|</a>                    ~ <a>é&#1046;|</a>
          <a b='Ж>|' c="'😀"/>          ~ <a b='&#1046;>|' c="'&#128512;"/>
          <a><!-- < -->1 < Ж|Ж          ~ <a><!-- < -->1 < &#1046;|&#1046;
          <a><![CDATA[<xЖЖ|y]]>Ж</a>    ~ <a><![CDATA[<x]]>&#1046;&#1046;<![CDATA[|y]]>&#1046;</a>
          <a><![CDATA[Ж|]]></a>         ~ <a>&#1046;<![CDATA[|]]></a>
          """)
  void aCharacterThatTheEncodingLacksBecomesAReferenceAndTheCaretStaysAfterIt(
      String typed, String expected) {
    EncodableText stored =
        shop.file(TEMPLATE).document().toEncodable(typed.replace("|", ""), typed.indexOf('|'));
    assertThat(new StringBuilder(stored.text()).insert(stored.caret(), '|')).hasToString(expected);
  }

  @Test
  void aTypedNameReachesTheModelAndTheDisk() {
    shop.retype(TEMPLATE, text -> text.replace("Zoé", "Zoé Ж"));
    shop.save();
    assertThat(shop.entity("Zoé Ж")).isNotNull();
    assertThat(shop.path(TEMPLATE))
        .hasBinaryContent(LATIN.replace("Zoé", "Zoé &#1046;").getBytes(ISO_8859_1));
  }

  @ParameterizedTest
  @CsvSource({
    "<Ж/>, a name",
    "<a Ж='1'/>, a name",
    "<!-- Ж -->, a comment",
    "<?a Ж?>, a declaration"
  })
  void whereXmlReadsNoReferenceItIsRefused(String typed, String place) {
    assertThatThrownBy(() -> shop.retype(TEMPLATE, text -> text.replace("Zoé", typed)))
        .isInstanceOfSatisfying(
            Refusal.class,
            refusal -> assertThat(refusal.reason()).contains("line 5", "has no 'Ж'", place));
  }
}

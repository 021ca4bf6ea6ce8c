package org.orrery.xml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.document.Content;
import org.orrery.document.Document;

class XmlParserTest {
  private static Set<Quirk> quirks(String text) throws XmlException {
    Set<Quirk> found = EnumSet.noneOf(Quirk.class);
    XmlParser.parse(text).walk(node -> Quirk.find(node, found::add));
    return found;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <a/><b/>                       | SEVERAL_ROOTS
          <a/> stray                     | TOP_LEVEL_TEXT
          ` <?xml version="1.0"?><a/>`   | LATE_DECLARATION
          <a><!-- x -- y --></a>         | DASHES_IN_COMMENT
          <a>R & D</a>                   | BARE_AMPERSAND
          <a>&nbsp;</a>                  | BARE_AMPERSAND
          <a b="1 < 2"/>                 | BARE_LESS_THAN
          <a>1 < 2</a>                   | BARE_LESS_THAN
          <a b=1/>                       | UNQUOTED_VALUE
          <a b="1"c="2"/>                | CROWDED_ATTRIBUTE
          """)
  void looseXmlIsReadWholeAndNamed(String text, Quirk quirk) throws XmlException {
    assertThat(XmlWriter.text(XmlParser.parse(text))).isEqualTo(text);
    assertThat(quirks(text)).containsExactly(quirk);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <a>~  <b>~</a>   | 3 | 1 | </a> does not close <b>, open since line 2.
          <a>~  <b>        | 2 | 3 | <b> is never closed.
          <a/></a>         | 1 | 5 | </a> closes nothing
          <a>😀<b c="1/>   | 1 | 10 | The value of 'c' has no closing quote.
          <a><!-- x</a>    | 1 | 4 | This comment is never closed
          <a b></a>        | 1 | 4 | The attribute 'b' has no value.
          ``               | 1 | 1 | The file is empty.
          """)
  void aSyntaxErrorGivesItsPlaceAndCause(String text, int line, int column, String reason) {
    XmlException fault = ((Content.Text) Content.of(text.replace("~", "\r\n"))).fault();
    assertThat(fault.position()).isEqualTo(new Position(line, column));
    assertThat(fault.reason()).startsWith(reason);
  }

  @Test
  void aThousandLevelsAreReadAndOneMoreIsOverTheLimit() {
    assertThat(Content.of("<a>".repeat(1000) + "</a>".repeat(1000)))
        .isInstanceOf(Content.Tree.class);
    Content deeper = Content.of("<a>".repeat(1001) + "</a>".repeat(1001));
    assertThat(((Content.Text) deeper).fault().kind()).isEqualTo(XmlException.Kind.OVER_LIMIT);
  }

  @Test
  void aDtdIsKeptAsTextAndItsEntitiesAreNotExpanded() throws XmlException {
    String text =
        "<!DOCTYPE a [<!ENTITY x SYSTEM 'secret.txt'><!-- ]> --><!ENTITY y \">\">]><a>&x;</a>";
    Element top = XmlParser.parse(text);
    assertThat(top.firstElement().text()).isEqualTo("&x;");
    assertThat(XmlWriter.text(top)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, true", "UTF-8, false", "UTF-16LE, true", "UTF-16LE, false", "UTF-16BE, true",
        "UTF-16BE, false",
    "UTF-32LE, true", "UTF-32LE, false", "UTF-32BE, true", "UTF-32BE, false", "windows-1251, false",
        "Shift_JIS, false"
  })
  void eachEncodingIsReadAndWrittenBack(String charset, boolean mark) {
    String text = "<?xml version='1.0' encoding='" + charset + "'?><a>Жук</a>";
    byte[] bytes = ((mark ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset));
    Document document = Document.of(Path.of("a.xml"), bytes);
    assertThat(document.top().firstElement().text()).isEqualTo("Жук");
    assertThat(document.bytes()).isEqualTo(bytes);
  }

  @Test
  void undeclaredEightBitTextSurvives() {
    byte[] bytes = {'<', 'a', '>', (byte) 0xE9, (byte) 0x81, '<', '/', 'a', '>'};
    Document document = Document.of(Path.of("a.xml"), bytes);
    assertThat(document.top().firstElement().text()).startsWith("é");
    assertThat(document.bytes()).isEqualTo(bytes);
  }

  @Test
  void siblingsCompareInOrderAfterManyInsertionsAtOnePlace() {
    Element parent = new Element("p");
    Element last = new Element("last");
    parent.insert(last, null);
    for (int i = 0; i < 5000; i++) {
      parent.insert(new Element("e"), i % 2 == 0 ? last : parent.first());
    }
    assertThat(parent.children()).isSortedAccordingTo(XmlNode::compareInDocument);
    assertThat(parent.children().stream().map(child -> child.order)).doesNotHaveDuplicates();
  }

  @Test
  void everyCorpusFileWithBalancedTagsIsWrittenBackByteForByte() throws IOException {
    Path corpus = Path.of("..", "shared", "corpus");
    assumeTrue(Files.isDirectory(corpus), "The corpus of public files is not beside this checkout");
    List<String> unbalanced = new ArrayList<>();
    int read = 0;
    try (Stream<Path> files =
        Stream.concat(Files.walk(corpus.resolve("xml")), Files.walk(corpus.resolve("irr")))) {
      for (Path file :
          files.filter(each -> each.toString().matches("(?i).*\\.(xml|irr|irrmesh)")).toList()) {
        byte[] bytes = Files.readAllBytes(file);
        Document document = Document.of(file, bytes);
        assertThat(document.bytes()).as(file.toString()).isEqualTo(bytes);
        read++;
        if (document.fault() != null) {
          unbalanced.add(file.getFileName().toString());
        }
      }
    }
    assertThat(read).isGreaterThan(90);
    assertThat(unbalanced).containsExactlyInAnyOrder("players.xml", "crypt.xml", "isandbox.xml");
  }
}

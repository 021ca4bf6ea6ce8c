package org.orrery.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.orrery.document.Document;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

class XmlParserPropertiesTest {
  private static final Arbitrary<String> NAME =
      Arbitraries.of("a", "entity", "x-y.z", "_1", "Жук", "n:s");
  private static final Arbitrary<String> BLANK = Arbitraries.of("", " ", "\t", "\r\n", "\n  ");
  private static final Arbitrary<String> DATA =
      Arbitraries.of(
              "x",
              " ",
              "1.50",
              "\r\n",
              "\r",
              "\n",
              "\t",
              "&amp;",
              "&lt;",
              "&gt;",
              "&quot;",
              "&apos;",
              "&#10;",
              "&#13;",
              "&#x1F600;",
              "é",
              "星",
              "😀",
              "=",
              "/")
          .list()
          .ofMaxSize(5)
          .map(parts -> String.join("", parts));

  @Provide
  Arbitrary<String> documents() {
    return Combinators.combine(
            Arbitraries.of("", "<?xml version=\"1.0\"?>\n", "<!-- top -->", "<!DOCTYPE a>\r\n"),
            element(3),
            BLANK)
        .as((prolog, root, end) -> prolog + root + end);
  }

  private static Arbitrary<String> element(int depth) {
    Arbitrary<String> attributes =
        Arbitraries.maps(
                NAME,
                Combinators.combine(BLANK, DATA, Arbitraries.of("\"'", "'\""))
                    .as(
                        (space, data, quotes) ->
                            space
                                + "="
                                + space
                                + quotes.charAt(0)
                                + data
                                + quotes.charAt(1)
                                + ">"
                                + quotes.charAt(0)))
            .ofMaxSize(3)
            .map(
                map ->
                    new TreeMap<>(map)
                        .entrySet().stream()
                            .map(each -> " " + each.getKey() + each.getValue())
                            .collect(Collectors.joining()));
    Arbitrary<String> leaf =
        Arbitraries.oneOf(
            DATA,
            DATA.map(data -> "<!--<" + data + "-->"),
            DATA.map(data -> "<![CDATA[<&" + data + "]]>"),
            Arbitraries.just("<?pi a>b?>"));
    Arbitrary<String> content =
        (depth == 0 ? leaf : Arbitraries.oneOf(leaf, element(depth - 1)))
            .list()
            .ofMaxSize(5)
            .map(parts -> String.join("", parts));
    return Combinators.combine(NAME, attributes, BLANK, content, Arbitraries.of(true, false))
        .as(
            (name, all, space, inside, brief) ->
                "<"
                    + name
                    + all
                    + space
                    + (inside.isEmpty() && brief
                        ? "/>"
                        : ">" + inside + "</" + name + space + ">"));
  }

  @Property(seed = "20", tries = 600)
  void wellFormedDocumentsReadAsTheJdkReadsThem(@ForAll("documents") String text) throws Exception {
    Element ours = XmlParser.parse(text);
    Node theirs =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(text.getBytes(UTF_8)))
            .getDocumentElement();
    assertSame(ours.firstElement(), theirs);
    assertThat(XmlWriter.text(ours)).isEqualTo(text);
    List<Quirk> quirks = new ArrayList<>();
    ours.walk(node -> Quirk.find(node, quirks::add));
    assertThat(quirks).isEmpty();
  }

  @Property(seed = "21", tries = 1000)
  void damagedBytesAreKeptWhateverTheyParseAs(
      @ForAll("documents") String text, @ForAll int place, @ForAll byte noise) {
    byte[] bytes = text.getBytes(UTF_8);
    bytes[2 + Math.floorMod(place, bytes.length - 2)] = noise;
    assertThat(Document.of(Path.of("a.xml"), bytes).bytes()).isEqualTo(bytes);
  }

  private static void assertSame(Element ours, Node theirs) {
    assertThat(ours.name()).isEqualTo(theirs.getNodeName());
    assertThat(ours.attributes()).hasSize(theirs.getAttributes().getLength());
    for (Attribute attribute : ours.attributes()) {
      assertThat(attribute.value())
          .isEqualTo(theirs.getAttributes().getNamedItem(attribute.name()).getNodeValue());
    }
    StringBuilder text = new StringBuilder();
    Iterator<Element> children = ours.children().iterator();
    for (Node child = theirs.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Text data) {
        text.append(data.getData());
      } else if (child.getNodeType() == Node.ELEMENT_NODE) {
        assertSame(children.next(), child);
      }
    }
    assertThat(children).isExhausted();
    assertThat(ours.text()).isEqualTo(text.toString());
  }
}

package org.orrery.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TreeBytesTest {
  private static final String TEXT =
      "<?xml version='1.0'%s?>\r\n<a>\r\n"
          + "  <b k='v'>\r\n    <c>%%s</c><!-- n -->\r\n    <d/>\r\n  </b >\r\n".repeat(6)
          + "</a>\r\n";

  static Stream<byte[]> files() {
    String undeclared = TEXT.formatted("");
    return Stream.of(
        undeclared.replace("%s", "plain").getBytes(UTF_8),
        ("\uFEFF" + undeclared.replace("%s", "plain")).getBytes(UTF_8),
        undeclared.replace("%s", "é€😀").getBytes(UTF_8),
        TEXT.formatted(" encoding='ISO-8859-1'")
            .replace("%s", "é")
            .getBytes(StandardCharsets.ISO_8859_1),
        TEXT.formatted(" encoding='UTF-8'")
            .replace("%s", "é")
            .getBytes(StandardCharsets.ISO_8859_1));
  }

  @ParameterizedTest
  @MethodSource("files")
  void anyEditsEncodeAsTheWholeTextDoes(byte[] file) throws XmlException {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      Encoding.Decoded decoded = Encoding.decode(file);
      Element top = XmlParser.parse(decoded.text());
      TreeBytes bytes = TreeBytes.ofParsed(top, decoded, file);
      List<XmlNode> detached =
          new ArrayList<>(XmlParser.parse("<r><x><y>1</y></x> <z/></r>").firstElement().children());
      detached.forEach(node -> node.parent().remove(node));
      for (int step = 0; step < 30; step++) {
        edit(top, detached, random);
        if (random.nextInt(4) == 0) {
          top.lineBreaks();
        }
        if (random.nextInt(3) == 0) {
          assertThat(bytes.encode())
              .as("seed %s", seed)
              .isEqualTo(decoded.encoding().encode(XmlWriter.text(top)));
        }
      }
    }
  }

  /** Also edits nodes while they are detached, as a move does. */
  private static void edit(Element top, List<XmlNode> detached, Random random) {
    List<Element> elements = new ArrayList<>();
    Stream.concat(Stream.of(top.firstElement()), detached.stream())
        .forEach(
            root -> {
              if (root instanceof Element element) {
                element.walk(
                    node -> {
                      if (node instanceof Element each) {
                        elements.add(each);
                      }
                    });
              }
            });
    Element element = elements.get(random.nextInt(elements.size()));
    String text = List.of("", "\n", "é", "plain", "\r\n  ").get(random.nextInt(5));
    switch (random.nextInt(6)) {
      case 0 -> element.setTail(text);
      case 1 -> requireNonNullElse(element.last(), element).setLead(text);
      case 2 -> element.setAttributes(List.of(new Attribute(" ", "k", "=", "'", text)));
      case 3 -> element.setTag(new Tag("t", "", "", random.nextBoolean()));
      case 4 -> {
        XmlNode child = element.first();
        if (child != null) {
          element.remove(child);
          detached.add(child);
        }
      }
      default -> {
        if (!detached.isEmpty() && element.isWithin(top)) {
          element.insert(
              detached.remove(random.nextInt(detached.size())),
              random.nextBoolean() ? null : element.first());
        }
      }
    }
  }
}

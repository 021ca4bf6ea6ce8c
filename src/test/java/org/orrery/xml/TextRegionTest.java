package org.orrery.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.History;

/** Seeded edits of lines, compared with parsing and counting the whole text. */
class TextRegionTest {
  private static final String TEXT =
      """
      <?xml version="1.0"?>
      <save
        a="1">
        <!-- two
        lines -->
        <one x="a
      b"/><two>\uD83D\uDE00</two>
        <list>
          <item>1</item>
          <item>2</item> text
          <item><![CDATA[
          ]]></item>
        </list
        >
        <last>
        </last>
      </save>
      """;
  private static final List<String> PIECES =
      List.of(
          "x",
          "\n",
          "<n/>",
          "<n>\n</n>",
          "<",
          "<n>",
          "</list>",
          "<!--",
          "-->",
          "\"",
          "</item>\n<item>",
          "");

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("seeds", 60));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void patchingARegionGivesTheTreeOfTheWholeText(long seed) throws XmlException {
    Random random = new Random(seed * 7919);
    String ending = List.of("\n", "\r\n", "\r").get((int) (seed % 3));
    Document document =
        new Document(Path.of("a.xml"), Encoding.DEFAULT, Content.of(TEXT.replace("\n", ending)));
    History history = new History(new Documents(List.of(document)));
    int patched = 0;
    for (int step = 0; step < 80; step++) {
      String old = document.text();
      int from = random.nextInt(old.length());
      int to = Math.min(old.length(), from + random.nextInt(2) * random.nextInt(12));
      String piece = PIECES.get(random.nextInt(PIECES.size())).replace("\n", ending);
      TextRegion region =
          TextRegion.around(
              document.top(),
              Position.of(old, Math.max(0, from - 1)).line(),
              Position.of(old, to).line());
      if (region == null) {
        continue;
      }
      int start = old.indexOf(region.text(), Math.max(0, to - region.text().length()));
      if (start != old.lastIndexOf(region.text(), from)) {
        continue;
      }
      assertThat(Position.of(old, start).line()).isEqualTo(region.firstLine());
      Element parsed =
          region.parse(
              new StringBuilder(region.text()).replace(from - start, to - start, piece).toString());
      if (parsed != null) {
        history.run("Type", edit -> edit.replace(document, region, parsed));
        String wanted = old.substring(0, from) + piece + old.substring(to);
        assertThat(document.text()).isEqualTo(wanted);
        assertThat(nodesOf(document.top()).stream().map(XmlWriter::text))
            .containsExactlyElementsOf(
                nodesOf(XmlParser.parse(wanted)).stream().map(XmlWriter::text).toList());
        assertPositions(document.top(), wanted);
        patched++;
      }
    }
    assertThat(patched).isPositive();
    while (history.undoName() != null) {
      history.undo();
    }
    assertPositions(document.top(), TEXT.replace("\n", ending));
  }

  private static List<XmlNode> nodesOf(Element top) {
    List<XmlNode> nodes = new ArrayList<>();
    top.walk(nodes::add);
    return nodes.subList(1, nodes.size());
  }

  private static void assertPositions(Element top, String text) {
    assertThat(top.lineBreaks() + 1).isEqualTo(Position.of(text, text.length()).line());
    for (XmlNode node : nodesOf(top)) {
      int start = offsetOf(node, text);
      Position at = Position.of(text, start);
      assertThat(Position.spans(top, Set.of(node)))
          .containsExactly(
              Map.entry(
                  node,
                  new Position.Span(at, Position.of(text, start + XmlWriter.text(node).length()))));
      assertThat(at.nodeIn(top)).isSameAs(node);
    }
  }

  /** Counts back from the end of the node's parent. */
  private static int offsetOf(XmlNode node, String text) {
    Element parent = node.parent();
    int end =
        parent.isTop()
            ? text.length()
            : offsetOf(parent, text) + XmlWriter.text(parent).lastIndexOf("</");
    int offset = end - parent.tail().length() + node.lead().length();
    for (XmlNode each = node; each != null; each = each.next()) {
      offset -= each.lead().length() + XmlWriter.text(each).length();
    }
    return offset;
  }

  @Test
  void aRegionHoldsOnlyTheSiblingsOnItsLines() throws XmlException {
    TextRegion region = TextRegion.around(XmlParser.parse(TEXT), 9, 9);

    assertThat(region.text()).isEqualTo("\n    <item>1</item>\n    ");
    assertThat(region.parse("\n=======\n")).isNull();
    assertThat(region.parse("</region><region>")).isNull();
    assertThat(TextRegion.around(XmlParser.parse(TEXT), 3, 3)).isNull();
  }
}

package org.orrery.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.orrery.check.BulkFixes;
import org.orrery.check.rule.Problem;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.merge.Conflict;
import org.orrery.testing.Fuzz;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;

/** Whatever the bytes, a file gives a located error or is written back as it was. */
class XmlFuzzTest extends WorkshopTest {
  private static final String LOOSE =
      """
       <?xml version="1.0"?>
      <!DOCTYPE save [<!ENTITY e "x"> <!-- ] -->]>
      <save active_world=home>
        <entities>
          <!-- orrery-conflict replace <speed>: They differ. <speed>2</speed> -->
          <entity type='4' id="1"class = "Ship">
            <name>R & D &e; &#x416; é</name>
            <speed><![CDATA[1]]><!-- a -- b -->5</speed>
            <position x="1" y="2" z="3"/>
            <target>2</target>
          </entity>
          <Entity Type="4" g:id="2"><Name>a < b</Name></Entity>
        </entities>
        <worlds><world name="home"><entities/></world></worlds>
      </save>
      """;
  private static final String[] WORDS =
      ("<|>|</|/>|/|=|\"|'|&|;|&#|&#x110000;|&amp;|<!--|-->|--|<![CDATA[|]]>|<?|?>|<!DOCTYPE |[|]|<!"
              + "|<a>|</a>|<a/>|</>|<entity>|</entity>|<entities>|</entities>|<entity type='4'/>| id='1'"
              + "| |\t|\n|\r|\r\n|\0|\u00A0|“|”|’|\uFEFF|\uFFFD|\uFFFF|😀|İ|x:|E|-1|99999999999"
              + "|\n<<<<<<< a\n|\n=======\n|\n>>>>>>> b\n|\n<<<<<<< a\n<a/>\n=======\n>>>>>>> b\n")
          .split("\\|");
  private static final Map<String, String> FILES =
      Map.of(
          SAVE,
          LOOSE,
          LIBRARY,
          Workshop.LIBRARY,
          SCHEMA,
          Workshop.SCHEMA,
          GROUP,
          Xml.parts(Xml.part("A", ""), Xml.part("B", "A", "Ship", "position vec3 1 1 1")),
          "orrery.xml",
          "<orrery handedness='right' unit='2' mesh-formats='x'><assets path='art'/></orrery>");

  @Test
  void anyTextIsLocatedOrKept() throws InterruptedException {
    List<byte[]> samples = Fuzz.utf8(LOOSE, Workshop.LIBRARY, "<a b=“1” c='2'>\r\n\t<d/>\r\n</a>");
    assertThat(new Fuzz(samples, WORDS).run("XML", 35, XmlFuzzTest::read))
        .containsKeys("kept", "SYNTAX", "repaired", "MERGE_CONFLICT");
  }

  @Test
  void anyEncodingIsLocatedOrKept() throws InterruptedException {
    List<byte[]> samples = new ArrayList<>();
    for (String name :
        ("UTF-8 UTF-16LE UTF-16BE UTF-32LE UTF-32BE windows-1251 windows-1252 Shift_JIS GB18030"
                + " ISO-2022-JP EUC-KR Big5 US-ASCII CESU-8")
            .split(" ")) {
      String text = "<?xml version='1.0' encoding='" + name + "'?>\n<a b='é'>Жук 日本 😀<c/></a>";
      samples.add(text.getBytes(Charset.forName(name)));
      samples.add(("\uFEFF" + text).getBytes(Charset.forName(name)));
    }
    assertThat(new Fuzz(samples).run("Encodings", 10, XmlFuzzTest::read))
        .containsKeys("kept", "SYNTAX");
  }

  /** The rules and their safe fixes, near misses among them, take whatever is typed. */
  @Test
  void anyTextIsCheckedFixedAndUndone() throws InterruptedException {
    FILES.forEach(shop::write);
    for (String name : FILES.keySet()) {
      new Fuzz(Fuzz.utf8(FILES.get(name)), WORDS)
          .run("Rules on " + name, 1, input -> fix(name, new String(input, UTF_8)));
    }
  }

  private String fix(String name, String text) {
    Map<String, String> before = shop.texts();
    try {
      shop.retype(name, old -> text);
      assertThat(shop.text(name)).isEqualTo(text);
      List<Problem> problems = shop.problems();
      assertThat(problems.stream().map(Problem.positions(problems))).doesNotContainNull();
      problems.forEach(Problem::directFixes);
      return BulkFixes.applySafe(shop.project().history(), shop::problems) > 0
          ? "fixed"
          : "checked";
    } catch (Refusal refused) {
      return "refused";
    } finally {
      while (shop.project().history().undoName() != null) {
        shop.undo();
      }
      assertThat(shop.texts()).isEqualTo(before);
    }
  }

  private static String read(byte[] input) {
    Document document = Document.of(Path.of("a.xml"), input);
    if (!(document.content() instanceof Content.Unread)) {
      assertThat(Arrays.equals(document.bytes(), input)).as("written back").isTrue();
    }
    XmlException fault = document.fault();
    if (fault == null) {
      document.top().walk(XmlFuzzTest::readValues);
      return "kept";
    }
    Position at = fault.position();
    assertThat(Math.min(at.line(), at.column())).isPositive();
    if (document.content() instanceof Content.Text text) {
      String[] lines = text.text().split("\r\n|\r|\n", -1);
      assertThat(at.column()).isLessThanOrEqualTo(lines[at.line() - 1].length() + 1);
    }
    if (fault.repair() == null) {
      return fault.kind().name();
    }
    String repaired = fault.repair().text().get();
    assertThat(repaired.equals(document.text())).as("the repair changes nothing").isFalse();
    return Content.of(repaired) instanceof Content.Tree ? "repaired" : "partly repaired";
  }

  private static void readValues(XmlNode node) {
    Quirk.find(node, quirk -> {});
    Conflict.in(node);
    if (node instanceof Element element) {
      element.text();
      element.attributes().forEach(Attribute::unwrapped);
    } else {
      ((Markup) node).content();
    }
  }
}

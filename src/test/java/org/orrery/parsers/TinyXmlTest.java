package org.orrery.parsers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.check.rule.Severity;
import org.orrery.cli.Cli;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.testing.WorkshopTest;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.GameParser;
import org.orrery.xml.Misreading;
import org.orrery.xml.ParserModel;
import org.orrery.xml.RawBytes;

/** Compares what Orrery writes, and what it says of a file, with the real TinyXML. */
class TinyXmlTest extends WorkshopTest {
  private static final String FILE = "more.entity.xml";
  private static final String DECLARATION = "<?xml version='1.0'?>";

  private static List<Misreading> predicted(Document document) {
    List<Misreading> found = new ArrayList<>();
    ParserModel model = ParserModel.of(GameParser.TINYXML, document.encoding(), document.top());
    document.top().walk(node -> model.find(node, found::add));
    return found;
  }

  /** The lines that the probe prints if TinyXML reads what Orrery does. */
  private static List<List<String>> asOrreryReads(Document document) {
    UnaryOperator<String> hex =
        text -> HexFormat.of().formatHex(RawBytes.encode(text, document.encoding().charset()));
    List<List<String>> lines = new ArrayList<>();
    document
        .top()
        .walk(
            node -> {
              if (node instanceof Element element && !element.isTop()) {
                List<String> line =
                    new ArrayList<>(
                        List.of(
                            String.valueOf(element.depth()),
                            hex.apply(element.name()),
                            hex.apply(Escapes.strip(element.text()))));
                element
                    .attributes()
                    .forEach(
                        each ->
                            line.addAll(List.of(hex.apply(each.name()), hex.apply(each.value()))));
                lines.add(line);
              }
            });
    return lines;
  }

  private static void assertReadAlike(Path file) throws Exception {
    Document document = Document.of(file, Files.readAllBytes(file));
    assertThat(Probe.TINYXML.read(List.of(file)).get(0))
        .containsExactlyElementsOf(asOrreryReads(document));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          UTF-8        | <?xml version='1.0' encoding='UTF-8'?>
          UTF-8        | <!-- no declaration -->
          ISO-8859-1   | <?xml version='1.0' encoding='ISO-8859-1'?>
          Shift_JIS    | <?xml version='1.0' encoding='Shift_JIS'?>
          windows-1252 | <?xml version='1.0'?><!-- é -->
          """)
  void everyTextThatIsAcceptedIsReadBackUnchanged(String charset, String head) throws Exception {
    RandomValues random = new RandomValues(head.hashCode());
    StringBuilder text = new StringBuilder(head + "\r\n<entities>");
    for (int type = 100; type < 400; type++) {
      String old =
          random.any(
              "", "x", "<![CDATA[x]]>", "<!--c-->x", "x<!--c-->y", "\r\n  <!--c-->\r\n x\r\n");
      text.append(
          "<entity type='%d' class='Entity'><motto>%s</motto></entity>".formatted(type, old));
    }
    shop.write(FILE, (text + "</entities>").getBytes(charset));
    int refused = 0;
    for (int type = 100; type < 400; type++) {
      Entity entity = shop.descriptor(type);
      shop.set(entity, "motto", "plain");
      for (String member : List.of("motto", "@label")) {
        String value = random.text();
        try {
          shop.set(entity, member, value);
          assertThat(shop.value(entity, member)).isEqualTo(value);
        } catch (Refusal refusal) {
          assertThat(refusal.reason()).contains(FILE, "TinyXML");
          assertThat(value).as("only text beyond ASCII is refused").doesNotMatch("\\p{ASCII}*");
          refused++;
        }
      }
    }
    shop.save();
    assertReadAlike(shop.path(FILE));
    assertThat(refused).isBetween(charset.equals("UTF-8") ? 0 : 1, 400);
  }

  @Test
  void aBuildAndAPlayedSaveAreReadAsWritten(@TempDir Path output) throws Exception {
    RandomValues random = new RandomValues(1);
    List<String> values =
        Stream.generate(random::text).filter(each -> !each.isEmpty()).limit(200).toList();
    shop.write(
        TEMPLATE,
        "<save><entities>" + "<entity type='3'/>".repeat(values.size()) + "</entities></save>");
    List<Entity> entities = shop.file(TEMPLATE).root().children();
    IntStream.range(0, values.size())
        .forEach(i -> shop.set(entities.get(i), "motto", values.get(i)));
    shop.save();
    for (String command : List.of("build", "simulate")) {
      Path result = output.resolve(command.equals("build") ? "built" : SAVE);
      List<String> arguments =
          command.equals("build")
              ? List.of(command, folder.toString(), "-o", result.toString())
              : List.of(
                  command,
                  shop.path(TEMPLATE).toString(),
                  "--seconds",
                  "0",
                  "-o",
                  result.toString());
      StringWriter said = new StringWriter();
      assertThat(
              Cli.run(
                  new PrintWriter(said), new PrintWriter(said), arguments.toArray(String[]::new)))
          .as(said.toString())
          .isZero();
      String motto = HexFormat.of().formatHex("motto".getBytes(UTF_8));
      assertThat(
              Probe.TINYXML
                  .read(List.of(command.equals("build") ? result.resolve(TEMPLATE) : result))
                  .get(0))
          .filteredOn(line -> line.get(1).equals(motto))
          .map(line -> new String(HexFormat.of().parseHex(line.get(2)), UTF_8))
          .isEqualTo(values);
    }
  }

  @Test
  void aWholeNumberIsAcceptedExactlyIfAnIntHoldsIt() {
    RandomValues random = new RandomValues(2);
    for (String value :
        Stream.concat(
                Stream.of("2147483647", "2147483648", "-2147483648", "-2147483649"),
                Stream.generate(random::whole).limit(200))
            .toList()) {
      if (new BigInteger(value).bitLength() < Integer.SIZE) {
        shop.set(shop.descriptor(4), "hold", value);
        assertThat(shop.value(shop.descriptor(4), "hold")).isEqualTo(value);
      } else {
        assertThatThrownBy(() -> shop.set(shop.descriptor(4), "hold", value))
            .hasMessageContaining("32-bit");
      }
    }
  }

  @Test
  void aFileIsSaidToBeMisreadExactlyIfItIs() throws Exception {
    RandomValues random = new RandomValues(3);
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < 1500; i++) {
      String before =
          rarely(
              random,
              "note ",
              "<!DOCTYPE a>",
              "<!DOCTYPE a [<!ENTITY x 'y'>]>",
              "<?pi a > b?>",
              "<!-- a -- b -->");
      String attribute =
          rarely(
              random,
              " b=1",
              " b=a/b",
              " b=it's",
              " 3d='x'",
              " :b='x'",
              " b='1 < 2'",
              " b='R&D'",
              " b='1'c='2'",
              " b='&#233;'",
              " b='é'",
              " b='x  y'");
      String value =
          rarely(
              random,
              "R&D",
              "a < b",
              "&nbsp;",
              "&#233;",
              "&#1046;",
              "é",
              "été long",
              "a  b",
              "a\nb",
              "a\fb",
              "a\1b",
              "<!--c-->3",
              "3<!--c-->",
              "3<!--c-->4",
              " <![CDATA[a  b]]> ",
              "a<![CDATA[b]]>",
              "<!--c-->");
      String after = rarely(random, "tail", "<z/>", "between<z/>");
      String charset =
          random.any("UTF-8", "UTF-8", "ISO-8859-1", "ISO-8859-1", "windows-1252", "UTF-16");
      String head =
          charset.startsWith("ISO")
              ? "<?xml version='1.0' encoding='ISO-8859-1'?>"
              : random.any("", DECLARATION);
      String text = head + before + "<a><v" + attribute + ">" + value + "</v></a>" + after;
      files.add(Files.write(folder.resolve(i + ".txt"), text.getBytes(charset)));
    }
    List<List<List<String>>> read = Probe.TINYXML.read(files);
    Set<Misreading> seen = EnumSet.noneOf(Misreading.class);
    for (int i = 0; i < files.size(); i++) {
      Document document = Document.of(files.get(i), Files.readAllBytes(files.get(i)));
      List<Misreading> predicted = predicted(document);
      seen.addAll(predicted);
      assertThat(document.fault()).isNull();
      assertThat(read.get(i).equals(asOrreryReads(document)))
          .as("%s in %s, with %s", document.text(), document.encoding(), predicted)
          .isEqualTo(predicted.isEmpty());
    }
    assertThat(seen).hasSize(12);
  }

  private static String rarely(RandomValues random, String... choices) {
    return random.any("", "", random.any(choices));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          UTF-16 | ``                                     | é           | misread-xml | WARNING
          UTF-8  | ``                                     | &#1046;     | misread-xml | WARNING
          UTF-8  | <!DOCTYPE a [<!ENTITY x 'y'>]>         | a           | misread-xml | WARNING
          UTF-8  | ``                                     | <!--c-->3   | misread-xml | WARNING
          UTF-8  | ``                                     | 1<!--c-->2  | misread-xml | WARNING
          UTF-8  | ``                                     | a  b        | misread-xml | NOTE
          UTF-8  | ``                                     | R&D         | loose-xml   | WARNING
          UTF-8  | ``                                     | a < b       | loose-xml   | WARNING
          UTF-8  | Ships, by Ann                          | a           | loose-xml   | WARNING
          UTF-8  | <!-- a -- b -->                        | a           | loose-xml   | NOTE
          """)
  void theFixOfAMisreadingKeepsTheValueAndCanBeUndone(
      String charset, String head, String value, String code, Severity severity) throws Exception {
    byte[] bytes =
        (head
                + "<entities><entity type='9' class='Entity'><motto>"
                + value
                + "</motto></entity></entities>")
            .getBytes(charset);
    shop.write(FILE, bytes);
    String meant = shop.value(shop.descriptor(9), "motto");
    assertThat(shop.codes()).containsExactly(code);
    assertThat(shop.problems().get(0).severity()).isEqualTo(severity);
    shop.edit(shop.problems().get(0).fixes().get(0).edit());
    assertThat(shop.codes()).isEmpty();
    assertThat(shop.value(shop.descriptor(9), "motto")).isEqualTo(meant);
    shop.save();
    assertReadAlike(shop.path(FILE));
    shop.undo();
    assertThat(shop.file(FILE).document().bytes()).isEqualTo(bytes);
    assertThat(shop.codes()).containsExactly(code);
  }
}

package org.orrery.parsers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.document.Refusal;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.ColorSyntax;
import org.orrery.schema.value.VectorSyntax;
import org.orrery.testing.WorkshopTest;

/** Compares what Orrery writes into a scene, and what it says of one, with the real Irrlicht. */
class IrrlichtTest extends WorkshopTest {
  private static final String FILE = "level.irr";
  private static final List<String> TAGS =
      List.of("string", "int", "float", "bool", "vector3d", "position", "color", "colorf");

  private static String node(String type, String name, String inside) {
    return "<node type='%s'><attributes><string name='Name' value='%s'/><vector3d name='Scale' value='1, 1, 1'/><bool name='Visible' value='true'/><float name='Size' value='10'/></attributes>%s</node>"
        .formatted(type, name, inside);
  }

  private static String userData(String values) {
    return "<userData><attributes>" + values + "</attributes></userData>";
  }

  private static String scene(String nodes) {
    return "<irr_scene>" + nodes + "</irr_scene>";
  }

  private List<List<String>> loaded() throws Exception {
    shop.save();
    return Probe.IRRLICHT.read(List.of(shop.path(FILE))).get(0);
  }

  private static String typed(String tag, RandomValues random) {
    return switch (tag) {
      case "string" -> random.text();
      case "int" -> random.whole();
      case "float" -> random.number();
      case "bool" -> random.bool();
      case "vector3d" -> random.vector();
      case "position" -> random.any("3", "-20", "1.5", "1e2") + " " + random.any("4", "+7");
      default -> random.colour();
    };
  }

  /** The numbers that the probe prints if Irrlicht reads what was typed. */
  private static double[] meant(String tag, String typed, Charset charset) {
    return switch (tag) {
      case "string" ->
          (charset.equals(UTF_16LE) ? typed : new String(typed.getBytes(charset), ISO_8859_1))
              .chars()
              .asDoubleStream()
              .toArray();
      case "bool" -> new double[] {BoolSyntax.isTrue(typed) ? 1 : 0};
      case "color", "colorf" ->
          DoubleStream.concat(Arrays.stream(ColorSyntax.channels(typed)), DoubleStream.of(1))
              .limit(4)
              .toArray();
      case "position" -> VectorSyntax.values(typed + " 0");
      default -> VectorSyntax.values(typed);
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "ISO-8859-1", "UTF-16LE"})
  void everyValueThatIsAcceptedIsReadBackUnchanged(String name) throws Exception {
    Charset charset = Charset.forName(name);
    RandomValues random = new RandomValues(name.hashCode());
    int count = 60 * TAGS.size();
    StringBuilder nodes = new StringBuilder();
    for (int i = 0; i < count; i++) {
      String old = random.any("", "0", "True", ".5, .5, .5", "1, 1, 1, 1", " 2 ");
      nodes.append(
          node(
              "empty",
              "n" + i,
              userData(
                  "<%s name='v%d' value='%s'/>".formatted(TAGS.get(i % TAGS.size()), i, old))));
    }
    String head =
        charset.equals(UTF_16LE) ? "\uFEFF" : "<?xml version='1.0' encoding='" + name + "'?>";
    shop.write(FILE, (head + scene(nodes.toString())).getBytes(charset));
    List<Entity> entities = shop.file(FILE).root().children();
    Map<Integer, String> accepted = new TreeMap<>();
    for (int i = 0; i < count; i++) {
      String value = typed(TAGS.get(i % TAGS.size()), random);
      String before = shop.text(FILE);
      try {
        shop.set(entities.get(i), "UserData.v" + i, value);
        accepted.put(i, value);
      } catch (Refusal refusal) {
        assertThat(shop.text(FILE)).isEqualTo(before);
      }
    }
    List<List<String>> loaded = loaded();
    accepted.forEach(
        (i, value) -> {
          String tag = TAGS.get(i % TAGS.size());
          double[] meant = meant(tag, value, charset);
          double[] read = loaded.get(i).stream().skip(2).mapToDouble(Double::parseDouble).toArray();
          assertThat(read).as("%s %s", tag, value).hasSameSizeAs(meant);
          for (int part = 0; part < meant.length; part++) {
            double slack =
                tag.startsWith("color")
                    ? 0.5 / 255
                    : tag.matches("float|vector3d") ? Math.abs(meant[part]) * 1e-5 : 0;
            double number = tag.equals("string") && read[part] < 0 ? read[part] + 256 : read[part];
            assertThat(number)
                .as("%s %s", tag, value)
                .isCloseTo(meant[part], Offset.offset(slack + 1e-45));
          }
          assertThat(shop.project().problems().of(entities.get(i))).as(value).isEmpty();
        });
    for (String tag : TAGS) {
      assertThat(accepted.keySet())
          .as(tag)
          .filteredOn(i -> TAGS.get(i % TAGS.size()).equals(tag))
          .hasSizeGreaterThan(9);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          UserData.text | a~b    | Irrlicht knows none
          UserData.text | R&D    | Irrlicht drops that character
          Name          | Ωmega  | lowest byte
          UserData.tint | ff8800 | Write ffff8800
          """)
  void whatIrrlichtCannotBeGivenIsRefusedWithTheReason(String member, String value, String reason) {
    shop.write(
        FILE,
        scene(node("cube", "Crate", userData("<color name='tint' value='ffffffff'/>")))
            .getBytes(UTF_16));
    assertThatThrownBy(() -> shop.set(shop.entity("Crate"), member, value.replace('~', '\n')))
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <node type='empty'/>                                                         | misread-xml
          <node type='empty'></node >                                                  | misread-xml
          <node type='empty'><attributes/></node>                                      | misread-xml
          <node type='cube'><materials/></node>                                        | misread-xml
          <node type='empty'><animators/></node>                                       | misread-xml
          <node type='Cube'></node>                                                    | misread-value
          <node type=' cube'></node>                                                   | misread-value
          <node type=empty></node>                                                     | loose-xml
          <!-- 1 > 0 <node type='cube'></node> --><node type='empty'></node>           | misread-xml
          """)
  void aStructureThatIrrlichtMisreadsIsReportedAndItsFixMendsIt(String first, String code)
      throws Exception {
    shop.write(FILE, scene(first + node("cube", "Crate", "")));
    List<List<String>> meant = List.of(List.of("node", "1", ""), List.of("node", "1", "Crate"));
    assertThat(loaded()).isNotEqualTo(meant);
    assertThat(shop.codes()).containsExactly(code);
    shop.edit(shop.problems().get(0).fixes().get(0).edit());
    assertThat(loaded()).isEqualTo(meant);
    // An empty list of attributes still lacks Scale and Visible.
    assertThat(shop.codes())
        .isEqualTo(first.contains("<attributes/>") ? List.of("misread-value") : List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bool     | True     | 1
          bool     | ' true'  | 1
          float    | ' 5'     | 5
          vector3d | .5, 1, 2 | 0.5
          colorf   | #FF0000  | 1
          """)
  void aValueThatIrrlichtMisreadsIsReportedAndItsFixMendsIt(String tag, String value, String meant)
      throws Exception {
    shop.write(
        FILE,
        scene(node("empty", "n", userData("<%s name='v' value='%s'/>".formatted(tag, value)))));
    assertThat(loaded().get(0).get(2)).isNotEqualTo(meant);
    assertThat(shop.codes()).containsExactly("misread-value");
    shop.edit(shop.problems().get(0).fixes().get(0).edit());
    assertThat(loaded().get(0).get(2)).isEqualTo(meant);
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aListThatIsAddedAndEmptiedKeepsItsEndTag() throws Exception {
    shop.write(FILE, scene("<node type='empty'></node>" + node("cube", "Crate", "")));
    Entity first = shop.file(FILE).root().children().get(0);
    shop.set(first, "Id", "4");
    shop.edit(edit -> MemberEdits.reset(edit, first, MemberPath.of("Id")));
    assertThat(loaded()).containsExactly(List.of("node", "1", ""), List.of("node", "1", "Crate"));
  }
}

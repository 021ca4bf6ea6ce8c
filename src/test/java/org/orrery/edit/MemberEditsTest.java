package org.orrery.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;

class MemberEditsTest extends WorkshopTest {
  private static final String UNTIDY =
      """
      <?xml version='1.0'?>
      <!-- The first level -->
      <save>
      \t<entities>
      \t\t<entity  type='4' class = 'Ship'> <!-- the player -->
      \t\t\t<name>Ace</name>
      \t\t\t<speed> 1.50 </speed>
      \t\t\t<position>1.50, 2, 3e0</position>
      \t\t\t<unknown a='1'><b/></unknown>
      \t\t</entity>
      \t</entities>
      </save>
      """
          .replace("\n", "\r\n");

  @Test
  void changingOneValueChangesOneLineAndKeepsTheOtherAxesAsSpelled() throws IOException {
    shop.write(TEMPLATE, UNTIDY).set(shop.entity("Ace"), "position", "1.5 7 3");
    shop.save();
    assertThat(Files.readString(shop.path(TEMPLATE)))
        .isEqualTo(UNTIDY.replace("1.50, 2, 3e0", "1.50, 7, 3e0"));
  }

  @Test
  void aNewMemberTakesTheStyleOfItsNeighbours() {
    shop.write(TEMPLATE, UNTIDY).set(shop.entity("Ace"), "rotation", "0 90 0");
    shop.set(shop.entity("Ace"), "Health.health", "5");
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(
            UNTIDY.replace(
                "</unknown>",
                "</unknown>\r\n\t\t\t<rotation>0, 90, 0</rotation>\r\n\t\t\t<components>\r\n\t\t\t\t<component class='Health'>"
                    + "\r\n\t\t\t\t\t<health>5</health>\r\n\t\t\t\t</component>\r\n\t\t\t</components>"));
    shop.edit(
        edit -> MemberEdits.reset(edit, shop.entity("Ace"), MemberPath.parse("Health.health")));
    shop.edit(edit -> MemberEdits.reset(edit, shop.entity("Ace"), MemberPath.ROTATION));
    assertThat(shop.text(TEMPLATE)).isEqualTo(UNTIDY);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <position x="1" y="2.0" z="3"/>   | position | 5 2 3   | <position x="5" y="2.0" z="3"/>
          <visible>1</visible>              | visible  | false   | <visible>0</visible>
          <visible>TRUE</visible>           | visible  | 0       | <visible>FALSE</visible>
          <tint>1 0.5 0</tint>              | tint     | #0000FF | <tint>0 0 1</tint>
          <tint>255, 128, 0</tint>          | tint     | #0000FF | <tint>0, 0, 255</tint>
          <speed><!--max-->1</speed>        | speed    | 0.2     | <speed>0.2<!--max--></speed>
          <speed>1<!--max--></speed>        | speed    | 1.5E-3  | <speed>1.5E-3<!--max--></speed>
          <note><![CDATA[a]]></note>        | note     | <b>     | <note><![CDATA[<b>]]></note>
          <note><![CDATA[a]]></note>        | note     | ]]>     | <note>]]&gt;<![CDATA[]]></note>
          <speed/>                          | speed    | 5       | <speed>5</speed>
          """)
  void aValueKeepsItsForm(String before, String member, String typed, String after) {
    shop.write(TEMPLATE, save(ship("Ace", before))).set(shop.entity("Ace"), member, typed);
    assertThat(shop.text(TEMPLATE)).isEqualTo(save(ship("Ace", after)));
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, 0", "GB18030, 0", "UTF-16, 1"})
  void anyNameSurvivesSaveAndReopen(String charset, int misreadings) {
    String name = "a\\ \" < & ]]> \nЖук 星 😀";
    String text =
        "<?xml version='1.0' encoding='"
            + charset
            + "'?>\n"
            + save(ship("Ace"), ship("Two", "<target>Ace</target>"));
    shop.write(TEMPLATE, text.getBytes(Charset.forName(charset)))
        .set(shop.entity("Ace"), "name", name);
    shop.save();
    shop.close();
    assertThat(shop.target(shop.entity("Two"), "target").name()).isEqualTo(name);
    assertThat(shop.codes()).isEqualTo(Collections.nCopies(misreadings, "misread-xml"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          name     | a\u0001b | XML cannot hold the character U+0001.
          speed    | NaN      | speed must be a number, not 'NaN'.
          speed    | 1f       | speed must be a number, not '1f'.
          speed    | 1e99     | speed must be a number, not '1e99'.
          position | 1 2      | position must be three numbers, not '1 2'.
          position | 1,,2,3   | position must be three numbers, not '1,,2,3'.
          visible  | yes      | visible must be true or false, not 'yes'.
          hold     | 3        | hold is constant, so it can only be set on the descriptor 'Fighter' (type:4).
          Fuel.max | 3        | 'Ace' has no Fuel component.
          """)
  void aWrongValueIsRefusedWithItsReasonAndChangesNothing(
      String member, String typed, String reason) {
    shop.write(TEMPLATE, UNTIDY);
    assertThatThrownBy(() -> shop.set(shop.entity("Ace"), member, typed))
        .isInstanceOf(Refusal.class)
        .hasMessage(reason);
    assertThat(shop.text(TEMPLATE)).isEqualTo(UNTIDY);
    assertThat(shop.project().history().undoName()).isNull();
  }

  @Test
  void aTypedDecimalCommaIsStoredAsAPointInAGermanLocale() {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      shop.write(TEMPLATE, UNTIDY).set(shop.entity("Ace"), "speed", "80,5");
      assertThat(shop.text(TEMPLATE)).contains("<speed> 80.5 </speed>");
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void aMemberWithElementsInsideIsNotOverwritten() {
    shop.write(TEMPLATE, save(ship("Ace", "<speed><max>9</max></speed>")));
    assertThatThrownBy(() -> shop.set(shop.entity("Ace"), "speed", "1"))
        .hasMessageContaining("only be edited as text");
  }

  @Test
  void aListKeepsTheElementsOfValuesThatStay() {
    shop.write(
        TEMPLATE,
        save(ship("A", "<escorts>B</escorts>", "<escorts> C </escorts>"), ship("B"), ship("C")));
    shop.edit(edit -> new ListEdits(edit, shop.entity("A"), MemberPath.of("escorts")).remove(0));
    shop.edit(edit -> MemberEdits.setAt(edit, shop.entity("A"), MemberPath.of("escorts"), 1, "A"));
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(
            save(
                ship("A", "<escorts> C </escorts>", "<escorts>A</escorts>"), ship("B"), ship("C")));
  }

  @Test
  void aDescriptorInheritsMemberByMemberAndHealthStartsAtItsMaximum() {
    shop.write(TEMPLATE, save(Xml.entity("type='5'", "Crow"), ship("Ace")));
    assertThat(shop.value(shop.entity("Crow"), "Health.health")).isEqualTo("80");
    assertThat(
            shop.project()
                .model()
                .catalog()
                .affectedInstances(shop.descriptor(4), MemberPath.of("hold")))
        .isEqualTo(2);
    shop.set(shop.descriptor(5), "hold", "1");
    assertThat(shop.value(shop.entity("Crow"), "hold")).isEqualTo("1");
    assertThat(shop.value(shop.entity("Ace"), "hold")).isEqualTo("20");
    assertThat(
            shop.project()
                .model()
                .catalog()
                .affectedInstances(shop.descriptor(4), MemberPath.of("hold")))
        .isEqualTo(1);
  }

  @Test
  void editingOneInheritedSequenceWritesOnlyThatOne() {
    shop.write(
        "sprites.entity.xml",
        """
        <entities>
          <entity type="8" class="Sprite"><sequence name="a" start="0" end="0"/><sequence name="b" start="0" end="0"/></entity>
          <entity type="9" extends="8"/>
        </entities>
        """);
    shop.edit(
        edit ->
            MemberEdits.setAt(
                edit, shop.descriptor(9), MemberPath.of("sequence"), 1, "b,0,0,true"));
    assertThat(shop.text("sprites.entity.xml"))
        .contains(
            "extends=\"8\"><sequence name=\"b\" start=\"0\" end=\"0\" loop=\"true\"/></entity>");
    assertThat(Members.find(shop.descriptor(9), MemberPath.of("sequence")).values())
        .containsExactly("a,0,0,false,25", "b,0,0,true,25");
  }

  @Test
  void withNoSchemaTypesAreInferredAndRefuseNothing() {
    shop.write(
            "odd.entity.xml",
            "<entities><entity type='9' class='Odd'><mass>2</mass></entity></entities>")
        .write(
            TEMPLATE,
            save(
                Xml.entity("type='9'", "A", "<fuel>1</fuel>"),
                Xml.entity("type='9'", "B", "<fuel>0.5</fuel>"),
                Xml.entity("type='9'", "C")));
    Map<String, MemberDef> defs =
        Members.withInferredTypes(shop.entity("C")).stream()
            .collect(Collectors.toMap(each -> each.path().name(), Member::def));
    assertThat(defs.get("fuel").type()).isEqualTo(ValueType.FLOAT);
    assertThat(defs.get("fuel").isMutable()).isTrue();
    assertThat(defs.get("mass").isMutable()).isFalse();
    shop.set(shop.entity("C"), "fuel", "lots");
    assertThat(shop.codes()).containsExactly("unknown-class");
  }

  @Test
  void renumberingOrReclassingADescriptorCarriesItsUsersAlong() {
    shop.write(TEMPLATE, save(ship("Ace")));
    shop.set(shop.descriptor(4), "@type", "40");
    shop.set(shop.descriptor(40), "@class", "StaticMesh");
    assertThat(shop.text(TEMPLATE)).contains("<entity type=\"40\" class=\"StaticMesh\">");
    assertThat(shop.descriptor(5).base()).isSameAs(shop.descriptor(40));
  }

  @Test
  void aNewItemOfAListOfChoicesIsOneThatTheListLacks() {
    shop.write(
        "tags.schema.xml",
        "<schema><class name='Crate'><member name='tags' type='enum' values='red green blue' list='true'/></class></schema>");
    shop.write(
        "crates.entity.xml",
        "<entities><entity type='77' class='Crate' label='Box'><tags>red</tags><tags>blue</tags></entity></entities>");
    Entity box = shop.file("crates.entity.xml").root().children().get(0);
    assertThat(MemberEdits.newValue(Members.find(box, MemberPath.of("tags")))).isEqualTo("green");
  }
}

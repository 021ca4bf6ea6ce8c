package org.orrery.edit.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.model.ClassMember;
import org.orrery.model.MemberPath;
import org.orrery.testing.WorkshopTest;

class RenameValuesTest extends WorkshopTest {
  private static final ClassMember SIDE = new ClassMember("Unit", false, "side");
  private static final MemberPath SEQUENCES = MemberPath.of("sequence");

  @BeforeEach
  void writeUnits() {
    shop.write(
            "units.schema.xml",
            """
            <schema>
              <record name="Pact"><member name="with" type="enum" values="red blue"/></record>
              <class name="Unit" extends="Sprite">
                <member name="side" type="enum" values="red dark-red blue" default="red" mutable="true"/>
                <member name="allies" type="enum" values="red blue" list="true"><default>red</default></member>
                <member name="pacts" type="Pact" list="true"><default><with>red</with></default></member>
                <member name="hostile" type="bool" formula="side == 'red' &amp;&amp; name != 'red'"/>
                <member name="busy" type="bool" formula="animation == 'run'"/>
              </class>
              <class name="Boss" extends="Unit"><member name="side" type="enum" values="blue red" mutable="true"/></class>
              <rule class="Unit" check="'red' != side || visible"/>
            </schema>
            """)
        .write(
            "units.entity.xml",
            """
            <entities>
              <entity type="20" class="Unit" label="Orc">
                <columns>9</columns>
                <side>red</side><allies>blue</allies><allies>red</allies><pacts><with>red</with></pacts>
                <sequence name="run" start="0" end="1"/><sequence name="die" start="2" end="3"/>
              </entity>
              <entity type="21" extends="20" class="Boss" label="Chief"><sequence name="run" start="4" end="5"/></entity>
            </entities>
            """)
        .write(
            "orrery.xml",
            "<orrery><view name='Reds' file='game.newgame.xml' filter='side == \"red\"'/></orrery>")
        .write(
            TEMPLATE,
            "<save><entities><entity type='21' class='Boss'><name>red</name><side>blue</side><animation>run</animation></entity></entities></save>")
        .write(
            "hard.newgame.xml",
            "<save extends='game.newgame.xml'><change entity='red'><side>red</side></change></save>")
        .write(
            GROUP,
            "<group><entity name='root' type='20' parent=''><property name='side' type='enum'>red</property><property name='animation' type='string'>run</property></entity></group>");
  }

  @Test
  void anEnumsValueIsRenamedWhereItMeansThatEnum() {
    Map<String, String> before = shop.texts();
    List<String> problems = shop.codes();
    assertThat(shop.refactor(new RenameEnumValue(shop.model(), SIDE, "red", "green"))).isEmpty();
    assertThat(shop.text("units.schema.xml"))
        .contains(
            "\"green dark-red blue\" default=\"green\"",
            "\"blue green\"",
            "side == 'green' &amp;&amp; name != 'red'",
            "'green' != side",
            "<default>red<");
    assertThat(shop.text("units.entity.xml"))
        .contains("<side>green<", "<allies>red<", "<with>red<");
    assertThat(shop.text("hard.newgame.xml")).contains("entity='red'><side>green<");
    assertThat(shop.text(GROUP)).contains(">green<");
    assertThat(shop.text("orrery.xml")).contains("green");
    assertThat(shop.codes()).isEqualTo(problems);
    shop.undo();
    assertThat(shop.texts()).isEqualTo(before);
  }

  @Test
  void listsRecordsAndTheirDefaultsFollow() {
    shop.refactor(
        new RenameEnumValue(shop.model(), new ClassMember("Unit", false, "allies"), "red", "pink"));
    shop.refactor(
        new RenameEnumValue(shop.model(), new ClassMember("Pact", true, "with"), "red", "rose"));
    assertThat(shop.text("units.schema.xml")).contains("<default>pink<", "<with>rose<");
    assertThat(shop.text("units.entity.xml"))
        .contains("<side>red<", "<allies>pink<", "<with>rose<");
  }

  @ParameterizedTest
  @CsvSource({
    "Unit,side,red,blue,already has",
    "Unit,side,red,a b,one word",
    "Unit,side,teal,a,no value",
    "Light,kind,point,a,built in",
    "Unit,size,1,2,as an enum"
  })
  void aValueThatCannotBeRenamedSaysWhy(
      String owner, String name, String from, String to, String reason) {
    assertThatThrownBy(
            () ->
                shop.plan(
                    new RenameEnumValue(
                        shop.model(), new ClassMember(owner, false, name), from, to)))
        .hasMessageContaining(reason);
  }

  @Test
  void aSequenceIsRenamedInItsWholeFamily() {
    assertThat(shop.refactor(new RenameSequence(shop.descriptor(21), SEQUENCES, "run", "dash")))
        .isEmpty();
    assertThat(shop.texts().values()).noneMatch(text -> text.contains("run"));
    assertThat(shop.text("units.schema.xml")).contains("animation == 'dash'");
    assertThatThrownBy(
            () -> shop.plan(new RenameSequence(shop.descriptor(20), SEQUENCES, "dash", "die")))
        .hasMessageContaining("already has");
  }

  @Test
  void anExpressionThatAlsoMeansAnotherDescriptorsSequenceStays() {
    shop.retype(
        "units.entity.xml",
        text ->
            text.replace(
                "</entities>",
                "<entity type='22' class='Unit'><sequence name='run' start='0' end='0'/></entity></entities>"));
    assertThat(shop.refactor(new RenameSequence(shop.descriptor(20), SEQUENCES, "run", "dash")))
        .singleElement()
        .asString()
        .contains("keeps its name");
    assertThat(shop.text("units.entity.xml")).contains("name='run'");
  }
}

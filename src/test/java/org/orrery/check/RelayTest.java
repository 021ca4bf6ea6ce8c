package org.orrery.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.check.rule.Problem;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.edit.refactor.RenameEntity;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.model.ClassMember;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;

/** Checks and renames the conditions, actions and targets of relays. */
class RelayTest extends WorkshopTest {
  private static final String LIBRARY = "relays.entity.xml";

  private void open(String relay) {
    shop.write(
            "own.schema.xml",
            """
        <schema>
          <class name="Door"><member name="locked" type="bool"/><member name="value" type="int"/><member name="level" type="int"/></class>
          <class name="Hero"><member name="keys" type="int"/><member name="level" type="int"/></class>
          <component name="Bag"/>
          <action name="OnOpen" external="true"/>
        </schema>""")
        .write(
            LIBRARY,
            "<entities><entity type='20' class='Door' label='Door'><components><component class='Relay'>"
                + relay
                + "</component></components></entity><entity type='21' class='Hero'/></entities>")
        .write(
            TEMPLATE,
            Xml.save(
                Xml.entity("type='20' class='Door'", "Gate"),
                Xml.entity("type='21' class='Hero'", "Ann")));
  }

  private String value(String member) {
    return shop.value(shop.descriptor(20), "Relay." + member);
  }

  private List<String> rename(String owner, String member, String to) {
    return shop.refactor(new RenameMember(shop.model(), new ClassMember(owner, false, member), to));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "<if>sender.Health.health > value and !locked and sender.Bag and value.x > 1</if>|",
        "<if>sender.keys ></if>|character",
        "<if>Relay.once or once</if>|character 15. Nothing here is called once",
        "<if>sender.kyes > 0</if>|sender has nothing called kyes. Did you mean keys?",
        "<if>sendr.keys > 0</if>|Did you mean sender?",
        "<if>value.keys > 0</if>|value has nothing called keys",
        "<send>OnDamage=much</send>|OnDamage takes",
        "<when>OnTuoch</when>|No schema defines the action",
        "<to>target</to>|sends to its target, but it has none"
      })
  void aMistakeIsReported(String relay, String message) {
    open(relay);
    List<String> found = shop.problems().stream().map(Problem::message).toList();
    assertThat(found).hasSize(message == null ? 0 : 1).allMatch(each -> each.contains(message));
  }

  @Test
  void problemsFollowEditsOfOtherEntities() {
    open("<if>sender.mood == 'calm'</if>");
    assertThat(shop.codes()).containsExactly("bad-formula");
    shop.retype(
        LIBRARY,
        text ->
            text.replace(
                "</entities>",
                "<entity type='22' class='Entity'><mood>calm</mood></entity></entities>"));
    assertThat(shop.codes()).isEmpty();
    shop.set(shop.descriptor(20), "Relay.to", "target");
    assertThat(shop.codes()).containsExactly("missing-member");
    shop.set(shop.entity("Gate"), "Relay.target", "Ann");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void renamesFollowIntoTheConditionAndTheActions() {
    open(
        "<when>OnOpen</when><if>locked and sender.keys > value and sender.Bag and sender.name == 'Ann'</if><send>OnOpen</send>");
    assertThat(rename("Door", "locked", "shut")).isEmpty();
    assertThat(rename("Hero", "keys", "cards")).isEmpty();
    assertThat(rename("Door", "value", "worth")).isEmpty();
    shop.refactor(new RenameDefinition(shop.model(), "component", "Bag", "Pack"));
    shop.refactor(new RenameDefinition(shop.model(), "action", "OnOpen", "OnUnlock"));
    shop.refactor(new RenameEntity(shop.entity("Ann"), "Bea"));
    assertThat(value("if"))
        .isEqualTo("shut and sender.cards > value and sender.Pack and sender.name == 'Bea'");
    assertThat(value("when") + " " + value("send")).isEqualTo("OnUnlock OnUnlock");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aSendersMemberOfTwoClassesIsListedAndStays() {
    open("<if>sender.level > level</if>");
    assertThat(rename("Door", "level", "tier"))
        .singleElement()
        .asString()
        .contains("sender.level also means");
    assertThat(value("if")).isEqualTo("sender.level > tier");
    assertThat(rename("Door", "tier", "sender"))
        .singleElement()
        .asString()
        .contains("the action's sender");
  }

  @Test
  void anyStringMemberCanHoldACondition() {
    shop.write(
            "own.schema.xml",
            """
        <schema><class name="Trap">
          <member name="armed" type="bool"/>
          <member name="only" condition="true" mutable="true" default="armed"/>
          <member name="count" type="int" condition="true"/>
        </class></schema>""")
        .write(LIBRARY, "<entities><entity type='20' class='Trap'/></entities>")
        .write(
            TEMPLATE,
            Xml.save(Xml.entity("type='20' class='Trap'", "Pit", "<only>!armed or nope</only>")));
    assertThat(shop.problems())
        .extracting(each -> each.code() + " " + each.severity())
        .containsExactlyInAnyOrder("BAD_VALUE ERROR", "BAD_FORMULA ERROR");
    rename("Trap", "armed", "live");
    assertThat(shop.value(shop.entity("Pit"), "only")).isEqualTo("!live or nope");
    assertThat(shop.value(shop.descriptor(20), "only")).isEqualTo("live");
  }
}

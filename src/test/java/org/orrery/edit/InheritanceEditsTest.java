package org.orrery.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.orrery.edit.refactor.RemoveComponent;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class InheritanceEditsTest extends WorkshopTest {
  private static final MemberPath HOLD = MemberPath.of("hold");

  private void override(Entity entity, String member) {
    shop.edit(
        edit ->
            InheritanceEdits.override(
                edit, entity, MemberPath.parse(member), shop.project().locator()));
  }

  private void pushUp(Entity entity, String member) {
    shop.edit(
        edit ->
            InheritanceEdits.pushUp(
                edit, entity, MemberPath.parse(member), shop.project().locator()));
  }

  @Test
  void aDerivedDescriptorInheritsUntilItOverrides() {
    Entity derived = shop.call(edit -> InheritanceEdits.derive(edit, shop.descriptor(4)));
    assertThat(shop.text(LIBRARY))
        .contains(
            "</entity>\n  <entity type=\"6\" class=\"Ship\" extends=\"4\" label=\"Fighter 2\"/>");
    assertThat(Members.find(derived, HOLD).writer()).isEqualTo(shop.descriptor(4));
    override(derived, "hold");
    shop.set(shop.descriptor(4), "hold", "30");
    assertThat(shop.value(derived, "hold")).isEqualTo("20");
    assertThat(shop.value(shop.descriptor(5), "hold")).isEqualTo("30");
  }

  @Test
  void aWrittenValueThatEqualsTheDefaultStaysPutWhenTheDefaultChanges() {
    shop.write(
        TEMPLATE, save(ship("Written", "<speed>5</speed>"), ship("Overridden"), ship("Unwritten")));
    override(shop.entity("Overridden"), "speed");
    String text = shop.text(TEMPLATE);
    shop.set(shop.definition("Ship/speed"), "@default", "9");
    assertThat(shop.text(TEMPLATE)).isEqualTo(text);
    assertThat(
            Stream.of("Written", "Overridden", "Unwritten")
                .map(name -> shop.value(shop.entity(name), "speed")))
        .containsExactly("5", "5", "9");
  }

  @Test
  void pushingUpMovesAValueToTheParentAndSpellsItsPathFromThere() {
    shop.write(
            "art/a.entity.xml",
            "<entities><entity type='9' extends='2'><skybox layout='repeat'>sky.png</skybox></entity></entities>")
        .write("art/sky.png", "x");
    pushUp(shop.descriptor(9), "skybox");
    assertThat(shop.text(LIBRARY)).contains("<skybox layout=\"repeat\">art/sky.png</skybox>");
    assertThat(shop.text("art/a.entity.xml")).doesNotContain("skybox");
    assertThatThrownBy(() -> pushUp(shop.descriptor(2), "skybox"))
        .hasMessageContaining("no parent");
  }

  @Test
  void pushingUpKeepsAValuesOtherAttributesAndItsComment() {
    shop.write(
        "b.entity.xml",
        "<entities><entity type='9' extends='4'><hold unit='kg'><!-- weighed -->2</hold></entity></entities>");
    pushUp(shop.descriptor(9), "hold");
    assertThat(shop.text(LIBRARY)).contains("<hold unit=\"kg\">2</hold>");
    assertThat(shop.text("b.entity.xml")).contains("<!-- weighed -->");
  }

  @Test
  void anInstanceOfASavePushesUpAndKeepsItsValueWritten() {
    shop.write(SAVE, save(ship(1, "A", "<speed>8</speed>")));
    pushUp(shop.entity("A"), "speed");
    assertThat(shop.value(shop.descriptor(5), "speed")).isEqualTo("8");
    assertThat(shop.text(SAVE)).contains("<speed>8</speed>");
  }

  @Test
  void extendingOnesOwnHeirIsRefused() {
    assertThatThrownBy(
            () ->
                shop.edit(
                    edit -> InheritanceEdits.extend(edit, shop.descriptor(4), shop.descriptor(5))))
        .hasMessageContaining("loop");
    shop.edit(edit -> InheritanceEdits.extend(edit, shop.descriptor(5), null));
    assertThat(shop.descriptor(5).classDef().name()).isEqualTo("Ship");
  }

  @Test
  void anInheritedComponentIsDroppedAndBroughtBack() {
    Entity raider = shop.descriptor(5);
    shop.refactor(new RemoveComponent(List.of(raider), "Health"));
    assertThat(shop.text(LIBRARY)).contains("<component class=\"Health\" remove=\"true\"/>");
    assertThat(ComponentEdits.dropped(raider)).containsExactly("Health");
    shop.edit(edit -> ComponentEdits.add(edit, raider, "Health"));
    assertThat(shop.text(LIBRARY)).isEqualTo(Workshop.LIBRARY);
    shop.edit(edit -> ComponentEdits.add(edit, raider, "AnimatedNode"));
    assertThat(raider.blueprint().components()).containsExactly("Health", "AnimatedNode");
    assertThat(ComponentEdits.source(raider, "Health")).isEqualTo(shop.descriptor(4));
  }

  @Test
  void removingAComponentListsAndClearsWhatSavesHoldOfIt() {
    shop.write(
        SAVE,
        save(
            ship(
                1,
                "A",
                "<components><component class='Health'><health>3</health></component></components>")));
    assertThat(shop.refactor(new RemoveComponent(List.of(shop.descriptor(4)), "Health")))
        .containsExactly("The Health.health of 'A' in game.save.xml: '3' is lost.");
    assertThat(shop.text(SAVE)).isEqualTo(save(ship(1, "A")));
    assertThat(shop.text(LIBRARY)).doesNotContain("component");
  }
}

package org.orrery.edit.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.model.Entity;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;

class RenamesTest extends WorkshopTest {
  private static final String WIRED =
      """
      <schema>
        <class name="Ship" children="Ship,  Shipyard">
          <member name="wing" type="entity" class="Ship"/>
          <member name="drone" type="descriptor" default="4"/>
          <member name="hold" type="int"/>
        </class>
        <class name="Shipyard" extends="Ship"/>
        <component name="Shield"><hears action="OnHit"/><sends action="OnHit"/><member name="power" type="int" mutable="true"/></component>
        <action name="OnHit"/>
      </schema>
      """;

  private void assertRenames(String tag, String from, String to) {
    Map<String, String> expected = new HashMap<>(shop.texts());
    expected.replaceAll((name, text) -> text.replaceAll("\\b" + from + "\\b", to));
    assertThat(shop.refactor(new RenameDefinition(shop.model(), tag, from, to))).isEmpty();
    assertThat(shop.texts()).isEqualTo(expected);
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aClassComponentOrActionIsRenamedWhereverItIsNamed() {
    shop.write(SCHEMA, WIRED)
        .write(LIBRARY, Workshop.LIBRARY.replace("Health", "Shield").replace("max_health", "power"))
        .write(
            SAVE,
            save(
                ship(
                    1,
                    "A",
                    "<components><component class='Shield'><power>1</power></component></components>")));
    assertRenames("class", "Ship", "Boat");
    assertRenames("component", "Shield", "Guard");
    assertRenames("action", "OnHit", "OnStruck");
  }

  @ParameterizedTest
  @CsvSource({
    "Ship,Light,already",
    "System,Place,built in",
    "Nope,X,Nothing defines",
    "Ship,two words,cannot be a name"
  })
  void aClassRenameThatCannotBeMadeSaysWhy(String from, String to, String reason) {
    assertThatThrownBy(() -> shop.plan(new RenameDefinition(shop.model(), "class", from, to)))
        .hasMessageContaining(reason);
  }

  @Test
  void renumberingReachesInstancesHeirsMembersAndDefaults() {
    shop.write(SCHEMA, WIRED)
        .write(LIBRARY, Workshop.LIBRARY.replace("<hold>20</hold>", "<drone>4</drone>"))
        .write(SAVE, save(ship(1, "A")));
    Map<String, String> expected = new HashMap<>(shop.texts());
    expected.replaceAll((name, text) -> text.replace("4", "40"));
    assertThatThrownBy(() -> shop.plan(new RenumberType(shop.descriptor(4), "5")))
        .hasMessageContaining("already belongs to 'Raider'");
    assertThat(shop.refactor(new RenumberType(shop.descriptor(4), "40"))).isEmpty();
    assertThat(shop.texts()).isEqualTo(expected);
  }

  @Test
  void renamingAnEntityMendsAConstantReferenceUnlessAnotherFileStillNeedsIt() {
    shop.write(SCHEMA, WIRED)
        .write(LIBRARY, Workshop.LIBRARY.replace("<hold>20</hold>", "<wing>Lead</wing>"))
        .write(TEMPLATE, save(ship("Lead")));
    assertThat(shop.refactor(new RenameEntity(shop.entity("Lead"), "Ace"))).isEmpty();
    assertThat(shop.value(shop.descriptor(4), "wing")).isEqualTo("Ace");
    shop.save();
    shop.close();
    shop.write(SAVE, save(ship(1, "Ace")));
    Entity ace = shop.file(TEMPLATE).root().children().get(0);
    assertThat(shop.plan(new RenameEntity(ace, "Top")).losses())
        .containsExactly(
            "The wing of 'Top' in game.newgame.xml would no longer lead to 'Top' alone.");
  }

  @Test
  void anUndeclaredValueFollowsARenameIfItsMemberAlwaysNamesAnEntity() {
    shop.write(
        TEMPLATE,
        save(
                ship("A", "<foe>B</foe>", "<motto>B</motto>"),
                ship("B", "<foe>A</foe>", "<motto>Onward</motto>"))
            .replace("<save>", "<save><player>B</player>"));
    assertThat(shop.refactor(new RenameEntity(shop.entity("B"), "Z")))
        .containsExactly(
            "The motto of 'A' in game.newgame.xml is 'B'. No schema says that it is a reference, so it stays.");
    assertThat(shop.text(TEMPLATE)).contains("<player>Z<", "<foe>Z<", "<motto>B<");
  }

  @Test
  void aSchemasDefaultFollowsARename() {
    shop.write(SCHEMA, WIRED.replace("class=\"Ship\"/>", "default=\"Lead\"/>"))
        .write(TEMPLATE, save(ship("Lead")));
    assertThat(shop.refactor(new RenameEntity(shop.entity("Lead"), "Ace"))).isEmpty();
    assertThat(shop.text(SCHEMA)).contains("default=\"Ace\"");
  }

  @Test
  void aNameThatMakesAReferenceAmbiguousIsALoss() {
    shop.write(TEMPLATE, save(ship("A", target("B")), ship("B"), ship("C")));
    assertThat(shop.plan(new RenameEntity(shop.entity("C"), "B")).losses()).hasSize(1);
    assertThat(shop.refactor(new RenameEntity(shop.entity("B"), "D"))).isEmpty();
    assertThat(shop.value(shop.entity("A"), "target")).isEqualTo("D");
  }

  @Test
  void aDescriptorMovesToAnotherLibraryWithItsCommentsAndStillFindsItsFiles() {
    shop.write(
            "art/a.entity.xml",
            """
        <entities>
          <!-- heavy -->
          <entity type="9" class="Entity" label="Ж">
            <notes>notes.txt</notes>
          </entity> <!-- last -->
        </entities>
        """)
        .write("art/notes.txt", "x")
        .write(
            "b.entity.xml",
            "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<entities>\r\n\t<entity type='8' class='Entity'/>\r\n</entities>")
        .write(SAVE, save(Xml.entity("type='9' id='1'", "A")));
    Map<String, String> before = shop.texts();
    shop.refactor(
        new MoveDescriptors(
            List.of(shop.descriptor(9)), shop.file("b.entity.xml"), shop.project().locator()));
    assertThat(shop.text("b.entity.xml"))
        .endsWith(
            "/>\r\n\t<!-- heavy -->\r\n\t<entity type=\"9\" class=\"Entity\" label=\"&#1046;\">\r\n\t\t<notes>art/notes.txt</notes>\r\n\t</entity> <!-- last -->\r\n</entities>");
    assertThat(shop.file("art/a.entity.xml").size()).isZero();
    assertThat(shop.entity("A").base().title()).isEqualTo("Ж");
    shop.undo();
    assertThat(shop.texts()).isEqualTo(before);
  }
}

package org.orrery.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.format.Formats;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityId;
import org.orrery.model.MemberPath;
import org.orrery.model.References;
import org.orrery.model.TypeId;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;
import org.orrery.xml.XmlWriter;

class TreeEditsTest extends WorkshopTest {
  private Entity duplicate(String name) {
    return shop.call(edit -> CopyEdits.duplicate(edit, List.of(shop.entity(name)))).get(0);
  }

  private void move(String name, Place place) {
    shop.edit(edit -> TreeEdits.move(edit, List.of(shop.entity(name)), place));
  }

  @Test
  void anEntityAddedToATemplateHasAFreeNameAndNoId() {
    shop.write(TEMPLATE, save(group("Wing"), ship("Fighter")));
    shop.call(
        edit -> TreeEdits.addInstance(edit, shop.descriptor(4), Place.lastIn(shop.entity("Wing"))));
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(save(group("Wing", ship("Fighter 2")), ship("Fighter")));
  }

  @Test
  void anEntityAddedToASaveHasAFreshIdAndEveryMutableMember() {
    shop.write(SAVE, save(ship(7, "Ace", target(8))));
    Entity added =
        shop.call(
            edit ->
                TreeEdits.addInstance(
                    edit, shop.descriptor(5), Place.lastIn(shop.file(SAVE).root())));
    assertThat(added.id()).as("8 is still referred to").isEqualTo(new EntityId(9));
    assertThat(XmlWriter.text(added.element()))
        .contains("class=\"Ship\"", "<speed>5</speed>", "<health>80</health>")
        .doesNotContain("hold");
  }

  @Test
  void aDuplicateInASaveGetsFreshIdsAndItsInnerReferencesFollow() {
    shop.write(SAVE, save(ship(1, "Lead", target(2), ship(2, "Wing", target(3))), ship(3, "Foe")));
    duplicate("Lead");
    assertThat(shop.text(SAVE))
        .isEqualTo(
            save(
                ship(1, "Lead", target(2), ship(2, "Wing", target(3))),
                ship(4, "Lead 2", target(5), ship(5, "Wing", target(3))),
                ship(3, "Foe")));
  }

  @Test
  void aDuplicateInATemplateLeavesOuterReferencesOnTheOriginal() {
    shop.write(
        TEMPLATE, save(ship("Lead", ship("Wing", target("Lead"))), ship("Foe", target("Wing"))));
    duplicate("Lead");
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(
            save(
                ship("Lead", ship("Wing", target("Lead"))),
                ship("Lead 2", ship("Wing", target("Lead 2"))),
                ship("Foe", target("Lead/Wing"))));
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void renamingMendsNamesAndPathsAndKeepsWhatItWouldCapture() {
    shop.write(
        TEMPLATE,
        save(
            group("Red", ship("One")),
            group("Blue", ship("One"), ship("Two", target("Foe"))),
            ship("Foe", target("Red/One"))));
    shop.set(shop.entity("Red"), "name", "A/B");
    assertThat(shop.value(shop.entity("Foe"), "target")).isEqualTo("A\\/B/One");
    shop.set(shop.entity("Foe"), "name", "Enemy");
    assertThat(shop.value(shop.entity("Two"), "target")).isEqualTo("Enemy");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void movingReindentsCarriesCommentsAndKeepsReferences() {
    String before =
        save(
            group("Red"),
            "<!-- fast -->\n" + ship("One").strip() + " <!-- really -->\n",
            group("Blue", ship("One")),
            ship("Foe", target("Blue/One")));
    shop.write(TEMPLATE, before);
    Entity one = shop.file(TEMPLATE).root().children().get(1);
    shop.edit(edit -> TreeEdits.move(edit, List.of(one), Place.lastIn(shop.entity("Red"))));
    assertThat(shop.text(TEMPLATE))
        .contains(
            """
                  <entities>
                    <!-- fast -->
                    <entity type="4" class="Ship">
                      <name>One</name>
                    </entity> <!-- really -->
                  </entities>
                </entity>
                <entity type="3" class="Entity">
            """);
    move("Blue/One", Place.lastIn(shop.entity("Foe")));
    assertThat(shop.target(shop.entity("Foe"), "target")).isSameAs(shop.entity("Foe/One"));
    shop.undo();
    shop.undo();
    assertThat(shop.text(TEMPLATE)).isEqualTo(before);
    assertThat(one.isLive()).isTrue();
  }

  @Test
  void movingIntoItselfIsRefusedAndMovingNowhereLeavesNoStep() {
    shop.write(TEMPLATE, save(group("Red", ship("One")), ship("Two")));
    assertThatThrownBy(() -> move("Red", Place.lastIn(shop.entity("One"))))
        .hasMessage("'Red' cannot go inside itself.");
    move("Red", Place.before(shop.entity("Two")));
    assertThat(shop.project().history().undoName()).isNull();
  }

  @Test
  void deletingKeepsCommentsAndTellsWhoDependsOnIt() {
    shop.write(
        TEMPLATE, save("<!-- keep -->\n" + group("Red", ship("One")), ship("Foe", target("One"))));
    List<Entity> deleted = List.of(shop.entity("Red"));
    assertThat(Dependants.of(deleted)).containsExactly("'Foe' refers to 'One' as its target");
    assertThat(Dependants.of(List.of(shop.descriptor(3))))
        .containsExactly("'Red' in game.newgame.xml is made from 'Group'");
    shop.edit(edit -> TreeEdits.delete(edit, deleted));
    assertThat(shop.text(TEMPLATE)).isEqualTo(save("<!-- keep -->\n", ship("Foe", target("One"))));
    assertThat(shop.codes()).containsExactly("broken-reference");
  }

  @Test
  void cuttingAndPastingKeepsTheIdSoReferencesMend() {
    shop.write(SAVE, save(ship(1, "Ace", ship(2, "Pod")), ship(3, "Foe", target(1))));
    String text = ClipboardXml.copy(List.of(shop.entity("Ace")));
    assertThat(text).isEqualTo(ship(1, "Ace", ship(2, "Pod")));
    shop.edit(edit -> TreeEdits.delete(edit, List.of(shop.entity("Ace"))));
    shop.call(edit -> CopyEdits.paste(edit, text, Place.lastIn(shop.entity("Foe"))));
    assertThat(shop.text(SAVE))
        .isEqualTo(save(ship(3, "Foe", target(1), ship(1, "Ace", ship(2, "Pod")))));
  }

  @Test
  void pastingFromASaveIntoATemplateTurnsIdsIntoNames() {
    shop.write(TEMPLATE, save(ship("Ace")));
    shop.call(
        edit ->
            CopyEdits.paste(
                edit,
                ship(1, "Ace", target(2), ship(2, "Pod", target(1))),
                Place.after(shop.entity("Ace"))));
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(save(ship("Ace"), ship("Ace 2", target("Pod"), ship("Pod", target("Ace 2")))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"hello", "<entity type='4'>", "<entity type='4' label='Fighter'/>"})
  void pastingWhatIsNoEntityIsRefused(String text) {
    shop.write(TEMPLATE, save(ship("Ace")));
    assertThatThrownBy(
            () -> shop.call(edit -> CopyEdits.paste(edit, text, Place.after(shop.entity("Ace")))))
        .hasMessageStartingWith("The clipboard");
  }

  @Test
  void pastedCdataKeepsACharacterThatTheEncodingLacks() {
    shop.write(TEMPLATE, "<?xml version='1.0' encoding='ISO-8859-1'?>" + save(ship("Ace")));
    String clip = "<entity type='4'><name><![CDATA[A & Ж]]></name></entity>";
    List<Entity> pasted =
        shop.call(edit -> CopyEdits.paste(edit, clip, Place.after(shop.entity("Ace"))));
    assertThat(pasted.get(0).name()).isEqualTo("A & Ж");
  }

  @Test
  void aTemplatesEntityIsNotPastedIntoALibrary() {
    assertThatThrownBy(
            () ->
                shop.call(
                    edit -> CopyEdits.paste(edit, ship("Ace"), Place.after(shop.descriptor(5)))))
        .hasMessageContaining("not descriptors");
  }

  @Test
  void changingTheDescriptorKeepsIdChildrenAndReferences() {
    shop.write(SAVE, save(ship(1, "Ace", ship(2, "Pod", target(1)))));
    shop.edit(edit -> AttributeEdits.changeDescriptor(edit, shop.entity("Ace"), new TypeId(3)));
    assertThat(shop.text(SAVE))
        .isEqualTo(
            save(
                Xml.entity(
                    "type=\"3\" class=\"Entity\" id=\"1\"", "Ace", ship(2, "Pod", target(1)))));
  }

  @Test
  void pointingAtAnEntityWithNoUniqueNameGivesItOne() {
    shop.write(TEMPLATE, save(ship("Twin"), ship("Twin"), ship("Foe")));
    Entity second = shop.file(TEMPLATE).root().children().get(1);
    shop.edit(
        edit -> ReferenceEdits.point(edit, shop.entity("Foe"), MemberPath.of("target"), 0, second));
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(save(ship("Twin"), ship("Twin 2"), ship("Foe", target("Twin 2"))));
  }

  @Test
  void amongManyNamesakesTheNearestIsMeant() {
    shop.write(
        TEMPLATE,
        save(
            IntStream.range(0, 40)
                .mapToObj(i -> group("G" + i, ship("Gun"), ship("Hull", target("Gun"))))
                .toArray(String[]::new)));
    assertThat(shop.target(shop.entity("G17/Hull"), "target")).isSameAs(shop.entity("G17/Gun"));
    assertThat(References.resolve(shop.file(TEMPLATE).root(), "Gun").candidates()).hasSize(40);
  }

  @Test
  void aNewDescriptorsTypeIsAboveEveryTypeInUseEvenAnUndefinedOne() {
    shop.write(TEMPLATE, save(Xml.entity("type='12'", "Lost")));
    Entity copy = shop.call(edit -> CopyEdits.duplicate(edit, List.of(shop.descriptor(2)))).get(0);
    assertThat(XmlWriter.text(copy.element()))
        .isEqualTo("<entity type=\"13\" class=\"System\" label=\"Nebula 2\"/>");
    assertThat(shop.project().model().catalog().nextType()).isEqualTo(new TypeId(14));
  }

  @Test
  void aNewFileCopiesTheShapeOfTheProjectsOthers() {
    shop.write(
        SAVE,
        "<manager type='0'>\r\n\t<entities>\r\n\t\t<entity type='3' id='1'/>\r\n\t</entities>\r\n</manager>");
    EntityFile made =
        shop.call(
            edit ->
                NewFiles.create(
                    edit, shop.project().model(), Formats.TEMPLATE, shop.path(TEMPLATE)));
    shop.call(edit -> TreeEdits.addInstance(edit, shop.descriptor(3), Place.lastIn(made.root())));
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(
            "<manager type='0'>\r\n\t<entities>\r\n\t\t<entity type='3' class='Entity'>\r\n\t\t\t<name>Group</name>\r\n\t\t</entity>\r\n\t</entities>\r\n</manager>\r\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s",
        "<game>%s</game>",
        "<entities>%s</entities>",
        "<entity type='0'><entities>%s</entities></entity>",
        "<a/><b><entities>%s</entities></b>"
      })
  void topLevelEntitiesAreReadAndAddedInEveryShapeOfRoot(String shape) {
    shop.write(TEMPLATE, shape.formatted(ship("Ace")));
    shop.call(
        edit ->
            TreeEdits.addInstance(
                edit, shop.descriptor(3), Place.lastIn(shop.file(TEMPLATE).root())));
    shop.save();
    shop.close();
    assertThat(shop.file(TEMPLATE).root().children())
        .extracting(Entity::name)
        .containsExactly("Ace", "Group");
  }

  @Test
  void pointingSeveralEntitiesAtAnUnnamedOneNamesIt() {
    shop.close();
    shop.write(TEMPLATE, Xml.save(Xml.ship("A"), Xml.ship("B"), Xml.ship("")));
    List<Entity> ships = shop.file(TEMPLATE).root().children();
    List<Entity> holders = ships.subList(0, 2);
    MemberPath path = MemberPath.of("target");

    shop.edit(
        edit ->
            MemberEdits.editMany(
                edit,
                holders,
                path,
                () ->
                    holders.forEach(
                        each -> ReferenceEdits.point(edit, each, path, 0, ships.get(2)))));

    assertThat(holders)
        .allSatisfy(each -> assertThat(shop.target(each, "target")).isSameAs(ships.get(2)));
  }
}

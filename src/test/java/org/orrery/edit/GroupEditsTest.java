package org.orrery.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.part;
import static org.orrery.testing.Xml.parts;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.orrery.edit.files.MoveFile;
import org.orrery.edit.refactor.ChangeProperty;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.edit.refactor.RenumberType;
import org.orrery.edit.refactor.RetypeMember;
import org.orrery.layout.MakeGroup;
import org.orrery.layout.WorldTransforms;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.preview.Appearances;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.schema.ValueType;
import org.orrery.testing.WorkshopTest;

class GroupEditsTest extends WorkshopTest {
  private static final String SHIP =
      parts(
          part("gun", "mount", "4", "aim entity hull"),
          part("hull", ""),
          "<!-- turns -->\n",
          part("mount", "hull", "Entity", "position vec3 0 1 0"),
          part("mast", "hull"));

  @BeforeEach
  void writeGroup() {
    shop.write(GROUP, SHIP);
  }

  private List<String> tree() {
    return shop.file(GROUP).root().subtree().stream().skip(1).map(Entity::titlePath).toList();
  }

  private EntitySceneBinding activate(Entity subject) {
    EntitySceneBinding scene =
        new EntitySceneBinding(
            subject, new Appearances(shop.project().locator(), shop.project().assets()));
    shop.model().addListener(scene::apply);
    return scene;
  }

  @Test
  void partsInAnyOrderMakeATree() {
    assertThat(tree()).containsExactly("hull", "hull/mount", "hull/mount/gun", "hull/mast");
    assertThat(shop.value(shop.entity("gun"), "hold")).isEqualTo("20");
    assertThat(shop.codes()).containsExactly("unknown-member");
  }

  @Test
  void movingAPartRewritesOnlyItsParentAndKeepsItsPlace() {
    shop.edit(
        edit ->
            TreeEdits.move(edit, List.of(shop.entity("mount")), Place.lastIn(shop.entity("mast"))));
    assertThat(shop.text(GROUP))
        .isEqualTo(SHIP.replace("\"mount\" parent=\"hull\"", "\"mount\" parent=\"mast\""));
    shop.edit(
        edit ->
            WorldTransforms.move(
                edit, List.of(shop.entity("gun")), Place.before(shop.entity("mast"))));
    assertThat(tree()).containsExactly("hull", "hull/gun", "hull/mast", "hull/mast/mount");
    assertThat(shop.value(shop.entity("gun"), "position")).isEqualTo("0 1 0");
    assertThat(
            TreeEdits.moveRefusal(List.of(shop.entity("mast")), Place.lastIn(shop.entity("mount"))))
        .contains("inside itself");
  }

  @Test
  void renamingAPartMendsItsChildrenAndReferences() {
    shop.edit(edit -> TreeEdits.rename(edit, shop.entity("hull"), "body <1>"));
    assertThat(shop.text(GROUP)).isEqualTo(SHIP.replace("hull", "body &lt;1&gt;"));
    assertThatThrownBy(
            () -> shop.edit(edit -> TreeEdits.rename(edit, shop.entity("mount"), "mast")))
        .hasMessageContaining("could not tell");
    assertThatThrownBy(() -> shop.edit(edit -> TreeEdits.rename(edit, shop.entity("mount"), " ")))
        .hasMessageContaining("has children");
  }

  @Test
  void aDuplicateOrAPasteGetsFreeNamesAndADeleteTakesTheChildren() {
    shop.edit(edit -> CopyEdits.duplicate(edit, List.of(shop.entity("mount"))));
    shop.edit(
        edit ->
            CopyEdits.paste(
                edit,
                ClipboardXml.copy(List.of(shop.entity("mount"))),
                Place.lastIn(shop.entity("mast"))));
    shop.edit(edit -> TreeEdits.delete(edit, List.of(shop.entity("mount"))));
    assertThat(tree())
        .containsExactly(
            "hull",
            "hull/mount 2",
            "hull/mount 2/gun 2",
            "hull/mast",
            "hull/mast/mount 3",
            "hull/mast/mount 3/gun 3");
    assertThat(shop.text(GROUP)).contains("<!-- turns -->");
    assertThat(
            shop.call(edit -> CopyEdits.duplicate(edit, List.of(shop.entity("hull"))))
                .get(0)
                .titlePath())
        .isEqualTo("hull/hull 2");
    assertThatThrownBy(
            () ->
                shop.edit(
                    edit -> CopyEdits.paste(edit, ship("A"), Place.lastIn(shop.entity("hull")))))
        .hasMessageContaining("not parts");
  }

  @Test
  void aPropertyOfAnyNameAndTypeIsAddedAndHeldToItsType() {
    Entity mast = shop.entity("mast");
    MemberPath path =
        shop.call(
            edit -> GroupEdits.addProperty(edit, mast, "max. <tilt>", ValueType.VEC2, "1,5 2"));
    assertThat(shop.text(GROUP))
        .contains("<property name=\"max. &lt;tilt&gt;\" type=\"vec2\">1.5 2</property>");
    assertThatThrownBy(() -> shop.edit(edit -> MemberEdits.set(edit, mast, path, "far")))
        .hasMessageContaining("two numbers");
    assertThat(shop.refactor(new ChangeProperty(mast, path, "tilt", ValueType.FLOAT))).hasSize(1);
    shop.set(shop.entity("gun"), "Health.max_health", "5");
    shop.set(mast, "height", "2.5");
    shop.edit(edit -> GroupEdits.addProperty(edit, mast, "wave", ValueType.SEQUENCE, "up,1,2"));
    assertThat(shop.text(GROUP))
        .contains(
            "\"tilt\" type=\"float\">1.5<",
            "\"Health.max_health\" type=\"float\">5<",
            "\"height\" type=\"float\">2.5<",
            "type=\"sequence\">up,1,2,false,25<");
  }

  @Test
  void everyInstanceHasThePartsAndFollowsAnEditOfTheGroup() {
    shop.write("b.entity.xml", CARRIER)
        .write(
            TEMPLATE,
            save(entity("type='9'", "A", "<position>10 0 0</position>"), entity("type='9'", "B")));
    EntitySceneBinding scene = activate(shop.file(TEMPLATE).root());
    Supplier<List<Double>> heights =
        () ->
            scene.nodesAndPartsOf(List.of(shop.entity("A"), shop.entity("B"))).stream()
                .map(node -> node.worldPosition().x + node.worldPosition().y)
                .toList();
    assertThat(heights.get())
        .containsExactly(10.0, 0.0, 10.0, 11.0, 11.0, 10.0, 0.0, 1.0, 1.0, 0.0);
    shop.set(shop.entity("mount"), "position", "0 5 0");
    shop.edit(edit -> TreeEdits.delete(edit, List.of(shop.entity("mast"))));
    assertThat(heights.get()).containsExactly(10.0, 0.0, 10.0, 15.0, 15.0, 0.0, 5.0, 5.0);
    shop.edit(edit -> edit.delete(shop.file(GROUP).document()));
    assertThat(heights.get()).hasSize(2);
    assertThat(shop.codes()).containsExactly("missing-asset");
    shop.undo();
    assertThat(heights.get()).hasSize(8);
  }

  @Test
  void refactoringsReachGroups() {
    shop.write(
            GROUP,
            parts(
                part("a", "", "Ship", "hold int 3", "notes file art/a.txt"),
                part("b", "a", "4", "hold int 4")))
        .write("art/a.txt", "x");
    shop.refactor(new RenameMember(shop.model(), new ClassMember("Ship", false, "hold"), "cargo"));
    shop.refactor(
        new RetypeMember(
            shop.model(), new ClassMember("Ship", false, "cargo"), ValueType.VEC2, false));
    shop.refactor(new RenameDefinition(shop.model(), "class", "Ship", "Boat"));
    shop.refactor(new RenumberType(shop.descriptor(4), "40"));
    shop.refactor(
        new MoveFile(
            shop.model(), shop.project().locator(), shop.path("art/a.txt"), shop.path("b.txt")));
    assertThat(shop.text(GROUP))
        .isEqualTo(
            parts(
                part("a", "", "Boat", "cargo vec2 3 3", "notes file b.txt"),
                part("b", "a", "40", "cargo vec2 4 4")));
  }

  @Test
  void aSelectionBecomesAGroupWithoutMoving() {
    shop.write(
        TEMPLATE,
        save(
            ship(
                "Lead",
                "<!-- flagship -->",
                "<position>4 0 0</position>",
                "<speed>9</speed>",
                ship("Wing", "<position>0 2 0</position>", target("Lead"))),
            ship("Foe", target("Lead"))));
    Map<String, String> before = shop.texts();
    assertThat(
            shop.refactor(
                new MakeGroup(
                    List.of(shop.entity("Lead")),
                    shop.path("art/lead.ent"),
                    shop.project().locator())))
        .isEmpty();
    assertThat(shop.text("art/lead.ent"))
        .isEqualTo(
            parts(
                    "<!-- flagship -->\n",
                    part("Lead", "", "4", "position vec3 0 0 0", "speed float 9"),
                    part("Wing", "Lead", "4", "position vec3 0 2 0", "target entity Lead"))
                .replace("<group>", "<group name=\"lead\">"));
    Entity holder = shop.target(shop.entity("Foe"), "target");
    assertThat(holder.name()).isEqualTo("Lead");
    assertThat(
            activate(shop.file(TEMPLATE).root())
                .nodesAndPartsOf(List.of(holder))
                .get(2)
                .worldPosition())
        .isEqualTo(new Vector3d(4, 2, 0));
    assertThat(shop.problems()).allMatch(problem -> problem.document().fileName().equals(GROUP));
    shop.undo();
    assertThat(shop.texts()).isEqualTo(before);
  }

  @Test
  void attributesAndTheCommentAboveGoIntoTheGroupAndForeignComponentsAreListed() {
    shop.write(
        TEMPLATE,
        save(
            "<!-- red team -->\n",
            entity(
                "type='3' team='red'", "A", "<components><component class='Bar'/></components>")));
    assertThat(
            shop.refactor(
                new MakeGroup(
                    List.of(shop.entity("A")), shop.path("a.ent"), shop.project().locator())))
        .singleElement()
        .asString()
        .contains("Bar of 'A'");
    assertThat(shop.text("a.ent")).contains("<!-- red team -->", "team=\"red\"");
    assertThat(shop.text(TEMPLATE)).isEqualTo(save(entity("type='6' class='Entity'", "A")));
  }

  @Test
  void severalEntitiesGetARootAndTheirBrokenTiesAreListed() {
    shop.write(
        SAVE,
        save(
            ship(1, "A", "<position>2 0 0</position>", target(3)),
            ship(2, "B", "<speed>5</speed>"),
            ship(3, "C", target(2))));
    assertThat(
            shop.refactor(
                new MakeGroup(
                    List.of(shop.entity("A"), shop.entity("B")),
                    shop.path("pair.ent"),
                    shop.project().locator())))
        .hasSize(2);
    assertThat(shop.text("pair.ent"))
        .contains("name=\"B\" parent=\"root\"", ">-1 0 0<")
        .doesNotContain("speed");
    assertThat(shop.target(shop.entity("C"), "target").name()).isEqualTo("pair");
  }
}

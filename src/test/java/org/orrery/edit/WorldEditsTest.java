package org.orrery.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;
import static org.orrery.testing.Xml.worlds;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.References;
import org.orrery.session.EntityActions;
import org.orrery.session.Preview;
import org.orrery.session.Workspace;
import org.orrery.testing.WorkshopTest;

class WorldEditsTest extends WorkshopTest {
  private static final String WORLDS =
      worlds(
          ship(1, "Flag", target(2)),
          "home",
          ship(2, "A", target(3), ship(3, "Gun", target(1))),
          "away",
          ship(4, "B"));

  private Entity world(String name) {
    return shop.file(SAVE).world(name);
  }

  private String active() {
    return shop.file(SAVE).root().attribute(MemberPath.ACTIVE_WORLD);
  }

  private List<Integer> sizes() {
    EntityFile file = shop.file(SAVE);
    return Stream.concat(Stream.of((Entity) null), file.worlds().stream())
        .map(file::sizeOf)
        .toList();
  }

  @Test
  void theFirstWorldBecomesActiveAndDeletingTheLastLeavesTheFileAsItWas() {
    String text = save(ship(1, "A"));
    shop.write(SAVE, text);
    shop.edit(edit -> WorldEdits.add(edit, shop.file(SAVE), "home"));
    assertThat(shop.text(SAVE))
        .startsWith("<save active_world=\"home\">")
        .endsWith(
            "</entities>\n  <worlds>\n    <world name=\"home\">\n      <entities/>\n    </world>\n  </worlds>\n</save>\n");
    assertThatThrownBy(() -> shop.edit(edit -> WorldEdits.add(edit, shop.file(SAVE), "home")))
        .hasMessageContaining("already");
    shop.edit(edit -> TreeEdits.delete(edit, List.of(world("home"))));
    assertThat(shop.text(SAVE)).isEqualTo(text);
  }

  @Test
  void theActiveWorldFollowsARenameAndADelete() {
    shop.write(SAVE, WORLDS);
    shop.edit(edit -> TreeEdits.rename(edit, world("home"), "base"));
    assertThat(shop.text(SAVE)).isEqualTo(WORLDS.replace("home", "base"));
    assertThat(Dependants.of(List.of(world("base"))))
        .containsExactly("'Flag' refers to 'A' as its target");
    shop.edit(edit -> TreeEdits.delete(edit, List.of(world("base"))));
    assertThat(active()).isEqualTo("away");
  }

  @Test
  void aDuplicateHasFreshIdsAndItsReferencesStayInsideIt() {
    shop.write(SAVE, WORLDS);
    Entity copy = shop.call(edit -> CopyEdits.duplicate(edit, List.of(world("home")))).get(0);
    assertThat(shop.file(SAVE).worlds())
        .extracting(Entity::name)
        .containsExactly("home", "home 2", "away");
    assertThat(shop.target(shop.entity("home 2/A"), "target"))
        .isEqualTo(shop.entity("home 2/A/Gun"));
    assertThat(shop.target(shop.entity("home 2/A/Gun"), "target")).isEqualTo(shop.entity("Flag"));
    assertThat(shop.codes()).isEmpty();
    shop.edit(edit -> WorldEdits.activate(edit, copy));
    shop.edit(edit -> TreeEdits.move(edit, List.of(copy), Place.before(world("home"))));
    assertThat(active()).isEqualTo("home 2");
    assertThat(shop.file(SAVE).worlds().get(0)).isEqualTo(copy);
  }

  @Test
  void aWorldOfATemplateIsDuplicatedWithoutMakingAReferenceAmbiguous() {
    shop.write(
        TEMPLATE, worlds(ship("Flag", target("A")), "home", ship("A", target("B")) + ship("B")));
    Entity first = shop.entity("A");
    shop.edit(edit -> CopyEdits.duplicate(edit, List.of(first.parent())));
    assertThat(shop.target(shop.entity("Flag"), "target")).isEqualTo(first);
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void anEntityMovesBetweenPoolsWithItsIdAndReferencesAndIsCountedOnce() {
    shop.write(SAVE, WORLDS);
    assertThat(sizes()).containsExactly(1, 2, 1);
    Entity moved = shop.entity("A");
    shop.edit(edit -> TreeEdits.move(edit, List.of(moved), Place.lastIn(shop.file(SAVE).root())));
    assertThat(sizes()).containsExactly(3, 0, 1);
    shop.edit(edit -> TreeEdits.move(edit, List.of(moved), Place.lastIn(world("away"))));
    assertThat(sizes()).containsExactly(1, 0, 3);
    assertThat(moved.id().value()).isEqualTo(2);
    assertThat(shop.target(shop.entity("Flag"), "target")).isEqualTo(moved);
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void newEntitiesGoToTheWorldOnShowAndLookUpsLeaveTheOthersOut() {
    shop.write(SAVE, WORLDS);
    Workspace workspace = new Workspace(shop.project());
    Preview preview = new Preview(workspace);
    EntityActions actions = new EntityActions(workspace, preview);
    workspace.show(shop.file(SAVE).document());
    assertThat(actions.placeForInstance().parent()).isEqualTo(world("home"));
    workspace.selection().set(List.of(world("away")));
    workspace.selection().set(List.of(shop.file(SAVE).root()));
    actions.add(shop.descriptor(4), actions.placeForInstance());
    assertThat(shop.entity("away/Fighter").id().value()).isEqualTo(5);
    assertThat(
            Stream.of("Flag", "A", "B")
                .map(name -> preview.hierarchy().isActive(shop.entity(name))))
        .containsExactly(true, false, true);
    assertThat(
            References.candidates(
                shop.entity("B"), Members.def(shop.entity("B"), MemberPath.of("target"))))
        .extracting(Entity::name)
        .containsExactly("Flag", "B", "Fighter");
  }
}

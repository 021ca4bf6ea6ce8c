package org.orrery.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.refactor.UnpackGroup;
import org.orrery.model.Entity;
import org.orrery.model.Groups;
import org.orrery.model.MemberPath;
import org.orrery.preview.Placement;
import org.orrery.scene.Camera;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Shading;
import org.orrery.testing.Dungeon;
import org.orrery.testing.Workshop;

class GroupUseTest {
  private static final String TEMPLATE = "crypt.newgame.xml";

  @TempDir Path folder;
  private Workshop shop;

  @BeforeEach
  void writeGame() {
    shop =
        Dungeon.in(folder.resolve("game"))
            .write(
                "camp.entity.xml",
                "<entities>\n  <entity type='20' class='Entity' label='Camp'><group>camp.ent</group></entity>\n</entities>\n")
            .write(
                "camp.ent",
                """
          <group>
            <entity name="fire" type="Light"><property name="position" type="vec3">1 0 0</property></entity>
            <!-- Keeps watch. -->
            <entity name="Guard" parent="fire" type="13"><property name="gold" type="int">7</property><property name="leader" type="entity">cook</property></entity>
            <entity name="cook" parent="fire" type="13"><property name="gold" type="int">7</property><property name="level" type="int">4</property></entity>
          </group>
          """)
            .write(
                TEMPLATE,
                Dungeon.TEMPLATE.replace(
                    "</entities>",
                    "<entity type='20' class='Entity'><name>North</name><position>10 0 0</position></entity><entity type='20' class='Entity'><name>South</name></entity></entities>"));
  }

  @AfterEach
  void close() {
    shop.close();
  }

  @Test
  void unpackingKeepsPlacesValuesAndReferencesAndSharesDescriptors() {
    Entity north = shop.entity("North");
    assertThat(shop.refactor(new UnpackGroup(List.of(north), shop.project().locator()))).isEmpty();
    int descriptors = shop.model().catalog().descriptors().size();
    shop.refactor(new UnpackGroup(List.of(shop.entity("South")), shop.project().locator()));
    assertThat(shop.model().catalog().descriptors()).hasSize(descriptors);
    assertThat(Groups.of(north)).isNull();
    Entity guard = north.children().get(0).children().get(0);
    Entity cook = shop.entity("North/fire/cook");
    assertThat(Placement.world(north.children().get(0)).m30()).isEqualTo(11);
    assertThat(
            List.of(
                shop.value(guard, "gold"),
                shop.value(cook, "level"),
                shop.value(shop.descriptor(13), "gold")))
        .containsExactly("7", "4", "0");
    assertThat(guard.base()).isSameAs(cook.base());
    assertThat(shop.target(guard, "leader")).isSameAs(cook);
    assertThat(shop.text(TEMPLATE)).contains("<!-- Keeps watch. -->");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aGroupIsEditedInItsOwnSpaceAmongItsUsersSurroundings() {
    Workspace workspace = new Workspace(shop.project());
    Preview preview = new Preview(workspace);
    Entity north = shop.entity("North");
    workspace.reveal(north, null);
    Camera camera = preview.view().camera(1);
    preview.editInPlace(north);
    assertThat(workspace.activeFile()).isSameAs(shop.file("camp.ent"));
    assertThat(preview.view().lastCamera().target().x())
        .isCloseTo(camera.target().x() - 10, within(1e-9));
    assertThat(lightsAlongX(preview)).containsExactlyInAnyOrder(1.0, -9.0);
    shop.set(shop.file("camp.ent").tree().named("fire"), "position", "2 0 0");
    assertThat(lightsAlongX(preview)).containsExactlyInAnyOrder(2.0, -8.0);
    preview.returnToHost();
    assertThat(workspace.selection().lead()).isSameAs(north);
    workspace.show(shop.file("camp.ent").document());
    assertThat(lightsAlongX(preview)).containsExactly(2.0);
  }

  private static List<Double> lightsAlongX(Preview preview) {
    return preview
        .view()
        .scene()
        .frame(
            preview.view().lastCamera(),
            new FrameOptions(10, 10, Shading.LIT, false, false, 1, 1, 0))
        .lights()
        .stream()
        .map(light -> light.position().x())
        .toList();
  }

  @Test
  void editsOfAConstantAreLimitedToOneInstanceInOneStep() {
    Entity guard = shop.file(TEMPLATE).root().children().get(0);
    ConstantEdit edit =
        new ConstantEdit(
            shop.project(), List.of(guard), List.of(MemberPath.parse("Health.max_health")));
    edit.include("Set");
    for (String value : List.of("41", "42")) {
      shop.project()
          .history()
          .run(
              "Set",
              step ->
                  MemberEdits.set(
                      step, shop.descriptor(10), MemberPath.parse("Health.max_health"), value));
    }
    assertThat(edit.isLatestFor(List.of(guard))).isTrue();
    edit.limitToInstances();
    assertThat(
            Stream.of(guard, shop.entity("Captain"))
                .map(each -> shop.value(each, "Health.max_health")))
        .containsExactly("42", "40");
    assertThat(guard.base().base()).isSameAs(shop.descriptor(10));
    assertThat(shop.codes()).isEmpty();
    shop.undo();
    assertThat(shop.text("game.entity.xml")).isEqualTo(Dungeon.LIBRARY);
  }
}

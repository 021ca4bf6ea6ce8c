package org.orrery.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.preview.Appearances;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.scene.SceneNode;
import org.orrery.testing.Workshop;

/** The benchmark's fields, at a size where instances are read and checked on several threads. */
class GeneratedProjectTest {
  private static final int COUNT = 3000;

  @TempDir Path folder;

  private Workshop open(GeneratedProject project) throws IOException {
    project.write(folder, COUNT);
    return new Workshop(folder);
  }

  @ParameterizedTest
  @EnumSource
  void aFieldHasNoProblemsAndEveryRockIsDrawnInItsPlace(GeneratedProject project)
      throws IOException {
    try (Workshop shop = open(project)) {
      EntitySceneBinding shown = show(shop);
      assertThat(shop.problems()).isEmpty();
      assertThat(shown.meshOf(shop.entity("Rock2999")).parts()).hasSize(1);
      assertThat(shown.nodesOf(List.of(shop.entity("Rock2999"))).get(0).worldPosition())
          .isEqualTo(
              new Vector3d(GeneratedProject.x(2999, COUNT), 0, GeneratedProject.z(2999, COUNT)));
      assertThat(shop.entity("Rock2999").titlePath().split("/"))
          .hasSize(project == GeneratedProject.MIXED ? 11 : 2);
    }
  }

  @Test
  void everyProblemAmongManyInstancesIsFoundAndGoesWithAnUndo() throws IOException {
    try (Workshop shop = open(GeneratedProject.MIXED)) {
      shop.settle()
          .retype(
              GeneratedProject.SAVE,
              text ->
                  text.replace("<orbits>", "<orbits>99999").replace("</rotation>", "x</rotation>"));
      assertThat(shop.codes()).filteredOn("broken-reference"::equals).hasSize(COUNT / 5);
      assertThat(shop.codes()).filteredOn("bad-value"::equals).hasSize(COUNT);
      shop.undo();
      assertThat(shop.problems()).isEmpty();
    }
  }

  @Test
  void aDescriptorsSizeRestylesItsInstancesAndItsScaleAltersThem() throws IOException {
    try (Workshop shop = open(GeneratedProject.CUBES)) {
      EntitySceneBinding shown = show(shop);
      List<SceneNode> rock = shown.nodesOf(List.of(shop.entity("Rock0")));
      List<Long> counts = new ArrayList<>();
      shop.model()
          .addListener(
              change ->
                  counts.addAll(
                      List.of(
                          change.restyled().count(),
                          change.altered().stream().filter(Entity::isInstance).count())));
      shop.set(shop.descriptor(2), "size", "3");
      assertThat(shown.scene().bounds(rock).size().y).isEqualTo(3);
      shop.set(shop.descriptor(2), "scale", "2 2 2");
      assertThat(shown.scene().bounds(rock).size().y).isEqualTo(6);
      assertThat(counts).containsExactly(3000L, 0L, 0L, 3000L);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aDataProjectHasNoProblemsAndEveryUnitHasASpeed(DataProject kind) throws IOException {
    kind.write(folder, 8);
    try (Workshop shop = new Workshop(folder)) {
      assertThat(shop.problems()).isEmpty();
      assertThat(kind.entitiesIn(shop.project()))
          .hasSize(8)
          .allMatch(unit -> !Members.value(unit, MemberPath.of("speed")).isEmpty());
    }
  }

  private static EntitySceneBinding show(Workshop shop) {
    EntitySceneBinding shown =
        new EntitySceneBinding(
            shop.file(GeneratedProject.SAVE).root(),
            new Appearances(shop.project().locator(), shop.project().assets()));
    shop.project().assets().onDecoded(shown::assetDecoded);
    shop.model().addListener(shown::apply);
    shop.settle();
    return shown;
  }
}

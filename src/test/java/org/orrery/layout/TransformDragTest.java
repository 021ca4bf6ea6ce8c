package org.orrery.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.edit.Place;
import org.orrery.model.Entity;
import org.orrery.preview.Placement;
import org.orrery.scene.gizmo.Delta;
import org.orrery.testing.WorkshopTest;

class TransformDragTest extends WorkshopTest {
  private static final Vector3dc UP = new Vector3d(0, 1, 0);

  private void drag(Delta delta, double grain, String... names) {
    List<Entity> entities = Arrays.stream(names).map(shop::entity).toList();
    Vector3d middle = new Vector3d();
    entities.forEach(each -> middle.add(Placement.world(each).getTranslation(new Vector3d())));
    TransformDrag start = new TransformDrag(entities, middle.div(entities.size()));
    shop.edit(edit -> start.apply(edit, delta, grain));
  }

  @Test
  void aMoveWritesShortNumbersAndLeavesUntouchedAxesAsSpelled() {
    shop.write(TEMPLATE, save(ship("A", "<position>1.50, 2.123456, 3e0</position>")));
    drag(new Delta.Move(new Vector3d(1.23456789, 0, 0), false), 0.02, "A");
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(save(ship("A", "<position>2.73, 2.123456, 3e0</position>")));
  }

  @Test
  void aSnappedStepIsAddedExactlyUnlessItIsAslant() {
    shop.write(TEMPLATE, save(ship("A", "<position>0.125 0 0</position>")));
    drag(new Delta.Move(new Vector3d(2, 0, 0), true), 1, "A");
    assertThat(shop.value(shop.entity("A"), "position")).isEqualTo("2.125 0 0");
    drag(new Delta.Move(new Vector3d(0, Math.sqrt(2), Math.sqrt(2)), true), 0.1, "A");
    assertThat(shop.value(shop.entity("A"), "position")).isEqualTo("2.125 1.4 1.4");
  }

  @Test
  void aTurnedEntityAmongSeveralStretchesAlongTheDrag() {
    shop.write(TEMPLATE, save(ship("A", "<rotation>0 -80 0</rotation>"), ship("B")));
    drag(new Delta.Scale(new Vector3d(1.5, 1, 1)), 0.1, "A", "B");
    assertThat(shop.value(shop.entity("A"), "scale")).isEqualTo("1 1 1.5");
  }

  @Test
  void aDragThatEndsWhereItBeganWritesNothing() {
    shop.write(TEMPLATE, save(ship("A")));
    drag(new Delta.Move(new Vector3d(0.001, 0, 0), false), 0.02, "A");
    drag(new Delta.Rotate(UP, 0), 0.02, "A");
    drag(new Delta.Scale(new Vector3d(1)), 0.02, "A");
    assertThat(shop.project().history().undoName()).isNull();
  }

  @Test
  void aMoveIsTakenIntoTheParentsSpace() {
    shop.write(
        TEMPLATE,
        save(group("G", "<rotation>0 90 0</rotation>", "<scale>100 100 100</scale>", ship("A"))));
    drag(new Delta.Move(new Vector3d(1.5, 0, 0), false), 0.1, "A");
    assertThat(shop.value(shop.entity("A"), "position")).isEqualTo("0 0 0.015");
  }

  @ParameterizedTest
  @CsvSource({
    "0 60.0 0, 75, 0 135 0",
    "0 60 0, 30, 0 90 0",
    "0.0 350 0, 20, 0.0 370 0",
    "10 0 0, 120, 10 120 0"
  })
  void turningAboutOneAxisChangesOneAngleEvenPastAQuarterTurn(
      String before, double degrees, String after) {
    shop.write(TEMPLATE, save(ship("A", "<rotation>" + before + "</rotation>")));
    drag(new Delta.Rotate(UP, degrees), 0.1, "A");
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(save(ship("A", "<rotation>" + after + "</rotation>")));
  }

  @Test
  void severalEntitiesTurnAndScaleAboutTheirMiddle() {
    shop.write(
        TEMPLATE,
        save(ship("A", "<position>2 0 0</position>"), ship("B", "<position>4 0 0</position>")));
    drag(new Delta.Scale(new Vector3d(2, 1, 1)), 0.1, "A", "B");
    assertThat(shop.value(shop.entity("A"), "position")).isEqualTo("1 0 0");
    assertThat(shop.value(shop.entity("B"), "scale")).isEqualTo("2 1 1");
    drag(new Delta.Rotate(UP, 90), 0.1, "A", "B");
    assertThat(shop.value(shop.entity("A"), "position")).isEqualTo("3 0 2");
    assertThat(shop.value(shop.entity("B"), "position")).isEqualTo("3 0 -2");
  }

  @Test
  void anyRotationIsFoundAgainFromItsAngles() {
    Random random = new Random(3);
    for (int i = 0; i < 500; i++) {
      Vector3d angles =
          new Vector3d(random.nextInt(24) * 15, random.nextInt(24) * 15, random.nextInt(24) * 15);
      Vector3d found =
          Angles.nearest(
              Angles.matrix(angles), new Vector3d(random.nextInt(360), 0, random.nextInt(360)));
      assertThat(Angles.matrix(found).equals(Angles.matrix(angles), 1e-6))
          .as(angles.toString())
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2 2 2", "-1 1 1", "0.01 0.01 0.01"})
  void reparentingKeepsThePlaceInTheWorld(String scale) {
    shop.write(
        TEMPLATE,
        save(
            group(
                "G",
                "<position>5 1 0</position>",
                "<rotation>20 45 10</rotation>",
                "<scale>" + scale + "</scale>"),
            ship(
                "A",
                "<position>1 2 3</position>",
                "<rotation>0 30 -70</rotation>",
                "<scale>1 2 1</scale>")));
    Matrix4d before = Placement.world(shop.entity("A"));
    shop.edit(
        edit ->
            WorldTransforms.move(edit, List.of(shop.entity("A")), Place.lastIn(shop.entity("G"))));
    assertThat(Placement.world(shop.entity("G/A")).equals(before, 1e-3)).isTrue();
  }

  @Test
  void reparentingBetweenUnmovedParentsWritesNoTransform() {
    shop.write(TEMPLATE, save(group("G"), ship("A", "<position>1.50 2 3</position>")));
    shop.edit(
        edit ->
            WorldTransforms.move(edit, List.of(shop.entity("A")), Place.lastIn(shop.entity("G"))));
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(save(group("G", ship("A", "<position>1.50 2 3</position>"))));
  }
}

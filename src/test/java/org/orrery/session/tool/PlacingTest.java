package org.orrery.session.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.save;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.edit.files.MoveFile;
import org.orrery.edit.refactor.RefactoringPlan;
import org.orrery.scene.gizmo.Gizmo;
import org.orrery.session.ArtActions;
import org.orrery.session.HiddenAndLocked;

/** Snapping, dropping, aligning, measuring, fitting and isolating. */
class PlacingTest extends ToolTest {
  private void dragAxisX(double distance) {
    Gizmo gizmo = ((Guide.Handles) tools.guides(view()).get(0)).gizmo();
    Vector3d tip = new Vector3d(gizmo.origin()).add(Gizmo.SIZE * gizmo.pixelSize(), 0, 0);
    drag(over(tip.x, tip.y, tip.z), over(tip.x + distance, tip.y, tip.z));
  }

  private void drop(long type, Pointer pointer) {
    new ArtActions(workspace, preview)
        .place(
            shop.descriptor(type),
            preview.hierarchy().visibleParent(),
            tools.surfaces().pointAt(pointer, entity -> true));
    shop.settle();
  }

  @Test
  void aSnappedMoveBringsTheLastSelectedEntityOntoTheGridAlongTheDraggedAxis() {
    open(TEMPLATE, save(crate("A", at("-3.52 0.3 0.25")), crate("B", at("-2.02 0 0"))));
    tools.surfaces().setSnapToGrid(true);
    select("B", "A");
    dragAxisX(2.8);
    assertThat(position("A")).isEqualTo("-1 0.3 0.25");
    assertThat(position("B")).isEqualTo("0.5 0 0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"left", "right"})
  void aVertexIsDraggedOntoAnotherAndMeasured(String handedness) {
    shop.write("orrery.xml", "<orrery handedness='" + handedness + "'/>");
    open(TEMPLATE, save(crate("A", "<scale>4 4 4</scale>"), crate("B", at("6.123 0 1"))));
    tools.surfaces().setSnapToVertices(true);
    select("A");
    drag(over(-1.9, 2, -1.9), over(5.7, 0.5, 0.6));
    assertThat(position("A")).isEqualTo("7.623 -1.5 2.5");
    tools.open(new MeasureTool(tools));
    drag(over(5.7, 0.5, 4.4));
    drag(over(9.5, 0.5, 4.4));
    tools.hover(over(0, 0, 0));
    assertThat(tools.openTool().readout().arguments()).containsExactly("4", "4", "0", "0");
  }

  @Test
  void shiftSlidesTheSelectionOverSurfaces() {
    open(TEMPLATE, save(FLOOR, crate("A", at("0 6 0"))));
    select("A");
    Pointer centre = over(0, 6, 0);
    drag(new Pointer(view(), centre.x(), centre.y(), false, true), over(3, 1, -2));
    assertAt("A", 3, 1.5, -2);
  }

  @Test
  void aDropSnapsAndRestsOnAFloorOrAgainstAWall() {
    open(TEMPLATE, save(FLOOR, crate("Wall", at("0 3 5"), "<scale>8 4 0.5</scale>")));
    tools.surfaces().setSnapToGrid(true);
    drop(CRATE, over(-3.4, 1, -2.2));
    assertThat(position("Crate")).isEqualTo("-3 1.5 -2");
    drop(CRATE, over(1.2, 3.3, 4.75));
    assertThat(position("Crate 2")).isEqualTo("1 3 4.25");
  }

  @Test
  void droppingToTheFloorStacksRaisesAndFallsBackToTheGrid() {
    open(
        TEMPLATE,
        save(
            FLOOR,
            crate("High", at("0.2 9 0")),
            crate("Low", at("0 4 0")),
            crate("Buried", at("3 -2 0")),
            crate("Outside", at("30 4 0")),
            group(
                "G",
                "<rotation>0 0 45</rotation>",
                "<scale>2 2 2</scale>",
                crate("Tilted", at("0 4 3")))));
    select("High", "Low", "Buried", "Outside", "G/Tilted");
    AlignTool.dropToFloor(tools);
    assertThat(Stream.of("High", "Low", "Buried", "Outside").map(this::position))
        .containsExactly("0.2 2.5 0", "0 1.5 0", "3 1.5 0", "30 0.5 0");
    assertAt("G/Tilted", -4 * Math.sqrt(2), 1 + Math.sqrt(2), 6);
    shop.undo();
    assertThat(shop.project().saver().unsaved()).isEmpty();
  }

  @Test
  void entitiesAlignToTheLastOneAndAreDistributedBetweenTheOuterOnes() {
    open(
        TEMPLATE,
        save(
            crate("A", at("0 0 7")),
            crate("B", at("2 0 1")),
            crate("C", at("10 0 2"), "<scale>3 3 3</scale>")));
    tools.open(new AlignTool(tools));
    select("A", "B");
    assertThatThrownBy(() -> option("evenGaps", "")).hasMessageContaining("three or more");
    select("B", "A", "C");
    option("evenCentres", "");
    assertThat(position("B")).isEqualTo("5 0 1");
    option("evenGaps", "");
    option("axis", "z");
    option("alignMin", "");
    assertThat(Stream.of("A", "B", "C").map(this::position))
        .containsExactly("0 0 1", "4.5 0 1", "10 0 2");
  }

  @Test
  void theFirstInstanceOfAHugeMeshIsOfferedAFitThatKeepsItOnTheFloor() {
    open(TEMPLATE, save(FLOOR));
    ScaleFitOffer offer = new ScaleFitOffer(tools);
    drop(GIANT, over(0, 1, 0));
    assertThat(offer.current()).isNull();
    shop.undo();
    drop(CRATE, over(5, 1, 5));
    assertThat(offer.current()).isNull();
    drop(GIANT, over(0, 1, 0));
    assertThat(offer.current().typical()).isEqualTo(1);
    assertThat(offer.current().byPowerOfTen().factor()).isEqualTo(0.001);
    offer.current().apply(tools);
    assertThat(shop.value(shop.descriptor(GIANT), "size")).isEqualTo("0.005");
    assertAt("Giant", 0, 1.5, 0);
    assertThat(offer.current()).isNull();
  }

  @Test
  void theOnlyMeshOfASceneIsFittedToTheGridAndHasNoTypicalSize() {
    open(TEMPLATE, save());
    ScaleFitOffer offer = new ScaleFitOffer(tools);
    drop(GIANT, over(0, 0, 0));
    assertThat(offer.current().typical()).isNull();
    assertThat(offer.current().factor()).isEqualTo(0.01);
  }

  @Test
  void aMeshIsOfferedAFitAlthoughTheVariantsOfItsFileGainItToo() {
    for (String name : List.of("easy", "hard")) {
      shop.write(name + ".newgame.xml", "<save extends=\"" + TEMPLATE + "\"/>");
    }
    open(TEMPLATE, save(crate("Crate")));
    ScaleFitOffer offer = new ScaleFitOffer(tools);
    drop(GIANT, over(0, 0, 0));
    offer.current().apply(tools);
    assertThat(shop.value(shop.descriptor(GIANT), "size")).isEqualTo("0.005");
  }

  @Test
  void fittingOneOfSeveralInstancesChangesOnlyItsScale() {
    open(TEMPLATE, save(FLOOR, crate("A", at("0 1.5 0")), crate("B")));
    ScaleFit.of(tools, shop.entity("A")).apply(tools);
    assertThat(shop.value(shop.entity("A"), "scale")).isEqualTo("20 20 20");
    assertThat(position("A")).isEqualTo("0 11 0");
    assertThat(shop.value(shop.entity("B"), "size")).isEqualTo("1");
  }

  @Test
  void previewingARenameOfTheFileLeavesItsCameraWhereItIs() {
    open(TEMPLATE, save(FLOOR));
    preview.view().setCamera(view().camera());
    RefactoringPlan.of(
        new MoveFile(
            shop.model(),
            shop.project().locator(),
            shop.path(TEMPLATE),
            shop.path("other.newgame.xml")),
        shop.model(),
        workspace.history());
    assertThat(preview.view().lastCamera()).isEqualTo(view().camera());
  }

  @Test
  void isolatingHidesTheRestAndLeavesTheMarksAndTheFileAlone() {
    open(TEMPLATE, save(FLOOR, crate("Cart", crate("Load"), crate("Wheel")), crate("Hidden")));
    preview.marks().toggle(List.of(shop.entity("Hidden")), HiddenAndLocked.Mark.HIDDEN);
    preview.marks().isolate(List.of(shop.entity("Cart/Load")));
    assertThat(drawn()).isOne();
    assertThat(workspace.history().undoName()).isNull();
    drop(CRATE, over(5, 0, 5));
    assertAt("Crate", 5, 0.5, 5);
    assertThat(drawn()).isEqualTo(2);
    preview.marks().isolate(List.of());
    assertThat(preview.isIsolating()).isFalse();
    assertThat(drawn()).isEqualTo(5);
  }
}

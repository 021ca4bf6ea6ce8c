package org.orrery.session.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.save;

import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.document.Refusal;
import org.orrery.layout.SurfacePoint;
import org.orrery.model.Entity;
import org.orrery.preview.Placement;
import org.orrery.session.ArtActions;

class ScatterToolTest extends ToolTest {
  private ScatterTool brush() {
    ScatterTool brush = new ScatterTool(tools, new ScatterTool.Settings(), new Random(1));
    tools.open(brush);
    return brush;
  }

  private List<Entity> crates() {
    return List.copyOf(shop.model().catalog().instancesOf(shop.descriptor(CRATE).type()));
  }

  @Test
  void strokesRestOnTheFloorKeepTheirSpacingAndAreOneStepEach() {
    open(TEMPLATE, save(FLOOR));
    brush().setPalette(List.of(shop.descriptor(CRATE)));
    option("spacing", "1.2");
    option("minSize", "0.5");
    option("maxSize", "2");
    drag(over(-6, 1, 0), over(6, 1, 0));
    String first = shop.text(TEMPLATE);
    drag(over(-6, 1, 2), over(6, 1, 2));
    List<Entity> crates = crates();
    assertThat(crates).hasSizeGreaterThan(20);
    for (Entity crate : crates) {
      assertThat(preview.hierarchy().extentOf(List.of(crate)).min().y()).isCloseTo(1, within(1e-3));
      assertThat(Placement.of(crate).scale().x()).isBetween(0.5, 2.0);
      assertThat(crates)
          .noneMatch(other -> other != crate && inWorld(other).distance(inWorld(crate)) < 1.199);
    }
    assertThat(crates.stream().map(each -> shop.value(each, "rotation")).distinct())
        .hasSizeGreaterThan(10);
    assertThat(crates.stream().map(each -> shop.value(each, "scale")).distinct())
        .hasSizeGreaterThan(10);
    shop.undo();
    assertThat(shop.text(TEMPLATE)).isEqualTo(first);
    shop.undo();
    assertThat(shop.text(TEMPLATE)).isEqualTo(save(FLOOR));
  }

  @Test
  void escapeCancelsTheStrokeAndThenClosesTheBrush() {
    open(TEMPLATE, save(FLOOR));
    ScatterTool brush = brush();
    assertThatThrownBy(() -> tools.press(over(0, 1, 0)))
        .hasMessageContaining("Choose a descriptor");
    brush.setPalette(List.of(shop.descriptor(CRATE)));
    tools.press(over(0, 1, 0));
    assertThat(drawn()).isGreaterThan(1);
    tools.escape();
    tools.release();
    assertThat(drawn()).isOne();
    assertThat(workspace.history().undoName()).isNull();
    assertThat(tools.openTool()).isSameAs(brush);
    tools.escape();
    assertThat(tools.openTool()).isNull();
  }

  @Test
  void aBrushOfNoRadiusSnapsAndCopiesTheSelectedEntityWithItsChildren() {
    open(TEMPLATE, save(FLOOR, crate("Torch", at("9 5 9"), group("Flame"))));
    select("Torch");
    brush();
    tools.surfaces().setSnapToGrid(true);
    option("radius", "0");
    option("spacing", "2");
    option("randomTurn", "0");
    drag(over(0.1, 1, 0.2), over(4.1, 1, 0.2));
    assertThat(crates())
        .extracting(each -> shop.value(each, "position"))
        .containsExactlyInAnyOrder("9 5 9", "0 1.5 0", "2 1.5 0", "4 1.5 0");
    assertAt("Torch 4/Flame", 4, 1.5, 0);
  }

  @Test
  void theNodesOfAnIrrlichtSceneArePaintedAndRepeated() {
    open("level.irr", "<irr_scene/>");
    new ArtActions(workspace, preview)
        .place(
            shop.path("crate.obj"),
            preview.hierarchy().visibleParent(),
            SurfacePoint.onGround(new Vector3d(9, 0, 9), 0.1));
    Entity first = workspace.selection().lead();
    assertThat(inWorld(first).y).isEqualTo(0.5);
    tools.open(new RepeatTool(tools));
    tools.openTool().confirm();
    assertThat(drawn()).isEqualTo(5);
    workspace.selection().set(List.of(first));
    ScatterTool brush = brush();
    assertThatThrownBy(() -> brush.setPalette(List.of(shop.descriptor(CRATE))))
        .isInstanceOf(Refusal.class);
    drag(over(-4, 0, 0), over(4, 0, 0));
    drag(over(-4, 0, 0), over(4, 0, 0));
    assertThat(first.parent().children())
        .hasSizeGreaterThan(15)
        .allMatch(each -> inWorld(each).y == 0.5)
        .extracting(Entity::name)
        .doesNotHaveDuplicates();
  }
}

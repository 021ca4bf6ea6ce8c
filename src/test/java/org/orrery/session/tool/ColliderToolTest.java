package org.orrery.session.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.testing.Meshes;
import org.orrery.testing.Xml;

/** Sees, drags and fits colliders. */
class ColliderToolTest extends ToolTest {
  private static final String LIBRARY = "walls.entity.xml";

  private void openWalls(String body, String collider, String... entities) {
    shop.write("tall.obj", Meshes.box(0, 0, -0.5, 0.66667, 3, 0.5))
        .write(
            "hut.ent",
            Xml.parts(Xml.part("a", "", "11"), Xml.part("b", "a", "11", "position vec3 4 0 0")))
        .write(
            LIBRARY,
            "<entities><entity type='20' class='StaticMesh' label='Wall'>"
                + body
                + "<components><component class='Collider'>"
                + collider
                + "</component></components></entity></entities>");
    open(TEMPLATE, Xml.save(entities));
    select("A");
  }

  private static String wall(String name, String... parts) {
    return Xml.entity("type='20' class='StaticMesh'", name, parts);
  }

  private String value(String entity, String member) {
    return shop.value(shop.entity(entity), "Collider." + member);
  }

  private List<Guide.Outline> outlines() {
    return tools.guides(view()).stream()
        .filter(Guide.Outline.class::isInstance)
        .map(Guide.Outline.class::cast)
        .toList();
  }

  private void fit() {
    ColliderFit.apply(tools, component -> true);
  }

  @ParameterizedTest
  @CsvSource({
    "sphere, 1, 4, 4, 4",
    "box, 1, 4, 1.5, 1",
    "capsule, 5, 4, 7.5, 4",
    "capsule, 1, 4, 4, 4"
  })
  void theOutlineIsMovedTurnedAndScaledAsTheGameDoes(
      String shape, int height, double x, double y, double z) {
    openWalls(
        "<size>7</size>",
        "<shape>"
            + shape
            + "</shape><radius>1</radius><extent>1 "
            + height
            + " 2</extent><offset>1 1 0</offset>",
        wall("A", at("10 0 0"), "<rotation>0 90 0</rotation><scale>-2 3 4</scale>"));
    Vector3d half = new Vector3d();
    outlines()
        .get(0)
        .lines()
        .forEach(
            line ->
                line.forEach(point -> half.max(point.sub(10, 3, 2, new Vector3d()).absolute())));
    assertThat(half.distance(x, y, z)).as(half.toString()).isCloseTo(0, within(1e-6));
  }

  @Test
  void aDragStoresTheValueWithoutTheEntitysScale() {
    openWalls(
        "",
        "<shape>box</shape><extent>2 1 4</extent><offset>2 0 0</offset>",
        wall("A", "<scale>2 2 2</scale>"),
        wall("B"));
    tools.surfaces().setSnapToGrid(true);
    drag(over(4, 0, -4), over(4, 0, -6));
    assertThat(value("B", "extent")).isEqualTo("2 1 6");
    assertThat(tools.hints().sharedChange().reach()).isEqualTo(2);
    drag(over(4, 0, 0), over(-6, 0, 2));
    assertThat(value("B", "offset")).isEqualTo("-3 0 1");
  }

  @Test
  void theOffsetsHandleLeavesTheGizmosCentreFree() {
    openWalls("", "<radius>5</radius>", wall("A"));
    assertThat(tools.hints().handleAt(over(0, 0, 0))).isNull();
    Vector3d beside =
        view()
            .camera()
            .right()
            .add(view().camera().up())
            .normalize(-36 * view().pixelSize(new Vector3d()));
    Pointer from = over(beside.x, beside.y, beside.z);
    Pointer to = over(3, 0, 2);
    Pointer centre = over(0, 0, 0);
    tools.surfaces().setSnapToGrid(true);
    drag(from, from.at(from.x() + to.x() - centre.x(), from.y() + to.y() - centre.y()));
    assertThat(value("A", "offset")).isEqualTo("3 0 2");
  }

  @Test
  void allCollidersAreOutlinedOnRequest() {
    openWalls(
        "",
        "",
        wall("A"),
        wall(
            "B",
            at("3 0 0"),
            "<components><component class='Collider'><solid>true</solid></component></components>"));
    assertThat(outlines()).hasSize(1);
    tools.hints().setShowsAllColliders(true);
    assertThat(outlines())
        .extracting(each -> each.solid() + " " + each.selected())
        .containsExactly("true false", "false true");
  }

  @ParameterizedTest
  @CsvSource({"sphere, 3, 1 1 1", "box, 0.5, 1.33 6 2", "capsule, 1, 1.33 6 2"})
  void aFitUsesTheMeshAndItsSizeButNotTheTransformOrTheChildren(
      String shape, String radius, String extent) {
    openWalls(
        "<mesh>tall.obj</mesh><size>2</size>",
        "<shape>" + shape + "</shape>",
        wall(
            "A",
            at("5 5 5"),
            "<rotation>10 20 0</rotation><scale>3 1 1</scale>",
            crate("Child", at("50 0 0"))));
    // Reading an OBJ file mirrors its X.
    String before = shop.text(LIBRARY);
    fit();
    assertThat(List.of(value("A", "radius"), value("A", "extent"), value("A", "offset")))
        .containsExactly(radius, extent, "-0.67 3 0");
    shop.undo();
    assertThat(shop.text(LIBRARY)).isEqualTo(before);
  }

  @Test
  void aFitToAGroupCanBeLimitedToTheSelectedInstances() {
    openWalls("<group>hut.ent</group>", "<shape>box</shape>", wall("A"), wall("B"), wall("C"));
    select("A", "B");
    fit();
    assertThat(value("C", "extent")).isEqualTo("5 1 1");
    tools.hints().sharedChange().edit().limitToInstances();
    assertThat(
            List.of(
                value("B", "extent"),
                value("B", "offset"),
                value("C", "extent"),
                value("C", "offset")))
        .containsExactly("5 1 1", "2 0 0", "1 1 1", "0 0 0");
  }

  @ParameterizedTest
  @CsvSource({"'', nothing to fit", "<mesh>gone.obj</mesh>, is missing"})
  void aFitIsRefusedWithoutAMesh(String body, String reason) {
    openWalls(body, "", wall("A"));
    assertThatThrownBy(this::fit).hasMessageContaining(reason);
  }

  @Test
  void anOwnColliderWithOtherMembersIsNotDrawn() {
    shop.write(
        "own.schema.xml",
        "<schema><component name='Collider'><member name='shape' default='sphere'/><member name='radius' type='float'/></component></schema>");
    openWalls("", "", wall("A"));
    assertThat(outlines()).isEmpty();
    assertThatThrownBy(this::fit).hasMessageContaining("has a Collider");
  }
}

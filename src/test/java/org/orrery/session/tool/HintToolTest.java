package org.orrery.session.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.edit.ReferenceEdits;
import org.orrery.layout.Alignment;
import org.orrery.layout.FloorDrop;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.session.HiddenAndLocked;
import org.orrery.testing.Xml;

/** Sees and drags the members that a schema's hints draw. */
class HintToolTest extends ToolTest {
  private static final String GUARD = "type=\"20\" class=\"Guard\"";

  private void openGuards(String... entities) {
    shop.write(
            "guards.schema.xml",
            """
        <schema>
          <record name="Post"><member name="at" type="vec2" show="point"/></record>
          <component name="Ears"><member name="range" type="int" default="3" show="radius" mutable="true"/></component>
          <class name="Guard">
            <member name="sight" type="float" min="1" max="8" default="5" show="radius" mutable="true"/>
            <member name="zone" type="vec3" default="4 2 14" show="box" mutable="true"/>
            <member name="route" type="vec3" list="true" show="path" mutable="true"/>
            <member name="posts" type="Post" list="true" mutable="true"/>
            <member name="guards" type="entity" class="Ship" mutable="true"/>
          </class>
        </schema>
        """)
        .write(
            "guards.entity.xml",
            """
        <entities>
          <entity type="20" class="Guard"><components><component class="Ears"/></components></entity>
          <entity type="21" class="Light" label="Lamp"><range>4</range></entity>
          <entity type="22" class="Entity"><group>camp.ent</group></entity>
        </entities>
        """);
    open(TEMPLATE, Xml.save(entities));
  }

  private static String guard(String... parts) {
    return Xml.entity(GUARD, "Ann", parts);
  }

  private static String lamp(String name, String position) {
    return Xml.entity("type=\"21\" class=\"Light\"", name, at(position));
  }

  /** The pointer at a distance to the right of the origin, as the camera sees it. */
  private Pointer aside(double distance) {
    Vector3d point = view().camera().right().mul(distance);
    return over(point.x, point.y, point.z);
  }

  private String value(String member) {
    return shop.value(shop.entity("Ann"), member);
  }

  private List<String> route() {
    return Members.find(shop.entity("Ann"), MemberPath.of("route")).values();
  }

  @Test
  void aRadiusIsDraggedInOneStepWithinItsLimitsAndEscapeCancels() {
    openGuards(guard("<scale>3 3 3</scale>"));
    select("Ann");
    String before = shop.text(TEMPLATE);
    drag(aside(5), aside(5));
    assertThat(workspace.history().undoName()).isNull();
    drag(aside(5), aside(6), aside(6.5));
    assertThat(value("sight")).isEqualTo("6.5");
    shop.undo();
    assertThat(shop.text(TEMPLATE)).isEqualTo(before);
    tools.press(aside(5));
    tools.drag(aside(11));
    assertThat(value("sight")).isEqualTo("8");
    tools.drag(aside(-2));
    assertThat(value("sight")).isEqualTo("1");
    tools.escape();
    assertThat(shop.text(TEMPLATE)).isEqualTo(before);
    drag(aside(3), aside(6.8));
    assertThat(value("Ears.range")).isEqualTo("7");
  }

  @Test
  void aBoxGrowsOnBothSidesAndSnaps() {
    openGuards(guard());
    select("Ann");
    tools.surfaces().setSnapToGrid(true);
    drag(over(0, 0, -7), over(0, 0, -4.4));
    assertThat(value("zone")).isEqualTo("4 2 9");
  }

  @Test
  void aPointInARecordIsInTheEntitysOwnAxes() {
    openGuards(guard(at("2 1 0"), "<rotation>0 90 0</rotation>", "<posts><at>0 6</at></posts>"));
    select("Ann");
    drag(over(8, 1, 0), over(5, 1, -4));
    assertThat(value("posts[1].at")).isEqualTo("4 3");
    assertThatThrownBy(tools::removeLast).hasMessageContaining("not a list");
  }

  @Test
  void aPathIsClickedOutOnSurfacesAndThenEdited() {
    openGuards(FLOOR, guard(at("0 2 0")));
    select("Ann");
    tools.surfaces().setSnapToGrid(true);
    tools.open(new PathTool(tools, shop.entity("Ann"), MemberPath.of("route")));
    drag(over(-8.2, 1, -8.1));
    drag(over(8.3, 1, -7.9));
    drag(over(8, 1, 8));
    tools.removeLast();
    drag(over(13, 1, 4));
    tools.escape();
    assertThat(route()).containsExactly("-8 -1 -8", "8 -1 -8", "13 -1 4");
    drag(over(0, 1, -8), over(1.2, 1, -9.9));
    assertThat(route()).containsExactly("-8 -1 -8", "1 -1 -10", "8 -1 -8", "13 -1 4");
    double stem = 36 * view().pixelSize(new Vector3d(1, 1, -10));
    drag(over(1, 1 + stem, -10), over(1, 4.2 + stem, -10));
    drag(over(-8, 1, -8));
    assertThat(tools.removeLast()).isTrue();
    assertThat(route()).containsExactly("1 2 -10", "8 -1 -8", "13 -1 4");
    assertThat(tools.deselectPoint()).isTrue();
    assertThat(tools.removeLast()).isFalse();
  }

  @Test
  void aLightsRangeChangesItsDescriptorAndCanBeLimitedToOneLight() {
    openGuards(lamp("Near", "0 0 0"), lamp("Far", "9 0 9"));
    select("Near");
    drag(aside(4), aside(5));
    drag(aside(5), aside(6));
    assertThat(shop.value(shop.entity("Far"), "range")).isEqualTo("6");
    assertThat(tools.hints().sharedChange().reach()).isEqualTo(2);
    tools.hints().sharedChange().edit().limitToInstances();
    assertThat(shop.value(shop.entity("Far"), "range")).isEqualTo("4");
    assertThat(shop.value(shop.entity("Near"), "range")).isEqualTo("6");
    assertThat(tools.hints().sharedChange()).isNull();
    preview.marks().toggle(List.of(shop.entity("Near")), HiddenAndLocked.Mark.LOCKED);
    assertThat(tools.press(aside(6))).isFalse();
  }

  @Test
  void aSpotLightShowsItsConeAndHasItsRangeOnItsAxis() {
    openGuards(lamp("Near", "0 0 0"));
    Entity lamp = shop.entity("Near");
    shop.set(lamp.base(), "kind", "spot");
    shop.set(lamp.base(), "outer_angle", "60");
    shop.set(lamp, "rotation", "0 90 0");
    select("Near");
    assertThat(tools.hints().guides(over(0, 0, 0).projection()))
        .filteredOn(
            guide -> guide instanceof Guide.Line line && !line.faint() && line.points().size() > 2)
        .singleElement()
        .satisfies(
            rim ->
                assertThat(((Guide.Line) rim).points())
                    .allMatch(
                        point -> Math.abs(point.x() - 2) + Math.abs(point.length() - 4) < 1e-6));
    drag(over(4, 0, 0), over(5, 0, 0), over(6, 0, 0));
    assertThat(shop.value(lamp, "range")).isEqualTo("6");
  }

  @Test
  void descriptorsPartsAndVariantsHaveHandlesToo() {
    shop.write("post.ent", Xml.parts(Xml.part("sentry", "", "20")))
        .write("hard.newgame.xml", "<save extends=\"" + TEMPLATE + "\"/>");
    openGuards(guard("<route>9 0 9</route>", "<route>9 0 -9</route>"));
    String base = shop.text(TEMPLATE);
    workspace.reveal(shop.file("hard.newgame.xml").root().children().get(0), null);
    drag(aside(5), aside(6), aside(7));
    drag(over(9, 0, 0), over(10, 0, 0), over(11, 0, 1));
    assertThat(shop.text("hard.newgame.xml"))
        .contains("<change", "<sight>7</sight>", "<route>11 0 1</route>");
    assertThat(shop.text(TEMPLATE)).isEqualTo(base);
    Entity part = shop.file("post.ent").tree().named("sentry");
    workspace.reveal(part, null);
    drag(aside(5), aside(6));
    assertThat(shop.value(part, "sight")).isEqualTo("6");
    workspace.reveal(shop.descriptor(20), null);
    drag(aside(5), aside(7.5));
    tools.open(new PathTool(tools, shop.descriptor(20), MemberPath.of("route")));
    drag(over(9, 0, 2));
    assertThat(shop.text("guards.entity.xml"))
        .contains("<sight>7.5</sight>", "<route>9 0 2</route>");
  }

  @Test
  void theEyedropperPicksASuitableAncestorAndRefusesOthersWithTheReason() {
    openGuards(
        FLOOR,
        guard(),
        crate("Box", at("5 2 5"), "<entities>" + lamp("Glow", "0 4 0") + "</entities>"));
    select("Ann");
    Entity ann = shop.entity("Ann");
    Member member = Members.find(ann, MemberPath.of("guards"));
    List<Entity> picked = new ArrayList<>();
    tools.open(
        new PickTool(
            tools,
            member.path(),
            target -> ReferenceEdits.refusalOf(ann, member, target),
            picked::add));
    assertThatThrownBy(() -> tools.press(over(-7, 1, -7)))
        .hasMessage("'Floor' is of class StaticMesh, but guards needs the class Ship.");
    drag(over(5, 6, 5));
    assertThat(picked).containsExactly(shop.entity("Box"));
    assertThat(tools.openTool()).isNull();
  }

  @Test
  void theSurroundingsOfAGroupAreSurfaces() {
    shop.write("camp.ent", Xml.parts(Xml.part("base", "", "3"), Xml.part("barrel", "base", "11")));
    openGuards(FLOOR, Xml.entity("type=\"22\"", "Camp", at("0 5 0")));
    preview.editInPlace(shop.entity("Camp"));
    assertThat(tools.surfaces().pointAt(over(3, -4, 3), entity -> true).point().distance(3, -4, 3))
        .isLessThan(1e-3);
    Entity barrel = shop.file("camp.ent").tree().named("barrel");
    shop.edit(
        edit ->
            FloorDrop.apply(
                edit,
                preview.view().scene(),
                List.of(
                    new Alignment.Item(barrel, preview.hierarchy().extentOf(List.of(barrel))))));
    assertThat(shop.value(barrel, "position")).isEqualTo("0 -3.5 0");
  }
}

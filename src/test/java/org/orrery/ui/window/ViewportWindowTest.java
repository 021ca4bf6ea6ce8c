package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.asset.mesh.Bounds;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.testing.Meshes;
import org.orrery.testing.Workshop;
import org.orrery.testing.Xml;

class ViewportWindowTest extends WindowTest {

  private Point2D inViewport(double across, double down) {
    return read(
        () ->
            find("#viewport")
                .localToScreen(
                    across * ((Region) find("#viewport")).getWidth(),
                    down * ((Region) find("#viewport")).getHeight()));
  }

  private Point2D handle(String id) {
    await("the handle " + id, () -> find("#handle-" + id) != null);
    return read(
        () -> {
          Node handle = find("#handle-" + id);
          return handle.localToScreen(
              handle.getBoundsInLocal().getCenterX(), handle.getBoundsInLocal().getCenterY());
        });
  }

  private Node tile(String gallery, String title) {
    robot.clickOn("#" + gallery + "-filter").push(KeyCode.SHORTCUT, KeyCode.A).write(title, 0);
    return row("#" + gallery, title);
  }

  private void save() {
    shortcut(KeyCode.S);
    await("the save", () -> !stage.getTitle().contains("*"));
  }

  @Test
  void draggingTheGizmoChangesOneAxisAsOneStepAndEscapeCancels() throws IOException {
    openSample();
    String before = onDisk(TEMPLATE);
    select("Cinder");
    robot.type(KeyCode.F);
    await("the framed planet", () -> find("#handle-centre") != null && handleIsCentred());
    robot.drag(handle("axis-y")).moveBy(0, -40).type(KeyCode.ESCAPE).drop();
    assertThat(read(() -> context().workspace().history().undoName())).isNull();
    await("the gizmo back", this::handleIsCentred);
    photograph("gizmo");
    robot.drag(handle("axis-y")).moveBy(0, -20).moveBy(5, -20).drop();
    save();
    String position = value("Cinder", "position");
    assertThat(position).matches("10 0\\.\\d{1,3} -0\\.8");
    assertThat(onDisk(TEMPLATE))
        .isEqualTo(
            before.replace(
                "<position>10 0 -0.8</position>", "<position>" + position + "</position>"));
    shortcut(KeyCode.Z);
    save();
    assertThat(onDisk(TEMPLATE)).isEqualTo(before);
  }

  @Test
  void aRepeatTakesItsCountFromTheBarAndABrushStrokeCanBeCancelled() throws IOException {
    openSample();
    select("Magpie");
    robot.push(KeyCode.SHIFT, KeyCode.D);
    await("the tool's bar", () -> find("#placing-count") != null);
    robot
        .clickOn("#placing-count")
        .push(KeyCode.SHORTCUT, KeyCode.A)
        .write("6/2", 0)
        .type(KeyCode.ENTER);
    robot.clickOn(inViewport(0.7, 0.7));
    photograph("repeat");
    robot.type(KeyCode.ENTER);
    assertThat(read(() -> context().selection().entities().stream().map(Entity::name).toList()))
        .containsExactlyInAnyOrder("Magpie", "Magpie 2", "Magpie 3");

    robot.type(KeyCode.B);
    robot.drag(inViewport(0.3, 0.8)).moveBy(30, 0).type(KeyCode.ESCAPE).drop();
    assertThat(read(() -> context().workspace().history().undoName())).startsWith("Repeat");
    robot.drag(inViewport(0.3, 0.8)).moveBy(30, 0).drop();
    assertThat(read(() -> context().workspace().history().undoName())).startsWith("Scatter");
  }

  private boolean handleIsCentred() {
    Region viewport = (Region) find("#viewport");
    Node centre = find("#handle-centre");
    return centre != null
        && new Point2D(viewport.getWidth() / 2, viewport.getHeight() / 2)
                .distance(
                    centre.getBoundsInLocal().getCenterX(), centre.getBoundsInLocal().getCenterY())
            < 3;
  }

  @Test
  void aDescriptorDroppedOnAPlanetLandsOnItsSurface() throws IOException {
    openSample();
    select("Cinder");
    robot.type(KeyCode.F);
    await("the framed planet", this::handleIsCentred);
    robot.drag(tile("library", "Beacon")).moveBy(0, -15).dropTo(inViewport(0.5, 0.5));
    row("#tree", "Beacon");
    save();
    String position = value("Beacon", "position");
    assertThat(onDisk(TEMPLATE))
        .contains(
            Xml.entity(
                    "type=\"111\" class=\"StaticMesh\"",
                    "Beacon",
                    "<position>" + position + "</position>")
                .indent(16));
    double radius = Double.parseDouble(value("Cinder", "size"));
    Bounds beacon = read(() -> context().preview().hierarchy().extentOf(List.of(entity("Beacon"))));
    Vector3d half = beacon.size().div(2);
    assertThat(beacon.center().distance(10, 0, -0.8) - radius)
        .isBetween(0.9 * half.get(half.minComponent()), 1.1 * half.get(half.maxComponent()));
  }

  @Test
  void anImageDroppedOnTheSkyChangesItAndAMeshDroppedOnAFieldOffersMakeUnique() {
    openSample();
    openTab("Assets");
    robot.drag(tile("assets", "deep_field")).moveBy(0, -15).dropTo(inViewport(0.3, 0.1));
    await(
        "the new sky",
        () -> Members.value(entity("Solace"), MemberPath.SKYBOX).equals("skies/deep_field.jpg"));
    select("Magpie");
    robot.drag(tile("assets", "freighter")).moveBy(0, -15).dropTo(field("mesh"));
    assertThat(awaitDialog()).contains("Change the mesh of 5 other entities too?");
    answer("Make unique");
    assertThat(value("Magpie", "mesh")).isEqualTo("meshes/freighter.obj");
    assertThat(value("Rook", "mesh")).isEqualTo("meshes/fighter.obj");
  }

  @Test
  void aBoxSelectsWhatIsNotLockedAndASplitterMayGoToZeroAndBack() {
    openSample();
    select("Haven");
    shortcut(KeyCode.L);
    robot.drag(inViewport(0.01, 0.2)).dropTo(inViewport(0.99, 0.9));
    assertThat(read(() -> context().selection().entities().stream().map(Entity::name).toList()))
        .contains("Marina", "Magpie")
        .doesNotContain("Haven", "Solace");
    Node divider =
        read(
            () ->
                find(".workbench").lookupAll(".dock-divider").stream()
                    .filter(each -> each.isVisible() && each.getLayoutBounds().getWidth() > 500)
                    .findFirst()
                    .orElseThrow());
    robot.drag(divider).dropBy(0, -700);
    await("no room", () -> ((Region) find("#viewport")).getHeight() < 1);
    robot.drag(divider).dropBy(0, 400);
    await(
        "a picture of the new size",
        () ->
            ((Region) find("#viewport")).getHeight() > 100
                && ((ImageView) find("#picture")).getImage().getHeight()
                    == ((Region) find("#viewport")).getHeight());
  }

  @Test
  void aMeshOpensAloneWithItsFiguresPlaysAndReloadsWhenItsFileChanges() {
    Path project = home.resolve("project");
    Workshop files = Workshop.withShips(project).write("slider.gltf", Meshes.slider());
    open(project.resolve("slider.gltf"));
    Callable<String> facts =
        () ->
            find("#asset-facts").lookupAll(".label").stream()
                .map(node -> ((Label) node).getText())
                .collect(Collectors.joining("|"));
    await(
        "the figures",
        () -> facts.call().contains("frames 0 to 50") && facts.call().contains("paint"));
    robot.clickOn("#play");
    await("a later frame", () -> !((Label) find("#frame")).getText().equals("0"));
    files.write(
        "slider.gltf",
        Meshes.slider()
            .replace("paint", "varnish")
            .replaceFirst("\\{", "{\"extensionsUsed\": [\"EXT_fur\"],"));
    await("the note", () -> facts.call().contains("the extension EXT_fur"));
    await("the changed file", () -> facts.call().contains("varnish"));
  }
}

package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class GroupWindowTest extends WindowTest {
  private String rows() {
    return ((ListView<?>) find("#tree")).getItems().toString();
  }

  @Test
  void aPartIsReachedFromAnInstanceBrokenAndDraggedHome() throws IOException {
    openSample();
    select("Vigilant");
    robot.type(KeyCode.RIGHT);
    robot.doubleClickOn(row("#tree", "hull"));
    await(
        "the group",
        () -> context().workspace().activeFile().document().fileName().equals("corvette.ent"));
    String before = onDisk("corvette.ent");
    select("aft turret");
    photograph("prefab");
    type("parent", "stern\n");
    await("the orphan", () -> rows().endsWith("Unattached, aft turret, aft guns]"));
    robot.drag(row("#tree", "aft turret")).moveBy(0, -8).dropTo(row("#tree", "bridge"));
    await("its new parent", () -> !rows().contains("Unattached"));
    shortcut(KeyCode.S);
    await("the save", () -> context().project().saver().unsaved().isEmpty());
    assertThat(onDisk("corvette.ent"))
        .isEqualTo(
            before.replace("\"aft turret\" parent=\"hull\"", "\"aft turret\" parent=\"bridge\""));
  }

  @Test
  void aNewWorldIsViewedAndTakesNewEntities() {
    openSample();
    robot.clickOn("World").clickOn("New world…", Motion.VERTICAL_FIRST);
    awaitDialog();
    robot.write("arena", 0);
    answer("Add");
    await("the switch", () -> ((Button) find("#world")).getText().startsWith("arena"));
    robot.doubleClickOn(row("#library", "Empty"));
    await("the entity", () -> context().selection().lead().titlePath().equals("arena/Empty"));
    assertThat(read(() -> context().preview().hierarchy().isActive(entity("Haven")))).isFalse();
    assertThat(read(() -> context().preview().hierarchy().isActive(entity("Lantern League"))))
        .isTrue();
  }
}

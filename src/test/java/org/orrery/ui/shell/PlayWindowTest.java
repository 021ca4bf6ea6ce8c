package org.orrery.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.orrery.runtime.Game;
import org.testfx.robot.Motion;

class PlayWindowTest extends WindowTest {
  private Game game() {
    return desk().play().game();
  }

  private String live(String member) {
    Node label = find("#live-" + member);
    return label == null ? "" : ((Label) label).getText();
  }

  @Test
  void aShipIsFlownASentinelDiesTheGameIsSavedAndStopLeavesTheFileAlone() throws IOException {
    openSample();
    String before = onDisk(TEMPLATE);
    robot.type(KeyCode.F6);
    await("the game", () -> game() != null && find("#playing").isVisible());
    robot.press(KeyCode.W, KeyCode.SPACE);
    await(
        "flight and fire",
        () ->
            game().byName("Wren").orElseThrow().values().vector("position").z > -33
                && game().entities().stream()
                    .anyMatch(each -> each.toString().equals("Plasma bolt")));
    robot.release(KeyCode.W, KeyCode.SPACE);
    assertThat(
            read(
                () ->
                    desk()
                        .preview()
                        .view()
                        .camera(1)
                        .target()
                        .distance(game().viewpoint().orElseThrow().target())))
        .isZero();
    await(
        "the bolts to expire",
        () -> game().entities().stream().noneMatch(each -> each.toString().equals("Plasma bolt")));

    robot.clickOn(row("#live-tree", "Warden"));
    await("its values", () -> live("Health-health").equals("100"));
    robot.clickOn("#payload").write("250\n", 0);
    await("its death", () -> live("AnimatedNode-state").equals("dead"));
    row("#actions", "OnDead");

    robot.type(KeyCode.F7).clickOn("Play").clickOn("Save game…", Motion.VERTICAL_FIRST);
    awaitDialog();
    answer("Save");
    assertThat(onDisk("new_game.save.xml")).contains("<state>dead</state>");
    double time = read(() -> game().time());
    robot.type(KeyCode.F9);
    await("one step", () -> Math.abs(game().time() - time - Game.STEP) < 1e-9);
    robot.type(KeyCode.F8);
    await("the stop", () -> game() == null && !find("#playing").isVisible());
    assertThat(read(() -> desk().workspace().activeFile().document().text())).isEqualTo(before);
  }
}

package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.orrery.testing.Pictures;
import org.orrery.testing.Xml;

class MainJobTest extends WindowTest {
  @Test
  void aDesignerChangesASkyAddsAMeshBreaksAReferenceUndoesAndSaves() throws IOException {
    openSample();
    String template = onDisk(TEMPLATE);
    String library = onDisk("space.entity.xml");
    await(
        "the sky",
        () ->
            Pictures.differing(sky(), new BufferedImage(160, 120, BufferedImage.TYPE_INT_RGB), 64)
                > 0.2);
    BufferedImage ember = read(this::sky);

    select("Solace");
    robot.clickOn("#member-skybox .pick").type(KeyCode.DOWN);
    await("the auditioned sky", () -> Pictures.differing(ember, sky(), 24) > 0.4);
    robot.type(KeyCode.ESCAPE);
    await("the first sky again", () -> Pictures.differing(ember, sky(), 24) < 0.1);
    assertThat(read(() -> context().workspace().history().undoName())).isNull();
    robot.clickOn("#member-skybox .pick").type(KeyCode.DOWN).type(KeyCode.ENTER);
    await("the chosen sky", () -> Pictures.differing(ember, sky(), 24) > 0.4);

    robot
        .push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A)
        .write("Freighter", 0)
        .type(KeyCode.ENTER);
    row("#tree", "Freighter");
    assertThat(read(() -> context().preview().hierarchy().nodesOf(List.of(entity("Freighter")))))
        .hasSize(1);
    robot.clickOn("#member-owner .pick").write("Rime", 0).type(KeyCode.ENTER);

    select("Magpie");
    type("target", "Nobody");
    robot.type(KeyCode.ENTER);
    select("Haven");
    robot.clickOn(row("#problems", "The target of 'Magpie' is 'Nobody'"));
    await(
        "the broken field",
        () ->
            stage.getScene().getFocusOwner() instanceof TextField field
                && field.getText().equals("Nobody"));
    assertThat(read(() -> ((Label) find("#member-target .member-note")).getText()))
        .contains("no entity has that name");
    shortcut(KeyCode.Z);
    await("no problems", () -> context().project().problems().all().isEmpty());

    shortcut(KeyCode.S);
    await("the save", () -> !stage.getTitle().contains("*"));
    assertThat(onDisk("space.entity.xml"))
        .isEqualTo(library.replace("skies/ember_nebula.jpg", "skies/verdant_drift.jpg"));
    String added =
        Xml.entity("type=\"122\" class=\"Ship\"", "Freighter", "<owner>Rime Corsairs</owner>")
            .indent(16);
    assertThat(onDisk(TEMPLATE)).contains(added);
    assertThat(onDisk(TEMPLATE).replace(added, "")).isEqualTo(template);
  }
}

package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.orrery.build.flat.FlatProject;
import org.orrery.testing.Workshop;

class BuildWindowTest extends WindowTest {
  @Test
  void aDesignerIsRefusedFixesAllOfAKindInOneStepAndBuildsWithoutSaving() throws IOException {
    Path folder = home.resolve("game");
    String template = save(ship("A", "<speed>101</speed>"), ship("B", "<speed>200</speed>"));
    Workshop.withShips(folder).write(TEMPLATE, template);
    open(folder);

    shortcut(KeyCode.B);
    assertThat(awaitDialog()).contains("2 errors", "The speed of 'B' is 200");
    answer("OK");

    robot.rightClickOn(row("#problems", "The speed of 'A'"));
    robot.clickOn("Use the nearest allowed value: all 2 of this kind");
    await("no problems", () -> context().project().problems().all().isEmpty());
    shortcut(KeyCode.Z);
    await("both problems", () -> context().project().problems().all().size() == 2);
    photograph("problems");
    robot.clickOn("Fix…").type(KeyCode.ESCAPE);
    for (int left : List.of(1, 0)) {
      robot.push(KeyCode.ALT, KeyCode.ENTER).type(KeyCode.ENTER);
      await("one problem less", () -> ((ListView<?>) find("#problems")).getItems().size() == left);
    }

    shortcut(KeyCode.B);
    awaitDialog();
    photograph("build");
    answer("Build");
    await("the build", () -> Files.exists(folder.resolve("build").resolve(FlatProject.SHEET)));
    assertThat(onDisk("build/" + TEMPLATE)).contains("<speed>100</speed>").doesNotContain("200");
    assertThat(onDisk(TEMPLATE)).isEqualTo(template);
  }
}

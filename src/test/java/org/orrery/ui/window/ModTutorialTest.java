package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.cli.Run;
import org.orrery.model.MemberPath;
import org.orrery.testing.Games;

/**
 * Follows docs/mod-tutorial.md on a made-up game, and with -Dpictures=docs/pictures takes its
 * pictures.
 */
class ModTutorialTest extends WindowTest {
  @TempDir Path games;

  @Test
  void aModWithANewUnitARebalancedParentAndARename() throws IOException {
    Path installed = Games.installTemplates(games.resolve("installed"), Games.templates());
    open(Files.createDirectory(games.resolve("empty")));
    command("New project");
    awaitDialog();
    robot
        .write("guards", 0)
        .type(KeyCode.TAB)
        .write(games.toString(), 0)
        .type(KeyCode.TAB, KeyCode.TAB, KeyCode.DOWN)
        .clickOn("Create");
    await(
        "the second form", () -> robot.lookup("Which game is guards for?").tryQuery().isPresent());
    awaitDialog();
    robot.write(installed.toString(), 0);
    answer("Create");
    await(
        "the mod",
        () ->
            context() != null && context().project().name().equals("guards") && stage.isFocused());

    goTo("units/athen/infantry_spearman_b");
    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.D);
    awaitDialog();
    robot.write("units/athen/guard", 0);
    answer("Add");
    awaitTitle("units/athen/guard");
    type("Health-Max", "*=1.5");
    robot.type(KeyCode.ENTER);
    await(
        "the chain",
        () ->
            robot
                .lookup(
                    "100 from template_unit, ×\u00a01.5 from mixins/hoplite, +\u00a010 from units/athen/infantry_spearman_b, ×\u00a01.5 here")
                .tryQuery()
                .isPresent());
    assertThat(field("Health-Max").getText()).isEqualTo("240");
    photograph("mod-chain");

    robot.interact(
        () -> context().reveal(context().selection().lead(), MemberPath.parse("Vision.Range")));
    type("Vision-Range", "90");
    robot
        .type(KeyCode.ENTER)
        .scroll(3, VerticalDirection.DOWN)
        .clickOn("Set in template_unit_infantry instead, which affects 4");
    await("the changes", () -> ((ListView<?>) find("#changes")).getItems().size() == 5);
    photograph("mod-changes");

    goTo("units/athen/infantry_spearman_a");
    robot.type(KeyCode.F2).write("units/athen/veteran", 0).type(KeyCode.ENTER);
    awaitDialog();
    answer("Apply");
    awaitTitle("units/athen/veteran");
    command("Undo");
    awaitTitle("units/athen/infantry_spearman_a");
    command("Redo");
    awaitTitle("units/athen/veteran");
    command("Go to Conflicts");
    row("#conflicts", "template_unit_infantry");
    shortcut(KeyCode.S);
    await("the save", () -> context().project().saver().unsaved().isEmpty());

    Path mod = games.resolve("guards");
    assertThat(Run.of("check", mod).out()).startsWith("No problems");
    assertThat(Run.of("query", mod, "--columns", "Health.Max,Vision.Range,Promotion").out())
        .containsPattern("units/athen/guard +240 +90 +units/athen/veteran");
  }

  private void goTo(String name) {
    shortcut(KeyCode.P);
    awaitPicker();
    robot.write(name, 0).type(KeyCode.ENTER);
    awaitTitle(name);
  }

  private void awaitTitle(String name) {
    await(name, () -> ((Label) find("#sheet-title")).getText().equals(name));
  }
}

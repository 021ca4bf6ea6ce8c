package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.orrery.edit.variant.VariantEdits;

class VariantWindowTest extends WindowTest {
  @Test
  void aVariantIsMadeEditedAndPushedAndAConstantIsChangedForOneEntity() throws IOException {
    openSample();
    String base = onDisk("new_game.newgame.xml");
    command("New variant of this file");
    awaitDialog();
    robot.write("hard", 0);
    answer("Create");
    await("the variant", () -> context().workspace().activeFile().variant() != null);
    select("Haven");
    type("crew", "7\n");
    await(
        "the mark",
        () -> ((Labeled) find("#member-crew .member-source")).getText().equals("base: 240"));
    type("size", "9\n");
    await("the offer", () -> robot.lookup("#only-for-this-one").tryQuery().isPresent());
    robot.clickOn("#only-for-this-one");
    await("the descriptor", () -> context().selection().lead().base().title().equals("Haven"));
    shortcut(KeyCode.S);
    await("the save", () -> context().project().saver().unsaved().isEmpty());
    assertThat(onDisk("hard.newgame.xml"))
        .contains("<change entity=\"campaign/Main/Solace/Haven\" type=", "<crew>7</crew>");
    assertThat(onDisk("new_game.newgame.xml")).isEqualTo(base);

    robot.clickOn("Differences");
    await("the list", () -> ((ListView<?>) find("#differences")).getItems().size() == 2);
    photograph("variant");
    robot.clickOn("crew: 240 → 7").clickOn("#push-differences");
    await("the push", () -> ((ListView<?>) find("#differences")).getItems().size() == 1);
    assertThat(
            read(() -> VariantEdits.baseOf(context().workspace().activeFile()).document().text()))
        .isEqualTo(base.replace("<crew>240<", "<crew>7<"));
  }
}

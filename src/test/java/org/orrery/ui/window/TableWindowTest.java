package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.TypeId;

class TableWindowTest extends WindowTest {
  private static final String FLEET = "fleet.entity.xml";

  private void openTable(String file) {
    robot.interact(
        () ->
            context()
                .workspace()
                .show(
                    context().model().file(context().project().folder().resolve(file)).document()));
    shortcut(KeyCode.T);
    await("the table", () -> find("#table") != null && find("#table").isFocused());
  }

  private String member(int type, String name) {
    return read(
        () ->
            Members.value(
                context().model().catalog().descriptor(new TypeId(type)), MemberPath.of(name)));
  }

  private String note() {
    return read(() -> ((Label) find("#table-note")).getText());
  }

  private void goTo(int type, String name) {
    robot.interact(
        () ->
            context()
                .workspace()
                .reveal(
                    context().model().catalog().descriptor(new TypeId(type)), MemberPath.of(name)));
    await("the cell", () -> find("#table").getAccessibleText().startsWith(name + " of"));
    robot.interact(() -> find("#table").requestFocus());
  }

  @Test
  void aRefusedValueStaysInItsCellAndASaveTakesWhatIsBeingTyped() throws IOException {
    openSample();
    openTable(FLEET);
    goTo(120, "top_speed");
    robot.type(KeyCode.W, KeyCode.H, KeyCode.ENTER);
    assertThat(read(() -> ((TextField) find("#table-editor")).getText())).isEqualTo("wh");
    assertThat(note()).startsWith("top_speed must be a number, not 'wh'.");
    robot.type(KeyCode.ESCAPE, KeyCode.DIGIT9, KeyCode.ENTER, KeyCode.DIGIT3, KeyCode.DIGIT1);
    shortcut(KeyCode.S);
    await("the save", () -> !stage.getTitle().contains("*"));
    assertThat(onDisk(FLEET)).contains("<top_speed>9</top_speed>", "<top_speed>31</top_speed>");
    assertThat(read(() -> context().selection().lead().title())).isEqualTo("Raider");
  }

  @Test
  void theEditingKeysActOnCellsAndEachTabKeepsItsFace() {
    openSample();
    openTable(FLEET);
    goTo(120, "top_speed");
    robot.press(KeyCode.SHIFT).type(KeyCode.DOWN, KeyCode.DOWN).release(KeyCode.SHIFT);
    shortcut(KeyCode.C);
    assertThat(read(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("12\n16\n4\n");
    shortcut(KeyCode.D);
    assertThat(member(122, "top_speed")).isEqualTo("12");
    robot.type(KeyCode.DELETE);
    assertThat(member(121, "top_speed")).isEqualTo("5");
    shortcut(KeyCode.V);
    assertThat(member(121, "top_speed")).isEqualTo("16");
    shortcut(KeyCode.Z);
    assertThat(member(122, "top_speed")).isEqualTo("5");
    assertThat(read(() -> context().workspace().activeFile().size())).isEqualTo(12);

    robot.clickOn("XML");
    await("the text", () -> find("#text").isFocused());
    shortcut(KeyCode.E);
    await("the table again", () -> find("#table").isFocused());
    robot.clickOn(row(".workbench", TEMPLATE));
    await("the template's viewport", () -> !find("#table-note").getParent().isVisible());
    robot.clickOn(row(".workbench", FLEET));
    await("the library's table", () -> find("#table-note").getParent().isVisible());
  }
}

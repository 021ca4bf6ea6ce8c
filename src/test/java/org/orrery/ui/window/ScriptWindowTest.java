package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.NotificationPane;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.orrery.check.rule.Severity;
import org.orrery.runtime.Values;

class ScriptWindowTest extends WindowTest {
  private static final String SCRIPT = "scripts/spike_pit.lua";

  private CodeArea text() {
    return (CodeArea) find("#text");
  }

  @Test
  void aNewComponentsScriptIsEditedCheckedSavedAndReopened() throws IOException {
    openSample();
    command("New component");
    awaitDialog();
    robot.write("SpikePit").type(KeyCode.TAB, KeyCode.SPACE);
    answer("Add");
    await("the script's tab", () -> text() != null && text().isFocused());
    String starter = onDisk(SCRIPT);
    assertThat(read(() -> text().getText())).isEqualTo(starter);

    robot.type(KeyCode.DOWN).write("end ");
    await("the error", () -> context().project().problems().count(Severity.ERROR) == 1);
    assertThat(read(() -> ((Label) find(".text-panel .banner")).getText())).startsWith("Line 2:");
    await("the colour", () -> text().getStyleOfChar(1, 0).contains("lua-keyword"));
    photograph("script-tab");
    shortcut(KeyCode.Z);
    await("the undo", () -> text().getText().equals(starter));

    Path path = read(() -> context().model().folder().resolve(SCRIPT));
    robot.interact(() -> context().openScript(path, 6));
    robot.write("  ");
    shortcut(KeyCode.S);
    await("the save", () -> onDisk(SCRIPT).equals(starter.replace("\n}", "\n  }")));

    robot.interact(mainWindow::quit);
    open(null);
    await("the tab", () -> text() != null && text().getText().equals(onDisk(SCRIPT)));
    Files.writeString(path, "return {}");
    await("the reload", () -> text().getText().equals("return {}"));
  }

  @Test
  void playWarnsOfUnsavedScriptsAndFollowsChangesOnDisk() throws IOException {
    openSample();
    Path path = read(() -> context().model().folder().resolve("scripts/key.lua"));
    robot.interact(() -> context().openScript(path, 1));
    await("the script's tab", () -> text() != null && text().isFocused());
    robot.write(" ");
    robot.clickOn("new_game").type(KeyCode.F6);
    NotificationPane toast = (NotificationPane) read(() -> mainWindow.toast().view());
    await(
        "the warning", () -> toast.isShowing() && toast.getText().endsWith("changes to key.lua."));

    shortcut(KeyCode.S);
    await("the save", () -> onDisk("scripts/key.lua").startsWith(" "));
    Files.writeString(path, "return {}");
    Files.writeString(
        path.resolveSibling("../fleet.entity.xml"),
        onDisk("fleet.entity.xml").replace("<max_health>150<", "<max_health>170<"));
    robot.interact(() -> context().openScript(path, 1));
    await("the reload", () -> text().getText().equals("return {}"));
    Values health =
        read(
            () ->
                context()
                    .play()
                    .game()
                    .byName("Wren")
                    .orElseThrow()
                    .component("Health")
                    .orElseThrow()
                    .values());
    await("the library's change", () -> health.number("max_health") == 170);
  }
}

package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.orrery.check.rule.Severity;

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
}

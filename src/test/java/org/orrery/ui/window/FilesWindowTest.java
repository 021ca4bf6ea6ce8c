package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.orrery.render.Renderer;
import org.orrery.testing.Workshop;
import org.orrery.testing.Xml;
import org.testfx.robot.Motion;

class FilesWindowTest extends WindowTest {
  @Test
  void aDesignerMakesALibraryATemplateAndAGame() throws IOException {
    openSample();
    robot.clickOn("File").clickOn("New library…", Motion.VERTICAL_FIRST);
    awaitDialog();
    answer("Create");
    robot.clickOn("Entity").clickOn("Add descriptor…", Motion.VERTICAL_FIRST);
    awaitDialog();
    robot.write("Crate", 0);
    answer("Add");
    shortcut(KeyCode.M);
    awaitDialog();
    robot.write("mass", 0).type(KeyCode.TAB).write("2.5", 0);
    answer("Add");
    shortcut(KeyCode.N);
    awaitDialog();
    robot.write("tiny", 0);
    answer("Create");
    robot.clickOn("#library-filter").write("crate", 0).doubleClickOn(row("#library", "Crate"));
    row("#tree", "Crate");
    robot.clickOn("File").clickOn("Start new game…", Motion.VERTICAL_FIRST);
    awaitDialog();
    answer("Create");
    assertThat(onDisk("tiny.save.xml"))
        .contains("<entity type=\"137\" class=\"StaticMesh\" id=\"1\">", "<scale>1 1 1</scale>");
    robot.clickOn("File").clickOn("Save as template…", Motion.VERTICAL_FIRST);
    awaitDialog();
    answer("Create");
    assertThat(onDisk("tiny_2.newgame.xml")).contains("<entity type=\"137\" class=\"StaticMesh\">");

    shortcut(KeyCode.Q);
    assertThat(awaitDialog()).contains("Save your changes?", "library.entity.xml");
    answer("Cancel");
    assertThat(read(stage::isShowing)).isTrue();
    Path library = read(() -> context().project().folder()).resolve("library.entity.xml");
    shortcut(KeyCode.Q);
    awaitDialog();
    answer("Save");
    await("the window to close", () -> !stage.isShowing());
    assertThat(library).content().contains("label=\"Crate\"", "<mass>2.5</mass>");
  }

  @Test
  void withNoOpenGlTheViewportSaysWhyAndAMalformedFileIsMendedAsText() throws IOException {
    Path project = home.resolve("project");
    Workshop.withShips(project)
        .write("a.newgame.xml", Xml.save(Xml.ship("Ace")))
        .write("b.save.xml", "<save>\r\n<entities>\r\n</save>\r\n");
    try (Renderer none = new Renderer(false)) {
      open(project, none);
      await(
          "the reason",
          () ->
              ((Label) find("#viewport-message"))
                  .getText()
                  .startsWith("The 3D view is off, because"));
      select("Ace");
      type("speed", "9");
      robot.clickOn(row("#problems", "</save> does not close <entities>"));
      await("the text", () -> stage.getScene().getFocusOwner() == find("#text"));
      robot.write("</entities>\n", 0);
      shortcut(KeyCode.S);
      await("the save", () -> !stage.getTitle().contains("*"));
      assertThat(onDisk("b.save.xml"))
          .isEqualTo("<save>\r\n<entities>\r\n</entities>\r\n</save>\r\n");
      assertThat(onDisk("a.newgame.xml")).contains("<speed>9</speed>");
    }
  }

  @Test
  void aHundredThousandEntitiesOpenAndOneIsEditedAndSaved() throws IOException {
    StringBuilder entities = new StringBuilder("<save><entities>\n");
    for (int id = 1; id <= 100_000; id++) {
      entities.append(
          "<entity type='3' id='"
              + id
              + "'><name>e"
              + id
              + "</name><position>"
              + id % 300
              + " 0 "
              + id / 300
              + "</position></entity>\n");
    }
    String text = entities + "</entities></save>";
    Path project = home.resolve("project");
    Workshop.withShips(project).write("big.save.xml", text);
    open(project);
    robot.clickOn("#tree-filter").write("#99999", 0).type(KeyCode.ENTER);
    select("e99999");
    type("name", "last but one");
    shortcut(KeyCode.S);
    await("the save", () -> !stage.getTitle().contains("*"));
    assertThat(onDisk("big.save.xml").equals(text.replace(">e99999<", ">last but one<"))).isTrue();
  }
}

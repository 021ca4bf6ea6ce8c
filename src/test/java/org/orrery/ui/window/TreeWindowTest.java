package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.model.References;
import org.orrery.testing.Workshop;
import org.orrery.testing.Xml;

class TreeWindowTest extends WindowTest {
  @Test
  void aDesignerRenamesDuplicatesCutsPastesAndDeletesFromTheKeyboard() {
    openSample();
    select("Haven");
    robot.type(KeyCode.F2).write("Refuge", 0).type(KeyCode.ENTER);
    assertThat(value("Long Haul", "target")).isEqualTo("Refuge");
    shortcut(KeyCode.D);
    row("#tree", "Refuge 2");
    shortcut(KeyCode.X);
    assertThat(read(() -> Clipboard.getSystemClipboard().getString()))
        .startsWith("<entity type=\"110\"");
    select("Cinder");
    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.V);
    assertThat(read(() -> entity("Refuge 2").parent().name())).isEqualTo("Cinder");
    select("Refuge");
    robot.type(KeyCode.DELETE);
    assertThat(awaitDialog()).contains("'Long Haul' refers to 'Refuge' as its target");
    answer("Delete");
    row("#problems", "The target of 'Long Haul'");
  }

  @Test
  void draggingARowReparentsOrReordersIt() {
    openSample();
    robot.drag(row("#tree", "Magpie")).moveBy(0, -12).dropTo(row("#tree", "Cinder"));
    await("the new parent", () -> entity("Magpie").parent() == entity("Cinder"));
    robot
        .drag(row("#tree", "Haven"))
        .moveBy(0, -12)
        .moveTo(row("#tree", "Ember glow"))
        .moveBy(0, -9)
        .drop();
    await("the new order", () -> entity("Solace").children().indexOf(entity("Haven")) == 1);
  }

  @Test
  void theFilterShowsMatchesWithTheirAncestorsAndAClickInTheViewportSelects() {
    openSample();
    robot.clickOn("#tree-filter").write("rook", 0);
    await(
        "the matches",
        () ->
            ((ListView<?>) find("#tree"))
                .getItems()
                .toString()
                .equals("[new_game.newgame.xml, campaign, Main, Frostreach, Rook]"));
    robot.type(KeyCode.ESCAPE);
    select("Cinder");
    robot.type(KeyCode.F);
    select("Haven");
    robot.clickOn("#viewport");
    await("the picked planet", () -> context().selection().lead() == entity("Cinder"));
  }

  @Test
  void aPasteIntoAnotherSaveIsPreviewedIfAnIdCannotFollow(@TempDir Path game) {
    Workshop.withShips(game)
        .write("from.save.xml", Xml.save(Xml.ship(1, "Lever", Xml.target(2)), Xml.ship(2, "Gate")))
        .write("to.save.xml", Xml.save(Xml.ship(2, "Bomb")));
    open(game.resolve("from.save.xml"));
    select("Lever");
    shortcut(KeyCode.C);
    robot.clickOn(row("#files", "to.save.xml"));
    select("Bomb");

    shortcut(KeyCode.V);

    assertThat(awaitDialog())
        .contains("The target of 'Lever' led to 'Gate' in from.save.xml. It will be cleared.");
    answer("Apply anyway");
    assertThat(read(() -> context().selection().lead().name())).isEqualTo("Lever");
    assertThat(read(() -> References.from(context().selection().lead()))).isEmpty();
  }

  @Test
  void theWarningAfterACutGoesWhenItIsPastedBackOrUndone() {
    openSample();
    NotificationPane toast = (NotificationPane) read(() -> mainWindow.toast().view());
    for (KeyCode back : List.of(KeyCode.V, KeyCode.Z)) {
      select("Haven");
      shortcut(KeyCode.X);
      await("the warning", toast::isShowing);
      assertThat(read(toast::getHeight)).as("room to draw the warning in").isGreaterThan(40);
      assertThat(read(toast::getText)).startsWith("Until it is pasted back");
      shortcut(back);
      // The warning would go by itself after seven seconds, so the test does not wait for that.
      assertThat(read(toast::isShowing)).isFalse();
    }
  }
}

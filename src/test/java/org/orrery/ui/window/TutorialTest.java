package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.cli.Cli;
import org.orrery.model.Format;
import org.orrery.runtime.GameEntity;
import org.orrery.runtime.Values;

/** Follows docs/tutorial.md, and with -Dpictures=docs/pictures takes the manual's pictures. */
class TutorialTest extends WindowTest {
  private static final List<String> MESHES =
      List.of(
          "asteroid_b",
          "asteroid_c",
          "beacon",
          "corvette_hull",
          "corvette_turret",
          "fighter",
          "freighter",
          "planet",
          "ring",
          "station");

  @TempDir Path games;

  @Test
  void fromLooseArtToAGameWithTwoWorlds() throws IOException {
    openSample();

    Path sample = read(() -> context().project().folder());
    select("Haven");
    photograph("sample");
    robot.interact(() -> context().selection().set(List.of(entity("Roving mine"))));
    photograph("handles");
    command("Close project");
    await("the welcome", () -> find("#welcome") != null);
    newProject();
    library(sample.resolve("meshes"));
    skies();
    worlds();

    Path game = games.resolve("my-game");
    StringWriter said = new StringWriter();
    assertThat(
            Cli.run(
                new PrintWriter(said), new PrintWriter(said), "check", game.toString(), "--strict"))
        .as(said::toString)
        .isZero();
    assertThat(game.resolve("ships.entity.xml")).content().contains("label=\"Station\"");
    assertThat(game.resolve("new_game.save.xml"))
        .content()
        .containsSubsequence(
            "active_world=\"home\"",
            "<world name=\"home\"",
            "Freighter",
            "<world name=\"outpost\"",
            "Station");
  }

  @Test
  void aBalancePassOverTheSamplesShips() throws IOException {
    openSample();

    robot.clickOn(row("#files", "fleet.entity.xml"));
    shortcut(KeyCode.T);
    robot.clickOn("#table-filter").write("is(\"Ship\") && top_s", 0);
    await(
        "the completions",
        () ->
            Window.getWindows().stream()
                .anyMatch(each -> each.getScene().lookup(".expression-popup") != null));
    robot.type(KeyCode.TAB).write(" > 0", 0).type(KeyCode.ENTER);
    assertThat(read(() -> ((TextField) find("#table-filter")).getText()))
        .isEqualTo("is(\"Ship\") && top_speed > 0");
    robot
        .type(KeyCode.RIGHT)
        .push(KeyCode.CONTROL, KeyCode.SPACE)
        .write("*=1.15", 0)
        .type(KeyCode.ENTER);
    assertThat(awaitDialog()).contains("top_speed *=1.15 for 5 descriptors", "8 → 9.2");
    answer("Apply");
    await("the rule's warning", () -> context().project().problems().all().size() == 1);
    assertThat(read(() -> context().selection().entities())).hasSize(5);
    select("Corvette");
    assertThat(read(() -> field("haulage").getText())).isEqualTo("552");
    photograph("balance");
    type("Health-max_health", "-=50");
    robot.type(KeyCode.ENTER);
    await("no problem", () -> context().project().problems().all().isEmpty());
    assertThat(read(() -> field("Health-max_health").getText())).isEqualTo("850");
  }

  private void newProject() throws IOException {
    robot.clickOn("New project…");
    awaitDialog();
    robot.type(KeyCode.TAB).write(games.toString(), 0);
    answer("Create");
    await("the project", () -> context() != null && context().project().name().equals("my-game"));
    awaitPicture();
    photograph("new-project");
  }

  private void library(Path meshes) throws IOException {
    Platform.runLater(
        () ->
            mainWindow
                .dropHandler()
                .handle(MESHES.stream().map(name -> meshes.resolve(name + ".obj")).toList()));
    assertThat(awaitDialog()).contains("Create descriptors from 10 files");
    robot.write("ships", 0);
    answer("Create");
    await("ten descriptors", () -> context().selection().entities().size() == 10);
    select("Station");
    type("size", "3");
    robot.type(KeyCode.ENTER);
    awaitPicture();
    photograph("library");
  }

  private void skies() throws IOException {
    robot.clickOn(row("#files", TEMPLATE));
    select("Home");
    robot.clickOn(field("skybox")).type(KeyCode.DOWN);
    awaitPicker();
    robot.type(KeyCode.DOWN, KeyCode.DOWN);
    await("the third sky", () -> value("Home", "skybox").endsWith("verdant_drift.jpg"));
    robot.type(KeyCode.UP);
    await("the second sky", () -> value("Home", "skybox").endsWith("ember_nebula.jpg"));
    awaitPicture();
    photograph("skies");
    robot.type(KeyCode.ENTER);
  }

  private void worlds() throws IOException {
    add("Freighter");
    type("position", "0 2 4");
    robot.type(KeyCode.ENTER);
    addWorld("home");
    addWorld("outpost");
    add("System");
    add("Station");
    assertThat(read(() -> context().preview().hierarchy().isActive(entity("Rock")))).isFalse();
    shortcut(KeyCode.S);
    command("Start new game");
    awaitDialog();
    answer("Create");
    await("the save", () -> context().workspace().activeFile().has(Format.Trait.IDS));
    awaitPicture();
    photograph("worlds");
  }

  private void addWorld(String name) {
    command("New world");
    awaitDialog();
    robot.write(name, 0);
    answer("Add");
  }

  private void add(String descriptor) {
    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.A);
    awaitPicker();
    robot.write(descriptor, 0).type(KeyCode.ENTER);
    await(descriptor, () -> ((Label) find("#sheet-title")).getText().equals(descriptor));
  }

  @Test
  void aScriptRepairsTheSamplesShip() throws IOException {
    openSample();
    command("New component");
    awaitDialog();
    robot.write("Repair", 0).type(KeyCode.TAB, KeyCode.SPACE);
    answer("Add");
    await("the script", () -> find("#text") != null && find("#text").isFocused());
    CodeArea text = (CodeArea) read(() -> find("#text"));
    robot.interact(() -> text.moveTo(3, text.getParagraphLength(3)));
    robot.write("\nself:send(\"OnRegenerate\", 5 * dt)", 0);
    shortcut(KeyCode.S);
    robot.moveTo("#files").scroll(30, VerticalDirection.UP);
    robot.clickOn(row("#files", "fleet.entity.xml"));
    select("Player ship");

    robot.clickOn("#add-component");
    awaitPicker();
    robot.write("Repair", 0).type(KeyCode.ENTER);
    robot.clickOn(row("#files", TEMPLATE)).type(KeyCode.F6);
    await("the game", () -> context().play().isActive());
    GameEntity wren = read(() -> context().play().game().byName("Wren").orElseThrow());
    Values health = wren.component("Health").orElseThrow().values();
    robot.interact(() -> context().play().game().teleport(wren, new Vector3d(-12, 2, -29)));
    await("the mine", () -> health.number("health") < 95);
    await("the repair", () -> health.number("health") > 91);
    robot.clickOn(row("#live-tree", "Wren"));
    photograph("script");

    robot.interact(
        () -> context().openScript(context().model().folder().resolve("scripts/repair.lua"), 5));
    robot.interact(() -> text.replaceText(text.getText().replace("5 * dt", "5 * dtt")));
    shortcut(KeyCode.S);
    await("the fault", () -> find("#script-faults .hyperlink") != null);
    assertThat(read(() -> ((Hyperlink) find("#script-faults .hyperlink")).getText()))
        .startsWith("repair.lua:5: ");
    robot.interact(() -> text.replaceText(text.getText().replace("5 * dtt", "500 * dt")));
    shortcut(KeyCode.S);
    await(
        "the faster repair",
        () -> health.number("health") == 150 && find("#script-faults .hyperlink") == null);
  }
}

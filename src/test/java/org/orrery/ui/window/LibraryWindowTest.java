package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.Popup;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.testing.Workshop;
import org.orrery.testing.Xml;
import org.testfx.robot.Motion;

class LibraryWindowTest extends WindowTest {
  private static final String FLEET = "fleet.entity.xml";

  private String text(String file) {
    return read(
        () -> context().model().file(context().project().folder().resolve(file)).document().text());
  }

  private String title() {
    return ((Label) find("#sheet-title")).getText();
  }

  /** Types into the picker that a shortcut opens, and takes its first choice. */
  private void pick(String text, KeyCode... keys) {
    robot.push(keys);
    await("a picker", () -> Window.getWindows().stream().anyMatch(Popup.class::isInstance));
    robot.write(text, 0).push(KeyCode.ENTER);
  }

  private void goTo(String name) {
    pick(name, KeyCode.SHORTCUT, KeyCode.P);
    await(name + " in the sheet", () -> title().equals(name));
  }

  private void run(String command) {
    pick(command, KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
  }

  @Test
  void settingXOnSeveralEntitiesLeavesEachOnesYAndZ() {
    openSample();
    Map<String, String> before =
        Map.of("Cinder", value("Cinder", "position"), "Haven", value("Haven", "position"));
    select("Cinder");
    robot.press(KeyCode.SHORTCUT).clickOn(row("#tree", "Haven")).release(KeyCode.SHORTCUT);
    await("both", () -> title().equals("2 entities"));
    assertThat(read(() -> find("#member-crew"))).isNull();
    assertThat(field("position").getPromptText()).isEqualTo("mixed");
    type("position", "3\n");
    await("the edit", () -> context().workspace().history().undoName() != null);
    before.forEach(
        (name, was) ->
            assertThat(value(name, "position")).isEqualTo(was.replaceFirst("\\S+", "3")));
    assertThat(field("position").getText()).isEqualTo("3");
    shortcut(KeyCode.Z);
    await("one undo", () -> context().workspace().history().undoName() == null);
  }

  @Test
  void aDerivedDescriptorShowsWhereValuesComeFromAndPushesOneUp() throws IOException {
    openSample();
    goTo("Fighter");
    robot.moveTo("#sheet").scroll(30, VerticalDirection.DOWN);
    await(
        "its users",
        () ->
            find("#usages").lookupAll(".hyperlink").stream()
                .anyMatch(link -> ((Hyperlink) link).getText().equals("Raider")));
    robot.scroll(30, VerticalDirection.UP);
    run("derive");
    await("the heir", () -> title().equals("Fighter 2"));
    assertThat(
            read(() -> ((Hyperlink) find("#member-top_speed").lookup(".member-source")).getText()))
        .isEqualTo("from Fighter");
    run("library by extends");
    await("the arrangement", () -> ((Button) find("#groupings")).getText().equals("By extends"));
    photograph("inheritance");
    type("top_speed", "14\n");
    robot
        .clickOn(read(() -> find("#member-top_speed").lookup(".origin")))
        .clickOn("Push up to 'Fighter'", Motion.VERTICAL_FIRST);
    await(
        "the push",
        () -> String.valueOf(context().workspace().history().undoName()).startsWith("Push up"));
    assertThat(text(FLEET))
        .contains("<top_speed>14</top_speed>", "label=\"Fighter 2\"/>")
        .doesNotContain("<top_speed>12");
  }

  @Test
  void aMemberRenamedInTheSchemasSheetIsPreviewedAndFollowedEverywhere() throws IOException {
    openSample();
    String before = text(FLEET);
    goTo("top_speed");
    type("name", "pace\n");
    assertThat(awaitDialog())
        .contains("Rename Ship.top_speed to pace", "9 lines in 3 files", "<pace>12</pace>");
    photograph("refactoring");
    assertThat(text(FLEET)).isEqualTo(before);
    answer("Apply");
    assertThat(text(FLEET)).isEqualTo(before.replace("top_speed", "pace"));
    await("the new name", () -> title().equals("pace"));
    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F).write("pace=16", 0);
    robot.clickOn(row("#search", "pace = 16"));
    await("the hit", () -> title().equals("Raider"));
  }

  @Test
  void theTextFollowsTheSelectionAndKeepsTheTreeWhileItIsBroken() {
    openSample();
    goTo("Raider");
    shortcut(KeyCode.E);
    await("the text", () -> find("#text") != null && find("#text").isFocused());
    CodeArea area = (CodeArea) read(() -> find("#text"));
    select("Beacon");
    await("the caret", () -> area.getText(area.getCurrentParagraph()).contains("label=\"Beacon\""));
    robot.clickOn(area).interact(() -> area.moveTo(area.getText().indexOf("4</berths>")));
    await("the selection", () -> title().equals("Trade port"));
    robot.write("9", 0);
    await("the margin's badge", () -> find(".text-margin .tint-error") != null);
    assertThat(field("berths").getText()).isEqualTo("94");
    // Inserted at once, because a pause between keys would make two undo steps.
    robot.interact(() -> area.insertText(area.getCaretPosition(), "<a>"));
    await("the banner", () -> find("#stale").isVisible());
    assertThat(read(this::title)).isEqualTo("Trade port");
    row("#tree", "Raider");
    shortcut(KeyCode.Z);
    await("the undo", () -> !find("#stale").isVisible() && area.getText().contains(">94<"));
  }

  @Test
  void aLongTextIsTypedInBrokenAndMendedWithItsLineEndsKept() throws IOException {
    String text =
        Xml.save(
                IntStream.rangeClosed(1, 2200)
                    .mapToObj(id -> Xml.ship(id, "S" + id, "<!-- " + "x".repeat(400) + " -->"))
                    .toArray(String[]::new))
            .replace("\n", "\r\n");
    Workshop.withShips(home.resolve("p")).write("a.save.xml", text);
    open(home.resolve("p/a.save.xml"));
    shortcut(KeyCode.E);
    await("the text", () -> find("#text") instanceof CodeArea shown && shown.getLength() > 0);
    CodeArea area = (CodeArea) read(() -> find("#text"));
    Entity ship = read(() -> entity("S1000"));
    int at = read(() -> area.getText().indexOf("S1000<"));

    robot.interact(() -> area.insertText(at, "A"));
    await("the new name", () -> ship.name().equals("AS1000"));
    robot.interact(() -> area.insertText(at - "<name>".length(), "<speed>"));
    await("the banner", () -> find("#stale").isVisible());
    robot.interact(() -> area.insertText(at + 1, "7</speed>\n"));
    await("the speed", () -> Members.value(ship, MemberPath.of("speed")).equals("7"));
    shortcut(KeyCode.S);

    await("the save", () -> !ship.document().isModified());
    assertThat(onDisk("a.save.xml"))
        .isEqualTo(text.replace("<name>S1000<", "<speed>7</speed>\r\n<name>AS1000<"));
  }
}

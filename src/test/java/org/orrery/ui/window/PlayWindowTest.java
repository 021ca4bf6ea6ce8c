package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.orrery.runtime.Game;
import org.testfx.robot.Motion;

class PlayWindowTest extends WindowTest {
  private Game game() {
    return context().play().game();
  }

  private String live(String member) {
    Node node = find("#live-" + member);
    return node instanceof TextField field
        ? field.getText()
        : node instanceof ComboBox<?> box
            ? String.valueOf(box.getValue())
            : node == null ? "" : ((Label) node).getText();
  }

  private void play() {
    openSample();
    robot.type(KeyCode.F6);
    await("the game", () -> game() != null && find("#playing").isVisible());
  }

  private void send(String action, String payload, String target) {
    robot.interact(
        () -> context().play().send(action, payload, game().byName(target).orElseThrow()));
  }

  private int firstLogRow() {
    return ((VirtualFlow<?>) find("#actions .virtual-flow")).getFirstVisibleCell().getIndex();
  }

  @Test
  void anotherWorldIsFramedAndListedWithoutTheKeysAndSelectionOfTheOld() {
    play();
    robot.clickOn(row("#live-tree", "Wren"));
    robot.interact(() -> context().play().switchWorld("skirmish"));
    assertThat(read(() -> ((Label) find("#playing")).getText())).doesNotContain("Keys");
    assertThat(read(() -> context().play().selected())).isNull();
    row("#live-tree", "Resolute");
    assertThat(read(() -> context().preview().view().camera(1).target().length())).isLessThan(10);
  }

  @Test
  void tabLeavesTheViewportAndEscapeInTheTreeSelectsNothing() {
    play();
    Node viewport = read(() -> find("#playing").getScene().getFocusOwner());
    robot.type(KeyCode.TAB);
    assertThat(read(viewport::isFocused)).isFalse();
    robot.clickOn(row("#live-tree", "Haven")).type(KeyCode.ESCAPE);
    assertThat(read(() -> ((Button) find("#send")).getText())).isEqualTo("Send to all");
  }

  @Test
  void liveValuesReadAsTheirTypes() {
    play();
    robot.clickOn(row("#live-tree", "Warden"));
    robot.interact(() -> context().play().selected().values().set("name", "1.10"));
    await("the name", () -> live("name").startsWith("1."));
    assertThat(read(() -> live("name"))).isEqualTo("1.10");
    assertThat(read(() -> live("rotation"))).isEqualTo("0   150   0");
    assertThat(read(() -> live("AnimatedNode-sequence"))).isEqualTo("idle  0–50, loops");
  }

  @Test
  void theLogShowsALongLinesCountAndStaysWhereItIsScrolled() {
    play();
    robot.type(KeyCode.F7);
    for (int i = 0; i < 2; i++) {
      send("OnRotateNode", "100.123456 100.123456 100.123456", "Warden");
      robot.type(KeyCode.F9);
    }
    Node line = row("#actions", "OnRotateNode").getParent();
    await("the count", () -> ((Text) line.lookup(".log-count .text")).getText().equals("×2"));

    for (int i = 1; i <= 30; i++) {
      send("OnDamage", Integer.toString(i), "Haven");
    }
    await("the end", () -> firstLogRow() > 22);
    robot.moveTo("#actions").scroll(5, VerticalDirection.UP);
    await("the scroll", () -> firstLogRow() < 22);
    int lines = read(() -> ((ListView<?>) find("#actions")).getItems().size());
    send("OnDamage", "99", "Haven");
    await("the new line", () -> ((ListView<?>) find("#actions")).getItems().size() == lines + 1);
    assertThat(read(this::firstLogRow)).isLessThan(22);
  }

  @Test
  void theLogShowsEachNewLineAsItFillsUp() {
    play();
    VirtualFlow<?> flow = read(() -> (VirtualFlow<?>) find("#actions .virtual-flow"));
    for (int i = 0; i < 9; i++) {
      int line = i;
      send("OnDamage", Integer.toString(line), "Haven");
      await(
          "line " + line,
          () -> flow.getLastVisibleCell() != null && flow.getLastVisibleCell().getIndex() >= line);
    }
  }

  @Test
  void aShipIsFlownASentinelDiesTheGameIsSavedAndStopLeavesTheFileAlone() throws IOException {
    openSample();
    String before = onDisk(TEMPLATE);
    robot.type(KeyCode.F6);
    await("the game", () -> game() != null && find("#playing").isVisible());
    robot.press(KeyCode.W, KeyCode.SPACE);
    await(
        "flight and fire",
        () ->
            game().byName("Wren").orElseThrow().values().vector("position").z > -33
                && game().entities().stream()
                    .anyMatch(each -> each.toString().equals("Plasma bolt")));
    robot.release(KeyCode.W, KeyCode.SPACE);
    assertThat(
            read(
                () ->
                    context()
                        .preview()
                        .view()
                        .camera(1)
                        .target()
                        .distance(game().viewpoint().orElseThrow().target())))
        .isZero();
    await(
        "the bolts to expire",
        () -> game().entities().stream().noneMatch(each -> each.toString().equals("Plasma bolt")));

    robot.clickOn(row("#live-tree", "Warden"));
    await("its values", () -> live("Health-health").equals("100"));
    robot.clickOn("#payload").write("250\n", 0);
    await("its death", () -> live("AnimatedNode-state").equals("dead"));
    row("#actions", "OnDead");
    photograph("play");

    robot.type(KeyCode.F7).clickOn("Play").clickOn("Save game…", Motion.VERTICAL_FIRST);
    awaitDialog();
    answer("Save");
    assertThat(onDisk("new_game.save.xml")).contains("<state>dead</state>");
    double time = read(() -> game().time());
    robot.type(KeyCode.F9);
    await("one step", () -> Math.abs(game().time() - time - Game.STEP) < 1e-9);
    robot.type(KeyCode.F8);
    await("the stop", () -> game() == null && !find("#playing").isVisible());
    assertThat(read(() -> context().workspace().activeFile().document().text())).isEqualTo(before);
  }

  private void tune(String member, String text) {
    robot.interact(() -> find("#live-" + member).requestFocus());
    shortcut(KeyCode.A);
    robot.write(text + "\n", 0);
  }

  private double wardens(String component, String member) {
    return game()
        .byName("Warden")
        .orElseThrow()
        .component(component)
        .orElseThrow()
        .values()
        .number(member);
  }

  @Test
  void liveValuesAndDescriptorsAreEditedWhileItPlaysAndStopKeepsTheChosenOnes() throws IOException {
    play();
    robot.clickOn(row("#live-tree", "Warden"));
    await("its values", () -> live("Health-health").equals("100"));
    tune("Health-max_health", "*=2");
    await("the descriptor's change", () -> live("Health-health").equals("200"));
    tune("Health-health", "30");
    tune("position", "1 2 3");
    assertThat(read(() -> wardens("Health", "health"))).isEqualTo(30);

    robot.clickOn(row("#files", "fleet.entity.xml"));
    select("Sentinel");
    type("AnimatedNode-size", "7");
    robot.type(KeyCode.ENTER);
    await("the library's change", () -> wardens("AnimatedNode", "size") == 7);
    robot.interact(() -> context().workspace().undo());
    assertThat(read(() -> wardens("AnimatedNode", "size"))).isEqualTo(1.6);

    robot.clickOn(row("#files", TEMPLATE));
    robot.clickOn("#live-name");
    robot.type(KeyCode.F8);
    awaitDialog();
    assertThat(robot.lookup("Warden: Health.health from 200 to 30").tryQuery()).isPresent();
    assertThat(
            robot
                .lookup(
                    (Node each) ->
                        each instanceof Label label
                            && String.valueOf(label.getText())
                                .contains("already (Sentinel: Health.max_health)"))
                .tryQuery())
        .isPresent();
    ScrollPane scroller = (ScrollPane) robot.lookup("#play-changes").query();
    assertThat(read(() -> scroller.getViewportBounds().getHeight()))
        .isGreaterThanOrEqualTo(read(() -> scroller.getContent().getLayoutBounds().getHeight()));
    robot.clickOn("Warden: position from -2.5 0.5 -27 to 1 2 3");
    answer("Keep");
    shortcut(KeyCode.Z);
    await("the undo", () -> value("Warden", "Health.health").equals("200"));
    robot.interact(() -> context().workspace().redo());
    robot.clickOn(row("#files", TEMPLATE));
    assertThat(read(() -> value("Warden", "Health.health"))).isEqualTo("30");
    assertThat(read(() -> value("Warden", "position"))).isEqualTo("-2.5 0.5 -27");
  }
}

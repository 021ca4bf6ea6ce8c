package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.model.Entity;
import org.orrery.storage.TypedText;

class SheetWindowTest extends WindowTest {
  @Test
  void aSaveIncludesTheFieldBeingTypedInAndAGermanCommaBecomesAPoint() throws IOException {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      openSample();
      select("Haven");
      type("tariff", "0.2");
      type("position", "80,5");
      shortcut(KeyCode.S);
      await("the save", () -> !stage.getTitle().contains("*"));
      assertThat(onDisk(TEMPLATE))
          .contains("<position>80.5 1 -1.2</position>", "<tariff>0.2</tariff>");
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void aRefusedValueStaysInItsFieldWithTheReasonAndNeverReachesTheNextEntity() {
    openSample();
    select("Cinder");
    type("population", "many");
    robot.type(KeyCode.ENTER);
    assertThat(field("population").getText()).isEqualTo("many");
    assertThat(read(() -> ((Label) find("#member-population .member-note")).getText()))
        .isEqualTo("population must be a whole number, not 'many'.");
    type("population", "41");
    select("Marina");
    assertThat(value("Cinder", "population")).isEqualTo("41");
    assertThat(value("Marina", "population")).isEqualTo("82000");
  }

  @Test
  void scrubbingIsOneStepThatEscapeCancelsAndResetBringsTheDefaultBack() {
    openSample();
    select("Haven");
    robot.drag(field("crew")).moveBy(30, 0).moveBy(30, 0).type(KeyCode.ESCAPE).drop();
    assertThat(value("Haven", "crew")).isEqualTo("240");
    robot.drag(field("crew")).moveBy(30, 0).moveBy(30, 0).drop();
    assertThat(value("Haven", "crew")).isEqualTo("260");
    robot.clickOn("#member-crew .reset");
    assertThat(value("Haven", "crew")).isEqualTo("12");
    shortcut(KeyCode.Z);
    shortcut(KeyCode.Z);
    assertThat(value("Haven", "crew")).isEqualTo("240");
    assertThat(read(() -> context().workspace().history().undoName())).isNull();
  }

  @Test
  void merelyLookingAtEveryEntityEditsNothing() {
    openSample();
    List<Entity> all =
        read(
            () ->
                context().model().files().stream()
                    .flatMap(file -> file.root().subtree().stream())
                    .filter(each -> !each.name().matches("Asteroid \\d+"))
                    .toList());
    all.forEach(entity -> robot.interactNoWait(() -> context().workspace().reveal(entity, null)));
    await("the last file", () -> context().selection().lead() == all.get(all.size() - 1));
    assertThat(read(() -> context().workspace().history().undoName())).isNull();
  }

  @Test
  void duplicateWorksFromAFieldAndTheNextEditMovesTheCopy() {
    openSample();
    select("Haven");
    type("position", "80");
    robot.type(KeyCode.ENTER);
    shortcut(KeyCode.D);
    await("the copy", () -> context().selection().lead().name().equals("Haven 2"));
    type("position", "90");
    robot.type(KeyCode.ENTER);
    assertThat(value("Haven", "position")).startsWith("80 ");
    assertThat(value("Haven 2", "position")).startsWith("90 ");

    robot.clickOn("#sheet-filter");
    shortcut(KeyCode.D);
    assertThat(read(() -> ((NotificationPane) find(".toast")).getText()))
        .contains("“Duplicate” does not run");
    assertThat(read(() -> context().selection().lead().name())).isEqualTo("Haven 2");
  }

  @Test
  void undoTakesARefusalAway() {
    openSample();
    select("Cinder");
    type("population", "41");
    robot.type(KeyCode.ENTER);
    type("position", "far");
    robot.type(KeyCode.ENTER);
    assertThat(read(() -> find("#member-position .member-note").isVisible())).isTrue();
    assertThat(read(() -> context().pendingInput().typed()))
        .containsExactly(new TypedText("position of 'Cinder', in " + TEMPLATE + ":", "far"));
    command("Undo");
    await("the undo", () -> context().workspace().history().undoName() == null);
    assertThat(read(() -> find("#member-position .member-note").isVisible())).isFalse();
    assertThat(read(() -> context().pendingInput().isPending())).isFalse();
  }

  @Test
  void aValueThatSeveralDescriptorsInheritIsMarkedAsInherited() {
    openSample();
    robot.interact(
        () -> {
          List<Entity> ships =
              context().model().catalog().descriptors().stream()
                  .filter(each -> each.title().matches("Raider|Player ship"))
                  .toList();
          context().reveal(ships.get(0), null);
          context().selection().set(ships);
        });
    await("both", () -> ((Label) find("#sheet-title")).getText().equals("2 descriptors"));
    assertThat(originOf("mesh")).contains("arrow");
    assertThat(originOf("texture")).isEqualTo("mdi2c-circle-outline");
  }

  private String originOf(String member) {
    return read(
        () ->
            ((FontIcon) ((Button) find("#member-" + member + " .origin")).getGraphic())
                .getIconLiteral());
  }

  @Test
  void aDialogLeavesTheWindowMaximisedAndBlocksIt() {
    openSample();
    select("Haven");
    double width = read(stage::getWidth);
    robot.interact(() -> stage.setMaximized(true));
    await("the larger window", () -> stage.getWidth() > width);
    shortcut(KeyCode.M);
    awaitDialog();
    robot.clickOn(row("#tree", "Cinder"));
    awaitDialog();
    assertThat(read(stage::isMaximized)).isTrue();
    answer("Cancel");
    assertThat(read(stage::isMaximized)).isTrue();
    assertThat(read(() -> context().selection().lead().name())).isEqualTo("Haven");
    select("Cinder");
  }

  @Test
  void goToPrefersTheOpenFilesEntityToItsNamesake() {
    openSample();
    select("Haven");
    type("name", "Raider");
    robot.type(KeyCode.ENTER);
    select("Cinder");
    shortcut(KeyCode.P);
    awaitPicker();
    robot.write("Raider", 0).type(KeyCode.ENTER);
    assertThat(
            read(
                () ->
                    context().selection().lead().isInstance()
                        && context().selection().lead().name().equals("Raider")))
        .isTrue();
  }

  @Test
  void aComponentsMembersAreTypedAsRowsAndItIsAddedFromThePalette() throws IOException {
    openSample();
    command("New component");
    awaitDialog();
    robot
        .write("Cloak", 0)
        .type(KeyCode.TAB, 2)
        .write("power", 0)
        .type(KeyCode.TAB, 2)
        .write("2.5", 0)
        .type(KeyCode.TAB, KeyCode.SPACE, KeyCode.TAB);
    robot
        .write("active", 0)
        .type(KeyCode.TAB)
        .write("bool", 0)
        .type(KeyCode.TAB)
        .write("maybe", 0)
        .type(KeyCode.ENTER);
    assertThat(awaitDialog()).contains("Row 2: ");
    robot.type(KeyCode.TAB, KeyCode.TAB).write("true", 0);
    answer("Add");
    Entity haven =
        read(
            () ->
                context().model().entities().stream()
                    .filter(each -> each.name().equals("Haven"))
                    .findFirst()
                    .orElseThrow());
    robot.interact(() -> context().reveal(haven, null));
    command("Add component");
    awaitPicker();
    robot.write("Cloak", 0).type(KeyCode.ENTER);
    await("its heading", () -> find("#component-Cloak") != null);
    assertThat(
            read(
                () ->
                    find("#components") == null
                        || find("#components").lookup("#component-Cloak") == null))
        .isTrue();
    shortcut(KeyCode.S);
    await("the save", () -> !stage.getTitle().contains("*"));
    assertThat(onDisk("game.schema.xml"))
        .contains(
            "<member name=\"power\" type=\"float\" default=\"2.5\" mutable=\"true\"/>",
            "<member name=\"active\" type=\"bool\" default=\"true\"/>");
  }
}

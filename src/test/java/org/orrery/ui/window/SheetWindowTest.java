package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.Test;
import org.orrery.model.Entity;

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
}

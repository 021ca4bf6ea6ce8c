package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.testing.Xml;

/** Fills references by pointing, and edits a curve's graph. */
class HandlesWindowTest extends WindowTest {
  @TempDir Path game;

  @BeforeEach
  void openGuards() throws IOException {
    Files.writeString(
        game.resolve("game.schema.xml"),
        """
        <schema><class name="Guard">
          <member name="boss" type="entity" class="Guard" mutable="true"/>
          <member name="friends" type="entity" list="true" mutable="true"/>
          <member name="aim" type="vec2" list="true" min="0" max="1" show="curve" mutable="true"/>
        </class></schema>
        """);
    Files.writeString(
        game.resolve("game.entity.xml"),
        "<entities><entity type='1' class='Guard'/><entity type='2' class='Entity'/></entities>");
    Files.writeString(
        game.resolve(TEMPLATE),
        Xml.save(
            Xml.entity("type='1' class='Guard'", "Ann", "<aim>0 0</aim><aim>1 0</aim>"),
            Xml.entity("type='1' class='Guard'", "Bob"),
            Xml.entity("type='2' class='Entity'", "Door")));
    open(game.resolve(TEMPLATE));
    select("Ann");
  }

  private List<String> values(String member) {
    return read(() -> Members.find(entity("Ann"), MemberPath.of(member)).values());
  }

  @Test
  void rowsAreDraggedIntoReferencesAndACurveIsEditedInItsGraph() {
    robot.drag(row("#tree", "Door")).moveBy(20, 0).dropTo(field("boss"));
    await(
        "the reason",
        () ->
            find("#member-boss").lookupAll(".label").stream()
                .anyMatch(label -> ((Label) label).getText().contains("needs the class Guard")));
    robot.drag(row("#tree", "Bob")).moveBy(20, 0).dropTo(field("boss"));
    robot
        .drag(row("#tree", "Door"))
        .moveBy(20, 0)
        .dropTo(read(() -> find("#member-friends .container-fold")));
    await("a friend", () -> find("#item-friends-1") != null);
    assertThat(values("boss")).containsExactly("Bob");
    assertThat(values("friends")).containsExactly("Door");

    robot.drag(read(() -> find("#curve-aim"))).moveBy(0, -90).drop();
    assertThat(values("aim")).hasSize(3).element(1).asString().endsWith(" 1");
    List<String> edited = values("aim");
    robot.drag(read(() -> find("#curve-aim"))).moveBy(30, 20).push(KeyCode.ESCAPE).drop();
    assertThat(values("aim")).isEqualTo(edited);
    robot.clickOn(read(() -> find("#curve-aim"))).push(KeyCode.DELETE);
    assertThat(values("aim")).isEqualTo(edited);
    select("Bob");
  }
}

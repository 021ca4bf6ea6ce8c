package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.testfx.robot.Motion;

/** Lists, records and long sheets. */
class ListWindowTest extends WindowTest {
  private static final String SCHEMA =
"""
<schema>
  <record name="Range"><member name="min" type="int" default="1"/><member name="max" type="int" default="1"/></record>
  <record name="Drop">
    <member name="item" type="descriptor" class="Item"/>
    <member name="weight" type="float" default="1"/>
  </record>
  <class name="Item"/>
  <class name="Monster">
    <member name="drops" type="Drop" list="true"/>
    <member name="tags" type="string" list="true"/>
    <member name="pack" type="Range"/>
    <member name="seconds_between_two_attacks_at_night" type="float"/>
  </class>
</schema>
""";
  private static final String LIBRARY =
"""
<entities>
  <entity type="201" class="Item" label="Gold"/>
  <entity type="202" class="Item" label="Gem"/>
  <entity type="1" class="Monster" label="Rat">
    <drops item="201" weight="60"/>
    <drops item="202" weight="5"/>
    <tags>small</tags>
  </entity>
  <entity type="2" class="Monster" label="King" extends="1"/>
  <entity type="3" class="Monster" label="Bat"><tags>winged</tags></entity>
</entities>
""";
  private static final String FILE = "game.entity.xml";

  @TempDir Path game;

  private void openLibrary(String library) throws IOException {
    Files.writeString(game.resolve("game.schema.xml"), SCHEMA);
    Files.writeString(game.resolve(FILE), library);
    Files.writeString(
        game.resolve(TEMPLATE),
        "<game><entities><entity type=\"1\"><name>Ratty</name></entity></entities></game>");
    open(game.resolve(FILE));
  }

  private String text(String file) {
    return read(
        () -> context().model().file(context().project().folder().resolve(file)).document().text());
  }

  /** Sends key events directly. On a busy machine a real key is held long enough to repeat. */
  private void press(KeyCode key, int times) {
    robot.interact(
        () -> {
          for (int i = 0; i < times; i++) {
            stage
                .getScene()
                .getFocusOwner()
                .fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
          }
        });
  }

  private Entity descriptor(String label) {
    return context().model().catalog().descriptors().stream()
        .filter(each -> each.title().equals(label))
        .findFirst()
        .orElseThrow();
  }

  private List<String> values(String label, String member) {
    return read(() -> Members.find(descriptor(label), MemberPath.of(member)).values());
  }

  @Test
  void rowsOfATableAreEditedDraggedAndRemovedAndAnHeirAddsItsOwn() throws IOException {
    openLibrary(LIBRARY);
    select("Rat");
    type("drops-2-weight", "many\n");
    assertThat(read(() -> ((Label) find("#item-drops-2 .member-note")).getText()))
        .contains("drops[2].weight must be a number");
    photograph("records-refused");
    type("drops-2-weight", "7\n");
    robot.drag("#item-drops-1 .drag-handle").moveTo("#item-drops-2").moveBy(0, 8).drop();
    assertThat(text(FILE))
        .containsSubsequence("item=\"202\" weight=\"7\"", "item=\"201\" weight=\"60\"");
    robot.clickOn("#item-drops-1 .remove-item");
    assertThat(text(FILE))
        .isEqualTo(LIBRARY.replace("    <drops item=\"202\" weight=\"5\"/>\n", ""));

    select("King");
    assertThat(read(() -> find("#item-drops-1 .origin").getAccessibleText()))
        .isEqualTo("Inherited from 'Rat'");
    robot.clickOn("#member-drops .add-item");
    type("drops-2-weight", "3\n");
    type("pack-max", "4\n");
    photograph("records-derived");
    select("Rat");
    type("drops-1-weight", "50\n");
    assertThat(values("King", "drops"))
        .satisfiesExactly(
            first -> assertThat(first).contains("50"), second -> assertThat(second).contains("3"));

    select("King");
    robot.clickOn("#member-drops .origin").clickOn("Empty the list", Motion.VERTICAL_FIRST);
    assertThat(values("King", "drops")).isEmpty();
    assertThat(values("Rat", "drops")).hasSize(1);

    robot.interact(
        () ->
            context()
                .reveal(
                    context()
                        .model()
                        .file(context().project().folder().resolve(TEMPLATE))
                        .named("Ratty")
                        .iterator()
                        .next(),
                    null));
    robot.type(KeyCode.F6);
    await("the live sheet", () -> find("#live-drops-1-weight") != null);
    assertThat(read(() -> ((TextField) find("#live-drops-1-weight")).getText())).isEqualTo("50");
    photograph("records-live");
  }

  @Test
  void oneItemIsAddedOnceToEachOfSeveralListsThatDiffer() throws IOException {
    openLibrary(LIBRARY);
    robot.interact(
        () ->
            context()
                .selection()
                .set(Stream.of("King", "Rat", "Bat").map(this::descriptor).toList()));
    await("the lists", () -> find("#member-tags") != null);
    robot.clickOn("#member-tags .add-item");
    awaitDialog();
    robot.write("angry", 0);
    answer("Add");

    assertThat(values("Rat", "tags")).containsExactly("small", "angry");
    assertThat(values("King", "tags")).containsExactly("small", "angry");
    assertThat(values("Bat", "tags")).containsExactly("winged", "angry");
    shortcut(KeyCode.Z);
    assertThat(text(FILE)).isEqualTo(LIBRARY);
  }

  @Test
  void aLongSheetBuildsOnlyTheRowsInViewAndKeepsTypedTextAsItScrolls() throws IOException {
    openLibrary(
        IntStream.range(0, 1000)
            .mapToObj(i -> "<m" + i + ">" + i + "</m" + i + ">")
            .collect(
                Collectors.joining(
                    "",
                    "<entities><entity type=\"1\" class=\"Blob\" label=\"Big\">",
                    "</entity></entities>")));
    select("Big");
    assertThat(read(() -> find("#sheet").lookupAll(".member"))).hasSizeBetween(10, 50);

    robot.clickOn(field("m0"));
    press(KeyCode.TAB, 40);
    robot.write("77", 0);
    TextField typing = field("m40");
    press(KeyCode.PAGE_DOWN, 3);
    assertThat(read(() -> find("#member-m41"))).isNull();
    assertThat(read(typing::isFocused)).isTrue();
    press(KeyCode.TAB, 1);
    await("the commit", () -> Members.value(descriptor("Big"), MemberPath.of("m40")).equals("77"));
    assertThat(field("m41").isFocused()).isTrue();

    shortcut(KeyCode.F);
    robot.write("m99", 0);
    assertThat(read(() -> find("#sheet").lookupAll(".member"))).hasSize(11);
    robot.type(KeyCode.ESCAPE).clickOn("#section-constant .fold");
    assertThat(read(() -> find("#member-m0"))).isNull();
    robot.clickOn("#sheet-filter").write("m5", 0);
    robot.interact(() -> context().reveal(descriptor("Big"), MemberPath.of("m900")));
    assertThat(field("m900").isFocused()).isTrue();
  }

  @Test
  void anItemShowsItsOwnCommentAndUndeclaredAttributes() throws IOException {
    openLibrary(
        LIBRARY
            .replace("weight=\"5\"/>", "weight=\"5\"/> <!-- Rare. -->")
            .replace("<tags>winged</tags>", "<drop item=\"gold\"/><drop item=\"gem\"/>"));
    select("Rat");
    assertThat(read(() -> ((Label) find("#item-drops-2 .member-comment")).getText()))
        .isEqualTo("Rare.");
    assertThat(read(() -> ((Label) find("#member-drops").lookup(".member-comment")).getText()))
        .isEmpty();
    select("Bat");
    assertThat(read(() -> ((Label) find("#item-drop-1 .member-comment")).getText()))
        .isEqualTo("item=gold");
    robot.clickOn("#item-drop-1 .remove-item");
    assertThat(text(FILE)).contains("\"Bat\"><drop item=\"gem\"/></entity>");
    assertThat(read(() -> ((Label) find("#member-drop .member-comment")).getText()))
        .isEqualTo("item=gem");
  }

  @Test
  void aDescriptorIsFilteredAndAddedByItsLabel() throws IOException {
    openLibrary(LIBRARY);
    select("Rat");
    robot.clickOn("#sheet-filter").write("gem", 0);
    assertThat(read(() -> find("#item-drops-2"))).isNotNull();
    assertThat(read(() -> find("#member-tags"))).isNull();
    robot.type(KeyCode.ESCAPE);
    robot.interact(
        () -> context().selection().set(Stream.of("Rat", "Bat").map(this::descriptor).toList()));
    await("the lists", () -> find("#item-drops-1") == null);
    robot.clickOn("#member-drops .add-item");
    awaitDialog();
    robot.write("gem", 0);
    answer("Add");
    assertThat(values("Bat", "drops")).containsExactly("<drops item=\"202\"/>");
  }

  @Test
  void aFilterKeepsTheRecordsInsideAMatchingListWhole() throws IOException {
    Files.writeString(
        game.resolve("chest.schema.xml"),
        """
      <schema>
        <record name="Prize"><member name="title" type="string"/><member name="count" type="Range"/></record>
        <class name="Chest"><member name="prizes" type="Prize" list="true"/></class>
      </schema>
      """);
    openLibrary(
        "<entities><entity type='1' class='Chest' label='Box'><prizes title='ruby'/></entity></entities>");
    select("Box");
    robot.clickOn("#sheet-filter").write("ruby", 0);
    await("the filter", () -> find("#member-label") == null);
    assertThat(read(() -> find("#member-prizes-1-count-max"))).isNotNull();
  }
}

package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.TypeId;
import org.orrery.table.Column;
import org.orrery.table.EntityTable;
import org.orrery.table.TableImport;
import org.orrery.ui.table.ImportPreview;

class TableWindowTest extends WindowTest {
  private static final String FLEET = "fleet.entity.xml";

  private void openTable(String file) {
    robot.interact(
        () ->
            context()
                .workspace()
                .show(
                    context().model().file(context().project().folder().resolve(file)).document()));
    shortcut(KeyCode.T);
    await("the table", () -> find("#table") != null && find("#table").isFocused());
  }

  private String member(int type, String name) {
    return read(
        () ->
            Members.value(
                context().model().catalog().descriptor(new TypeId(type)), MemberPath.of(name)));
  }

  private String note() {
    return read(() -> ((Label) find("#table-note")).getText());
  }

  private void goTo(int type, String name) {
    robot.interact(
        () ->
            context()
                .workspace()
                .reveal(
                    context().model().catalog().descriptor(new TypeId(type)), MemberPath.of(name)));
    await("the cell", () -> find("#table").getAccessibleText().startsWith(name + " of"));
    robot.interact(() -> find("#table").requestFocus());
  }

  @Test
  void aRefusedValueStaysInItsCellAndASaveTakesWhatIsBeingTyped() throws IOException {
    openSample();
    openTable(FLEET);
    goTo(120, "top_speed");
    robot.type(KeyCode.W, KeyCode.H, KeyCode.ENTER);
    assertThat(read(() -> ((TextField) find("#table-editor")).getText())).isEqualTo("wh");
    assertThat(note()).startsWith("top_speed must be a number, not 'wh'.");
    robot.type(KeyCode.ESCAPE, KeyCode.DIGIT9, KeyCode.ENTER, KeyCode.DIGIT3, KeyCode.DIGIT1);
    shortcut(KeyCode.S);
    await("the save", () -> !stage.getTitle().contains("*"));
    assertThat(onDisk(FLEET)).contains("<top_speed>9</top_speed>", "<top_speed>31</top_speed>");
    assertThat(read(() -> context().selection().lead().title())).isEqualTo("Raider");
  }

  private String button(String id) {
    return read(() -> ((Labeled) find(id)).getText());
  }

  @Test
  void theSamplesViewHasAChartThatSelectsAndIsUpdatedWithUndo() throws IOException {
    openSample();
    command("Open a view…");
    awaitPicker();
    robot.type(KeyCode.ENTER);
    await(
        "the chart",
        () -> find("#chart") != null && find("#chart").getBoundsInLocal().getHeight() > 100);
    assertThat(button("#table-view")).isEqualTo("Ship balance");
    Bounds chart = read(() -> find("#chart").localToScreen(find("#chart").getLayoutBounds()));
    // The top third holds only the ship with the most health.
    robot
        .drag(chart.getMinX() + 20, chart.getMinY() + 2)
        .dropTo(chart.getMaxX() - 5, chart.getMinY() + chart.getHeight() / 3);
    await("the selection", () -> context().selection().lead() != null);
    assertThat(read(() -> context().selection().entities()))
        .extracting(Entity::title)
        .containsExactly("Corvette");
    photograph("table");

    goTo(120, "size");
    await("the changed view", () -> ((Labeled) find("#table-view")).getText().endsWith("*"));
    command("Update the view");
    await(
        "the updated view", () -> ((Labeled) find("#table-view")).getText().equals("Ship balance"));
    shortcut(KeyCode.Z);
    await("the view as it was", () -> shownTable().columnOf(MemberPath.of("size")) < 0);
  }

  @Test
  void theEditingKeysActOnCellsAndEachTabKeepsItsFace() {
    openSample();
    openTable(FLEET);
    goTo(120, "top_speed");
    robot.press(KeyCode.SHIFT).type(KeyCode.DOWN, KeyCode.DOWN).release(KeyCode.SHIFT);
    shortcut(KeyCode.C);
    assertThat(read(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("12\n16\n4\n");
    shortcut(KeyCode.D);
    assertThat(member(122, "top_speed")).isEqualTo("12");
    robot.type(KeyCode.DELETE);
    assertThat(member(121, "top_speed")).isEqualTo("5");
    shortcut(KeyCode.V);
    assertThat(member(121, "top_speed")).isEqualTo("16");
    shortcut(KeyCode.Z);
    assertThat(member(122, "top_speed")).isEqualTo("5");
    assertThat(read(() -> context().workspace().activeFile().size())).isEqualTo(18);

    robot.clickOn("XML");
    await("the text", () -> find("#text").isFocused());
    shortcut(KeyCode.E);
    await("the table again", () -> find("#table").isFocused());
    robot.clickOn(row(".workbench", TEMPLATE));
    await("the template's viewport", () -> !find("#table-note").getParent().isVisible());
    robot.clickOn(row(".workbench", FLEET));
    await("the library's table", () -> find("#table-note").getParent().isVisible());
  }

  @Test
  void aPasteAddsRowsAndAnImportAppliesOnlyItsTickedChanges() {
    openSample();
    openTable(FLEET);
    robot.interact(
        () ->
            Clipboard.getSystemClipboard()
                .setContent(
                    Map.of(DataFormat.PLAIN_TEXT, "label\ttype\textends\nScout\t900\tRaider")));
    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.B);
    assertThat(member(900, "top_speed")).isEqualTo("16");

    byte[] csv = "type,top_speed\n120,1\n900,2".getBytes(StandardCharsets.UTF_8);
    TableImport imported =
        read(
            () ->
                new TableImport(
                    context().workspace().activeFile(), context().workspace().history(), csv));
    Platform.runLater(
        () ->
            context()
                .dialogs()
                .showCustom(
                    "Import",
                    new ImportPreview(imported).view(),
                    "Apply",
                    () -> imported.apply("Import")));
    assertThat(awaitDialog()).contains("2 changes", "cannot tell");
    robot
        .clickOn("Tick none")
        .clickOn(
            robot.from(robot.lookup("#import-changes").<Node>query()).lookup("Scout").<Node>query())
        .type(KeyCode.SPACE);
    assertThat(awaitDialog()).contains("1 of 2 changes");
    answer("Apply");
    assertThat(List.of(member(120, "top_speed"), member(900, "top_speed")))
        .containsExactly("12", "2");
  }

  @Test
  void aHiddenColumnIsFoundAndAFormulaColumnFollowsARename() {
    openSample();
    openTable(FLEET);
    shortcut(KeyCode.J);
    robot.write("fuel", 0).type(KeyCode.ENTER);
    await(
        "the hidden column",
        () -> String.valueOf(find("#table").getAccessibleText()).startsWith("fuel of"));

    robot.clickOn("Formula");
    awaitDialog();
    // The list of names hides and shows again several times, which once logged warnings.
    robot.write("hold / (top_speed + 1) + Health.max_health").type(KeyCode.ENTER);
    Callable<List<String>> formulas =
        () -> shownTable().columns().stream().map(Column::formula).toList();
    await(
        "the column", () -> formulas.call().contains("hold / (top_speed + 1) + Health.max_health"));
    robot.interact(
        () ->
            context()
                .edit(
                    "Rename",
                    edit ->
                        new RenameMember(
                                context().model(), new ClassMember("Ship", false, "hold"), "room")
                            .apply(edit, loss -> {})));
    assertThat(read(formulas)).contains("room / (top_speed + 1) + Health.max_health");
  }

  private EntityTable shownTable() {
    return mainWindow.workbench().tabs().table().orElseThrow().table().orElseThrow();
  }
}

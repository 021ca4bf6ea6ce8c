package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.orrery.document.Document;
import org.orrery.scene.Camera;
import org.orrery.session.Workspace;
import org.orrery.testing.Workshop;
import org.testfx.util.WaitForAsyncUtils;

class DockWindowTest extends WindowTest {
  private String layout() {
    return mainWindow.workbench().dock().layout().text();
  }

  private Point2D inside(String selector, double across, double down) {
    Bounds box = read(() -> find(selector).localToScreen(find(selector).getLayoutBounds()));
    return new Point2D(
        box.getMinX() + across * box.getWidth(), box.getMinY() + down * box.getHeight());
  }

  private Optional<Window> floating() {
    return Window.getWindows().stream()
        .filter(window -> window != stage && window instanceof Stage)
        .findFirst();
  }

  private static boolean isInSight(Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
  }

  private List<String> texts(String selector) {
    return stage.getScene().getRoot().lookupAll(selector).stream()
        .filter(DockWindowTest::isInSight)
        .map(node -> node instanceof CodeArea area ? area.getText() : ((Labeled) node).getText())
        .toList();
  }

  @Test
  void panelsAreDraggedIntoGroupsToEdgesAndOutAndAreStoredWithoutClosing() throws IOException {
    openSample();
    robot.drag("#tab-history").moveBy(0, -20).dropTo(inside("#sheet", 0.5, 0.4));
    await("a group", () -> layout().contains("properties,*history"));
    robot.drag("#tab-assets").moveBy(0, -20).dropTo(inside(".workbench", 0.004, 0.5));
    await("an edge", () -> layout().startsWith("row 280 assets"));

    robot.drag("#tab-properties").moveBy(0, 20).dropTo(new Point2D(20, 400));
    await(
        "a window",
        () ->
            floating()
                .map(
                    window ->
                        window.getScene().lookup("#member-position") != null && window.isFocused())
                .orElse(false));
    Window window = read(this::floating).orElseThrow();
    robot
        .targetWindow(window)
        .clickOn(read(() -> window.getScene().lookup("#member-position").lookup(".text-field")))
        .push(KeyCode.SHORTCUT, KeyCode.A)
        .write("7", 0)
        .type(KeyCode.ENTER);
    assertThat(value("Solace", "position")).isEqualTo("7 0 0");
    shortcut(KeyCode.S);
    await(
        "a save from the floating window",
        () -> !context().workspace().activeFile().document().isModified());

    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
    awaitPicker();
    robot.type(KeyCode.H, KeyCode.I);
    assertThat(read(() -> context().pendingInput().isPending()))
        .as("keys that missed the palette")
        .isFalse();
    robot.type(KeyCode.ESCAPE);
    Path stored = home.resolve("config/preferences.xml");
    await(
        "the stored layout",
        () ->
            Files.exists(stored)
                && Files.readString(stored).contains(layout())
                && Files.readString(stored).contains("tab 0 file"));
    String before = read(this::layout).replaceAll("window [-\\d ]+", "");
    robot.interact(mainWindow::close);
    launch(null);
    await(
        "the same layout",
        () ->
            context() != null
                && floating().isPresent()
                && layout().replaceAll("window [-\\d ]+", "").equals(before));
  }

  @Test
  void everyViewShowsOneSelectionAndTwoFilesKeepTheirCameras() throws IOException {
    openSample();
    select("Wren");
    command("Pin to a second sheet");
    Stream.of("Table panel", "Chart panel", "XML panel").forEach(this::command);
    select("Gate");
    await(
        "the views",
        () ->
            texts("#sheet-title").containsAll(List.of("Wren", "Gate"))
                && texts("#table-count").size() == 1
                && texts("#chart-note").size() == 1
                && texts("#text").toString().contains("<save")
                && isInSight(find("#picture")));
    command("Script panel");
    robot.interact(() -> context().selection().set(List.of(entity("Still mine"))));
    await("the mine's script", () -> texts("#text").toString().contains("OnTouch"));
    photograph("views");
    robot.interact(
        () -> {
          Document script =
              context()
                  .model()
                  .file(context().project().folder().resolve("scripts/pilot.lua"))
                  .document();
          context().edit("Break", edit -> edit.replaceText(script, "return {{"));
          mainWindow.workbench().hierarchy().focusTree();
          context().selection().set(List.of(entity("Wren")));
        });
    await("the broken script", () -> texts("#text").contains("return {{"));
    WaitForAsyncUtils.waitForFxEvents();
    assertThat(read(() -> stage.getScene().getFocusOwner())).isNotInstanceOf(CodeArea.class);

    command("Level layout");
    robot.interact(
        () -> mainWindow.workbench().dock().close(mainWindow.workbench().panels().pinned));
    robot.interact(() -> find("#viewport").requestFocus());
    command("Open a file to the side");
    awaitPicker();
    robot.write("corvette.ent", 0).type(KeyCode.ENTER);
    await(
        "two pictures",
        () ->
            texts("#viewport-caption").size() == 2
                && context().workspace().activePane() == Workspace.Pane.SIDE);
    robot.type(KeyCode.ESCAPE);
    assertThat(read(() -> context().workspace().activePane())).isEqualTo(Workspace.Pane.SIDE);
    Camera main = read(() -> context().preview().viewIn(Workspace.Pane.MAIN).lastCamera());
    Camera side = read(() -> context().preview().view().lastCamera());
    robot.moveTo(inside("#viewport", 0.1, 0.3)).scroll(3);
    await(
        "a zoom", () -> !context().preview().viewIn(Workspace.Pane.MAIN).lastCamera().equals(main));
    assertThat(read(() -> context().preview().view().lastCamera())).isEqualTo(side);

    robot.clickOn();
    await(
        "the first file",
        () -> context().workspace().activeFile().document().fileName().equals(TEMPLATE));
  }

  @Test
  void theHistoryGoesBackAndForwardSeveralSteps() {
    openSample();
    select("Haven");
    for (String crew : List.of("1", "2", "3")) {
      type("crew", crew);
      robot.type(KeyCode.ENTER);
    }
    openTab("History");
    robot.clickOn(row("#history", "Start"));
    assertThat(value("Haven", "crew")).isEqualTo("240");
    robot.type(KeyCode.DOWN, KeyCode.DOWN, KeyCode.ENTER);
    assertThat(value("Haven", "crew")).isEqualTo("2");
  }

  @Test
  void filesOfOneNameGetTheirFoldersInTheirTabs() {
    Workshop.withShips(home.resolve("p")).write("a/x/map.xml", "<a/>").write("b/x/map.xml", "<b/>");
    open(home.resolve("p"));
    robot.interact(
        () ->
            Stream.of("a", "b")
                .forEach(folder -> mainWindow.open(home.resolve("p/" + folder + "/x/map.xml"))));
    await("the tabs", () -> texts(".tab-label").containsAll(List.of("a/x/map.xml", "b/x/map.xml")));
  }
}

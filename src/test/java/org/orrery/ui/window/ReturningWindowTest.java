package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.document.Document;
import org.orrery.release.StoredRelease;
import org.orrery.scene.Camera;
import org.orrery.testing.Workshop;
import org.orrery.ui.command.ViewMode;

/** Tests closing a project, and each way to reopen a project. */
class ReturningWindowTest extends WindowTest {
  @TempDir Path game;

  private double columnScroll() {
    return find("#table").lookupAll(".scroll-bar").stream()
        .map(ScrollBar.class::cast)
        .filter(bar -> bar.getOrientation() == Orientation.HORIZONTAL)
        .findFirst()
        .orElseThrow()
        .getValue();
  }

  @Test
  void tabsSelectionsAndCamerasComeBackAfterARestart() {
    openSample();
    select("Haven");
    robot.type(KeyCode.F, KeyCode.DIGIT5);
    Camera camera = read(() -> context().preview().view().camera(1));
    robot.clickOn(row("#files", "fleet.entity.xml"));
    shortcut(KeyCode.T);
    await("the table", () -> find("#table") != null && find("#table").isFocused());
    robot.type(KeyCode.DOWN, KeyCode.END);
    await("the scroll", () -> columnScroll() > 0);
    double scroll = read(this::columnScroll);
    robot.interact(mainWindow::quit);

    open(null);
    await("the same scroll", () -> find("#table") != null && columnScroll() == scroll);
    assertThat(read(() -> context().workspace().openDocuments()))
        .extracting(Document::fileName)
        .containsExactly(TEMPLATE, "fleet.entity.xml");
    assertThat(read(() -> mainWindow.workbench().shows(ViewMode.TABLE))).isTrue();
    command("Previous tab");
    await("the first tab", () -> context().selection().lead() != null);
    assertThat(read(() -> context().selection().lead().name())).isEqualTo("Haven");
    assertThat(read(() -> context().preview().view().camera(1))).isEqualTo(camera);
    assertThat(camera.orthographic()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("org.orrery.release.StoredRelease#all")
  void thePreferencesOfAReleaseBringBackItsTabsAndPanels(StoredRelease release) throws IOException {
    release.copy("game", game);
    release.installPreferences(game.toRealPath(), home.resolve("config"));

    open(null);

    assertThat(read(() -> context().workspace().openDocuments()))
        .extracting(Document::fileName)
        .containsExactly("start.newgame.xml", "ships.entity.xml");
    assertThat(read(() -> mainWindow.workbench().shows(ViewMode.TABLE))).isTrue();
    command("Previous tab");
    await("the first tab", () -> context().selection().lead() != null);
    assertThat(read(() -> context().selection().lead().name())).isEqualTo("Hawk");
    Camera camera = read(() -> context().preview().view().camera(1));
    assertThat(camera.orthographic()).isTrue();
    assertThat(camera.target().x()).isEqualTo(10);
    robot.interact(mainWindow::quit);
    assertThat(home.resolve("config/preferences.xml"))
        .content()
        .contains("\"assets-tab\">true<", "\"sheet-size\">437<");
  }

  @Test
  void anOpenMeshComesBackToo() {
    openSample();
    Path mesh = read(() -> context().project().folder().resolve("meshes/fighter.obj"));
    robot.interact(() -> mainWindow.open(mesh));
    robot.interact(mainWindow::quit);
    open(null);
    assertThat(read(() -> context().workspace().activeAsset())).isEqualTo(mesh);
  }

  @Test
  void severalDroppedFilesOfAnotherProjectAllGetTabs() {
    openSample();
    Workshop.withShips(game).write("a.save.xml", "<save/>").write("b.save.xml", "<save/>");
    robot.interact(
        () ->
            mainWindow
                .dropHandler()
                .handle(List.of(game.resolve("a.save.xml"), game.resolve("b.save.xml"))));
    await("both tabs", () -> context().workspace().openDocuments().size() == 2);
  }

  @Test
  void aDroppedProjectOpensAndTheWelcomeScreenLeadsBack() {
    openSample();
    Workshop.withShips(game).write("game.save.xml", "<save/>");
    robot.interact(() -> mainWindow.dropHandler().handle(List.of(game)));
    await("the project", () -> context().project().name().equals(game.getFileName().toString()));
    command("Close project");
    await("the welcome", () -> context() == null);
    robot.clickOn("sample");
    await("the sample", () -> context() != null && context().project().name().equals("sample"));
  }
}

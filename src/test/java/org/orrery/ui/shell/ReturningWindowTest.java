package org.orrery.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.document.Document;
import org.orrery.release.StoredRelease;
import org.orrery.scene.Camera;
import org.orrery.testing.Workshop;

/** Leaving a project, and the ways back into one. */
class ReturningWindowTest extends WindowTest {
  @TempDir Path game;

  @Test
  void tabsSelectionsAndCamerasComeBackAfterARestart() {
    openSample();
    select("Haven");
    robot.type(KeyCode.F, KeyCode.DIGIT5);
    Camera camera = read(() -> desk().preview().view().camera(1));
    robot.clickOn(row("#files", "fleet.entity.xml"));
    shortcut(KeyCode.T);
    robot.interact(shell::quit);

    open(null);
    assertThat(read(() -> desk().workspace().openDocuments()))
        .extracting(Document::fileName)
        .containsExactly(TEMPLATE, "fleet.entity.xml");
    assertThat(read(() -> shell.workbench().tabs().face())).isEqualTo(DocumentTabs.Face.TABLE);
    command("Previous tab");
    await("the first tab", () -> desk().selection().lead() != null);
    assertThat(read(() -> desk().selection().lead().name())).isEqualTo("Haven");
    assertThat(read(() -> desk().preview().view().camera(1))).isEqualTo(camera);
    assertThat(camera.orthographic()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("org.orrery.release.StoredRelease#all")
  void thePreferencesOfAReleaseBringBackItsTabsAndPanels(StoredRelease release) throws IOException {
    release.copy("game", game);
    release.installPreferences(game.toRealPath(), home.resolve("config"));

    open(null);

    assertThat(read(() -> desk().workspace().openDocuments()))
        .extracting(Document::fileName)
        .containsExactly("start.newgame.xml", "ships.entity.xml");
    assertThat(read(() -> shell.workbench().tabs().face())).isEqualTo(DocumentTabs.Face.TABLE);
    command("Previous tab");
    await("the first tab", () -> desk().selection().lead() != null);
    assertThat(read(() -> desk().selection().lead().name())).isEqualTo("Hawk");
    Camera camera = read(() -> desk().preview().view().camera(1));
    assertThat(camera.orthographic()).isTrue();
    assertThat(camera.target().x()).isEqualTo(10);
    robot.interact(shell::quit);
    assertThat(home.resolve("config/preferences.xml"))
        .content()
        .contains("\"assets-tab\">true<", "\"sheet-size\">437<");
  }

  @Test
  void anOpenMeshComesBackToo() {
    openSample();
    Path mesh = read(() -> desk().project().folder().resolve("meshes/fighter.obj"));
    robot.interact(() -> shell.open(mesh));
    robot.interact(shell::quit);
    open(null);
    assertThat(read(() -> desk().workspace().activeAsset())).isEqualTo(mesh);
  }

  @Test
  void severalDroppedFilesOfAnotherProjectAllGetTabs() {
    openSample();
    Workshop.withShips(game).write("a.save.xml", "<save/>").write("b.save.xml", "<save/>");
    robot.interact(
        () -> shell.drops().take(List.of(game.resolve("a.save.xml"), game.resolve("b.save.xml"))));
    await("both tabs", () -> desk().workspace().openDocuments().size() == 2);
  }

  @Test
  void aDroppedProjectOpensAndTheWelcomeScreenLeadsBack() {
    openSample();
    Workshop.withShips(game).write("game.save.xml", "<save/>");
    robot.interact(() -> shell.drops().take(List.of(game)));
    await("the project", () -> desk().project().name().equals(game.getFileName().toString()));
    command("Close project");
    await("the welcome", () -> desk() == null);
    robot.clickOn("sample");
    await("the sample", () -> desk() != null && desk().project().name().equals("sample"));
  }
}

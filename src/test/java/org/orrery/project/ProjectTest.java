package org.orrery.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.document.Content;
import org.orrery.document.Gesture;
import org.orrery.document.History;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.platform.Preferences;
import org.orrery.platform.UserFolders;
import org.orrery.scene.SceneNode;
import org.orrery.session.FileActions;
import org.orrery.session.Preview;
import org.orrery.session.Workspace;
import org.orrery.testing.Links;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class ProjectTest extends WorkshopTest {
  @Test
  void hiddenAndBuiltFoldersAreSkippedAndExtensionsMatchInAnyCase() {
    shop.write(".git/a.entity.xml", "<")
        .write("out/.orrery-build", "")
        .write("out/b.entity.xml", "<")
        .write("deep/er/C.ENTITY.XML", "<entities/>");
    assertThat(shop.project().model().files(Format.Trait.DESCRIPTORS))
        .extracting(file -> file.document().fileName())
        .containsExactly("C.ENTITY.XML", LIBRARY);
  }

  @Test
  void aFilesProjectIsTheNearestFolderWithSettingsWithinItsRepository() {
    shop.write("orrery.xml", "<orrery/>")
        .write("a/b/x.xml", "<x/>")
        .write("repo/.git/HEAD", "")
        .write("repo/c/x.xml", "<x/>");
    assertThat(ProjectFolder.of(folder.resolve("a/b/x.xml"))).isEqualTo(folder);
    assertThat(ProjectFolder.of(folder.resolve("repo/c/x.xml")))
        .isEqualTo(folder.resolve("repo/c"));
  }

  @Test
  void aFileOverTheLimitIsReportedWithoutBeingRead() throws IOException {
    try (RandomAccessFile huge = new RandomAccessFile(folder.resolve(SAVE).toFile(), "rw")) {
      huge.setLength(Content.MAX_BYTES + 1);
    }
    assertThat(shop.codes()).containsExactly("over-limit");
  }

  @Test
  void undoingBackToTheSavedStateLeavesNothingToSave() {
    shop.write(TEMPLATE, save(ship("Ace"))).set(shop.entity("Ace"), "speed", "1");
    shop.save();
    shop.set(shop.entity("Ace"), "speed", "2");
    assertThat(shop.project().saver().unsaved()).hasSize(1);
    shop.undo();
    assertThat(shop.project().saver().unsaved()).isEmpty();
    shop.undo();
    assertThat(shop.project().saver().unsaved()).hasSize(1);
  }

  @Test
  void aGestureIsOneStepAndCancellingOrEndingWhereItBeganLeavesNone() {
    shop.write(TEMPLATE, save(ship("Ace")));
    History history = shop.project().history();
    Function<String, Consumer<Transaction>> speed =
        value -> edit -> MemberEdits.set(edit, shop.entity("Ace"), MemberPath.of("speed"), value);
    Gesture cancelled = history.begin("Drag");
    cancelled.update(speed.apply("500"));
    assertThat(shop.codes()).containsExactly("out-of-range");
    cancelled.cancel();
    assertThat(history.undoName()).isNull();
    Gesture kept = history.begin("Drag");
    kept.update(speed.apply("6"));
    kept.update(speed.apply("7"));
    kept.commit();
    assertThat(shop.value(shop.entity("Ace"), "speed")).isEqualTo("7");
    shop.undo();
    assertThat(shop.text(TEMPLATE)).isEqualTo(save(ship("Ace")));
  }

  @Test
  void aSaveNeverOverwritesAnOutsideChangeUnasked() throws IOException {
    shop.write(TEMPLATE, save(ship("Ace"))).set(shop.entity("Ace"), "speed", "1");
    shop.write(TEMPLATE, save(ship("Pulled")));
    assertThat(shop.project().saver().saveAll(document -> false))
        .containsExactly("game.newgame.xml was not saved: it has changed on disk.");
    assertThat(Files.readString(shop.path(TEMPLATE))).contains("Pulled");
    assertThat(shop.project().saver().saveAll(document -> true)).isEmpty();
    assertThat(Files.readString(shop.path(TEMPLATE))).contains("<speed>1</speed>");
  }

  @Test
  void aSaveReplacesTheFileWholeKeepingItsPermissionsAndLink(@TempDir Path elsewhere)
      throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path real = Files.writeString(elsewhere.resolve("real.txt"), save(ship("Ace")));
    Path oldBytes = Files.createLink(elsewhere.resolve("old.txt"), real);
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
    Links.create(folder.resolve(TEMPLATE), real);
    shop.set(shop.entity("Ace"), "speed", "1");
    shop.save();
    assertThat(folder.resolve(TEMPLATE)).isSymbolicLink();
    assertThat(real).content().contains("<speed>1</speed>");
    assertThat(oldBytes).as("the old file was not written in place").hasContent(save(ship("Ace")));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-rw----");
    assertThat(elsewhere.toFile().list()).containsExactlyInAnyOrder("real.txt", "old.txt");
  }

  @Test
  void undoingANewFileTakesItOffTheDiskAtTheNextSave() {
    new FileActions(new Workspace(shop.project())).create(Formats.TEMPLATE, shop.path(TEMPLATE));
    shop.save();
    shop.undo();
    assertThat(shop.path(TEMPLATE)).exists();
    shop.save();
    assertThat(shop.path(TEMPLATE)).doesNotExist();
    shop.project().history().redo();
    shop.save();
    assertThat(shop.path(TEMPLATE)).exists();
  }

  @Test
  void startingAGameAgainAfterUndoingTheFirstKeepsTheNewSave() {
    FileActions files =
        new FileActions(new Workspace(shop.write(TEMPLATE, save(ship("Ace"))).project()));
    files.startNewGame(shop.file(TEMPLATE), shop.path(SAVE));
    shop.save();
    shop.undo();
    shop.set(shop.entity("Ace"), "speed", "9");
    files.startNewGame(shop.file(TEMPLATE), shop.path(SAVE));
    shop.save();
    shop.save();
    assertThat(shop.path(SAVE)).content().contains("<speed>9</speed>");
  }

  @Test
  void undoBringsBackAReplacedSaveThatAppearedAfterTheProjectOpened() {
    FileActions files =
        new FileActions(new Workspace(shop.write(TEMPLATE, save(ship("Ace"))).project()));
    shop.write(SAVE, save(ship(9, "Played")));
    files.startNewGame(shop.file(TEMPLATE), shop.path(SAVE));
    shop.save();
    shop.undo();
    shop.save();
    assertThat(shop.path(SAVE)).hasContent(save(ship(9, "Played")));
  }

  @Test
  void theSelectionOutlivesAnEditOfTheText() {
    Workspace workspace =
        new Workspace(shop.write(TEMPLATE, save(ship("Ace"), ship("Two"))).project());
    workspace.reveal(shop.entity("Two"), null);
    shop.edit(edit -> edit.replaceText(shop.file(TEMPLATE).document(), "<"));
    shop.edit(edit -> edit.replaceText(shop.file(TEMPLATE).document(), save(ship("Two"))));
    assertThat(workspace.selection().entities()).containsExactly(shop.entity("Two"));
  }

  @Test
  void theActiveSystemIsShownUntilSomethingInAnotherIsSelected() {
    shop.write(
        TEMPLATE,
        save(
            entity(
                "type='1'",
                "Main",
                "<active_system>B</active_system>",
                entity("type='2'", "A", ship("One")),
                entity("type='2'", "B", ship("Two")))));
    Workspace workspace = new Workspace(shop.project());
    Preview preview = new Preview(workspace);
    workspace.show(shop.file(TEMPLATE).document());
    Supplier<List<Object>> shown =
        () ->
            preview.hierarchy().nodesOf(List.of(shop.entity("One"), shop.entity("Two"))).stream()
                .map(SceneNode::owner)
                .toList();
    assertThat(shown.get()).containsExactly(shop.entity("Two"));
    workspace.selection().set(List.of(shop.entity("One")));
    assertThat(shown.get()).containsExactly(shop.entity("One"));
    workspace.selection().set(List.of(shop.entity("Main")));
    assertThat(shown.get()).containsExactly(shop.entity("Two"));
    workspace.reveal(shop.descriptor(4), null);
    assertThat(preview.view().source().title()).isEqualTo("Fighter");
    assertThat(preview.hierarchy()).isNull();
  }

  @Test
  void theSampleAndANewProjectHaveNoProblems() throws IOException {
    ProjectTemplates.copySample(folder.resolve("sample"));
    ProjectTemplates.newProject(folder.toString(), "fresh");
    for (String name : List.of("sample", "fresh")) {
      try (Workshop opened = new Workshop(folder.resolve(name))) {
        assertThat(opened.file("new_game.newgame.xml").size()).isPositive();
        assertThat(opened.problems()).isEmpty();
      }
    }
    assertThatThrownBy(() -> ProjectTemplates.newProject(folder.toString(), "sample"))
        .hasMessageContaining("already holds a project");
  }

  @Test
  void preferencesKeepRecentProjectsAndValuesThatTheyDoNotKnow() throws IOException {
    UserFolders folders = UserFolders.of("Linux", folder, Map.of());
    shop.write(
        ".config/orrery/preferences.xml",
        "<preferences version='1'><value name='later'>a &amp; b</value><value name='grid'>false</value></preferences>");
    Preferences first = new Preferences(folders);
    first.addRecent(folder.resolve("gone"));
    first.addRecent(folder);
    first.save();
    Preferences second = new Preferences(folders);
    assertThat(second.recent()).containsExactly(folder);
    assertThat(second.get("later", "")).isEqualTo("a & b");
    assertThat(second.flag("grid", true)).isFalse();
  }
}

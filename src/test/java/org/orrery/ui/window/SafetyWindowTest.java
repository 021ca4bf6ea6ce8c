package org.orrery.ui.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.document.ProgressMonitor;
import org.orrery.edit.MemberEdits;
import org.orrery.merge.Difference;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.testing.Workshop;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.dialogs.Dialogs;

class SafetyWindowTest extends WindowTest {
  @Test
  void aLongEditShowsItselfKeepsOtherInputOutAndCanBeCancelled() {
    openSample();
    select("Haven");
    String before = read(() -> context().workspace().activeFile().document().text());
    Platform.runLater(
        () ->
            context()
                .edit(
                    "Hire for ever",
                    edit -> {
                      for (int crew = 0; ; crew++) {
                        MemberEdits.set(
                            edit,
                            entity("Haven"),
                            MemberPath.of("crew"),
                            String.valueOf(crew % 400));
                      }
                    }));
    await("the sign", () -> find("#progress-overlay").isVisible());
    robot.type(KeyCode.DELETE);
    robot.clickOn("Cancel");
    await("the end", () -> !find("#progress-overlay").isVisible());
    assertThat(read(() -> context().workspace().activeFile().document().text())).isEqualTo(before);
    assertThat(read(() -> context().workspace().history().undoName())).isNull();
  }

  @Test
  void workThatIsSetAsideLeavesTheWindowsThreadAndEndsWhenCancelled() {
    openSample();
    CompletableFuture<Boolean> onWindowsThread = new CompletableFuture<>();
    CompletableFuture<Object> outcome =
        CompletableFuture.supplyAsync(
            () ->
                context()
                    .workspace()
                    .history()
                    .runInBackground(
                        "Thinking",
                        () -> {
                          onWindowsThread.complete(Platform.isFxApplicationThread());
                          while (true) {
                            ProgressMonitor.checkCancelled();
                          }
                        }),
            Platform::runLater);
    await("the sign", () -> find("#progress-overlay").isVisible());
    robot.type(KeyCode.ESCAPE);
    await("the end", () -> outcome.isDone() && !find("#progress-overlay").isVisible());
    assertThat(onWindowsThread).isCompletedWithValue(false);
    assertThatThrownBy(outcome::join).hasRootCauseMessage(ProgressMonitor.CANCELLED);
  }

  @Test
  void cancellingAnOpeningLeavesTheProjectThatWasOpen() {
    openSample();
    Workshop.withShips(game).write(SAVE, TEXT);
    EditorContext before = read(this::context);
    robot.interact(
        () -> {
          mainWindow.open(game);
          mainWindow.cancelOpening();
        });
    await(
        "the reading to end",
        () ->
            Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("orrery-open")));
    assertThat(read(this::context)).isSameAs(before);
    select("Haven");
  }

  private static final String SAVE = "game.save.xml";
  private static final String TEXT =
      save(ship(1, "Hawk", "<speed>1</speed>"), ship(2, "Crow", "<speed>5</speed>"));

  @TempDir Path game;

  @Test
  void aChangeOnDiskIsReloadedOrMergedAndOnlyAClashIsAskedAbout() throws IOException {
    Workshop disk = Workshop.withShips(game).write(SAVE, TEXT);
    open(game);
    select("Hawk");
    disk.write(SAVE, TEXT.replace(">1<", ">20<"));
    await("the reload", () -> field("speed").getText().equals("20"));
    assertThat(stage.getTitle()).doesNotContain("*");
    type("speed", "3");
    disk.write(SAVE, TEXT.replace(">1<", ">44<").replace(">5<", ">6<"));
    assertThat(awaitDialog()).contains("The speed of 'Hawk' is '3' here and '44' on disk.");
    photograph("clash");
    assertThat(
            read(
                () -> {
                  ScrollPane sides = robot.lookup("#conflicts").query();
                  return sides.getViewportBounds().getHeight()
                      - sides.getContent().getLayoutBounds().getHeight();
                }))
        .as("the room that is left around the choices")
        .isNotNegative();
    answer("Apply");
    shortcut(KeyCode.K);
    await(
        "the comparison",
        () -> find("#differences") instanceof ListView<?> list && list.getItems().size() == 1);
    assertThat(
            read(
                () -> ((Difference) ((ListView<?>) find("#differences")).getItems().get(0)).line()))
        .isEqualTo("Hawk: speed 44 -> 3");
    shortcut(KeyCode.S);
    await("the save", () -> !stage.getTitle().contains("*"));
    assertThat(game.resolve(SAVE)).hasContent(TEXT.replace(">1<", ">3<").replace(">5<", ">6<"));
    shortcut(KeyCode.Z);
    shortcut(KeyCode.Z);
    shortcut(KeyCode.S);
    assertThat(awaitDialog()).contains("You have undone a change on disk to game.save.xml");
    answer("Cancel");
    assertThat(game.resolve(SAVE)).content().contains(">6<");
  }

  /** Destroying a window while its key is handled makes JavaFX on Linux read freed memory. */
  @Test
  void aDialogOutlivesTheKeyThatClosesItAndIsSubmittedOnce() {
    Workshop.withShips(game).write(SAVE, TEXT);
    open(game);
    for (KeyCode key : List.of(KeyCode.ENTER, KeyCode.ESCAPE)) {
      List<List<String>> submitted = new ArrayList<>();
      List<Dialogs.Field> fields = List.of(new Dialogs.Field("Name", "x"));
      CompletableFuture<Void> closed =
          CompletableFuture.runAsync(
              () -> context().dialogs().showForm("Ask", "", fields, "Go", submitted::add),
              Platform::runLater);
      awaitDialog();
      Window dialog = robot.targetWindow();
      boolean outlived =
          read(
              () -> {
                Node field = dialog.getScene().lookup(".text-field");
                for (KeyCode each : List.of(key, KeyCode.ENTER)) {
                  field.fireEvent(
                      new KeyEvent(KeyEvent.KEY_PRESSED, "", "", each, false, false, false, false));
                }
                return dialog.isShowing();
              });
      await("the dialog to close", closed::isDone);
      assertThat(outlived).isTrue();
      assertThat(submitted).hasSize(key == KeyCode.ENTER ? 1 : 0);
    }
  }

  @Test
  void aSaveThatCannotWriteOneFileWritesTheOthersOnlyWhenAsked() throws IOException {
    Workshop.withShips(game).write(SAVE, TEXT).write("other.save.xml", TEXT);
    assertThat(game.resolve(SAVE).toFile().setReadOnly()).isTrue();
    open(game);
    robot.interact(
        () ->
            context()
                .edit(
                    "Rename",
                    edit ->
                        context().model().files(Format.Trait.IDS).stream()
                            .map(EntityFile::document)
                            .toList()
                            .forEach(
                                each -> edit.replaceText(each, TEXT.replace("Crow", "Rook")))));
    shortcut(KeyCode.S);
    assertThat(awaitDialog()).contains("game.save.xml was not saved: it is read-only.");
    assertThat(game.resolve("other.save.xml")).hasContent(TEXT);
    answer("Save the others");
    await("the save", () -> context().project().saver().unsaved().size() == 1);
    assertThat(game.resolve("other.save.xml")).content().contains("Rook");
    assertThat(game.resolve(SAVE)).hasContent(TEXT);
  }

  @Test
  void anUnexpectedExceptionIsReportedAndLoggedAndTheWorkCanBeSaved() {
    Workshop.withShips(game).write(SAVE, TEXT);
    open(game);
    robot.interact(
        () -> {
          context()
              .model()
              .addEarlyListener(
                  change -> {
                    throw new IllegalStateException("A panel is broken");
                  });
          mainWindow.report(
              Assertions.catchThrowable(
                  () ->
                      context()
                          .workspace()
                          .history()
                          .run(
                              "Edit",
                              edit ->
                                  MemberEdits.set(
                                      edit,
                                      context()
                                          .workspace()
                                          .activeFile()
                                          .named("Hawk")
                                          .iterator()
                                          .next(),
                                      MemberPath.of("speed"),
                                      "2"))));
        });
    assertThat(awaitDialog()).contains("Your edits are still here");
    answer("Save my work");
    assertThat(game.resolve(SAVE)).hasContent(TEXT.replace(">1<", ">2<"));
    assertThat(home.resolve("data/logs/orrery.log"))
        .content()
        .contains("IllegalStateException: A panel is broken");
  }
}

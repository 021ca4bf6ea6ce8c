package org.orrery.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.orrery.document.Document;
import org.orrery.document.ProgressMonitor;
import org.orrery.document.Refusal;
import org.orrery.format.ProjectFolder;
import org.orrery.model.Entity;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class ExternalChangesTest extends WorkshopTest {
  private static final String TEXT =
      save(ship(1, "Hawk", "<speed>1</speed>"), ship(2, "Crow", "<speed>5</speed>"));

  @BeforeEach
  void open() {
    shop.write(SAVE, TEXT).project();
  }

  private ExternalChanges.Outcome follow() throws IOException {
    return shop.project()
        .externalChanges()
        .apply(ProjectFolder.filesToCheck(shop.project().folder()));
  }

  private List<Document> unsaved() {
    return shop.project().saver().unsaved();
  }

  @Test
  void aFileWithNoEditsIsReloadedAndKeepsItsEntities() throws IOException {
    Entity hawk = shop.entity("Hawk");
    byte[] resaved = ("\uFEFF" + TEXT.replace(">1<", ">22<")).getBytes(StandardCharsets.UTF_16LE);
    shop.write(SAVE, resaved);
    assertThat(follow().notes()).containsExactly("game.save.xml was reloaded");
    assertThat(shop.entity("Hawk")).isSameAs(hawk);
    assertThat(shop.file(SAVE).document().bytes()).isEqualTo(resaved);
    assertThat(unsaved()).isEmpty();
    assertThat(follow().notes()).isEmpty();
  }

  @Test
  void aMergeThatIsCancelledChangesNothingAndWaitsUntilItIsAskedFor() throws IOException {
    shop.set(shop.entity("Hawk"), "speed", "2");
    shop.write(SAVE, TEXT.replace(">5<", ">66<"));
    shop.project()
        .history()
        .setProgressMonitor(
            new ProgressMonitor() {
              @Override
              public <T> T runInBackground(String name, boolean cancellable, Supplier<T> work) {
                throw new Refusal(CANCELLED);
              }
            });
    Files.move(folder.resolve(LIBRARY), folder.resolve("renamed.entity.xml"));
    ExternalChanges.Outcome outcome = follow();
    assertThat(outcome.cancelled()).containsExactly(shop.file(SAVE).document());
    assertThat(outcome.renamed()).hasSize(1);
    assertThat(follow().cancelled()).isEmpty();
    assertThat(shop.file(SAVE).document().text()).isEqualTo(TEXT.replace(">1<", ">2<"));
    shop.project().history().setProgressMonitor(new ProgressMonitor() {});
    shop.project().externalChanges().retryCancelledMerges();
    follow();
    assertThat(shop.file(SAVE).document().text())
        .isEqualTo(TEXT.replace(">1<", ">2<").replace(">5<", ">66<"));
  }

  @Test
  void ourOwnSaveIsNoOutsideChange() throws IOException {
    shop.set(shop.entity("Hawk"), "speed", "2");
    shop.save();
    assertThat(follow().notes()).isEmpty();
    assertThat(shop.project().history().undoName()).isEqualTo("Edit");
  }

  @Test
  void aSecondEditorsSaveIsNeverOverwrittenAndIsMerged() throws IOException {
    shop.set(shop.entity("Hawk"), "speed", "2");
    try (Workshop second = new Workshop(folder)) {
      second.set(second.entity("Crow"), "speed", "6");
      second.save();
    }
    assertThat(shop.project().saver().saveAll(changed -> false))
        .containsExactly("game.save.xml was not saved: it has changed on disk.");
    assertThat(follow().conflicted()).isEmpty();
    shop.save();
    assertThat(folder.resolve(SAVE)).hasContent(TEXT.replace(">1<", ">2<").replace(">5<", ">6<"));
  }

  @Test
  void aClashIsToldAndAVersionThatDoesNotParseLeavesOursAlone() throws IOException {
    shop.set(shop.entity("Hawk"), "speed", "2");
    shop.write(SAVE, "<save>");
    assertThat(follow().unmerged()).hasSize(1);
    assertThat(shop.project().saver().saveAll(changed -> false)).hasSize(1);
    shop.write(SAVE, TEXT.replace(">1<", ">33<"));
    assertThat(follow().conflicted()).hasSize(1);
    assertThat(shop.codes()).containsExactly("merge-conflict");
    assertThat(shop.value(shop.entity("Hawk"), "speed")).isEqualTo("2");
  }

  @Test
  void filesThatComeGoAndComeBackAreFollowed() throws IOException {
    shop.write("new/b.entity.xml", "<entities/>");
    Files.delete(folder.resolve(LIBRARY));
    assertThat(follow().notes())
        .containsExactly("game.entity.xml was deleted", "b.entity.xml was added");
    assertThat(shop.codes()).contains("unknown-type");
    assertThat(unsaved()).isEmpty();
    shop.write(LIBRARY, Workshop.LIBRARY);
    follow();
    assertThat(shop.problems()).isEmpty();
    assertThat(unsaved()).isEmpty();
    shop.undo();
    shop.undo();
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void editsFollowARenamedFileAndOutliveADeletedOne() throws IOException {
    shop.set(shop.entity("Hawk"), "speed", "2");
    Files.move(folder.resolve(SAVE), folder.resolve("other.save.xml"));
    assertThat(follow().renamed()).hasSize(1);
    assertThat(shop.file(SAVE)).isNull();
    assertThat(shop.text("other.save.xml")).contains(">2<");
    Files.delete(folder.resolve("other.save.xml"));
    assertThat(follow().notes())
        .containsExactly("other.save.xml was deleted, and stays here with your edits");
    shop.save();
    assertThat(folder.resolve("other.save.xml")).hasContent(TEXT.replace(">1<", ">2<"));
    assertThat(folder.resolve(SAVE)).doesNotExist();
  }

  @Test
  void editsAreMergedIntoAFileThatGoesAndComesBack() throws IOException {
    shop.set(shop.entity("Hawk"), "speed", "2");
    Files.move(folder.resolve(SAVE), folder.resolve("away"));
    follow();
    Files.move(folder.resolve("away"), folder.resolve(SAVE));
    assertThat(follow().notes()).containsExactly("game.save.xml was merged with your edits");
    Files.delete(folder.resolve(SAVE));
    follow();
    shop.write(SAVE, TEXT.replace(">5<", ">6<"));
    follow();
    shop.save();
    assertThat(folder.resolve(SAVE)).hasContent(TEXT.replace(">1<", ">2<").replace(">5<", ">6<"));
  }

  @Test
  void editsFollowARenameThereAndBack() throws IOException {
    shop.set(shop.entity("Hawk"), "speed", "2");
    Files.move(folder.resolve(SAVE), folder.resolve("other.save.xml"));
    follow();
    Files.move(folder.resolve("other.save.xml"), folder.resolve(SAVE));
    assertThat(follow().notes())
        .containsExactly("other.save.xml is now game.save.xml, with your edits");
    shop.save();
    assertThat(folder.resolve(SAVE)).hasContent(TEXT.replace(">1<", ">2<"));
    assertThat(folder.resolve("other.save.xml")).doesNotExist();
  }

  @Test
  void editsNeverFollowANameIntoAnotherFile() throws IOException {
    String other = save(ship(1, "Kite", "<speed>1</speed>"));
    shop.write("z/" + SAVE, other);
    follow();
    shop.set(shop.file(SAVE).named("Hawk").iterator().next(), "speed", "2");
    Files.delete(folder.resolve(SAVE));
    Files.move(folder.resolve("z"), folder.resolve("y"));
    follow();
    assertThat(shop.text("y/" + SAVE)).isEqualTo(other);
    assertThat(shop.text(SAVE)).isEqualTo(TEXT.replace(">1<", ">2<"));
  }

  @Test
  void anUndoneChangeIsKnownUntilItIsRedoneOrSavedOver() throws IOException {
    ExternalChanges outside = shop.project().externalChanges();
    shop.write(SAVE, TEXT.replace(">5<", ">66<"));
    follow();
    shop.set(shop.entity("Hawk"), "speed", "2");
    shop.undo();
    assertThat(outside.undone()).isEmpty();
    shop.undo();
    assertThat(outside.undone()).hasSize(1);
    shop.project().history().redo();
    shop.project().history().redo();
    assertThat(outside.undone()).isEmpty();
    shop.undo();
    shop.undo();
    shop.set(shop.entity("Hawk"), "speed", "3");
    assertThat(outside.undone()).hasSize(1);
    shop.save();
    shop.set(shop.entity("Hawk"), "speed", "4");
    assertThat(outside.undone()).isEmpty();
  }

  @Test
  void aLongFileIsReloadedMergedAndSavedByteForByte() throws IOException {
    String text =
        save(
            IntStream.rangeClosed(1, 1100)
                .mapToObj(id -> ship(id, "S" + id, "<!-- " + "x".repeat(1000) + " -->"))
                .toArray(String[]::new));
    shop.write(SAVE, text);
    follow();
    Entity far = shop.entity("S900");

    shop.write(SAVE, text.replace(">S900<", ">Crow<"));
    assertThat(follow().notes()).containsExactly("game.save.xml was reloaded");
    shop.set(shop.entity("S5"), "name", "Möwe");
    shop.write(SAVE, text.replace(">S900<", ">Raven<"));
    assertThat(follow().notes()).containsExactly("game.save.xml was merged with your edits");
    shop.save();

    assertThat(far.name()).isEqualTo("Raven");
    assertThat(Files.readString(shop.path(SAVE)))
        .isEqualTo(text.replace(">S900<", ">Raven<").replace(">S5<", ">Möwe<"));
  }

  @Test
  void aChangeThatKeepsTheFilesSizeAndTimeStopsTheSaveAndIsThenMerged() throws IOException {
    shop.set(shop.entity("Hawk"), "speed", "2");
    FileTime time = Files.getLastModifiedTime(shop.path(SAVE));
    Files.setLastModifiedTime(Files.writeString(shop.path(SAVE), TEXT.replace(">5<", ">6<")), time);

    assertThat(shop.project().saver().saveAll(changed -> false))
        .containsExactly("game.save.xml was not saved: it has changed on disk.");
    follow();
    shop.save();

    assertThat(shop.path(SAVE)).hasContent(TEXT.replace(">1<", ">2<").replace(">5<", ">6<"));
  }

  @Test
  void aSaveAsksBeforeItOverwritesAChangeThatCouldNotBeMerged() throws IOException {
    shop.set(shop.entity("Hawk"), "speed", "2");
    shop.write(SAVE, "<save><broken");
    assertThat(follow().unmerged()).hasSize(1);

    assertThat(shop.project().saver().saveAll(changed -> true)).isEmpty();

    assertThat(shop.path(SAVE)).hasContent(TEXT.replace(">1<", ">2<"));
  }
}

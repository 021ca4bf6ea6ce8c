package org.orrery.edit.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.document.Refusal;
import org.orrery.testing.GameArt;
import org.orrery.testing.Snapshot;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

/**
 * Renames that change only letter case. The results are the same whether or not the disk ignores
 * case.
 */
class LetterCaseTest extends WorkshopTest {
  private static final String SHIPS =
      "<entities><entity type='9' class='StaticMesh'><texture>%s</texture></entity></entities>";

  @BeforeEach
  void writeArt() {
    shop.write("art/hull.png", GameArt.png(1))
        .write("art/deck.png", GameArt.png(2))
        .write("ships.entity.xml", SHIPS.formatted("art/hull.png"));
  }

  private void move(String from, String to) {
    shop.refactor(
        MoveFile.typed(
            shop.model(), shop.project().locator(), shop.path(from), shop.model().folder(), to));
  }

  private List<String> pictures() throws IOException {
    return Snapshot.of(folder).keySet().stream().filter(name -> !name.endsWith(".xml")).toList();
  }

  private void assertOnDisk(String hull, String deck) throws IOException {
    assertThat(pictures()).containsExactlyInAnyOrder(hull.split("/")[0], hull, deck);
    assertThat(folder.resolve("ships.entity.xml")).hasContent(SHIPS.formatted(hull));
    assertThat(shop.codes()).isEmpty();
  }

  private boolean diskIgnoresCase() {
    return Files.exists(folder.resolve("ART"));
  }

  @ParameterizedTest
  @CsvSource({
    "art/hull.png, art/Hull.PNG, art/Hull.PNG, art/deck.png",
    "art, Art, Art/hull.png, Art/deck.png"
  })
  void aRenameIsSavedAndUndone(String from, String to, String hull, String deck)
      throws IOException {
    move(from, to);
    assertThat(shop.codes()).isEmpty();
    shop.save();
    assertOnDisk(hull, deck);

    shop.undo();
    shop.save();
    assertOnDisk("art/hull.png", "art/deck.png");
  }

  @ParameterizedTest
  @CsvSource({"art/hull.png, art/HULL.png", "art, ART"})
  void aRenameThatIsNeverSavedLeavesTheDiskAsItWas(String from, String to) throws IOException {
    move(from, to);
    shop.close();
    assertOnDisk("art/hull.png", "art/deck.png");
  }

  @ParameterizedTest
  @CsvSource({"art/Hull.png, art/HULL.png", "art/keel.png, art/Keel.png"})
  void theLastOfTwoUnsavedRenamesCounts(String first, String second) throws IOException {
    move("art/hull.png", first);
    move(first, second);
    shop.save();
    assertOnDisk(second, "art/deck.png");
  }

  @Test
  void aFileMayLeaveAFolderWhoseRenameIsUnsaved() throws IOException {
    move("art", "Art");
    move("Art/deck.png", "deck.png");
    shop.save();
    assertOnDisk("Art/hull.png", "deck.png");
  }

  @Test
  void aPathInAnotherCaseIsReported() {
    shop.write("ships.entity.xml", SHIPS.formatted("ART/hull.png"));
    assertThat(shop.codes()).containsExactly("asset-case");
  }

  @Test
  void aFileThatMovesIntoAFolderDoesNotRespellIt() throws IOException {
    assumeTrue(diskIgnoresCase());
    move("art/hull.png", "ART/keel.png");
    shop.save();
    assertOnDisk("art/keel.png", "art/deck.png");
  }

  @Test
  void aDocumentCannotTakeThePlaceOfItsOwnFile() throws IOException {
    assumeTrue(diskIgnoresCase());
    assertThatThrownBy(() -> move("ships.entity.xml", "Ships.entity.xml"))
        .hasMessageContaining("ignores letter case");

    move("ships.entity.xml", "boats.entity.xml");

    shop.save();
    move("boats.entity.xml", "Ships.entity.xml");
    shop.save();
    assertThat(Snapshot.of(folder))
        .containsEntry("Ships.entity.xml", SHIPS.formatted("art/hull.png"));
  }

  @Test
  void aFolderKeepsItsNewSpellingWhenItsFilesAreRenamedToo() throws IOException {
    move("art", "Art");
    move("Art/hull.png", "Art/keel.png");
    move("Art/deck.png", "Art/mast.png");
    shop.save();
    assertOnDisk("Art/keel.png", "Art/mast.png");
  }

  @Test
  void anAssetFolderMayBeWrittenInAnotherCase() throws IOException {
    assumeTrue(diskIgnoresCase());
    shop.write("game/orrery.xml", "<orrery><assets path='../ART'/></orrery>");
    try (Workshop game = new Workshop(folder.resolve("game"))) {
      Path art = game.project().locator().roots().get(1);
      game.refactor(
          new MoveFile(
              game.model(),
              game.project().locator(),
              art.resolve("hull.png"),
              art.resolve("keel.png")));
      game.save();
    }
    assertThat(pictures()).contains("art/keel.png").doesNotContain("art/hull.png");
  }

  @Test
  void twoNewNamesThatDifferInCaseNeverBecomeOneFile() throws IOException {
    move("ships.entity.xml", "fleet.entity.xml");
    Refusal refusal = catchThrowableOfType(Refusal.class, () -> move(LIBRARY, "Fleet.entity.xml"));
    List<String> failures = shop.project().saver().saveAll(changed -> true);

    assertThat(refusal != null || !failures.isEmpty()).isEqualTo(diskIgnoresCase());
    assertThat(Snapshot.of(folder))
        .containsValues(Workshop.LIBRARY, SHIPS.formatted("art/hull.png"));
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void undoingBothStepsOfADocumentsRenameRestoresItsSpelling() throws IOException {
    move("ships.entity.xml", "boats.entity.xml");
    shop.save();
    move("boats.entity.xml", "Ships.entity.xml");
    shop.save();
    shop.undo();
    shop.undo();
    shop.save();
    assertThat(Snapshot.of(folder)).containsKey("ships.entity.xml");
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aFileThatWasOpenDuringTheUndoIsRenamedBackByTheSave() throws IOException {
    move("art/hull.png", "art/Hull.png");
    try (InputStream game = new FileInputStream(folder.resolve("art/Hull.png").toFile())) {
      shop.undo();
      assertThat(shop.project().saver().saveAll(changed -> false))
          .singleElement()
          .asString()
          .contains("was not renamed");
    }
    shop.save();
    shop.close();
    assertOnDisk("art/hull.png", "art/deck.png");
  }
}

package org.orrery.edit.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.image.TestImages;
import org.orrery.document.Document;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.model.Groups;
import org.orrery.session.Workspace;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class FileRefactoringsTest extends WorkshopTest {
  private static final String BASE = "levels/base.newgame.xml";
  private static final String HARD = "levels/hard.newgame.xml";
  private static final String PROPS = "props/props.entity.xml";

  @BeforeEach
  void writeProject() throws IOException {
    shop.write(
            "orrery.xml",
            "<orrery><assets path='media'/><view name='All' file='levels/base.newgame.xml'/></orrery>")
        .write(
            "props/ship.ent",
            "<group name='ship'><entity name='root' type='Entity' parent=''/></group>")
        .write(
            PROPS,
            """
            <entities>
              <entity type="10" class="Sprite" label="Flag"><image>flag.png</image></entity>
              <entity type="11" extends="10" label="Banner"><image>moss.png</image></entity>
              <entity type="12" class="Entity" label="Carrier"><group>ship.ent</group></entity>
            </entities>
            """)
        .write(
            BASE,
            "<save><entities><entity type='10' class='Sprite'><name>Pole</name></entity></entities></save>")
        .write(
            HARD,
            "<save extends='base.newgame.xml'><change entity='Pole'><position>1 2 3</position></change></save>");
    Files.createDirectories(folder.resolve("media"));
    TestImages.write(folder.resolve("props/flag.png"), TestImages.flat(2, 2, 1));
    TestImages.write(folder.resolve("media/moss.png"), TestImages.flat(2, 2, 2));
    assertThat(shop.codes()).isEmpty();
  }

  private List<String> move(String from, String to) {
    return shop.refactor(
        MoveFile.typed(
            shop.model(), shop.project().locator(), shop.path(from), shop.model().folder(), to));
  }

  private List<String> duplicate(String from, String to) {
    return shop.refactor(
        new DuplicateFile(shop.model(), shop.project().locator(), shop.path(from), shop.path(to)));
  }

  private List<String> delete(String path) {
    return shop.refactor(new DeleteFile(shop.model(), shop.project().locator(), shop.path(path)));
  }

  /** Every folder and file on disk, each file with its content. */
  private Map<String, String> disk() throws IOException {
    Map<String, String> all = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.toList()) {
        all.put(
            folder.relativize(path).toString(),
            Files.isDirectory(path) ? "" : Files.readString(path, StandardCharsets.ISO_8859_1));
      }
    }
    return all;
  }

  private String positionIn(String file) {
    return shop.value(shop.file(file).named("Pole").iterator().next(), "position");
  }

  @ParameterizedTest
  @CsvSource({
    "props/ship.ent,fleet/carrier.ent", "props/props.entity.xml,deep/er/", "props,things/small",
        "media,art",
    "levels,maps", "levels/base.newgame.xml,start.newgame.xml", "levels/hard.newgame.xml,modes/",
        "game.schema.xml,schemas/"
  })
  void aMoveBreaksNothingAndCanBeUndoneAfterASave(String from, String to) throws IOException {
    Map<String, String> before = disk();
    assertThat(move(from, to)).isEmpty();
    assertThat(shop.codes()).isEmpty();
    assertThat(disk()).containsAllEntriesOf(before);
    shop.save();
    assertThat(shop.path(from)).doesNotExist();
    try (Workshop reopened = new Workshop(folder)) {
      assertThat(reopened.codes()).isEmpty();
    }
    shop.undo();
    assertThat(shop.codes()).isEmpty();
    shop.save();
    assertThat(disk()).isEqualTo(before);
  }

  @Test
  void pathsInAMovedFileAndToAnUnsavedGroupFollow() {
    move(PROPS, "props.entity.xml");
    assertThat(shop.text("props.entity.xml"))
        .contains(">props/flag.png<", ">moss.png<", ">props/ship.ent<");
    move("props/ship.ent", "a/one.ent");
    move("a", "b");
    assertThat(shop.text("props.entity.xml")).contains(">b/one.ent<");
  }

  @Test
  void anAssetFolderMovesInTheSettingsAndItsPathsStay() {
    String props = shop.text(PROPS);
    move("media", "art/media");
    assertThat(shop.text("orrery.xml")).contains("path='art/media'");
    assertThat(shop.text(PROPS)).isEqualTo(props);
  }

  @Test
  void aVariantAViewAndATabFollowTheirFile() {
    Workspace workspace = new Workspace(shop.project());
    workspace.show(shop.file(LIBRARY).document());
    workspace.select(List.copyOf(shop.file(BASE).named("Pole")));
    workspace.show(shop.file(HARD).document());
    workspace.show(shop.file(BASE).document());
    move(BASE, "start.newgame.xml");
    assertThat(shop.text("orrery.xml")).contains("file='start.newgame.xml'");
    assertThat(shop.text(HARD)).contains("extends='../start.newgame.xml'");
    assertThat(positionIn(HARD)).isEqualTo("1 2 3");
    assertThat(workspace.openDocuments())
        .map(Document::fileName)
        .containsExactly(LIBRARY, "start.newgame.xml", "hard.newgame.xml");
    assertThat(workspace.selection().lead().name()).isEqualTo("Pole");

    move(HARD, "hard.newgame.xml");
    assertThat(shop.text("hard.newgame.xml")).contains("extends='start.newgame.xml'", "<change");
    shop.undo();
    shop.undo();
    assertThat(workspace.activeFile()).isSameAs(shop.file(BASE));
    assertThat(positionIn(HARD)).isEqualTo("1 2 3");
  }

  @Test
  void aFileThatMovedAwayAndBackIsWrittenAgainAfterUndo() throws IOException {
    Map<String, String> before = disk();
    move(HARD, "levels/other.newgame.xml");
    move("levels/other.newgame.xml", HARD);
    shop.retype(HARD, text -> text.replace("1 2 3", "4 5 6"));
    shop.save();
    shop.undo();
    shop.undo();
    shop.undo();
    shop.save();
    assertThat(disk()).isEqualTo(before);
  }

  @Test
  void aDuplicatedLibraryHasItsOwnTypesAndFindsTheSameFiles() {
    assertThat(duplicate(PROPS, "more.entity.xml")).isEmpty();
    assertThat(shop.text("more.entity.xml"))
        .contains(
            "type=\"14\" extends=\"13\" label=\"Banner 2\"",
            ">props/flag.png<",
            ">props/ship.ent<");
    assertThat(shop.file(PROPS).document().isModified()).isFalse();
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aDuplicatedFolderUsesItsOwnCopiesUntilItIsUndone() throws IOException {
    Map<String, String> before = disk();
    duplicate("props", "spare");
    duplicate("levels", "levels2");
    duplicate(HARD, "harder.newgame.xml");
    assertThat(shop.codes()).isEmpty();
    assertThat(Groups.of(shop.descriptor(15))).isSameAs(shop.file("spare/ship.ent"));
    assertThat(VariantEdits.baseOf(shop.file("levels2/hard.newgame.xml")))
        .isSameAs(shop.file("levels2/base.newgame.xml"));
    assertThat(VariantEdits.baseOf(shop.file("harder.newgame.xml"))).isSameAs(shop.file(BASE));
    shop.save();
    assertThat(shop.path("spare/flag.png")).hasSameBinaryContentAs(shop.path("props/flag.png"));
    shop.undo();
    shop.undo();
    shop.undo();
    shop.save();
    assertThat(disk()).isEqualTo(before);
  }

  @Test
  void aDeletionSaysWhatWillBreak() {
    assertThat(delete(BASE))
        .containsExactly(
            "levels/hard.newgame.xml is a variant of levels/base.newgame.xml, and will have no base.",
            "The settings name levels/base.newgame.xml as the file of the view 'All'.");
    shop.undo();
    assertThat(delete("props/ship.ent"))
        .containsExactly(
            "'ship.ent' in 'Carrier' of props/props.entity.xml will not find its file.");
    shop.undo();
    assertThat(delete("props"))
        .contains("'Pole' in base.newgame.xml is made from 'Flag'.")
        .noneMatch(line -> line.contains("flag.png"));
    shop.undo();
    assertThat(delete(SCHEMA)).anyMatch(line -> line.contains("'Fighter'"));
    assertThatThrownBy(() -> delete("")).hasMessageContaining("whole project");
  }

  @Test
  void deletedFilesStayUntilTheSaveAndUndoBringsThemBackAfterIt() throws IOException {
    Map<String, String> before = disk();
    delete("props");
    assertThat(disk()).isEqualTo(before);
    shop.save();
    assertThat(shop.path("props")).doesNotExist();
    shop.undo();
    assertThat(shop.codes()).isEmpty();
    shop.save();
    assertThat(disk()).isEqualTo(before);
  }

  @Test
  void aDeletedDocumentIsKeptInTheTrash(@TempDir Path other) throws IOException {
    Path data = other.resolve("data");
    try (Workshop own =
        new Workshop(other.resolve("game"), data)
            .write("orrery.xml", "<orrery/>")
            .write("a.newgame.xml", "<save/>")) {
      own.refactor(new DeleteFile(own.model(), own.project().locator(), own.path("a.newgame.xml")));
      own.save();
      assertThat(own.path("a.newgame.xml")).doesNotExist();
    }
    try (Stream<Path> all = Files.walk(data)) {
      assertThat(
              all.filter(
                      each -> each.endsWith("a.newgame.xml") && each.toString().contains("trash"))
                  .map(Path::toFile)
                  .toList())
          .singleElement()
          .satisfies(kept -> assertThat(kept).hasContent("<save/>"));
    }
  }

  @Test
  void anAssetFolderStaysWhenItsLastFileLeaves() {
    move("media/moss.png", "props/");
    shop.save();
    assertThat(folder.resolve("media")).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({"props/ship.ent", "props/flag.png"})
  void anUndoLeavesAFolderThatWasEmptyBefore(String file) throws IOException {
    Files.createDirectories(folder.resolve("later"));
    move(file, "later/new/");
    shop.save();
    shop.undo();
    shop.save();
    assertThat(folder.resolve("later")).isEmptyDirectory();
  }
}

package org.orrery.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.document.Gesture;
import org.orrery.document.Refusal;
import org.orrery.edit.RandomEdits;
import org.orrery.merge.Difference;
import org.orrery.storage.JournalFile;
import org.orrery.storage.TypedText;
import org.orrery.testing.Games;
import org.orrery.testing.Snapshot;
import org.orrery.testing.Workshop;

class RecoveryServiceTest {
  private static final String SAVE = "game.save.xml";
  private static final String TEXT =
      save(ship(1, "Hawk", "<speed>1</speed>"), ship(2, "Crow", "<speed>1</speed>"));

  @TempDir Path folder;
  @TempDir Path data;
  private final List<String> warnings = new ArrayList<>();
  private Workshop shop;
  private RecoveryService recovery;

  @BeforeEach
  void start() {
    Workshop.withShips(folder).write(SAVE, TEXT);
    open();
  }

  @AfterEach
  void stop() {
    recovery.close();
    shop.close();
  }

  private void open() {
    shop = new Workshop(folder, data);
    recovery = shop.project().startRecovery(warnings::add);
  }

  /** Skips the earlier versions, whose temporary files come and go on another thread. */
  private List<Path> journals() throws IOException {
    List<Path> journals = new ArrayList<>();
    Files.walkFileTree(
        data,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return inner.getFileName().toString().startsWith("versions-")
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (file.toString().endsWith(".journal")) {
              journals.add(file);
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return journals;
  }

  /** Leaves the journal as a crash would, and starts again. */
  private void crash(UnaryOperator<byte[]> damage) throws IOException {
    recovery.flushJournalAndWait();
    Map<Path, byte[]> left = new HashMap<>();
    for (Path journal : journals()) {
      left.put(journal, damage.apply(Files.readAllBytes(journal)));
    }
    stop();
    for (Map.Entry<Path, byte[]> each : left.entrySet()) {
      Files.write(each.getKey(), each.getValue());
    }
    open();
  }

  private void speed(String entity, int speed) {
    shop.set(shop.entity(entity), "speed", String.valueOf(speed));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyRunOfEditsUndosAndSavesComesBack(long seed) throws IOException {
    Random random = new Random(seed * 7919);
    RandomEdits edits = new RandomEdits(seed, shop.project());
    for (int step = 0; step < 30; step++) {
      switch (random.nextInt(12)) {
        case 0 -> shop.save();
        case 1, 2 -> shop.undo();
        case 3, 4, 5 -> recovery.flushJournal();
        case 6 -> {
          Gesture drag = shop.project().history().begin("Drag");
          Assertions.catchThrowableOfType(Refusal.class, () -> drag.update(edits::make));
          recovery.flushJournal();
          (random.nextBoolean() ? (Runnable) drag::commit : (Runnable) drag::cancel).run();
        }
        default -> Assertions.catchThrowableOfType(Refusal.class, () -> shop.edit(edits::make));
      }
    }
    Map<String, String> texts = shop.texts();
    crash(bytes -> bytes);
    recovery.crashedSessions().forEach(recovery::recover);
    assertThat(shop.texts()).isEqualTo(texts);
    assertThat(warnings).isEmpty();
  }

  @Test
  void editsOfAVariantAndOfItsBaseComeBack() throws IOException {
    stop();
    shop.write("base.newgame.xml", save(ship("Kite"), ship("Owl")))
        .write("hard.newgame.xml", "<save extends='base.newgame.xml'/>");
    open();
    shop.set(shop.file("hard.newgame.xml").root().children().get(1), "speed", "3");
    recovery.flushJournal();
    shop.set(shop.file("base.newgame.xml").root().children().get(1), "name", "Eagle");
    Map<String, String> texts = shop.texts();
    crash(bytes -> bytes);
    recovery.crashedSessions().forEach(recovery::recover);
    assertThat(shop.texts()).isEqualTo(texts);
    assertThat(shop.value(shop.file("hard.newgame.xml").root().children().get(1), "speed"))
        .isEqualTo("3");
  }

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("seeds", 25));
  }

  @Test
  void aTornFrameLosesOnlyItselfAndAFileThatChangedSinceIsMerged() throws IOException {
    speed("Hawk", 2);
    recovery.flushJournal();
    speed("Hawk", 3);
    shop.write(SAVE, TEXT.replace("Crow", "Rook"));
    crash(bytes -> Arrays.copyOf(bytes, bytes.length - 5));
    recovery.recover(recovery.crashedSessions().get(0));
    assertThat(shop.text(SAVE)).isEqualTo(TEXT.replace("Crow", "Rook").replaceFirst(">1<", ">2<"));
  }

  @Test
  void theJournalOfARunningEditorIsNotOfferedAndNoneOutlivesASaveOrAClose() throws IOException {
    speed("Hawk", 2);
    recovery.flushJournalAndWait();
    assertThat(journals()).hasSize(1);
    assertThat(recovery.crashedSessions()).isEmpty();
    shop.save();
    recovery.flushJournalAndWait();
    assertThat(journals()).isEmpty();
    speed("Hawk", 3);
    recovery.flushJournalAndWait();
    stop();
    open();
    assertThat(journals()).isEmpty();
  }

  @Test
  void aJournalOfAnotherVersionIsLeftAloneAndDiscardedEditsBecomeAVersion() throws IOException {
    speed("Hawk", 2);
    crash(
        bytes ->
            new String(bytes, StandardCharsets.ISO_8859_1)
                .replace("orrery-journal 1", "orrery-journal 2")
                .getBytes(StandardCharsets.ISO_8859_1));
    assertThat(recovery.crashedSessions()).isEmpty();
    shop.settle();
    assertThat(warnings).singleElement().asString().contains("another version");
    Files.delete(journals().get(0));
    speed("Hawk", 7);
    crash(bytes -> bytes);
    recovery.discard(recovery.crashedSessions().get(0));
    assertThat(recovery.versionsOf(shop.path(SAVE)).get(0).bytes()).asString().contains(">7<");
  }

  /** A later release must read what this one left, so the format is pinned here byte for byte. */
  @Test
  void aJournalOfTheFirstFormatIsRead() throws IOException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(body);
    for (List<Integer> head : List.of(List.of(0, 0), List.of(3, 2, 0, 0))) {
      out.writeByte(head.get(0));
      out.writeUTF("a.xml");
      for (int number : head.subList(1, head.size())) {
        out.writeInt(number);
      }
      String text = head.get(0) == 0 ? "<a><b/></a>" : "<c/>";
      out.writeInt(text.length());
      out.writeBytes(text);
    }
    Checksum checksum = new CRC32C();
    checksum.update(body.toByteArray());
    Path file =
        Files.write(
            data.resolve("pinned"),
            ByteBuffer.allocate(25 + body.size())
                .put("orrery-journal 1\n".getBytes(UTF_8))
                .putInt(body.size())
                .putInt((int) checksum.getValue())
                .put(body.toByteArray())
                .array());
    assertThat(JournalFile.read(file).files().get(0).bytes()).asString().isEqualTo("<a><c/></a>");
  }

  @Test
  void theLastTwentyVersionsAreComparedAndRestored() {
    for (int speed = 2; speed <= 25; speed++) {
      speed("Hawk", speed);
      shop.save();
    }
    List<Baseline> all = Baseline.of(shop.file(SAVE), recovery);
    assertThat(all).hasSize(1 + 20);
    Baseline oldest = all.get(20);
    assertThat(oldest.comparisonWith(shop.file(SAVE)).get())
        .extracting(Difference::line)
        .containsExactly("Hawk: speed 6 -> 25");
    oldest.restore(shop.file(SAVE).document(), shop.project().history());
    assertThat(shop.value(shop.entity("Hawk"), "speed")).isEqualTo("6");
  }

  @Test
  void aReadOnlyFileStaysWholeAndItsEditsStayUnsaved() throws IOException {
    assumeTrue(FileSystems.getDefault().supportedFileAttributeViews().contains("posix"));
    Files.setPosixFilePermissions(
        folder.resolve(SAVE), PosixFilePermissions.fromString("r--r--r--"));
    speed("Hawk", 2);
    assertThat(shop.project().saver().saveAll(changed -> true))
        .containsExactly("game.save.xml was not saved: it is read-only.");
    assertThat(folder.resolve(SAVE)).hasContent(TEXT);
    assertThat(shop.project().saver().unsaved()).hasSize(1);
    assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
  }

  @Test
  void typedTextComesBackAfterACrashButNotAfterClosing() throws IOException {
    List<TypedText> texts =
        List.of(new TypedText("speed of 'Hawk'", "быстро\n\ud83d"), new TypedText("", ""));
    recovery.keepTyped(texts);
    recovery.flushJournalAndWait();
    assertThat(recovery.crashedTyping()).isEmpty();
    Path file = journals().get(0);
    Files.copy(file, file.resolveSibling("crashed.journal"));
    stop();
    open();

    assertThat(recovery.crashedSessions()).isEmpty();
    List<RecoveryService.CrashedTyping> left = recovery.crashedTyping();
    assertThat(left).singleElement().satisfies(each -> assertThat(each.texts()).isEqualTo(texts));
    left.get(0).log().delete();
    assertThat(journals()).isEmpty();
  }

  @Test
  void anOverrideComesBackAfterItsSaveGotAsFarAsCopyingTheFolder(@TempDir Path home)
      throws IOException {
    stop();
    Games.treeMod(home);
    folder = home.resolve("mod");
    open();
    shop.set(Games.named(shop, "guard"), "parameters.armor", "7");
    Workshop copy = new Workshop(folder);
    Snapshot.of(home.resolve("game"))
        .forEach(
            (name, text) -> {
              if (name.contains(".")) {
                copy.write(name, text);
              }
            });
    crash(bytes -> bytes);

    assertThat(recovery.recover(recovery.crashedSessions().get(0)).unmerged()).isEmpty();
    shop.save();
    assertThat(folder.resolve("techs/pack/factions/north/units/guard/guard.xml"))
        .content()
        .contains("<armor value='7'/>");
  }

  @Test
  void aRenameInLetterCaseComesBack() throws IOException {
    shop.write("art/hull.png", "picture");
    shop.edit(edit -> edit.moveFile(shop.path("art/hull.png"), shop.path("art/HULL.png")));
    recovery.flushJournalAndWait();
    shop.edit(edit -> edit.moveFile(shop.path("art/HULL.png"), shop.path("art/Hull.png")));
    crash(bytes -> bytes);
    recovery.recover(recovery.crashedSessions().get(0));
    shop.save();
    assertThat(Snapshot.of(folder.resolve("art"))).containsOnlyKeys("Hull.png");
  }
}

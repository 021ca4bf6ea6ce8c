package org.orrery.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.testing.Links;
import org.orrery.testing.Snapshot;

class SaveBatchTest {
  private static final byte[] OLD = "old".getBytes(UTF_8);
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;
  @TempDir Path data;
  private final List<String> warnings = new ArrayList<>();
  private RecoveryFolder recoveryFolder;
  private SaveBatch batch;
  private Path first;
  private Path second;
  private Path third;

  @BeforeEach
  void writeThreeFiles() throws IOException {
    recoveryFolder = new RecoveryFolder(data);
    batch = new SaveBatch(recoveryFolder);
    first = Files.write(folder.resolve("first"), OLD);
    second = Files.write(folder.resolve("second"), OLD);
    third = Files.write(folder.resolve("third"), OLD);
  }

  @Test
  void aFileThatCannotBeWrittenOrHasChangedStopsEveryOther() throws IOException {
    assertThat(second.toFile().setReadOnly()).isTrue();
    Files.writeString(third, "changed");
    Map<String, String> before = Snapshot.of(folder);
    batch.add(folder.resolve("new/folder/file"), null, NEW);
    List.of(first, second, third).forEach(file -> batch.add(file, OLD, NEW));
    assertThat(batch.run(warnings::add)).containsOnlyKeys(second, third);
    assertThat(Snapshot.of(folder)).isEqualTo(before);
    assertThat(UnfinishedSave.report(recoveryFolder)).isEmpty();
  }

  @Test
  void aRenameThatFailsUndoesTheReplacementsCreationsAndDeletionsBeforeIt() throws IOException {
    Path link = Files.createLink(folder.resolve("link"), first);
    Map<String, String> before = Snapshot.of(folder);
    batch.add(first, OLD, NEW);
    batch.add(second, OLD, null);
    batch.add(folder.resolve("created"), null, NEW);
    // Staging the last file creates a folder at the previous file's destination.
    batch.add(folder.resolve("both"), null, NEW);
    batch.add(folder.resolve("both/file"), null, NEW);
    assertThat(batch.run(warnings::add)).containsOnlyKeys(folder.resolve("both"));
    assertThat(Snapshot.of(folder)).isEqualTo(before);
    // Windows puts back a copy.
    assertThat(Files.isSameFile(first, link)).isEqualTo(!OS.WINDOWS.isCurrentOs());
    assertThat(warnings).isEmpty();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot count hard links there")
  void onlyAHardLinkOfTheUsersIsReportedAsSplit() throws IOException {
    Files.createLink(folder.resolve("link"), first);
    batch.add(first, OLD, NEW);
    batch.add(second, OLD, NEW);
    batch.add(third, OLD, null);
    assertThat(batch.run(warnings::add)).isEmpty();
    assertThat(Snapshot.of(folder))
        .isEqualTo(Map.of("first", "new", "second", "new", "link", "old"));
    assertThat(warnings).singleElement().asString().contains("hard link: first");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "These are Unix attributes")
  void theOwnerGroupAndPermissionsAreKept() throws IOException {
    assumeTrue(Files.getAttribute(first, "unix:uid").equals(0), "Only root may give a file away");
    Files.setAttribute(first, "unix:uid", 1234);
    Files.setAttribute(first, "unix:gid", 5678);
    Files.setPosixFilePermissions(first, PosixFilePermissions.fromString("rw-rw----"));
    Map<String, Object> before = Files.readAttributes(first, "unix:uid,gid,mode");
    AtomicFile.write(first, NEW, warnings::add);
    assertThat(Files.readAttributes(first, "unix:uid,gid,mode")).isEqualTo(before);
    assertThat(warnings).isEmpty();
  }

  private InterruptedSave interrupted() throws IOException {
    return new InterruptedSave(recoveryFolder)
        .with(first, "new")
        .with(third, null)
        .with(second, "new");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void aCommittedSaveIsReportedWithoutWritingAndThenCompleted(int installed) throws IOException {
    interrupted().killAfter(installed);
    List<Map<String, String>> before = List.of(Snapshot.of(folder), Snapshot.of(data));
    assertThat(UnfinishedSave.report(recoveryFolder))
        .singleElement()
        .asString()
        .contains("complete it");
    assertThat(List.of(Snapshot.of(folder), Snapshot.of(data))).isEqualTo(before);
    assertThat(UnfinishedSave.recover(recoveryFolder))
        .containsExactly("A save that was cut short has been completed.");
    assertThat(Snapshot.of(folder)).isEqualTo(Map.of("first", "new", "second", "new"));
    assertThat(UnfinishedSave.report(recoveryFolder)).isEmpty();
  }

  @Test
  void aSaveThatWasStillStagingIsRolledBack() throws IOException {
    Map<String, String> before = Snapshot.of(folder);
    interrupted();
    assertThat(UnfinishedSave.report(recoveryFolder))
        .singleElement()
        .asString()
        .contains("roll it back");
    assertThat(UnfinishedSave.recover(recoveryFolder))
        .singleElement()
        .asString()
        .contains("rolled back");
    assertThat(Snapshot.of(folder)).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({"first, old", "first, edited", "second, edited", "third, old"})
  void noFileIsTouchedOnceOneHasChanged(String name, String text) throws IOException {
    interrupted().killAfter(2);
    Files.writeString(folder.resolve(name), text);
    Map<String, String> expected = Snapshot.of(folder);
    expected.keySet().removeIf(file -> file.startsWith(".orrery-"));
    assertThat(UnfinishedSave.report(recoveryFolder))
        .singleElement()
        .asString()
        .contains("will not be");
    assertThat(UnfinishedSave.recover(recoveryFolder))
        .singleElement()
        .asString()
        .contains("was not completed, as " + name + " changed since");
    assertThat(Snapshot.of(folder)).isEqualTo(expected);
    assertThat(new SavedVersions(recoveryFolder).of(second).get(0).bytes()).isEqualTo(NEW);
    assertThat(new SavedVersions(recoveryFolder).of(first).get(0).bytes()).isEqualTo(OLD);
  }

  @ParameterizedTest
  @CsvSource({"new, new", "old, old"})
  void aRecordOfTheFirstFormatIsCompletedUnlessASavedFileWasPutBack(String saved, String expected)
      throws IOException {
    Files.writeString(first, saved);
    Path staged = Files.write(folder.resolve(".orrery-2.tmp"), NEW);
    try (DataOutputStream out =
        new DataOutputStream(Files.newOutputStream(data.resolve("save.committed")))) {
      out.writeInt(1);
      out.writeInt(3);
      for (List<Path> step :
          List.of(
              List.of(first, folder.resolve(".orrery-1.tmp")),
              List.of(second, staged),
              List.of(third, third))) {
        out.writeUTF(step.get(0).toString());
        out.writeUTF(step.get(1).toString());
        out.writeLong(Fingerprints.of(OLD));
      }
    }
    UnfinishedSave.recover(recoveryFolder);
    assertThat(second).hasContent(expected);
    assertThat(Files.exists(third)).isEqualTo(expected.equals("old"));
    assertThat(folder).isDirectoryNotContaining("glob:**/.orrery-*");
  }

  @Test
  void aSaveFirstRecoversOneThatAnotherOrreryLeft() throws IOException {
    interrupted().killAfter(1);
    batch.add(second, OLD, "mine".getBytes(UTF_8));
    assertThat(batch.run(warnings::add).get(second)).hasMessageContaining(SaveBatch.CHANGED);
    assertThat(warnings).singleElement().asString().contains("completed");
    assertThat(Snapshot.of(folder)).isEqualTo(Map.of("first", "new", "second", "new"));
  }

  @Test
  void aFolderAppearsWholeOrNotAtAll() throws IOException {
    Map<String, String> before = Snapshot.of(folder);
    Path target = folder.resolve("techs/pack");
    assertThatThrownBy(
            () ->
                AtomicFolder.create(
                    recoveryFolder,
                    target,
                    staging -> {
                      Files.write(
                          Files.createDirectory(staging.resolve("units")).resolve("guard"), NEW);
                      // This is what the next start does after a crash at this point.
                      assertThat(UnfinishedSave.recover(recoveryFolder))
                          .singleElement()
                          .asString()
                          .contains("rolled back");
                      assertThat(staging).doesNotExist();
                      throw new IOException("stopped");
                    }))
        .hasMessage("stopped");
    assertThat(Snapshot.of(folder)).isEqualTo(before);

    AtomicFolder.create(
        recoveryFolder, target, staging -> Files.write(staging.resolve("guard"), NEW));
    assertThat(Snapshot.of(folder.resolve("techs")))
        .isEqualTo(Map.of("pack", "(folder)", "pack/guard", "new"));
    assertThat(UnfinishedSave.report(recoveryFolder)).isEmpty();
  }

  @Test
  void twoPathsToOneFileStopTheSave() throws IOException {
    Path link = Links.create(folder.resolve("link"), first);
    batch.add(first, OLD, NEW);
    batch.add(link, OLD, "other".getBytes(UTF_8));
    assertThat(batch.run(warnings::add).get(link)).hasMessageContaining("the same file as first");
    assertThat(first).hasContent("old");
  }
}

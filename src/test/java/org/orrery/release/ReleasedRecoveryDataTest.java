package org.orrery.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.check.rule.Problem;
import org.orrery.project.RecoveryService;
import org.orrery.storage.SavedVersions;
import org.orrery.testing.Workshop;

/** The journal, earlier versions and unfinished saves that a release left open whole. */
@ParameterizedClass
@MethodSource("org.orrery.release.StoredRelease#all")
class ReleasedRecoveryDataTest {
  @Parameter StoredRelease release;
  @TempDir Path data;
  private Path project;
  private Map<String, String> original;
  private final List<String> warnings = new ArrayList<>();

  @BeforeEach
  void chooseFolder(@TempDir Path home) throws IOException {
    project = home.toRealPath().resolve("game");
    original = StoredRelease.filesIn(release.folder().resolve("game"));
  }

  @Test
  void aJournalBringsBackEditsAndNewDeletedAndMovedFiles() throws IOException {
    release.installState("crash", project, data);
    try (Workshop shop = new Workshop(project, data);
        RecoveryService recovery = shop.project().startRecovery(warnings::add)) {
      recovery.crashedSessions().forEach(recovery::recover);
      shop.save();
    }

    original.putAll(StoredRelease.filesIn(release.folder().resolve("crash/recovered")));
    original.remove("played.save.xml");
    original.put("art/plating.png", original.remove("art/hull.png"));
    assertThat(StoredRelease.filesIn(project)).isEqualTo(original);
    assertThat(warnings).isEmpty();
  }

  @Test
  void earlierVersionsAreListedNewestFirst() throws IOException {
    release.installState("crash", project, data);
    Path template = project.resolve("start.newgame.xml");
    String saved = Files.readString(template);
    List<String> texts = new ArrayList<>();
    try (Workshop shop = new Workshop(project, data);
        RecoveryService recovery = shop.project().startRecovery(warnings::add)) {
      for (SavedVersions.Saved version : recovery.versionsOf(template)) {
        texts.add(new String(version.bytes(), UTF_8));
      }
    }

    assertThat(texts).containsExactly(saved, saved.replace("<crew>2<", "<crew>9<"), saved);
  }

  @Test
  void aSaveThatStoppedBeforeItsCommitIsRolledBack() throws IOException {
    release.installState("save-staging", project, data);
    try (Workshop shop = new Workshop(project, data)) {
      assertOnlyTheSceneHasAWarning(shop);
    }

    assertThat(StoredRelease.filesIn(project)).isEqualTo(original);
  }

  /** The release was renaming the member crew to staff, and had replaced two files of four. */
  @Test
  void aSaveThatStoppedAfterItsCommitIsCompleted() throws IOException {
    release.installState("save-committed", project, data);
    try (Workshop shop = new Workshop(project, data)) {
      assertOnlyTheSceneHasAWarning(shop);
    }

    original.replaceAll((name, text) -> text.replace("crew", "staff"));
    assertThat(StoredRelease.filesIn(project)).isEqualTo(original);
  }

  /** The release did not know that Irrlicht loads a node without these values hidden. */
  private static void assertOnlyTheSceneHasAWarning(Workshop shop) {
    assertThat(shop.problems())
        .extracting(Problem::message)
        .singleElement()
        .asString()
        .startsWith("'Crate' leaves out Scale, Visible.");
  }
}

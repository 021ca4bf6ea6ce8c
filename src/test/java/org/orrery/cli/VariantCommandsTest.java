package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.runtime.Descriptors;
import org.orrery.runtime.Game;
import org.orrery.runtime.GameEntity;
import org.orrery.testing.Dungeon;

class VariantCommandsTest {
  private static final String HARD =
      """
      <save extends="crypt.newgame.xml">
        <change entity="Guard"><level>5</level></change>
        <add><entity type="13" class="Monster"><name>Boss</name></entity></add>
      </save>
      """;

  @TempDir Path folder;
  private Path game;
  private Path hard;

  @BeforeEach
  void writeGame() throws IOException {
    game = folder.resolve("dungeon");
    Dungeon.in(game);
    hard = Files.writeString(game.resolve("hard.newgame.xml"), HARD);
  }

  @Test
  void setStoresADifferenceAndDiffShowsItByEntity() {
    assertThat(Run.of("set", hard, "Captain", "level*=2").status()).isZero();
    assertThat(hard).content().contains("<change entity=\"Captain\">", "<level>18</level>");
    assertThat(game.resolve("crypt.newgame.xml")).hasContent(Dungeon.TEMPLATE);
    assertThat(Run.of("diff", game.resolve("crypt.newgame.xml"), hard).out())
        .isEqualToNormalizingNewlines("Guard: level 3 -> 5\nCaptain: level 9 -> 18\nBoss: added\n");
  }

  @Test
  void aBulkChangeOfABaseAndItsVariantAddsNoDifference() {
    Run.of("set", game, "--where", "name == 'Captain'", "level+=1");
    assertThat(game.resolve("crypt.newgame.xml")).content().contains("<level>10</level>");
    assertThat(hard).hasContent(HARD);
  }

  @Test
  void newGameBuildAndTheRuntimeSeeTheResult() throws IOException {
    Run.of("new-game", hard, "-o", folder.resolve("first.save.xml"));
    Run.of("build", game, "-o", folder.resolve("built"));
    for (Path flat :
        List.of(folder.resolve("first.save.xml"), folder.resolve("built/hard.newgame.xml"))) {
      assertThat(flat)
          .content()
          .contains("<name>Captain</name>", "<name>Boss</name>", "<level>5</level>")
          .doesNotContain("extends", "<change");
    }
    assertThat(
            Run.of("simulate", hard, "--seconds", "0.1", "-o", folder.resolve("played.save.xml"))
                .status())
        .isZero();
    assertThat(folder.resolve("played.save.xml"))
        .content()
        .contains("<name>Boss</name>", "<level>5</level>");
    try (Game started = Game.load(Descriptors.load(game), hard)) {
      assertThat(started.entities())
          .extracting(GameEntity::name)
          .containsExactly("Guard", "Captain", "Boss");
    }
  }

  @Test
  void anOrphanedChangeStopsANewGameAndNamesItsLine() throws IOException {
    Files.writeString(hard, HARD.replace("Guard", "Gaurd"));
    Run run = Run.of("new-game", hard, "-o", folder.resolve("first.save.xml"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("hard.newgame.xml:2:3", "'Gaurd' is gone from crypt.newgame.xml");
  }

  @Test
  void twoSidesDifferencesMergeByEntityAndMember() throws IOException {
    Path base = Files.writeString(folder.resolve("base"), HARD);
    Path ours =
        Files.writeString(
            folder.resolve("ours"),
            HARD.replace("</save>", "<change entity='Captain'><level>1</level></change></save>"));
    Path theirs =
        Files.writeString(
            folder.resolve("theirs"),
            HARD.replace(">5<", ">6<")
                .replace("</save>", "<change entity='Captain'><level>2</level></change></save>"));
    Run run = Run.of("merge", "--path", hard, base, ours, theirs);
    assertThat(run.status()).isEqualTo(1);
    assertThat(ours)
        .content()
        .contains("<level>6</level>", "The level is '1' in ours and '2' in theirs")
        .containsOnlyOnce("entity='Captain'");
  }
}

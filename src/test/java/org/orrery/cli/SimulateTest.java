package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.project.ProjectTemplates;

class SimulateTest {
  @TempDir Path folder;
  private Path template;

  @BeforeEach
  void copySample() throws IOException {
    ProjectTemplates.copySample(folder);
    template = folder.resolve("new_game.newgame.xml");
  }

  private Run play(String save) {
    return Run.of(
        "simulate",
        template,
        "--seconds",
        "4",
        "--send",
        "1:Solace/Warden:OnDamage=60",
        "--send",
        "0.5:Warden:OnDamage=60",
        "--send",
        "3.9:*:OnFire",
        "-o",
        folder.resolve(save));
  }

  @Test
  void theSentinelDiesAndTwoEqualRunsGiveEqualBytes() {
    Run first = play("a.save.xml");
    assertThat(first.out().lines())
        .containsExactly(
            "0.500 OnDamage=60 from game to Warden",
            "1.000 OnDamage=60 from game to Warden",
            "1.000 OnDying from Warden to Warden",
            "2.967 OnDead from Warden to Warden",
            "2.967 OnTouch from Key to Warden",
            "2.967 OnTouch from Warden to Key",
            "3.000 OnArrive from Roving mine to Roving mine",
            "3.900 OnFire from game to all");
    assertThat(play("b.save.xml")).isEqualTo(first);
    assertThat(
            Run.of(
                    "simulate",
                    folder.resolve("a.save.xml"),
                    "--seconds",
                    "0",
                    "-o",
                    folder.resolve("c.save.xml"))
                .status())
        .isZero();
    assertThat(folder.resolve("a.save.xml"))
        .hasSameBinaryContentAs(folder.resolve("b.save.xml"))
        .hasSameBinaryContentAs(folder.resolve("c.save.xml"));
    assertThat(Run.of("check", folder, "--strict").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "1:Nobody:OnFire,1,no entity matches",
    "1:Wren:OnFyre,1,no schema defines",
    "1:Wren:OnDamage=lots,1,takes a number",
    "9:Wren:OnFire,2,after the end",
    "Wren,2,is not SECONDS"
  })
  void aBadSendIsOneLineAndNothingIsPlayed(String send, int status, String reason) {
    Run run =
        Run.of("simulate", template, "--seconds", "2", "--send", "0:Wren:OnFire", "--send", send);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).hasLineCount(1).contains(reason);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void dataWithErrorsIsRefused() throws IOException {
    Files.writeString(template, Files.readString(template).replace("<crew>240", "<crew>many"));
    assertThat(Run.of("simulate", template, "--seconds", "1").err())
        .contains("bad-value", "Nothing was played");
  }
}

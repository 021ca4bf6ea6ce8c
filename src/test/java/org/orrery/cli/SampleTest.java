package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.project.ProjectTemplates;

/** The sample's corvette and second world, through each command. */
class SampleTest {
  @TempDir Path folder;
  @TempDir Path out;
  private Path template;
  private Path corvette;

  @BeforeEach
  void copySample() throws IOException {
    ProjectTemplates.copySample(folder);
    template = folder.resolve("new_game.newgame.xml");
    corvette = folder.resolve("corvette.ent");
  }

  private int[] pixels(Path file, String... options) throws IOException {
    Path png = out.resolve("picture.png");
    Run run =
        Run.of(
            Stream.concat(
                    Stream.of("render", file, "-o", png, "--size", "160x120"), Stream.of(options))
                .toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return ImageIO.read(png.toFile()).getRGB(0, 0, 160, 120, null, 0, 160);
  }

  @Test
  void anEditOfTheGroupShowsOnItsDescriptorAndInEachWorld() throws IOException {
    int[] group = pixels(corvette);
    int[] descriptor = pixels(folder.resolve("fleet.entity.xml"), "--entity", "type:123");
    int[] skirmish = pixels(template, "--world", "skirmish");
    assertThat(descriptor).isEqualTo(group);
    assertThat(skirmish).isNotEqualTo(pixels(template));
    assertThat(Run.of("set", corvette, "port engine", "visible=false").status()).isZero();
    assertThat(pixels(corvette)).isNotEqualTo(group);
    assertThat(pixels(template, "--world", "skirmish")).isNotEqualTo(skirmish);
  }

  @Test
  void aNewGameAndABuildKeepBothWorldsAndTheParts() throws IOException {
    Path save = folder.resolve("first.save.xml");
    assertThat(Run.of("set", template, "skirmish/Verge/Resolute", "fuel=0.25").status()).isZero();
    assertThat(Run.of("new-game", template, "-o", save).status()).isZero();
    assertThat(Run.of("show", save).out())
        .containsSubsequence(
            "World campaign",
            "Vigilant",
            "fore guns (Weapon, part)",
            "World skirmish",
            "Resolute",
            "fuel = 0.25",
            "aft guns");
    Path built = out.resolve("built");
    assertThat(Run.of("build", folder, "-o", built, "--split-worlds").err()).isEmpty();
    assertThat(Run.of("check", built, "--strict").status()).isZero();
    assertThat(pixels(built.resolve("first.skirmish.save.xml")))
        .isEqualTo(pixels(save, "--world", "skirmish"));
  }
}

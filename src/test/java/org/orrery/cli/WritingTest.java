package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.platform.UserFolders;
import org.orrery.storage.InterruptedSave;
import org.orrery.storage.RecoveryFolder;
import org.orrery.testing.Links;
import org.orrery.testing.Processes;
import org.orrery.testing.Snapshot;
import org.orrery.testing.WorkshopTest;

/** What the commands write, and what they leave when they cannot. */
class WritingTest extends WorkshopTest {
  private final String text = save(ship("A", "<notes>art/a.txt</notes>"));
  private Path template;

  @BeforeEach
  void writeTemplate() throws IOException {
    shop.write(TEMPLATE, text).write("art/a.txt", "notes").write("art/hull.png", "picture");
    template = folder.toRealPath().resolve(TEMPLATE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"type 4 44", "asset art/a.txt docs/new/b.txt", "asset art docs"})
  void aRenameThatCannotWriteOneFileChangesNone(String rename) throws IOException {
    assertThat(template.toFile().setReadOnly()).isTrue();
    Map<String, String> before = Snapshot.of(folder);
    String[] words = rename.split(" ");
    assertThat(Run.of("rename", words[0], folder, words[1], words[2]))
        .isEqualTo(new Run(2, "", "orrery: " + TEMPLATE + " was not saved: it is read-only.\n"));
    assertThat(Snapshot.of(folder)).isEqualTo(before);
  }

  @Test
  void commandsThatOnlyReadReportAnUnfinishedSaveAndOneThatWritesCompletesIt() throws IOException {
    new InterruptedSave(RecoveryFolder.of(UserFolders.ofThisSystem().data(), folder.toRealPath()))
        .with(template, text.replace(">A<", ">B<"))
        .killAfter(0);
    Map<String, String> before = Snapshot.of(folder);
    assertThat(
            new Run[] {
              Run.of("check", folder),
              Run.of("show", template),
              Run.of("simulate", template, "--seconds", 0),
              Run.of("rename", "type", folder, 4, 44, "--dry-run")
            })
        .allSatisfy(run -> assertThat(run.err()).contains("cut short is unfinished"));
    assertThat(Snapshot.of(folder)).isEqualTo(before);
    assertThat(Run.of("set", template, "B", "speed=7").err()).contains("has been completed");
    assertThat(template).content().contains(">B<", ">7<");
  }

  @ParameterizedTest
  @ValueSource(strings = {"art/hull.png", "art/a.txt", LIBRARY, "link.save.xml", "new.entity.xml"})
  void aSaveDoesNotTakeThePlaceOfAnotherKindOfFile(String name) throws IOException {
    if (name.startsWith("link")) {
      Links.create(folder.resolve(name), folder.resolve(LIBRARY));
    }
    Map<String, String> before = Snapshot.of(folder);
    assertThat(
            new Run[] {
              Run.of("new-game", template, "-o", folder.resolve(name)),
              Run.of("simulate", template, "--seconds", 0, "-o", folder.resolve(name))
            })
        .allSatisfy(
            run -> {
              assertThat(run.status()).isEqualTo(2);
              assertThat(run.err()).contains(Path.of(name).toString(), "another kind of file");
            });
    assertThat(Snapshot.of(folder)).isEqualTo(before);
  }

  @Test
  void aSaveReplacesAnEmptyFileAndASaveOfAnyName() throws IOException {
    Path slot = Files.createFile(folder.resolve("slot.dat"));
    assertThat(Run.of("new-game", template, "-o", slot)).isEqualTo(new Run(0, "", ""));
    assertThat(Run.of("new-game", template, "-o", slot)).isEqualTo(new Run(0, "", ""));
    assertThat(slot).content().contains(">A<");
  }

  @Test
  void aPictureDoesNotTakeThePlaceOfText() {
    Run run = Run.of("render", template, "-o", folder.resolve("art/a.txt"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(folder.resolve("art/a.txt")).hasContent("notes");
  }

  @ParameterizedTest
  @ValueSource(strings = {".gitattributes", ".git/config.lock"})
  void gitSetupChangesBothOfItsFilesOrNeither(String obstacle) throws Exception {
    assertThat(new ProcessBuilder(Processes.git("init", "-q", folder.toString())).start().waitFor())
        .isZero();
    assertThat(Files.createFile(folder.resolve(obstacle)).toFile().setReadOnly()).isTrue();
    Map<String, String> before = Snapshot.of(folder);
    assertThat(Run.of("git-setup", folder).status()).isNotZero();
    assertThat(Snapshot.of(folder)).isEqualTo(before);
  }

  @Test
  void aConversionThatCannotBeSavedLeavesNoArtAndNoFolder() throws IOException {
    shop.write(
        "level.irr",
        """
        <irr_scene><node type="cube"><attributes>
          <string name="Name" value="Box"/><float name="Size" value="10"/>
        </attributes></node></irr_scene>
        """);
    Map<String, String> before = Snapshot.of(folder);
    // The art's folder and the library have names that fit in 255 bytes, and the template has not.
    Run run =
        Run.of(
            "convert", folder.resolve("level.irr"), "-o", folder.resolve("new/" + "n".repeat(244)));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(".newgame.xml was not saved");
    assertThat(Snapshot.of(folder)).isEqualTo(before);
    assertThat(Run.of("convert", folder.resolve("level.irr"), "-o", folder.resolve("n")).out())
        .contains("n_art");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot count hard links there")
  void aSplitHardLinkIsAWarning() throws IOException {
    Files.createLink(folder.resolve("other-name"), template);
    Run run = Run.of("set", template, "A", "speed=7");
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("orrery: warning: Saving split a hard link: " + TEMPLATE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "show", "--version"})
  void outputThatCannotBeWrittenIsStatusTwo(String command) {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int ignored) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    StringWriter err = new StringWriter();
    String[] words =
        command.startsWith("-")
            ? new String[] {command}
            : new String[] {command, template.toString()};
    assertThat(
            Cli.run(
                new OutputStreamWriter(full, StandardCharsets.UTF_8), new PrintWriter(err), words))
        .isEqualTo(2);
    assertThat(err.toString()).contains("standard output cannot be written: no space left");
  }
}

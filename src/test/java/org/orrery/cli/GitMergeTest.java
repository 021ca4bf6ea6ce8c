package org.orrery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.app.Main;
import org.orrery.testing.Processes;
import org.orrery.testing.WorkshopTest;

class GitMergeTest extends WorkshopTest {
  private static final String BASE =
      save(ship(1, "Hawk", "<speed>1</speed>", "<position>0 0 0</position>"));

  @TempDir Path tools;

  private String git(int status, String... arguments) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(Processes.git(arguments));
    builder.environment().put("PATH", tools + File.pathSeparator + System.getenv("PATH"));
    builder.environment().put("GIT_CONFIG_GLOBAL", tools.resolve("none").toString());
    Process git = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    String said = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(git.waitFor()).as(said).isEqualTo(status);
    return said;
  }

  private void commit(String branch, String text) throws Exception {
    git(0, "checkout", "-b", branch, "base");
    shop.write("sävé game.save.xml", text);
    git(0, "commit", "-am", branch);
  }

  @Test
  void twoBranchesThatEditOneEntityAndEachAddOneMergeIntoASoundProject() throws Exception {
    Path program =
        Files.writeString(
            tools.resolve("orrery"),
            "#!/bin/sh\nexec '" + String.join("' '", Processes.java(Main.class)) + "' \"$@\"\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();
    git(0, "init");
    git(0, "checkout", "-b", "base");
    assertThat(Run.of("git-setup", folder).status()).isZero();
    assertThat(Run.of("git-setup", folder).out()).doesNotContain("Commit");
    shop.write("sävé game.save.xml", BASE);
    git(0, "add", ".");
    git(0, "commit", "-m", "base");
    commit(
        "theirs",
        save(
            ship(1, "Hawk", "<speed>1</speed>", "<position>4 0 0</position>", "<target>2</target>"),
            ship(2, "Crow")));
    commit("clash", BASE.replace(">1<", ">3<"));
    commit(
        "ours",
        save(ship(1, "Hawk", "<speed>2</speed>", "<position>0 0 0</position>"), ship(2, "Kite")));

    assertThat(git(0, "merge", "--no-edit", "theirs")).contains("their 'Crow' is now 3");
    assertThat(Run.of("check", folder, "--strict").status()).isZero();
    assertThat(folder.resolve("sävé game.save.xml"))
        .hasContent(
            save(
                ship(
                    1,
                    "Hawk",
                    "<speed>2</speed>",
                    "<position>4 0 0</position>",
                    "<target>3</target>"),
                ship(2, "Kite"),
                ship(3, "Crow")));

    assertThat(git(1, "merge", "clash"))
        .contains("conflict: The speed of 'Hawk' is '2' in ours and '3' in theirs.");
    assertThat(Run.of("check", folder).out()).contains("merge-conflict");
  }

  @Test
  void copiesWithNoNameAreMergedAndComparedByTheirContent() {
    shop.write("base", BASE)
        .write("ours", BASE.replace(">1<", ">2<"))
        .write("theirs", BASE.replace("0 0 0", "4 0 0"))
        .write("broken", "<save>\n<a></save>");
    assertThat(
            Run.of(
                    "merge",
                    folder.resolve("base"),
                    folder.resolve("ours"),
                    folder.resolve("theirs"))
                .status())
        .isZero();
    assertThat(Run.of("diff", folder.resolve("base"), folder.resolve("ours")).out().lines())
        .containsExactly("Hawk: speed 1 -> 2; position 0 0 0 -> 4 0 0");
    Run broken =
        Run.of("merge", folder.resolve("base"), folder.resolve("theirs"), folder.resolve("broken"));
    assertThat(broken.status()).isEqualTo(1);
    assertThat(broken.err().lines())
        .singleElement()
        .asString()
        .contains("broken:2:", "Nothing was merged.");
    assertThat(folder.resolve("theirs")).hasContent(BASE.replace("0 0 0", "4 0 0"));
  }

  @Test
  void setUpCoversExtensionsAsTheProjectSpellsThem() throws Exception {
    shop.write("LEVEL.IRR", "<irr_scene/>").write("RAT.XML", "<rat/>");
    git(0, "init");
    Run.of("git-setup", folder);
    assertThat(git(0, "check-attr", "merge", "LEVEL.IRR")).contains("merge: orrery");
    assertThat(Files.readString(folder.resolve(".gitattributes"))).doesNotContain("*.XML");
    Run.of("git-setup", folder, "--all-xml");
    assertThat(git(0, "check-attr", "merge", "RAT.XML")).contains("merge: orrery");
  }
}

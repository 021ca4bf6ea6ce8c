package org.orrery.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.testing.Workshop;

class ScriptCommandsTest {
  private static final String SOURCE =
      "\uFEFFreturn { update = function(self)\r\n  print(self.damage)\r\nend }\r\n";

  @TempDir Path folder;
  @TempDir Path out;

  @BeforeEach
  void writeProject() {
    Workshop.withShips(folder)
        .write("orrery.xml", "<orrery><assets path='code'/></orrery>")
        .write(
            "trap.schema.xml",
            "<schema><component name='Trap' script='trap.lua'><member name='damage' type='float'/></component></schema>")
        .write("code/trap.lua", SOURCE)
        .write("code/other.lua", "another program's dialect");
  }

  @Test
  void checkLocatesASyntaxErrorAndRunsNothing() throws IOException {
    Files.writeString(folder.resolve("code/trap.lua"), "while true do end");
    assertThat(Run.of("check", folder).status()).isZero();
    Files.writeString(folder.resolve("code/trap.lua"), "return {\n\n a = }");
    assertThat(Run.of("check", folder).out())
        .startsWith(
            "code/trap.lua:3:1: error: Lua cannot read this: unexpected symbol near '}'. [script-syntax]");
    assertThat(Run.of("check", folder.resolve("code/other.lua")).status()).isOne();
    assertThat(Run.of("build", folder, "-o", out).status()).isOne();
  }

  @Test
  void aBuildHasTheScriptsInUseAndFindsThem() {
    assertThat(Run.of("build", folder, "-o", out).status()).isZero();
    assertThat(out.resolve("code/trap.lua")).hasBinaryContent(SOURCE.getBytes(UTF_8));
    assertThat(out.resolve("code/other.lua")).doesNotExist();
    assertThat(Run.of("check", out).out()).contains("No problems.");
  }

  @Test
  void aRenameListsTheUsesAndLeavesTheScript() {
    Run run = Run.of("rename", "member", folder, "Trap.damage", "hurt");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains("Scripts are not changed", "code/trap.lua:2: print(self.damage)");
    assertThat(folder.resolve("code/trap.lua")).hasBinaryContent(SOURCE.getBytes(UTF_8));
  }

  @Test
  void definitionsReplaceNoOtherFile() {
    assertThat(Run.of("definitions", folder).status()).isZero();
    assertThat(folder.resolve("orrery.d.lua"))
        .content()
        .contains("function game.spawn", "---@field damage number");
    assertThat(Run.of("definitions", folder, "-o", folder.resolve("code/trap.lua")).status())
        .isEqualTo(2);
    assertThat(folder.resolve("code/trap.lua")).hasBinaryContent(SOURCE.getBytes(UTF_8));
  }

  @Test
  void scriptsAreNotMergedAsEntities() throws IOException {
    Path script = folder.resolve("code/trap.lua");
    Path base = Files.writeString(out.resolve("base"), "return {}");
    Run run = Run.of("merge", "--path=" + script, base, script, folder.resolve("code/other.lua"));
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("A script has no entities");
  }
}

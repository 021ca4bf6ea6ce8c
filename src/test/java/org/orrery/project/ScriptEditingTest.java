package org.orrery.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.build.Build;
import org.orrery.check.rule.Problem;
import org.orrery.edit.Dependants;
import org.orrery.edit.files.DeleteFile;
import org.orrery.edit.files.MoveFile;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.RefactoringPlan;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.edit.refactor.RenameEntity;
import org.orrery.edit.refactor.RenameEnumValue;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.edit.refactor.RenumberType;
import org.orrery.format.ProjectFolder;
import org.orrery.model.ClassMember;
import org.orrery.model.ProjectModel;
import org.orrery.model.Scripts;
import org.orrery.model.lua.ScriptUse;
import org.orrery.script.LuaSyntax;
import org.orrery.session.FileActions;
import org.orrery.session.Workspace;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;

class ScriptEditingTest extends WorkshopTest {
  private static final String TRAPS = "rules/trap.schema.xml";
  private static final String SCRIPT = "scripts/trap.lua";
  private static final String SOURCE =
      """
      -- self.damage, "Hawk" and OnSprung in a comment
      local damage = 1
      return { OnSprung = function(self, action)
        self:send("OnSprung", self.damage, game.find("Hawk"))
        if action.sender.Trap.mode == "armed" then game.spawn(9) end
        return self.speed
      end }
      """;

  @BeforeEach
  void writeTrap() {
    shop.write(
            TRAPS,
            """
        <schema>
          <action name="OnSprung" external="true"/>
          <component name="Trap" script="scripts/trap.lua">
            <member name="damage" type="float" default="25"/>
            <member name="mode" type="enum" values="armed safe" mutable="true"/>
            <hears action="OnSprung"/>
          </component>
          <component name="Pit" extends="Trap"/>
        </schema>
        """)
        .write(SCRIPT, SOURCE)
        .write(
            "mine.entity.xml",
            "<entities><entity type='9' class='Entity' label='Mine'/></entities>")
        .write(TEMPLATE, Xml.save(Xml.ship("Hawk")));
  }

  private List<Integer> lines(Refactoring refactoring) {
    return shop.plan(refactoring).scriptUses().stream().map(ScriptUse::line).toList();
  }

  private void takeInDisk() throws IOException {
    shop.project().externalChanges().apply(ProjectFolder.filesToCheck(shop.model().folder()));
  }

  @Test
  void aComponentInheritsItsScript() {
    assertThat(
            Scripts.definitionFor(shop.model(), shop.model().schema().componentNamed("Pit"))
                .flatMap(Scripts::fileOf))
        .contains(shop.path(SCRIPT));
  }

  @Test
  void anEditKeepsEveryOtherByteAndCanBeUndone() throws IOException {
    byte[] before = "\u00ef\u00bb\u00bf-- <a> & \u00e9\r\nreturn 1".getBytes(ISO_8859_1);
    shop.write(SCRIPT, before);
    shop.retype(SCRIPT, text -> text.replace("1", "'\u03a9'"));
    shop.save();
    assertThat(Files.readString(shop.path(SCRIPT), ISO_8859_1))
        .isEqualTo("\u00ef\u00bb\u00bf-- <a> & \u00e9\r\nreturn '\u00ce\u00a9'");
    shop.undo();
    shop.save();
    assertThat(shop.path(SCRIPT)).hasBinaryContent(before);
  }

  @Test
  void problemsFollowTheTextAndTheDiskAndStopOnlyABuild() throws IOException {
    assertThat(shop.codes()).isEmpty();
    shop.retype(SCRIPT, text -> text.replace("= 1", "= = 1"));
    assertThat(shop.codes()).containsExactly("script-syntax");
    assertThat(Problem.positions(shop.problems()).apply(shop.problems().get(0)).line())
        .isEqualTo(2);
    assertThat(FileActions.errorsAffecting(shop.project(), shop.file(TEMPLATE))).isEmpty();
    shop.undo();
    assertThat(shop.codes()).isEmpty();

    Files.delete(shop.path(SCRIPT));
    takeInDisk();
    assertThat(shop.codes()).containsExactly("missing-script");
    assertThat(FileActions.errorsAffecting(shop.project(), shop.file(TEMPLATE))).isEmpty();
    assertThat(Build.errors(shop.project())).hasSize(1);

    Files.writeString(shop.path(SCRIPT), "end");
    takeInDisk();
    assertThat(shop.codes()).containsExactly("script-syntax");
    shop.set(shop.definition("Trap"), "@script", "");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aChangeOnDiskNeverReplacesUnsavedText() throws IOException {
    shop.retype(SCRIPT, text -> "return 1");
    Files.writeString(shop.path(SCRIPT), "return 22");
    assertThat(shop.project().externalChanges().apply(List.of(shop.path(SCRIPT))).unmerged())
        .hasSize(1);
    assertThat(shop.text(SCRIPT)).isEqualTo("return 1");
  }

  @Test
  void unsavedTextIsRecoveredAfterACrash(@TempDir Path data, @TempDir Path crashed)
      throws IOException {
    try (Workshop first = new Workshop(folder, data);
        RecoveryService recovery = first.project().startRecovery(Assertions::fail)) {
      for (String typed : List.of("return", "return 1")) {
        first.retype(SCRIPT, text -> typed);
        recovery.flushJournalAndWait();
      }
      try (Stream<Path> files = Files.walk(data)) {
        for (Path file : files.filter(each -> each.toString().endsWith(".journal")).toList()) {
          Path copy = crashed.resolve(data.relativize(file));
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
    }
    try (Workshop second = new Workshop(folder, crashed);
        RecoveryService recovery = second.project().startRecovery(Assertions::fail)) {
      assertThat(recovery.recover(recovery.crashedSessions().get(0)).unmerged()).isEmpty();
      assertThat(second.text(SCRIPT)).isEqualTo("return 1");
    }
  }

  @Test
  void thePathFollowsMovesAndADeletionNamesIt() {
    ProjectModel model = shop.model();
    AssetLocator locator = shop.project().locator();
    assertThat(shop.plan(new DeleteFile(model, locator, shop.path("scripts"))).losses())
        .singleElement()
        .asString()
        .contains("'scripts/trap.lua' in 'Trap'");
    shop.refactor(new MoveFile(model, locator, shop.path(SCRIPT), shop.path("rules/spikes.lua")));
    assertThat(shop.text(TRAPS)).contains("script=\"rules/spikes.lua\"");
    shop.set(shop.definition("Trap"), "@script", "spikes.lua");
    shop.refactor(new MoveFile(model, locator, shop.path(TRAPS), shop.path("trap.schema.xml")));
    assertThat(shop.text("trap.schema.xml")).contains("script=\"rules/spikes.lua\"");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void refactoringsListTheLinesThatUseTheName() {
    ProjectModel model = shop.model();
    assertThat(lines(new RenameMember(model, new ClassMember("Trap", true, "damage"), "hurt")))
        .containsExactly(4);
    assertThat(lines(new RenameMember(model, new ClassMember("Ship", false, "speed"), "pace")))
        .isEmpty();
    assertThat(lines(new RenameDefinition(model, "action", "OnSprung", "OnSnap")))
        .containsExactly(3, 4);
    assertThat(lines(new RenameDefinition(model, "component", "Trap", "Snare"))).containsExactly(5);
    assertThat(
            lines(
                new RenameEnumValue(model, new ClassMember("Trap", true, "mode"), "armed", "set")))
        .containsExactly(5);
    assertThat(lines(new RenumberType(shop.descriptor(9), "99"))).containsExactly(5);
    RenameEntity rename = new RenameEntity(shop.entity("Hawk"), "Crow");
    assertThat(lines(rename)).containsExactly(4);
    assertThat(
            RefactoringPlan.applyIfContained(rename, shop.file(TEMPLATE), shop.project().history()))
        .isFalse();
    assertThat(Dependants.of(List.of(shop.entity("Hawk"))))
        .singleElement()
        .asString()
        .contains("scripts/trap.lua:4: self:send");
  }

  @Test
  void aStartedScriptTakesAFreeNameAndItsDefinitionsFollowTheSchema() throws IOException {
    shop.write("scripts/pit.lua", "-- Mine");
    new FileActions(new Workspace(shop.project()))
        .startScript("Start", edit -> shop.definition("Pit"), Assertions::fail);
    assertThat(shop.path("scripts/pit.lua")).hasContent("-- Mine");
    assertThat(shop.path("scripts/pit2.lua"))
        .content()
        .contains("---@type PitScript", "OnSprung = function(self, action)");
    assertThat(shop.codes()).isEmpty();
    assertThat(shop.path(DefinitionsFile.NAME))
        .content()
        .contains("---@class PitScript", "---@field mode \"armed\"|\"safe\"", "---@field Pit? Pit");

    shop.retype(
        TRAPS, text -> text.replace("name=\"damage\"", "name='end' doc='a&#13;os.exit()&#10;]]'"));
    shop.save();
    String definitions = Files.readString(shop.path(DefinitionsFile.NAME));
    assertThat(definitions).contains("---@field [\"end\"] number # a os.exit() ]]");
    assertThat(LuaSyntax.check(folder, definitions.getBytes(UTF_8))).isEmpty();
  }
}

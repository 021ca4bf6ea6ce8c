package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.testing.Workshop;
import org.orrery.xml.Encoding;

/** The commands carry over what no schema declares, and warn before a slip adds to it. */
class UndeclaredDataTest {
  private static final List<String> KEPT =
      List.of(
          "<loot>3,7,12</loot>",
          "<cell x=\"3\" y=\"4\"/>",
          "<component class=\"Health\" slot=\"7\">",
          "<component class=\"Spin\" slot=\"8\"");

  @TempDir Path folder;
  @TempDir Path output;

  @BeforeEach
  void writeAProjectWithNoSchema() {
    new Workshop(folder)
        .write(
            "a.entity.xml",
            """
            <entities>
              <entity type="1" class="Ship"><cell x="5" y="6"/>
                <components><component class="Health"/><component class="Spin"/></components>
              </entity>
              <entity type="2" class="Rock"/>
            </entities>
            """)
        .write(
            "a.newgame.xml",
            """
            <save>
              <worlds order="fixed">
                <world name="home" id="9">
                  <entities sorted="no">
                    <marker at="1"/><entity type="1"/>
                    <entity type="1">
                      <loot>3,7,12</loot>
                      <cell x="3" y="4"/>
                      <components>
                        <component class="Health" slot="7"/>
                        <component class="Spin" slot="8"/>
                      </components>
                    </entity>
                  </entities>
                </world>
              </worlds>
            </save>
            """);
  }

  @Test
  void aBuildKeepsUndeclaredValuesAsWritten() {
    assertThat(Run.of("build", folder, "-o", output).status()).isZero();
    assertThat(output.resolve("a.newgame.xml")).content().contains(KEPT);
  }

  @Test
  void aNewGameKeepsTheAttributesOfAnInheritedValue() {
    Path save = output.resolve("a.save.xml");
    assertThat(Run.of("new-game", folder.resolve("a.newgame.xml"), "-o", save).status()).isZero();
    assertThat(save).content().contains(KEPT).contains("<cell x=\"5\" y=\"6\"/>");
  }

  @Test
  void aMergeKeepsAStrayByteThatOneSideBrings() {
    String base =
        "<?xml version='1.0' encoding='UTF-8'?><entities><entity type='1'><a>1</a><b>Жук</b></entity></entities>";
    String ours = base.replace("Жук", "Жук\uDC92");
    new Workshop(output)
        .write("base.entity.xml", base)
        .write("ours.entity.xml", ours)
        .write("theirs.entity.xml", base.replace(">1<", ">2<"));
    Path merged = output.resolve("ours.entity.xml");
    Run run =
        Run.of(
            "merge",
            output.resolve("base.entity.xml"),
            merged,
            output.resolve("theirs.entity.xml"));
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(merged).hasBinaryContent(Encoding.DEFAULT.encode(ours.replace(">1<", ">2<")));
  }

  @Test
  void aPlayedSaveKeepsEveryAttributeAndUnknownElement() {
    Path save = output.resolve("a.save.xml");
    assertThat(
            Run.of("simulate", folder.resolve("a.newgame.xml"), "--seconds", "0.1", "-o", save)
                .status())
        .isZero();
    assertThat(save)
        .content()
        .contains(KEPT)
        .contains(
            "<worlds order=\"fixed\">",
            "<world name=\"home\" id=\"9\">",
            "<entities sorted=\"no\">",
            "<marker at=\"1\"/>");
  }

  @ParameterizedTest
  @CsvSource({
    "Helth.max_health=5, Did you mean Health?",
    "Health.max_helth=5, Did you mean max_health?",
    "Shield.strength=5, No component is called 'Shield'"
  })
  void setWarnsOfANameThatMayBeASlip(String assignment, String warning) {
    Run run = Run.of("set", folder.resolve("a.entity.xml"), "type:1", assignment);
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("a.entity.xml:2:3: warning: ", warning);
  }

  @Test
  void setIsSilentAboutAKnownComponentAndAPlainlyNewMember() {
    assertThat(
            Run.of(
                    "set",
                    folder.resolve("a.entity.xml"),
                    "type:2",
                    "Health.max_health=5",
                    "ore=iron")
                .err())
        .isEmpty();
  }
}

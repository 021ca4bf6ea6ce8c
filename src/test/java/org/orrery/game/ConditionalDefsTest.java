package org.orrery.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Games.named;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.edit.refactor.DeletePrefabs;
import org.orrery.edit.refactor.NewPrefab;
import org.orrery.edit.refactor.RenamePrefab;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

/** Defs, elements and folders that a game with RimWorld's rules loads only with another mod. */
class ConditionalDefsTest {
  @TempDir Path folder;
  private Workshop shop;

  @BeforeEach
  void writeGame() {
    shop = Games.defMod(folder);
    new Workshop(folder.resolve("game"))
        .write(
            "Defs/Tools.xml",
            """
    <Defs>
      <ThingDef Name="ToolBase" Abstract="True">
        <aura MayRequire="other.mod">glow</aura>
        <tags><li MayRequire="other.mod">Royal</li><li>Tool</li></tags>
      </ThingDef>
      <ThingDef ParentName="ToolBase">
        <defName>Saw</defName>
        <edges><li MayRequire="other.mod"><cut>1</cut></li><li><cut>2</cut></li></edges>
      </ThingDef>
    </Defs>
    """);
  }

  @AfterEach
  void close() {
    shop.close();
  }

  @Test
  void aPatchCountsTheItemsThatAreLeftOut() {
    shop.set(named(shop, "Saw"), "edges.li.cut", "9");
    assertThat(shop.text("Patches/Overrides.xml")).contains("/edges/li[2]/cut");
    assertThat(Games.values(shop).get("Saw"))
        .containsEntry("edges/li/cut", "9")
        .doesNotContainKey("aura");
  }

  @Test
  void aListThatIsWrittenOutAndACopyKeepTheItemsThatAreLeftOut() {
    shop.set(named(shop, "Saw"), "tags.li", "Blade");
    assertThat(shop.text("Patches/Overrides.xml"))
        .containsSubsequence("Inherit", "MayRequire", "Royal", "Blade");
    shop.call(new NewPrefab(named(shop, "Saw"), false)::add);
    assertThat(shop.text("Defs/NewDefs.xml")).contains("<cut>1</cut>");
  }

  @Test
  void aChildKeepsWhatItsDeletedParentHadForAnotherMod() {
    shop.refactor(new DeletePrefabs(List.of(named(shop, "ToolBase"))));
    assertThat(shop.text("Patches/Overrides.xml")).contains("glow", "Royal");
  }

  @Test
  void aRenameMendsWhatIsLeftOutAndListsTheFoldersThatAreNotLoaded() {
    String user =
        "<ThingDef ParentName='OreBase' MayRequire='other.mod'><defName>Crown</defName><costList><Tin>1</Tin></costList></ThingDef>";
    shop.write(
            "Defs/Own.xml",
            "<Defs><ThingDef Name='OreBase' Abstract='True'/><ThingDef><defName>Tin</defName></ThingDef>"
                + user
                + "<RecipeDef><defName>Melt</defName><recipeUsers><li MayRequire='other.mod'>Tin</li><li MayRequire='other.mod'>Kiln</li></recipeUsers></RecipeDef></Defs>")
        .write("Extra/Defs/More.xml", "<Defs>" + user + "</Defs>");
    assertThat(shop.refactor(new RenamePrefab(named(shop, "Tin"), "Zinc")))
        .singleElement()
        .asString()
        .startsWith("Extra/Defs/More.xml:1");
    shop.refactor(new RenamePrefab(named(shop, "OreBase"), "MetalBase"));
    assertThat(shop.text("Defs/Own.xml")).doesNotContain("Tin", "OreBase");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void renamingAParentLeavesALowerLayersNamesake() {
    shop.write("Defs/Own.xml", "<Defs><ThingDef Name='BenchBase' Abstract='True'/></Defs>");
    assertThat(shop.refactor(new RenamePrefab(named(shop, "BenchBase"), "OwnBase"))).isEmpty();
    assertThat(Games.values(shop).get("Anvil")).containsEntry("statBases/Mass", "20");
  }

  @Test
  void theLastListedFolderIsPatchedFirstAndTheFirstTakesNewFiles() {
    String anvil = "/Defs/ThingDef[defName='Anvil']";
    shop.write(
            "loadFolders.xml",
            "<loadFolders><v1.6><li>Main</li><li IfModActive='Ludeon.RimWorld'>Extra</li></v1.6></loadFolders>")
        .write(
            "Extra/Patches/Z.xml",
            "<Patch>" + Games.patch("Add", anvil, "<size>1</size>") + "</Patch>")
        .write(
            "Main/Patches/A.xml",
            "<Patch>" + Games.patch("Replace", anvil + "/size", "<size>2</size>") + "</Patch>");
    shop.set(named(shop, "Iron"), "label", "ore");
    assertThat(Games.values(shop).get("Anvil")).containsEntry("size", "2");
    assertThat(shop.text("Main/Patches/Overrides.xml")).contains("ore");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void aLowerDefCanInheritFromWhatAPatchAdds() {
    shop.write(
        "Patches/Own.xml",
        "<Patch>"
            + Games.patch(
                "Add",
                "/Defs",
                "<ThingDef Name='OreBase' Abstract='True'><stack>9</stack></ThingDef>")
            + "<Operation Class='PatchOperationAttributeSet'><xpath>/Defs/ThingDef[defName='Iron']</xpath><attribute>ParentName</attribute><value>OreBase</value></Operation></Patch>");
    assertThat(Games.values(shop).get("Iron")).containsEntry("stack", "9");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void aPatchToAParentLeavesItsNamesakeInALowerLayer() {
    new Workshop(folder.resolve("other"))
        .write(
            "Defs/Own.xml",
            "<Defs><ThingDef Name='BenchBase' Abstract='True'><statBases><Mass>3</Mass></statBases></ThingDef></Defs>");
    shop.write("orrery.xml", "<orrery><layer path='../game'/><layer path='../other'/></orrery>");
    shop.set(named(shop, "BenchBase"), "statBases.Mass", "4");
    assertThat(Games.values(shop).get("BenchBase")).containsEntry("statBases/Mass", "4");
    assertThat(Games.values(shop).get("Anvil")).containsEntry("statBases/Mass", "20");
  }
}

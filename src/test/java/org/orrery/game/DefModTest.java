package org.orrery.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Games.named;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.cli.Run;
import org.orrery.edit.prefab.Ancestors;
import org.orrery.edit.refactor.NewPrefab;
import org.orrery.edit.refactor.RenamePrefab;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.PrefabMembers;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

/** A mod of a game with RimWorld's rules. */
class DefModTest {
  private static final String ANVIL = "/Defs/ThingDef[defName='Anvil']";
  @TempDir Path folder;
  private Workshop shop;

  @BeforeEach
  void writeGame() {
    shop = Games.defMod(folder);
  }

  @AfterEach
  void close() {
    shop.close();
  }

  private void patches(String... operations) {
    shop.write("Patches/Own.xml", "<Patch>\n" + String.join("\n", operations) + "\n</Patch>");
  }

  @Test
  void itemsAppendAndAbstractIsNotInherited() {
    shop.write(
        "Defs/Own.xml",
        "<Defs><ThingDef ParentName='BenchBase'><defName>Stool</defName><tags Inherit='false'><li>Light</li></tags></ThingDef></Defs>");
    assertThat(Games.values(shop).get("Anvil"))
        .containsEntry("tags/li[1]", "Furniture")
        .containsEntry("tags/li[2]", "Heavy")
        .containsEntry("statBases/Mass", "20")
        .doesNotContainKey("@Abstract");
    assertThat(Games.values(shop).get("Stool")).containsEntry("tags/li", "Light");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void aDefsNameComesFirstAndAProblemIsAtItsOwnItem() {
    shop.write(
        "Defs/Own.xml",
        "<Defs><ThingDef ParentName='BenchBase'><defName>Stool</defName><researchPrerequisites><li>A</li><li>B</li></researchPrerequisites></ThingDef></Defs>");
    assertThat(Members.all(named(shop, "Stool")).subList(0, 2))
        .extracting(member -> member.path().name())
        .containsExactly("@ParentName", "defName");
    assertThat(shop.problems())
        .extracting(problem -> problem.member().name())
        .containsExactlyInAnyOrder("li[1]", "li[2]");
  }

  @Test
  void patchesRunInOrderAndBeforeInheritance() {
    patches(
        Games.patch("Add", ANVIL, "<size>1</size>"),
        Games.patch("Replace", ANVIL + "/size", "<size>2</size>"),
        Games.patch("Replace", ANVIL + "/statBases/Mass", "<Mass>1</Mass>"));
    assertThat(Games.values(shop).get("Anvil"))
        .containsEntry("size", "2")
        .containsEntry("statBases/Mass", "20");
    assertThat(shop.problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.severity()).isEqualTo(Severity.ERROR);
              assertThat(Problem.positions(List.of(problem)).apply(problem).line()).isEqualTo(4);
            });
    assertThat(Run.of("explain", folder.resolve("mod"), "Anvil", "size").out())
        .containsSubsequence("size = 2", "Patches/Own.xml:2", "Patches/Own.xml:3");
  }

  @Test
  void anAbsentBaseGameIsOneNote() throws IOException {
    Files.delete(folder.resolve("mod/orrery.xml"));
    shop.write(
        "Defs/Own.xml",
        "<Defs><ThingDef ParentName='BenchBase'><defName>Stool</defName><costList><Iron>1</Iron></costList></ThingDef></Defs>");
    patches(
        Games.patch("Add", ANVIL, "<size>1</size>"),
        Games.patch("Remove", "/Defs/ThingDef[defName='Iron']", ""));
    assertThat(shop.codes()).containsExactly("absent-layer");
  }

  @Test
  void anEditOfALowerDefIsOnePatchHoweverOftenItIsMade() {
    shop.set(named(shop, "Anvil"), "costList.Iron", "40");
    shop.set(named(shop, "Anvil"), "costList.Iron", "50");
    assertThat(shop.text("Patches/Overrides.xml"))
        .containsOnlyOnce("<Operation")
        .contains(
            "PatchOperationReplace",
            "<xpath>/Defs/ThingDef[defName=\"Anvil\"]/costList/Iron</xpath>",
            "<Iron>50</Iron>");
  }

  @Test
  void aRenameFollowsChildrenTagsAndXPaths() {
    shop.write(
        "Defs/Own.xml",
        "<Defs><ThingDef Name='OreBase' Abstract='True'><stack>9</stack></ThingDef><ThingDef ParentName='OreBase'><defName>Tin</defName></ThingDef></Defs>");
    patches(
        Games.patch("Add", ANVIL + "/costList", "<Tin>2</Tin>"),
        Games.patch("Replace", ANVIL + "/costList/Tin", "<Tin>3</Tin>"),
        Games.patch("Add", "/Defs/ThingDef[defName='Tin']", "<label>tin</label>"),
        Games.patch("Add", "/Defs/ThingDef[@Name='OreBase']", "<ore>yes</ore>"));
    assertThat(shop.refactor(new RenamePrefab(named(shop, "Tin"), "Zinc"))).isEmpty();
    assertThat(shop.refactor(new RenamePrefab(named(shop, "OreBase"), "MetalBase"))).isEmpty();
    assertThat(Games.values(shop).get("Zinc"))
        .containsEntry("stack", "9")
        .containsEntry("label", "tin")
        .containsEntry("ore", "yes");
    assertThat(Games.values(shop).get("Anvil")).containsEntry("costList/Zinc", "3");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void aDuplicateGetsANameOfItsOwnAndARepeatedNameIsAnError() {
    assertThat(shop.call(new NewPrefab(named(shop, "Anvil"), false)::add).name())
        .isEqualTo("Anvil_copy");
    shop.call(new NewPrefab(named(shop, "Anvil"), false)::add);
    assertThat(shop.problems()).isEmpty();
    shop.retype("Defs/NewDefs.xml", text -> text.replace("Anvil_copy_copy", "Anvil_copy"));
    assertThat(shop.codes()).containsExactly("duplicate-name");
  }

  @Test
  void aChangeToAnInheritedItemCanMoveToTheParent() {
    shop.write(
        "Defs/Own.xml",
        "<Defs><ThingDef ParentName='BenchBase'><defName>Stool</defName></ThingDef></Defs>");
    MemberPath path = PrefabMembers.pathOf(List.of("tags", "li[1]"));
    for (String name : List.of("Anvil", "Stool")) {
      shop.set(named(shop, name), "tags.li[1]", "For" + name);
      shop.edit(edit -> Ancestors.pushUp(edit, named(shop, name), path, named(shop, "BenchBase")));
    }
    assertThat(Games.values(shop).get("Anvil"))
        .containsEntry("tags/li[1]", "ForStool")
        .containsEntry("tags/li[2]", "Heavy")
        .doesNotContainKey("tags/li[3]");
    assertThat(shop.text("Defs/Own.xml")).doesNotContain("tags");
  }

  @Test
  void aRenameLeavesWhatAPatchSaysOfANamesakeOfAnotherKind() {
    shop.write(
        "Defs/Own.xml",
        "<Defs><ThingDef><defName>Tin</defName></ThingDef><ResearchProjectDef><defName>Tin</defName></ResearchProjectDef></Defs>");
    patches(
        Games.patch("Add", ANVIL + "/costList", "<Tin>2</Tin>"),
        Games.patch("Add", ANVIL, "<researchPrerequisite>Tin</researchPrerequisite>"));
    assertThat(shop.refactor(new RenamePrefab(named(shop, "ThingDef:Tin"), "Zinc"))).isEmpty();
    assertThat(Games.values(shop).get("Anvil"))
        .containsEntry("costList/Zinc", "2")
        .containsEntry("researchPrerequisite", "Tin");
  }

  @Test
  void aPatchWithBareTextOrAMissingPartIsAnErrorAndChangesNothing() {
    patches(
        Games.patch("Replace", ANVIL + "/label", "forge"),
        Games.patch("Add", ANVIL, "<size>1</size>").replace("value", "Value"),
        Games.patch("AttributeSet", ANVIL, "1"),
        Games.patch("Replace", ANVIL + "/costList/Iron/text()", "5"));
    assertThat(Games.values(shop).get("Anvil"))
        .containsEntry("label", "anvil")
        .containsEntry("costList/Iron", "5");
    assertThat(shop.problems().stream().map(Problem::message))
        .satisfiesExactlyInAnyOrder(
            text -> assertThat(text).contains("bare text"),
            text -> assertThat(text).contains("needs a <value>"),
            text -> assertThat(text).contains("needs a valid <attribute>"));
  }

  @Test
  void theRenameCommandChangesTheNameThatWasTyped() {
    shop.write(
        "Defs/Own.xml",
        "<Defs><ThingDef Name='TinBase'><defName>Tin</defName></ThingDef><ThingDef ParentName='TinBase'><defName>Foil</defName></ThingDef></Defs>");
    assertThat(Run.of("rename", "entity", folder.resolve("mod"), "TinBase", "OreBase").status())
        .isZero();
    assertThat(Games.values(shop).get("Tin")).containsEntry("@Name", "OreBase");
    assertThat(Games.values(shop).get("Foil")).containsEntry("@ParentName", "OreBase");
  }

  @Test
  void anItemIsRemovedByItsText() {
    assertThat(Run.of("set", folder.resolve("mod"), "Anvil", "tags.li-=Light").err())
        .contains("has no item 'Light'");
    assertThat(Run.of("set", folder.resolve("mod"), "Anvil", "tags.li-=Furniture").status())
        .isZero();
    assertThat(Games.values(shop).get("Anvil")).containsEntry("tags/li", "Heavy");
  }
}

package org.orrery.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Problem;
import org.orrery.model.EntityId;
import org.orrery.model.ModelChange;
import org.orrery.testing.Meshes;
import org.orrery.testing.WorkshopTest;
import org.orrery.xml.Position;
import org.orrery.xml.RawBytes;

class RulesTest extends WorkshopTest {

  private static Arguments library(String code, String descriptors) {
    return Arguments.of(code, "more.entity.xml", "<entities>" + descriptors + "</entities>");
  }

  private static Arguments mesh(String code, String path) {
    return library(code, "<entity type='9' class='StaticMesh'><mesh>" + path + "</mesh></entity>");
  }

  private static String worlds(String active, String... worlds) {
    return "<save active_world='"
        + active
        + "'><worlds>"
        + String.join("", worlds)
        + "</worlds></save>";
  }

  private static String world(String name, String entities) {
    return "<world name='" + name + "'><entities>" + entities + "</entities></world>";
  }

  static Stream<Arguments> faults() {
    return Stream.concat(faultsOfFilesAndLibraries(), faultsOfHierarchies());
  }

  private static Stream<Arguments> faultsOfFilesAndLibraries() {
    return Stream.of(
        Arguments.of("xml-syntax", TEMPLATE, "<save><entities></save>"),
        Arguments.of(
            "bad-formula",
            "a.schema.xml",
            "<schema><rule class='Ship' check='hodl > 1'/></schema>"),
        library("formula-failed", "<entity type='9' class='Gun'><reload>0</reload></entity>"),
        library("derived-written", "<entity type='9' class='Gun'><rate>3</rate></entity>"),
        library("project-rule", "<entity type='9' class='Gun'><reload>9</reload></entity>"),
        Arguments.of(
            "missing-script",
            "a.schema.xml",
            "<schema><component name='A' script='tarp.lua'/></schema>"),
        Arguments.of(
            "missing-script",
            "a.schema.xml",
            "<schema><component name='A' script='Trap.lua'/></schema>"),
        Arguments.of(
            "missing-script",
            "a.schema.xml",
            "<schema><component name='A' script='../trap.lua'/></schema>"),
        Arguments.of(
            "bad-value", "a.schema.xml", "<schema><class name='A' script='trap.lua'/></schema>"),
        Arguments.of("script-syntax", "trap.lua", "return {"),
        Arguments.of("bad-base", TEMPLATE, "<save extends='none.newgame.xml'/>"),
        Arguments.of(
            "orphaned-difference",
            TEMPLATE,
            "<save extends='empty.newgame.xml'><add under='Dock'><entity type='20'/></add></save>"),
        Arguments.of(
            "bad-difference",
            TEMPLATE,
            "<save extends='empty.newgame.xml'><chnage entity='Dock'/></save>"),
        Arguments.of("duplicate-attribute", "a.xml", "<a b='1' b='2'/>"),
        Arguments.of("over-limit", "a.xml", "<a>".repeat(1001)),
        Arguments.of(
            "merge-conflict", SAVE, "<a>\n<<<<<<< HEAD\n<b/>\n=======\n<c/>\n>>>>>>> other\n</a>"),
        Arguments.of("loose-xml", "a.xml", "<a>R & D & more</a>"),
        Arguments.of(
            "bad-encoding", "a.xml", "<?xml version='1.0' encoding='UTF-8'?><a>don\uDC92t</a>"),
        Arguments.of("assumed-encoding", "a.xml", "<a>caf\uDCE9</a>"),
        Arguments.of("misnamed-file", "a.schema (1).xml", "<schema/>"),
        library(
            "misread-xml", "<entity type='9' class='Ship'><hold><!-- was 5 -->3</hold></entity>"),
        library("misread-value", "<entity type='9' class='Ship'><hold>5000000000</hold></entity>"),
        library(
            "unknown-key",
            "<entity type='9' class='Ship'><components><component class='InputReceiver'><press>Spcae OnDamage=1</press></component></components></entity>"),
        library("duplicate-type", "<entity type='4' class='Ship'/>"),
        library("unknown-type", "<entity type='9' extends='99'/>"),
        library("extends-cycle", "<entity type='9' class='Ship' extends='9'/>"),
        library(
            "duplicate-component",
            "<entity type='9' class='Ship'><components><component class='Health'/><component class='Health'/></components></entity>"),
        library("unknown-class", "<entity type='9' class='Shpi'/>"),
        library("unknown-member", "<entity type='9' class='Ship'><sped>1</sped></entity>"),
        library("bad-value", "<entity type='4294967296' class='Ship'/>"),
        library("missing-member", "<entity type='9'/>"),
        library(
            "bad-sequence",
            "<entity type='9' class='Sprite'><sequence name='a' start='0' end='1'/></entity>"),
        library(
            "bad-sequence",
            "<entity type='9' class='Ship'><components><component class='AnimatedNode'><death>die</death></component></components></entity>"),
        mesh("missing-asset", "nowhere.obj"),
        mesh("bad-asset", "art/broken.obj"),
        mesh("asset-case", "Art\\Good.OBJ"),
        mesh("asset-moved", "C:/old/good.obj"),
        mesh("unsupported-format", "art/scene.blend"));
  }

  private static Stream<Arguments> faultsOfHierarchies() {
    return Stream.of(
        Arguments.of("duplicate-id", SAVE, save(ship(1, "A"), ship(1, "B"))),
        Arguments.of("missing-id", SAVE, save(ship("A"))),
        Arguments.of("broken-reference", SAVE, save(ship(1, "A", target(2)))),
        Arguments.of(
            "broken-reference",
            TEMPLATE,
            save(
                entity("type='1'", "G", "<active_system>S</active_system>"),
                entity("type='2'", "S"))),
        Arguments.of(
            "broken-reference",
            TEMPLATE,
            save(entity("type='1'", "G", "<active_system>S</active_system>", ship("S")))),
        Arguments.of(
            "ambiguous-reference", TEMPLATE, save(ship("A", target("B")), ship("B"), ship("B"))),
        Arguments.of("constant-in-save", TEMPLATE, save(ship("A", "<hold>1</hold>"))),
        Arguments.of(
            "child-not-allowed",
            TEMPLATE,
            save(entity("type='20'", "Dock", ship("A"), group("B")))),
        Arguments.of("unknown-world", SAVE, worlds("away", world("home", ""))),
        Arguments.of("duplicate-world", SAVE, worlds("home", world("home", ""), world("home", ""))),
        Arguments.of("class-mismatch", TEMPLATE, save(entity("type='4' class='System'", "A"))),
        Arguments.of(
            "cross-world-reference",
            SAVE,
            worlds("a", world("a", ship(1, "A", target(2))), world("b", ship(2, "B")))),
        Arguments.of("reference-form", SAVE, save(ship(1, "A", target("A")))),
        Arguments.of("reference-form", TEMPLATE, save(ship(1, "A", target(1)))),
        Arguments.of("transient-in-hierarchy", TEMPLATE, save(entity("type='21'", "Shot"))),
        Arguments.of("bad-value", TEMPLATE, save(ship("A", "<speed>1,5</speed>"))),
        Arguments.of("out-of-range", TEMPLATE, save(ship("A", "<speed>101</speed>"))),
        Arguments.of("missing-member", TEMPLATE, save(entity("type='1'", "G"))),
        Arguments.of(
            "bad-value",
            "more.schema.xml",
            "<schema><class name='X'><member name='a' type='flaot'/></class></schema>"),
        Arguments.of(
            "extends-cycle", "more.schema.xml", "<schema><class name='X' extends='X'/></schema>"),
        Arguments.of("bad-value", "orrery.xml", "<orrery handedness='up'/>"));
  }

  @ParameterizedTest(name = "{0} in {1}")
  @MethodSource("faults")
  void eachFaultRaisesItsCodeAndNoOtherAndItsFixCuresIt(String code, String file, String text) {
    shop.write("art/good.obj", Meshes.TRIANGLE)
        .write("art/broken.obj", "no mesh")
        .write("art/scene.blend", "BLENDER")
        .write("empty.newgame.xml", "<save/>")
        .write("trap.lua", "return {}")
        .write("trap.schema.xml", "<schema><component name='Trap' script='trap.lua'/></schema>")
        .write("dock.schema.xml", "<schema><class name='Dock' children='StaticMesh'/></schema>")
        .write(
            "dock.entity.xml",
            "<entities><entity type='20' class='Dock'/><entity type='21' class='Entity' transient='true'/></entities>")
        .write(
            "gun.schema.xml",
            "<schema><class name='Gun'><member name='reload' type='float' default='1'/><member name='rate' type='float' formula='1 / reload'/></class><rule class='Gun' check='reload &lt; 9'/></schema>")
        .write(file, text);
    assertThat(shop.codes()).containsExactly(code);
    Problem problem = shop.problems().get(0);
    assertThat(problem.document().fileName()).isEqualTo(file);
    for (Fix fix : problem.fixes()) {
      shop.edit(
          shop.problems().get(0).fixes().stream()
              .filter(each -> each.name().equals(fix.name()))
              .findFirst()
              .orElseThrow()
              .edit());
      if (fix.safe()) {
        assertThat(shop.codes()).as(fix.name()).isEmpty();
      }
      assertThat(shop.codes()).as(fix.name()).doesNotContain(code);
      shop.undo();
      assertThat(shop.file(file).document().bytes()).isEqualTo(RawBytes.encode(text, UTF_8));
    }
  }

  @Test
  void everyCodeHasAFaultAboveOrAmongThoseOfGroupsAndMods() {
    assertThat(
            Stream.concat(
                Stream.concat(faults(), ModRulesTest.faults()).map(arguments -> arguments.get()[0]),
                GroupAndWorldRulesTest.defects().map(arguments -> arguments.get()[2])))
        .containsAll(Arrays.stream(Code.values()).map(Code::word).toList());
  }

  @Test
  void aMessageSaysWhatItCostsAndWhere() {
    shop.write(TEMPLATE, save(entity("type='12'", "Dock", ship("A", ship("B")))));
    assertThat(shop.problems())
        .extracting(Problem::message)
        .containsExactly(
            "No library defines type 12, so the game drops 'Dock' and its 2 children.");
    assertThat(Problem.positions(shop.problems()).apply(shop.problems().get(0)))
        .isEqualTo(new Position(3, 5));
  }

  @Test
  void withNoSchemaOfItsOwnAProjectMayUseAnyClassAndMember() throws IOException {
    Files.delete(folder.resolve("game.schema.xml"));
    assertThat(
            shop.write(TEMPLATE, save(ship("A", "<speed>fast</speed>", target("Nobody")))).codes())
        .isEmpty();
  }

  @Test
  void oneMalformedFileLeavesTheOthersOpenAndCanBeMendedAsText() {
    shop.write(SAVE, "<save><entities>").write(TEMPLATE, save(ship("A")));
    assertThat(shop.entity("A").base()).isSameAs(shop.descriptor(4));
    shop.edit(edit -> edit.replaceText(shop.file(SAVE).document(), save(ship(1, "B"))));
    assertThat(shop.codes()).isEmpty();
    assertThat(shop.entity("B").id()).isEqualTo(new EntityId(1));
  }

  @Test
  void anAssetThatAppearsIsFoundAtTheNextScan() {
    shop.set(shop.descriptor(4), "mesh", "late.obj");
    assertThat(shop.codes()).containsExactly("missing-asset");
    shop.write("late.obj", Meshes.TRIANGLE).project().rescanAssets();
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void anEditToOneEntityAmongManyTouchesOnlyThatOne() {
    shop.write(
        SAVE,
        save(
            IntStream.rangeClosed(1, 500)
                .mapToObj(i -> ship(i, "S" + i, target(1)))
                .toArray(String[]::new)));
    List<ModelChange> changes = new ArrayList<>();
    shop.project().model().addListener(changes::add);
    shop.set(shop.entity("S1"), "position", "1 2 3");
    assertThat(changes).hasSize(1);
    assertThat(changes.get(0).altered()).containsExactly(shop.entity("S1"));
    assertThat(changes.get(0).related()).isEmpty();
    assertThat(changes.get(0).placed()).isEmpty();
  }
}

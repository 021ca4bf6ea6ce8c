package org.orrery.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Problem;
import org.orrery.edit.TreeEdits;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.testing.Meshes;
import org.orrery.testing.WorkshopTest;

class FixesTest extends WorkshopTest {
  static Stream<FixCases.Case> cases() {
    return Stream.of(
            FixCases.files(), FixCases.libraries(), FixCases.hierarchies(), FixCases.values())
        .flatMap(each -> each);
  }

  private String texts() {
    return shop.project().model().files().stream()
        .map(file -> file.document().text())
        .collect(Collectors.joining("\n"));
  }

  private static Fix named(Problem problem, String name) {
    List<Fix> fixes = problem.fixes();
    assertThat(fixes).extracting(Fix::name).doesNotHaveDuplicates().contains(name);
    return fixes.stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aFixEndsItsProblemDoesNothingASecondTimeAndUndoesToTheSameText(FixCases.Case each)
      throws IOException {
    ImageIO.write(
        new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("sky.png").toFile());
    shop.write("art/good.obj", Meshes.TRIANGLE)
        .write(
            "dock.schema.xml",
            "<schema><class name='Dock' children='StaticMesh'/><class name='Gun'><member name='shot' type='descriptor'/></class>"
                + "<class name='Mine'><member name='power' type='int' min='3' required='true'/></class></schema>")
        .write(
            "dock.entity.xml",
            "<entities><entity type='20' class='Dock'/><entity type='21' class='Entity' transient='true'/><entity type='22' class='Gun'/></entities>")
        .write(each.file(), each.text());
    String before = texts();
    List<String> codes = shop.codes();
    Fix fix = named(shop.problems().get(0), each.fix().replaceFirst("^!", ""));
    assertThat(fix.safe()).isEqualTo(each.fix().startsWith("!"));

    shop.edit(fix.edit());
    assertThat(shop.codes()).isEmpty();
    String after = texts();
    if (each.result().startsWith("-")) {
      assertThat(shop.text(each.file())).doesNotContain(each.result().substring(1));
    } else {
      assertThat(after).contains(each.result());
    }
    shop.edit(fix.edit());
    assertThat(texts()).isEqualTo(after);
    shop.undo();
    assertThat(texts()).isEqualTo(before);
    assertThat(shop.codes()).isEqualTo(codes);
  }

  @Test
  void aFixWhoseEntityIsGoneDoesNothing() {
    shop.write(SAVE, save(ship("A"), ship(1, "B")));
    Problem problem = shop.problems().get(0);
    Fix fix = problem.fixes().get(0);
    shop.edit(edit -> TreeEdits.delete(edit, List.of(shop.entity("A"))));
    shop.project().history().run("Stale", fix.edit());

    assertThat(shop.project().history().undoName()).isEqualTo("Edit");
    assertThat(problem.fixes()).isEmpty();
  }

  @Test
  void allOfAKindAreFixedInOneStepAndOthersAreLeft() {
    shop.write(
        TEMPLATE,
        save(ship("A", "<sped>1</sped>"), ship("B", "<sped>2</sped>", "<tnit>#000000</tnit>")));
    String before = texts();
    List<Problem> alike =
        BulkFixes.byKind(shop.problems(), Code.UNKNOWN_MEMBER).get("Rename it 'speed'");

    assertThat(BulkFixes.applyKind(shop.project().history(), alike, "Rename it 'speed'"))
        .isEqualTo(2);
    assertThat(shop.problems()).extracting(Problem::member).containsExactly(MemberPath.of("tnit"));
    shop.undo();
    assertThat(texts()).isEqualTo(before);
  }

  @Test
  void fixingAllStopsAtWhatAnEarlierFixEnded() throws IOException {
    Files.delete(folder.resolve(LIBRARY));
    shop.write(TEMPLATE, save(entity("type='7'", "A"), entity("type='7'", "B")));

    assertThat(
            BulkFixes.applyKind(shop.project().history(), shop.problems(), "Create the descriptor"))
        .isEqualTo(2);
    assertThat(shop.file(LIBRARY).size()).isOne();
  }

  @Test
  void clearingEveryBrokenReferenceOfAListKeepsTheSoundOnes() {
    shop.write(
        TEMPLATE,
        save(
            ship(
                "A",
                target("X"),
                "<escorts>X</escorts>",
                "<escorts>A</escorts>",
                "<escorts>Y</escorts>")));

    assertThat(
            BulkFixes.applyKind(shop.project().history(), shop.problems(), "Clear the reference"))
        .isEqualTo(3);
    assertThat(Members.find(shop.entity("A"), MemberPath.of("escorts")).values())
        .containsExactly("A");
  }
}

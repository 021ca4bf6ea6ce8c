package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.testing.WorkshopTest;

class RenameTest extends WorkshopTest {
  private final String template =
      save(ship("A", target("B"), "<speed>3</speed>", "<notes>art/a.txt</notes>"), ship("B"));

  @BeforeEach
  void writeTemplate() {
    shop.write(TEMPLATE, template).write("art/a.txt", "x");
  }

  @Test
  void eachKindIsRenamedOnDisk() {
    assertThat(Run.of("rename", "entity", folder.resolve(TEMPLATE), "B", "Bee").status()).isZero();
    assertThat(Run.of("rename", "type", folder, "4", "44").status()).isZero();
    assertThat(Run.of("rename", "member", folder, "Ship.speed", "pace").status()).isZero();
    assertThat(Run.of("rename", "type", folder, "Ship", "Boat").status()).isZero();
    assertThat(Run.of("rename", "class", folder, "Boat", "Craft").status()).isZero();
    assertThat(Run.of("rename", "asset", folder, "art/a.txt", "text/b.txt").out())
        .startsWith("art/a.txt -> text/b.txt");
    assertThat(folder.resolve(TEMPLATE))
        .hasContent(
            template
                .replace(">B<", ">Bee<")
                .replace("4", "44")
                .replace("speed", "pace")
                .replace("Ship", "Craft")
                .replace("art/a", "text/b"));
    assertThat(folder.resolve("text/b.txt")).hasContent("x");
    assertThat(folder.resolve("art")).doesNotExist();
    assertThat(Run.of("check", folder).status()).isZero();
  }

  @Test
  void pathsInTheRootInNestedElementsAndInAttributesAreRenamedAndBuilt() {
    String text =
        save(ship("A", "<gun><manual>art/a.txt</manual></gun>", "<sound file=\"art/a.txt\"/>"))
            .replace("<save>", "<save><logo>art/a.txt</logo>");
    shop.write(TEMPLATE, text);
    Run.of("rename", "asset", folder, "art", "docs");
    assertThat(folder.resolve(TEMPLATE)).hasContent(text.replace("art/", "docs/"));
    shop.write("docs/b.txt", "b")
        .write("docs/c.txt", "c")
        .write(
            TEMPLATE,
            save(
                ship(
                    "A",
                    "<gun><manual>docs/b.txt</manual></gun>",
                    "<sound file=\"docs\\c.txt\"/>")));
    Run.of("build", folder, "-o", folder.resolve("out"));
    assertThat(folder.resolve("out/docs/b.txt")).exists();
    assertThat(folder.resolve("out/" + TEMPLATE)).content().contains("file=\"docs/c.txt\"");
  }

  @Test
  void aDryRunPrintsTheLinesAndChangesNothing() {
    Run run = Run.of("rename", "entity", folder.resolve(TEMPLATE), "B", "Bee", "--dry-run");
    assertThat(run.out().lines())
        .containsExactly(
            "game.newgame.xml:5:",
            "- <target>B</target>",
            "+ <target>Bee</target>",
            "game.newgame.xml:10:",
            "- <name>B</name>",
            "+ <name>Bee</name>",
            "Would change: 2 lines in 1 file.");
    assertThat(Run.of("rename", "asset", folder, "art/a.txt", "b.txt", "--dry-run").status())
        .isZero();
    assertThat(folder.resolve(TEMPLATE)).hasContent(template);
    assertThat(folder.resolve("b.txt")).doesNotExist();
  }

  @Test
  void aUseThatCannotBeMendedStopsItUnlessForced() {
    shop.write(SAVE, "<save>");
    Run refused = Run.of("rename", "member", folder, "Ship.speed", "pace");
    assertThat(refused.status()).isOne();
    assertThat(refused.err()).hasLineCount(1).contains("game.save.xml does not parse", "--force");
    assertThat(folder.resolve(TEMPLATE)).hasContent(template);
    assertThat(Run.of("rename", "member", folder, "Ship.speed", "pace", "--force").status())
        .isZero();
    assertThat(folder.resolve(TEMPLATE)).content().contains("<pace>");
  }

  @ParameterizedTest
  @CsvSource({
    "type,9,10,1,No library defines",
    "type,4,5,1,already belongs",
    "class,Nope,X,1,No class",
    "member,speed,x,2,CLASS.MEMBER",
    "asset,no.png,b.png,2,no such file",
    "thing,a,b,2,KIND"
  })
  void aFailureIsOneLine(String kind, String from, String to, int status, String reason) {
    Run run = Run.of("rename", kind, folder, from, to);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).hasLineCount(1).contains(reason);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aValueAndASequenceAreRenamedOnDisk() {
    shop.write(
            "flag.schema.xml",
            "<schema><class name='Flag' extends='Sprite'><member name='side' type='enum' values='red blue'/></class></schema>")
        .write(
            "flag.entity.xml",
            "<entities><entity type='9' class='Flag' label='Banner'><side>red</side><sequence name='wave' start='0' end='0'/></entity></entities>");
    assertThat(Run.of("rename", "value", folder, "Flag.side=red", "green").status()).isZero();
    assertThat(Run.of("rename", "sequence", folder, "Banner=wave", "flap").status()).isZero();
    assertThat(Run.of("rename", "value", folder, "Flag.side", "red").status()).isEqualTo(2);
    assertThat(folder.resolve("flag.entity.xml")).content().contains(">green<", "'flap'");
  }

  @Test
  void filesAreMovedDuplicatedAndOnlyDeletedIfNothingBreaks() {
    assertThat(Run.of("file", "move", folder, LIBRARY, "data/").status()).isZero();
    assertThat(Run.of("file", "duplicate", folder, "data", "more").out())
        .startsWith("more/game.entity.xml is a copy of data/game.entity.xml");
    assertThat(Run.of("check", folder).status()).isZero();
    assertThat(Run.of("file", "delete", folder, "data").err()).contains("is made from", "--force");
    assertThat(Run.of("file", "delete", folder, "more").status()).isZero();
    assertThat(folder.resolve("more")).doesNotExist();
    assertThat(folder.resolve("data/" + LIBRARY)).exists();
  }
}

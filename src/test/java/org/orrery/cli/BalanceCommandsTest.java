package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.runtime.Descriptors;
import org.orrery.runtime.Game;
import org.orrery.testing.Dungeon;
import org.orrery.testing.Games;
import org.orrery.testing.Snapshot;
import org.orrery.testing.Workshop;

class BalanceCommandsTest {
  private static final String UNDEAD = "contains(tags, \"undead\")";

  @TempDir Path folder;
  private Path game;

  @BeforeEach
  void writeGame() {
    game = folder.resolve("dungeon");
    Dungeon.in(game);
  }

  private String column(Path project, String member, String where) {
    return Run.of("query", project, "--where", where, "--columns", member, "--format", "csv")
        .out()
        .lines()
        .skip(1)
        .map(line -> line.replaceFirst(",[^,]*,", "="))
        .collect(Collectors.joining(" "));
  }

  @Test
  void aBulkChangeRaisesNothingTwiceAndADryRunWritesNothing() throws IOException {
    Map<String, String> before = Snapshot.of(game);
    Run dry =
        Run.of(
            "set", game, "--where", UNDEAD, "Health.max_health*=1.15", "gold*=1.15", "--dry-run");
    assertThat(dry.out())
        .contains(
            "Skeleton: Health.max_health: 40 -> 46\n",
            "Archer: Health.max_health: 40 -> 46 (stays inherited from 'Skeleton')",
            "Lich: Health.max_health: 110 -> 126.5\n",
            "Skeleton: gold: 45 -> 52 (rounded from 51.75)",
            "6 values would change");
    assertThat(Snapshot.of(game)).isEqualTo(before);
    Run real = Run.of("set", game, "--where", UNDEAD, "Health.max_health*=1.15", "gold*=1.15");
    assertThat(real.status()).isZero();
    assertThat(real.err()).isEmpty();
    assertThat(Files.readString(game.resolve("game.entity.xml")))
        .isEqualTo(
            Dungeon.LIBRARY
                .replace(">40<", ">46<")
                .replace(">110<", ">126.5<")
                .replace(">45<", ">52<"));
  }

  @Test
  void everyValueIsWorkedOutFromThoseBeforeTheEdit() {
    Run.of("set", game, "--where", UNDEAD, "level+=gold", "gold+=level");
    assertThat(column(game, "level", UNDEAD))
        .isEqualTo("Skeleton=48 Archer=49 Lich=49 Guard=48 Captain=54");
    assertThat(column(game, "gold", UNDEAD))
        .isEqualTo("Skeleton=48 Archer=49 Lich=49 Guard=48 Captain=48");
    assertThat(game.resolve("crypt.newgame.xml"))
        .hasContent(Dungeon.TEMPLATE.replace(">9<", ">54<"));
  }

  @Test
  void aChangeSaysWhomElseItReachesWhatItPassesOverAndWhichRulesItBreaks() {
    Run run =
        Run.of(
            "set",
            game,
            "--where",
            "label == 'Skeleton' || label == 'Gem'",
            "Health.max_health=100*2");
    assertThat(run.out())
        .contains(
            "Archer: Health.max_health: 40 -> 200 (not selected, but inherits from 'Skeleton')");
    assertThat(run.err())
        .contains(
            "there is no Health.max_health in 'Gem'", "project-rule", "'Skeleton': Too tough");
    assertThat(Run.of("set", game, "--where", "level == 9", "gold=1").err())
        .contains("gold is constant, so it stays for 'Captain'");
  }

  @Test
  void aCommaThatMaySeparateThousandsAndAMisspelledKindAreRefused() {
    assertThat(Run.of("set", game, "Rat", "gold=1,000*2").err())
        .contains("Write decimals with a point");
    assertThat(Run.of("query", game, "--where", "is('Monstr')").err())
        .contains("Did you mean Monster (at character 4)?");
    assertThat(game.resolve("game.entity.xml")).hasContent(Dungeon.LIBRARY);
  }

  @Test
  void oneEntityTakesArithmeticAndSaysWhenItRounds() {
    assertThat(
            Run.of("set", game, "Rat", "gold=10/4", "Health.max_health=1.1*3", "scale*=1,5").err())
        .isEqualTo("orrery: warning: gold is a whole number, so 2.5 is rounded to 3.\n");
    assertThat(column(game, "gold,Health.max_health,scale", "is('Rat')"))
        .isEqualTo("Rat=3,3.3,1.5 1.5 1.5");
    Run.of("set", game, "Rat", "note=3/4", "tags+=1+1");
    assertThat(column(game, "note,tags", "is('Rat')")).isEqualTo("Rat=3/4,beast,1+1");
  }

  @Test
  void aMistakeNamesItsPlaceAndChangesNothing() throws IOException {
    Map<String, String> before = Snapshot.of(game);
    Run unknown = Run.of("query", game, "--where", "level > 2 && Health.max_helth > 1");
    assertThat(unknown.status()).isEqualTo(2);
    assertThat(unknown.err()).contains("Health has nothing called max_helth", "character 21");
    Run zero = Run.of("set", game, "--where", "has(gold)", "level*=2", "level/=gold");
    assertThat(zero.status()).isEqualTo(1);
    assertThat(zero.err()).contains("For 'Rat': Division by zero");
    assertThat(Run.of("set", game, "--where", UNDEAD, "threat*=2").err())
        .contains("threat is worked out as");
    assertThat(Run.of("set", game, "--where", "level", "gold=1").err())
        .contains("not true or false");
    assertThat(Run.of("set", game, "Rat").status()).isEqualTo(2);
    assertThat(Snapshot.of(game)).isEqualTo(before);
  }

  @Test
  void showAndExplainGiveDerivedValues() {
    assertThat(Run.of("show", game.resolve("crypt.newgame.xml"), "--format", "json").out())
        .containsSubsequence("Guard", "\"threat\": \"18\"", "Captain", "\"threat\": \"54\"");
    assertThat(Run.of("explain", game, "Sword", "Weapon.dps").out())
        .contains("Weapon.dps = 6", "damage is 9, cooldown is 1.5", "game.schema.xml:9");
  }

  @Test
  void aBuildHoldsTheValuesAndRunsWithoutTheEvaluator() throws Exception {
    Path built = folder.resolve("built");
    assertThat(Run.of("build", game, "-o", built).status()).isZero();
    assertThat(built.resolve("game.schema.xml")).content().doesNotContain("formula", "<rule");
    assertThat(built.resolve("game.entity.xml"))
        .content()
        .contains("<dps>6</dps>", "<loot>73</loot>");
    assertThat(Run.of("check", built, "--strict").status()).isZero();
    assertThat(new Threats().apply(game)).isEqualTo("18 73, 54 73");
    ClassLoader parent = getClass().getClassLoader();
    URL[] ours =
        Stream.of(Game.class, Threats.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    ClassLoader others =
        new ClassLoader(parent) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("com.ezylang.") || name.startsWith("org.orrery.")) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    try (URLClassLoader withoutEvaluator = new URLClassLoader(ours, others)) {
      Object threats =
          withoutEvaluator.loadClass(Threats.class.getName()).getConstructor().newInstance();
      assertThat(threats.getClass().getMethod("apply", Path.class).invoke(threats, built))
          .isEqualTo("18 73, 54 73");
    }
  }

  /** A game that reads two derived members of each monster. */
  public static final class Threats {
    public String apply(Path project) throws IOException {
      Game running = Game.load(Descriptors.load(project), project.resolve("crypt.newgame.xml"));
      return Stream.of("Guard", "Captain")
          .map(name -> running.byName(name).orElseThrow().values())
          .peek(
              values ->
                  assertThatThrownBy(() -> values.set("loot", 1)).hasMessageContaining("constant"))
          .map(values -> values.text("threat") + " " + values.text("loot"))
          .collect(Collectors.joining(", "));
    }
  }

  @Test
  void aBulkChangeOfAModKeepsChildrenFollowingTheirParents() throws IOException {
    Games.templateMod(folder);
    Path mod = folder.resolve("mod");
    Run run =
        Run.of(
            "set",
            mod,
            "--where",
            "contains(Identity.Classes, 'Infantry')",
            "Vision.Range*=1.11",
            "Health.Max*=2");
    assertThat(run.err()).isEmpty();
    assertThat(run.out())
        .contains("template_unit_infantry: Vision.Range: 60 -> 67 (rounded from 66.6)");
    assertThat(column(mod, "Health.Max", "has(Health)"))
        .contains(
            "template_unit=100",
            "template_unit_infantry=200",
            "units/athen/infantry_spearman_a=310",
            "units/spart/infantry_spearman_b=200");
    assertThat(Snapshot.of(mod).keySet()).filteredOn(name -> name.endsWith(".xml")).hasSize(2);
  }

  @Test
  void aMemberIsSpelledInColumnsAndAssignmentsAsInTheCondition() {
    Games.treeMod(folder);
    Path project = folder.resolve("mod");
    String where = "parameters.armor_type == 'hide'";
    assertThat(Run.of("set", project, "--where", where, "parameters.armor_type=scale").out())
        .contains("armor-type.value: hide -> scale");
    assertThat(column(project, "parameters.armor_type", "has(parameters.armor_type)"))
        .isEqualTo("guard=scale");

    new Workshop(game)
        .write(
            "bat.entity.xml",
            "<entities><entity type='20' class='Monster' label='Bat'><wing-span>4</wing-span></entity></entities>");
    Run.of("set", game, "--where", "wing_span > 1", "wing_span*=2");
    assertThat(column(game, "wing_span", "wing_span > 1")).isEqualTo("Bat=8");
  }
}

package org.orrery.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.check.rule.Problem;
import org.orrery.document.Refusal;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.edit.refactor.RenamePrefab;
import org.orrery.testing.Dungeon;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

class FormulasTest {
  private static final String SCHEMA = "game.schema.xml";

  @TempDir Path folder;
  private Workshop shop;

  @BeforeEach
  void writeGame() {
    shop = Dungeon.in(folder.resolve("dungeon"));
  }

  @AfterEach
  void close() {
    shop.close();
  }

  private void declare(String members) {
    shop.retype(
        SCHEMA, text -> text.replace("<member name=\"gold\"", members + "<member name=\"gold\""));
  }

  private List<String> messages() {
    return shop.problems().stream().map(Problem::message).toList();
  }

  private List<String> picked(String condition) {
    return Vocabulary.entitiesOf(shop.model()).stream()
        .filter(new Condition(condition, Vocabulary.of(shop.model())))
        .map(Entity::title)
        .toList();
  }

  @Test
  void aDerivedMemberReadsComponentsReferencesListsAndAnInstancesOwnValues() {
    assertThat(shop.codes()).isEmpty();
    assertThat(shop.value(shop.descriptor(1), "Weapon.dps")).isEqualTo("6");
    assertThat(shop.value(shop.descriptor(11), "threat")).isEqualTo("24");
    assertThat(shop.value(shop.descriptor(11), "loot")).isEqualTo("73");
    assertThat(shop.value(shop.entity("Guard"), "threat")).isEqualTo("18");
    assertThat(shop.value(shop.entity("Captain"), "threat")).isEqualTo("54");
    assertThatThrownBy(() -> shop.set(shop.descriptor(1), "Weapon.dps", "3"))
        .hasMessageContaining("worked out as damage / cooldown");
  }

  @Test
  void anEditAltersOnlyTheEntitiesThatReadIt() {
    shop.problems();
    List<String> altered = new ArrayList<>();
    shop.model().addListener(change -> change.altered().forEach(each -> altered.add(each.title())));
    shop.set(shop.descriptor(1), "Weapon.damage", "3");
    assertThat(altered).containsExactlyInAnyOrder("Sword", "Skeleton", "Archer", "Lich", "Captain");
    assertThat(shop.value(shop.entity("Guard"), "threat")).isEqualTo("6");
    altered.clear();
    shop.set(shop.descriptor(13), "gold", "2");
    assertThat(altered).containsExactly("Rat");
  }

  @Test
  void aDivisionByZeroIsAProblemOnThatEntityAlone() {
    shop.set(shop.descriptor(1), "Weapon.cooldown", "0.0");
    assertThat(messages())
        .containsExactly(
            "The Weapon.dps of 'Sword' cannot be worked out. Division by zero. Here damage is 9, cooldown is 0.");
    shop.undo();
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aMissingValueIsAWarningUnlessThereIsADefault() {
    declare("<member name='hit' type='float' formula='wields.Weapon.damage'/>");
    assertThat(messages())
        .singleElement()
        .asString()
        .startsWith("The hit of 'Rat' has no value, as wields has none.");
    shop.retype(SCHEMA, text -> text.replace("name='hit'", "name='hit' default='2'"));
    assertThat(shop.codes()).isEmpty();
    assertThat(shop.value(shop.descriptor(13), "hit")).isEqualTo("2");
  }

  @Test
  void aLoopOrAnUnknownNameIsAnErrorInTheSchemaAndOnNoEntity() {
    declare(
        "<member name='a' type='int' formula='b + 1'/><member name='b' type='int' formula='leader.a'/><member name='c' type='int' formula='a'/><member name='d' type='int' formula='2 * wields.Weapon.damge'/>");
    assertThat(messages())
        .containsExactly(
            "The formula of Monster.a has a mistake at character 1. It needs its own value: a -> b -> a.",
            "The formula of Monster.b has a mistake at character 1. It needs its own value: b -> a -> b.",
            "The formula of Monster.d has a mistake at character 19. wields.Weapon has nothing called damge. Did you mean damage?");
  }

  @Test
  void aLoopThatOnlyTheDataMakesIsAProblemOnItsEntities() {
    declare(
        "<member name='ally' type='descriptor'/><member name='price' type='int' formula='coalesce(ally.price, 1)'/>");
    shop.set(shop.descriptor(13), "ally", "2");
    assertThat(shop.value(shop.descriptor(13), "price")).isEqualTo("100");
    shop.set(shop.descriptor(13), "ally", "13");
    assertThat(messages()).singleElement().asString().contains("'Rat'", "loop of formulas");
  }

  @Test
  void aRuleReportsEachOffenderLiveAndAnInstanceOnlyForItsOwnValues() {
    shop.set(shop.descriptor(10), "Health.max_health", "160");
    assertThat(messages())
        .containsExactly(
            "'Skeleton': Too tough for its level. Here Health.max_health is 160, level is 3.");
    shop.set(shop.descriptor(10), "Health.max_health", "460");
    assertThat(shop.problems())
        .extracting(each -> each.entity().title())
        .containsExactly("Captain", "Skeleton", "Archer");
    assertThat(shop.problems())
        .extracting(each -> each.member().toString())
        .containsOnly("Health.max_health");
  }

  @Test
  void aConditionReadsLabelsAxesItemsAndOtherEntities() {
    assertThat(picked("level > 3 && contains(tags, \"undead\")"))
        .containsExactly("Archer", "Lich", "Captain");
    assertThat(picked("wields == 'Sword' && is('Archer')")).containsExactly("Archer", "Lich");
    assertThat(picked("leader.level == 9 && position.y == 0 && drops[2].item.label == 'Gem'"))
        .containsExactly("Guard");
    assertThat(picked("has(Weapon) || extends.level == 4")).containsExactly("Sword", "Lich");
    assertThatThrownBy(() -> picked("label == Rat"))
        .hasMessage("Nothing here is called Rat. Put text in quotes.");
  }

  @Test
  void namesAreCompletedFromTheEntitiesOrElseFromTheSchema() {
    Vocabulary names = Vocabulary.of(shop.file("game.entity.xml"));
    assertThat(names.complete("1 + wields.Weapon.d"))
        .isEqualTo(new Vocabulary.Completions(18, List.of("damage", "dps", "cooldown")));
    assertThat(names.complete("cou").names()).containsExactly("count(list)");
    assertThat(names.complete("label == \"lev").names()).isEmpty();
    assertThat(Vocabulary.ofRule(shop.model(), "Monster").complete("drops.item.pr").names())
        .startsWith("price");
  }

  @Test
  void renamesFollowIntoFormulasRulesAndViews() {
    shop.write(
        "orrery.xml",
        "<orrery><view name='Strong' file='game.entity.xml' filter='level > 2'><column name='hit' formula='wields.Weapon.damage * 2'/></view></orrery>");
    declare(
        "<member name='damage' type='int' formula=\"if(wields == 'Sword' || is('Item'), wields.Weapon.damage, 0)\"/>");
    assertThat(
            shop.refactor(
                new RenameMember(
                    shop.model(), new ClassMember("Weapon", true, "damage"), "base-damage")))
        .isEmpty();
    shop.refactor(
        new RenameMember(shop.model(), new ClassMember("Monster", false, "level"), "rank"));
    shop.refactor(new RenameMember(shop.model(), new ClassMember("Drop", true, "chance"), "odds"));
    shop.refactor(new RenameDefinition(shop.model(), "component", "Weapon", "Blade"));
    shop.refactor(new RenameDefinition(shop.model(), "class", "Monster", "Foe"));
    shop.refactor(new RenameDefinition(shop.model(), "class", "Item", "Thing"));
    shop.set(shop.descriptor(1), "label", "Sabre");
    assertThat(shop.text(SCHEMA))
        .contains(
            "\"base_damage / cooldown\"",
            "rank * coalesce(wields.Blade.dps, 1)",
            "sum(drops.odds * drops.item.price)",
            "if(wields == 'Sabre' || is('Thing'), wields.Blade.base_damage, 0)",
            "<rule class=\"Foe\" check=\"Health.max_health &lt;= 50 * rank\"");
    assertThat(shop.codes()).isEmpty();
    assertThat(shop.value(shop.descriptor(10), "damage")).isEqualTo("9");
    assertThat(shop.text("orrery.xml"))
        .containsPattern("filter='rank (>|&gt;) 2'")
        .contains("'wields.Blade.base_damage * 2'");
  }

  @Test
  void aNameThatTwoClassesHaveFollowsTheOneThatTheDataReaches() {
    declare(
        "<member name='ally' type='descriptor' default='2'/><member name='price' type='int'/><member name='fee' type='int' formula='ally.price'/>");
    shop.refactor(new RenameMember(shop.model(), new ClassMember("Item", false, "price"), "cost"));
    assertThat(shop.text(SCHEMA)).contains("'ally.cost'");
  }

  @Test
  void afterRandomEditsEveryValueAndProblemEqualsAFreshOpens() {
    declare("<member name='morale' type='float' default='0' formula='leader.threat / gold'/>");
    shop.retype(
        SCHEMA,
        text ->
            text.replace(
                "</schema>",
                "<rule class='Monster' check='leader.level >= level &amp;&amp; loot &lt; 80'/></schema>"));
    Random random = new Random(18);
    for (int step = 0; step < 120; step++) {
      List<Entity> all = shop.model().entities();
      Entity entity = all.get(random.nextInt(all.size()));
      String[] edit =
          new String[][] {
                {"level", "" + random.nextInt(5)},
                {"gold", "" + random.nextInt(3)},
                {"price", "" + random.nextInt(300)},
                {"Weapon.cooldown", "" + random.nextInt(3)},
                {"wields", "" + (1 + random.nextInt(3))},
                {"leader", random.nextBoolean() ? "Guard" : "Captain"},
                {"name", random.nextBoolean() ? "Guard" : "Captain"},
                {"type", "" + (entity.isInstance() ? 10 + random.nextInt(4) : 20 + step)}
              }
              [random.nextInt(8)];
      try {
        if (random.nextInt(8) == 0) {
          shop.edit(transaction -> TreeEdits.delete(transaction, List.of(entity)));
          assertLikeFresh(step);
          shop.undo();
        } else if (Members.find(entity, Fields.pathOf(entity, edit[0])) != null) {
          shop.set(entity, edit[0], edit[1]);
        }
      } catch (Refusal constant) {
        continue;
      }
      if (step % 4 == 0) {
        assertLikeFresh(step);
      }
    }
  }

  private void assertLikeFresh(int step) {
    try (Workshop fresh = new Workshop(folder.resolve("fresh" + step))) {
      shop.texts().forEach(fresh::write);
      assertThat(state(shop)).as("step %d", step).isEqualTo(state(fresh));
    }
  }

  private static List<String> state(Workshop any) {
    return Stream.concat(
            any.problems().stream().map(Problem::message),
            any.model().entities().stream()
                .flatMap(
                    entity ->
                        entity.blueprint().derived().stream()
                            .map(path -> entity + " " + path + " " + Members.value(entity, path))))
        .toList();
  }

  @Test
  void aModsSchemaDerivesAndChecksTheGamesValues() throws IOException {
    shop =
        Games.templateMod(folder)
            .write(
                "balance.schema.xml",
                """
        <schema>
          <class name="template_unit"><member name="value" type="float" formula="Health.Max / sum(Cost.Resources)"/></class>
          <rule class="template_unit_infantry" check="Promotion.Entity.Vision.Range &lt;= Vision.Range"/>
        </schema>""");
    Entity spearman = Games.named(shop, "units/athen/infantry_spearman_b");
    assertThat(shop.value(spearman, "value")).isEqualTo("6.4");
    assertThat(
            picked(
                "contains(Identity.Classes, 'Infantry') && Cost.Resources.food_meat == 5 && Footprint.Square.width == 2 && value < 5"))
        .containsExactlyInAnyOrder("template_unit_infantry", "units/spart/infantry_spearman_b");
    assertThat(picked("any(Trainer.Entities.Health.Max > 150)"))
        .containsExactly("structures/barracks");
    shop.set(spearman, "Health.Max", "200");
    assertThat(shop.codes()).isEmpty();
    shop.set(Games.named(shop, "units/athen/infantry_spearman_a"), "Vision.Range", "70");
    assertThat(messages())
        .singleElement()
        .asString()
        .contains("infantry_spearman_b' breaks the rule", "Promotion.Entity.Vision.Range is 70");
    shop.refactor(new RenamePrefab(Games.named(shop, "template_unit_infantry"), "template_foot"));
    shop.refactor(new RenamePrefab(Games.named(shop, "template_unit"), "template_base"));
    assertThat(shop.codes()).containsExactly("project-rule");
    assertThat(shop.value(Games.named(shop, "units/athen/infantry_spearman_b"), "value"))
        .isEqualTo("8");
  }

  @Test
  void aConditionReadsListsAndAttributesOfOtherGamesAndPlainXml() {
    shop = Games.defMod(folder.resolve("defs"));
    assertThat(picked("contains(tags, 'Heavy') && count(tags.li) == 2 && statBases.Mass == 20"))
        .containsExactly("Anvil");
    shop.close();
    shop = Games.treeMod(folder.resolve("tree"));
    assertThat(picked("parameters.armor > 4 && parameters.armor_type == 'hide'"))
        .containsExactly("guard");
    assertThatThrownBy(() -> picked("parameters.armor-type == 'hide'"))
        .hasMessageContaining("Did you mean parameters.armor_type?");
    shop.close();
    shop =
        new Workshop(folder.resolve("plain"))
            .write(
                "items.xml",
                "<items><item name='Axe' max-weight='4'><cost>5</cost></item><item name='Bow' max-weight='1'><cost>9</cost></item></items>")
            .write(
                "a.schema.xml",
                "<schema><rule class='item' check='cost &lt; 9' severity='error'/></schema>");
    assertThat(picked("max_weight * cost > 10")).containsExactly("Axe");
    assertThat(messages()).containsExactly("'Bow' breaks the rule cost < 9. Here cost is 9.");
  }
}

package org.orrery.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Problem;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.WorldEdits;
import org.orrery.edit.refactor.Refactorings;
import org.orrery.edit.variant.PushDifferences;
import org.orrery.edit.variant.RevertDifferences;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.merge.MakeVariant;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.session.FileActions;
import org.orrery.testing.Dungeon;
import org.orrery.testing.Workshop;

class VariantsTest {
  static final String BASE = "base.newgame.xml";
  static final String HARD = "hard.newgame.xml";
  static final String BASE_TEXT =
      """
      <save>
        <entities>
          <entity type="2" class="Item">
            <name>Crypt</name>
            <entities>
              <!-- Guards the chest. -->
              <entity type="10" class="Monster">
                <name>Skeleton</name>
                <level>2</level>
                <leader>Captain</leader>
              </entity>
              <entity type="2" class="Item"><name>Chest</name></entity>
              <entity type="13" class="Monster"><name>Rat</name></entity>
              <entity type="13" class="Monster"><name>Rat</name><level>2</level></entity>
            </entities>
          </entity>
          <entity type="2" class="Item">
            <name>Hall</name>
            <entities>
              <entity type="10" class="Monster"><name>Captain</name></entity>
            </entities>
          </entity>
        </entities>
      </save>
      """;
  static final String HARD_TEXT =
      """
      <save extends="base.newgame.xml">
        <change entity="Crypt/Skeleton"><level>5</level></change>
        <remove entity="Crypt/Chest"/>
        <add under="Crypt"><entity type="12" class="Monster"><name>Boss</name></entity></add>
      </save>
      """;
  private static final String EMPTY = "<save extends=\"base.newgame.xml\">\n</save>\n";

  @TempDir Path folder;
  private Workshop shop;

  @BeforeEach
  void writeGame() {
    shop = game(folder.resolve("game"));
  }

  @AfterEach
  void close() {
    shop.close();
  }

  static Workshop game(Path folder) {
    return new Workshop(folder)
        .write("game.schema.xml", Dungeon.SCHEMA.replace("50 *", "500 *"))
        .write("game.entity.xml", Dungeon.LIBRARY)
        .write(BASE, BASE_TEXT)
        .write(HARD, HARD_TEXT);
  }

  private Entity in(String file, String name) {
    return in(file, name, 0);
  }

  private Entity in(String file, String name, int index) {
    return shop.file(file).entities().stream()
        .filter(each -> each.name().equals(name))
        .toList()
        .get(index);
  }

  private List<String> paths(String file) {
    return shop.file(file).entities().stream()
        .filter(Entity::isMovable)
        .map(Entity::titlePath)
        .toList();
  }

  private List<VariantDifference> differences() {
    return VariantDifference.in(shop.file(HARD));
  }

  private List<String> push(List<VariantDifference> pushed) {
    return shop.refactor(new PushDifferences(pushed, shop.project().locator()));
  }

  private List<String> revert(List<VariantDifference> reverted) {
    return shop.refactor(new RevertDifferences(reverted, shop.project().locator()));
  }

  private void rename(Entity entity, String name) {
    shop.refactor(Refactorings.renaming(entity, name, shop.project().locator()));
  }

  private void move(Entity entity, Entity parent) {
    shop.edit(edit -> TreeEdits.move(edit, List.of(entity), Place.lastIn(parent)));
  }

  private void delete(Entity entity) {
    shop.edit(edit -> TreeEdits.delete(edit, List.of(entity)));
  }

  @Test
  void opensAsTheWholeHierarchyWithItsDifferencesMarked() {
    assertThat(paths(HARD))
        .containsExactly(
            "Crypt",
            "Crypt/Skeleton",
            "Crypt/Rat",
            "Crypt/Rat",
            "Crypt/Boss",
            "Hall",
            "Hall/Captain");
    assertThat(shop.value(in(HARD, "Skeleton"), "level")).isEqualTo("5");
    assertThat(shop.target(in(HARD, "Skeleton"), "leader")).isSameAs(in(HARD, "Captain"));
    assertThat(
            Stream.of("Crypt", "Skeleton", "Boss").map(name -> VariantEdits.markOf(in(HARD, name))))
        .containsExactly(null, VariantDifference.Kind.CHANGED, VariantDifference.Kind.ADDED);
    assertThat(shop.codes()).isEmpty();
    assertThat(shop.text(HARD)).isEqualTo(HARD_TEXT);
  }

  @Test
  void editsAreStoredAsDifferencesAndAValueLikeTheBasesIsNone() {
    shop.write(HARD, EMPTY);
    shop.set(in(HARD, "Rat", 1), "level", "7");
    shop.edit(edit -> MemberEdits.reset(edit, in(HARD, "Skeleton"), MemberPath.of("level")));
    delete(in(HARD, "Chest"));
    move(in(HARD, "Rat"), in(HARD, "Hall"));
    assertThat(shop.text(HARD))
        .isEqualToIgnoringWhitespace(
            """
        <save extends="base.newgame.xml">
          <change entity="Crypt/Rat[2]"><level>7</level></change>
          <change entity="Crypt/Skeleton" reset="level"/>
          <remove entity="Crypt/Chest"/>
          <move entity="Crypt/Rat[1]" under="Hall"/>
        </save>
        """);
    shop.set(in(HARD, "Skeleton"), "level", "2");
    assertThat(shop.text(HARD)).doesNotContain("Skeleton");
    assertThat(shop.text(BASE)).isEqualTo(BASE_TEXT);
  }

  @Test
  void editsOfTheBaseShowAtOnceThroughAChain() {
    shop.write(
        "levels/worst.newgame.xml",
        "<save extends='../hard.newgame.xml'><change entity='Crypt/Boss'><level>9</level></change></save>");
    shop.set(in(BASE, "Captain"), "level", "4");
    rename(in(HARD, "Boss"), "King");
    assertThat(shop.value(in("levels/worst.newgame.xml", "Captain"), "level")).isEqualTo("4");
    assertThat(shop.value(in("levels/worst.newgame.xml", "King"), "level")).isEqualTo("9");
  }

  @Test
  void renamesMovesAndNewNamesakesInTheBaseKeepChangesAttached() {
    shop.set(in(HARD, "Rat", 1), "level", "7");
    shop.set(in(HARD, "Boss"), "leader", "Captain");
    Entity rat = in(HARD, "Rat", 1);
    rename(in(BASE, "Crypt"), "Tomb");
    rename(in(BASE, "Captain"), "Chief");
    move(in(BASE, "Skeleton"), in(BASE, "Hall"));
    move(in(BASE, "Rat"), in(BASE, "Tomb"));
    assertThat(shop.text(HARD))
        .contains(
            "entity=\"Hall/Skeleton\"",
            "entity=\"Tomb/Chest\"",
            "under=\"Tomb\"",
            "entity=\"Tomb/Rat[1]\"",
            "<leader>Chief</leader>");
    assertThat(shop.value(rat, "level")).isEqualTo("7");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aChangeWhoseEntityIsGoneIsKeptAndReportedWithFixes() {
    delete(in(BASE, "Skeleton"));
    Problem problem = shop.problems().get(0);
    assertThat(shop.codes()).containsExactly("orphaned-difference");
    assertThat(problem.message())
        .isEqualTo(
            "'Crypt/Skeleton' is gone from base.newgame.xml, so the change of level has no effect.");
    assertThat(Problem.positions(List.of(problem)).apply(problem).line()).isEqualTo(2);
    assertThat(shop.text(HARD)).isEqualTo(HARD_TEXT);
    assertThat(problem.fixes())
        .extracting(Fix::name)
        .contains("Attach it to 'Crypt/Rat[2]'", "Delete this <change>");
    shop.edit(
        problem.fixes().stream()
            .filter(fix -> fix.name().contains("Rat[2]"))
            .findFirst()
            .orElseThrow()
            .edit());
    assertThat(shop.value(in(HARD, "Rat", 1), "level")).isEqualTo("5");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aNamesakeDoesNotTakeTheChangeOfADeletedEntity() {
    shop.set(in(HARD, "Rat"), "level", "7");
    delete(in(BASE, "Rat"));
    assertThat(shop.value(in(HARD, "Rat"), "level")).isEqualTo("2");
    assertThat(shop.codes()).containsExactly("orphaned-difference");
    shop.undo();
    assertThat(shop.value(in(HARD, "Rat"), "level")).isEqualTo("7");
  }

  @Test
  void aMissingBaseOrALoopIsAnErrorAndRefusesEdits() {
    shop.write(HARD, HARD_TEXT.replace("base.new", "bsae.new"))
        .write("loop.newgame.xml", "<save extends='loop.newgame.xml'/>");
    assertThat(shop.codes()).containsExactly("bad-base", "bad-base");
    assertThatThrownBy(
            () ->
                shop.edit(
                    edit ->
                        TreeEdits.addInstance(
                            edit, shop.descriptor(13), Place.lastIn(shop.file(HARD).root()))))
        .hasMessageContaining("cannot be edited without its base");
    shop.edit(shop.problems().get(0).fixes().get(0).edit());
    assertThat(shop.text(HARD)).isEqualTo(HARD_TEXT);
    assertThat(paths(HARD)).contains("Crypt/Boss");
  }

  @Test
  void aProblemOfTheBaseIsReportedOnceAndOneThatTheVariantCausesIsItsOwn() {
    shop.retype(
        BASE, text -> text.replace("<name>Captain</name>", "<name>Captain</name><level>x</level>"));
    assertThat(shop.problems()).extracting(each -> each.document().fileName()).containsOnly(BASE);
    assertThat(FileActions.errorsAffecting(shop.project(), shop.file(HARD))).isNotEmpty();
    shop.undo();
    delete(in(HARD, "Captain"));
    assertThat(shop.problems())
        .extracting(each -> each.document().fileName() + " " + each.code().word())
        .containsExactly(HARD + " broken-reference");
  }

  @Test
  void revertingEverythingLeavesTheBase() {
    rename(in(HARD, "Captain"), "Chief");
    revert(VariantDifference.of(in(HARD, "Chief")));
    assertThat(shop.text(HARD)).isEqualTo(HARD_TEXT);
    move(in(HARD, "Rat"), in(HARD, "Boss"));
    assertThat(revert(differences())).isEmpty();
    assertThat(shop.text(HARD)).isEqualToIgnoringWhitespace(EMPTY);
    assertThat(paths(HARD)).isEqualTo(paths(BASE));
  }

  @Test
  void pushingEverythingMakesTheBaseWhatTheVariantWas() {
    rename(in(HARD, "Captain"), "Chief");
    shop.set(in(HARD, "Chief"), "leader", "Boss");
    move(in(HARD, "Rat"), in(HARD, "Boss"));
    List<String> before = paths(HARD);
    assertThat(push(differences())).isEmpty();
    assertThat(shop.text(HARD)).isEqualToIgnoringWhitespace(EMPTY);
    assertThat(paths(BASE)).isEqualTo(before).isEqualTo(paths(HARD));
    assertThat(shop.target(in(BASE, "Skeleton"), "leader")).isSameAs(in(BASE, "Chief"));
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aReferenceToWhatOnlyTheVariantHasIsNotPushedAlone() {
    shop.set(in(HARD, "Captain"), "leader", "Boss");
    assertThatThrownBy(() -> push(VariantDifference.of(in(HARD, "Captain"))))
        .hasMessageContaining("leads to 'Boss', which the base does not have");
    assertThat(shop.text(BASE)).isEqualTo(BASE_TEXT);
  }

  @Test
  void aCopyBecomesAVariantAndSaysWhichCommentsItLoses() {
    shop.write(
        HARD,
        BASE_TEXT
            .replace("<level>2</level>\n", "<level>5</level>\n")
            .replace(
                "<entity type=\"2\" class=\"Item\"><name>Chest</name></entity>",
                "<!-- No chest. -->")
            .replace(
                "<name>Captain</name></entity>",
                "<name>Captain</name></entity><entity type=\"12\" class=\"Monster\"><name>Boss</name></entity>"));
    String copy = shop.text(HARD);
    assertThat(shop.refactor(new MakeVariant(shop.file(HARD), shop.file(BASE))))
        .containsExactly("The comment <!-- No chest. --> is not in the base, and is lost.");
    assertThat(differences())
        .extracting(each -> each.kind() + " " + each.subject())
        .containsExactlyInAnyOrder(
            "CHANGED Crypt/Skeleton", "REMOVED Crypt/Chest", "ADDED Hall/Boss");
    shop.undo();
    assertThat(shop.text(HARD)).isEqualTo(copy);
    assertThat(shop.file(HARD).variant()).isNull();
  }

  @Test
  void worldsAreChangedAddedAndActivated() {
    shop.write(
            BASE,
            "<save active_world='Day'><worlds><world name='Day'><entities><entity type='13'><name>Rat</name></entity></entities></world></worlds></save>")
        .write(HARD, EMPTY);
    shop.set(in(HARD, "Rat"), "level", "3");
    Entity night = shop.call(edit -> WorldEdits.add(edit, shop.file(HARD), "Night"));
    shop.edit(edit -> WorldEdits.activate(edit, night));
    rename(shop.file(BASE).world("Day"), "Dawn");
    assertThat(shop.text(HARD))
        .contains("active_world=\"Night\"", "entity='Dawn/Rat'", "<world name='Night'");
    assertThat(shop.file(HARD).worlds()).extracting(Entity::name).containsExactly("Dawn", "Night");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aGroupVariesByItsPartsNames() {
    shop.write(
            "cart.ent",
            "<group>\n  <entity name='cart' type='2'/>\n  <entity name='wheel' parent='cart' type='2'/>\n  <entity name='hub' parent='wheel' type='2'/>\n  <entity name='rat' parent='cart' type='13'/>\n</group>\n")
        .write(
            "wreck.ent",
            "<group extends='cart.ent'>\n  <remove entity='wheel'/>\n  <add under='cart'><entity name='gem' type='2'/></add>\n</group>\n");
    shop.set(in("wreck.ent", "rat"), "level", "4");
    rename(in("cart.ent", "cart"), "wagon");
    assertThat(paths("wreck.ent")).containsExactlyInAnyOrder("wagon", "wagon/rat", "wagon/gem");
    assertThat(shop.value(in("wreck.ent", "rat"), "level")).isEqualTo("4");
    assertThat(shop.value(in("cart.ent", "rat"), "level")).isEqualTo("1");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aMembersRenameReachesTheDifferencesAndAddsNone() {
    shop.edit(edit -> MemberEdits.reset(edit, in(HARD, "Rat", 1), MemberPath.of("level")));
    String before = shop.text(HARD);
    shop.refactor(
        Refactorings.renaming(shop.definition("Monster/level"), "rank", shop.project().locator()));
    assertThat(shop.text(HARD))
        .contains("reset=\"rank\"")
        .isEqualTo(before.replace("level", "rank"));
  }
}

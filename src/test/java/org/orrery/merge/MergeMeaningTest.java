package org.orrery.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.part;
import static org.orrery.testing.Xml.parts;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.check.MergeValidator;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.format.Formats;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;
import org.orrery.xml.XmlException;

/** A merge keeps what the two sides meant, or gives a conflict. */
class MergeMeaningTest extends WorkshopTest {
  private static final String AT_1 = "<position>1 2 3</position>";
  private static final String AT_50 = "<position>50 0 9</position>";
  private static final String CARGO = "<cargo>Plans</cargo>";

  private Merge merge;

  /** Opens the result as the project's file. */
  private String merged(String name, String base, String ours, String theirs)
      throws Merge.Unreadable {
    shop.close();
    shop = Workshop.withShips(folder).write(name, base);
    merge =
        Merge.of(
            MergeContext.of(shop.model(), Formats::of),
            new MergeValidator(),
            shop.path(name),
            Formats.named(Path.of(name)),
            base.getBytes(UTF_8),
            ours.getBytes(UTF_8),
            theirs.getBytes(UTF_8));
    shop.close();
    return shop.write(name, merge.bytes()).text(name);
  }

  private List<String> conflicts() {
    return merge.conflicts().stream().map(Conflict::message).toList();
  }

  private void choose(String choice) {
    Problem conflict =
        shop.problems().stream()
            .filter(each -> each.code() == Code.MERGE_CONFLICT)
            .findFirst()
            .orElseThrow();
    shop.edit(
        conflict.fixes().stream()
            .filter(each -> each.name().startsWith(choice))
            .findFirst()
            .orElseThrow()
            .edit());
  }

  private String targetOf(String holder) {
    Entity target = shop.target(shop.entity(holder), "target");
    return target == null ? "nothing" : target.name() + " at " + shop.value(target, "position");
  }

  @ParameterizedTest
  @ValueSource(strings = {SAVE, TEMPLATE})
  void aDeletedEntitysEditDoesNotGoToItsReplacement(String name) throws Merge.Unreadable {
    UnaryOperator<String> file =
        last ->
            save(ship(1, "Haven"), last).replaceAll(name.equals(SAVE) ? "^$" : " id=\"\\d\"", "");
    String base = file.apply(ship(2, "Kestrel", AT_1));
    String replaced = file.apply(ship(2, "Osprey", AT_50));
    String edited = file.apply(ship(2, "Kestrel", AT_1, CARGO));

    merged(name, base, replaced, edited);
    assertThat(conflicts())
        .containsExactly(
            "'Kestrel' was deleted in ours and changed in theirs. 'Osprey' has its place in ours, and may be the same one.");
    choose("Take theirs");
    assertThat(shop.value(shop.entity("Osprey"), "cargo")).isEmpty();
    assertThat(shop.value(shop.entity("Kestrel"), "cargo")).isEqualTo("Plans");
    assertThat(shop.codes()).containsExactly("unknown-member");

    merged(name, base, edited, replaced);
    assertThat(conflicts()).hasSize(1);
    assertThat(shop.value(shop.entity("Osprey"), "cargo")).isEmpty();

    String renamed = base.replace("Kestrel", "Osprey");
    assertThat(merged(name, base, renamed, edited)).isEqualTo(edited.replace("Kestrel", "Osprey"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Hawk 1 3, Crow 2 4 | Decoy 1 9, Crow 2 4 | 1
          Hawk 1 3, Crow 2 4 | Decoy 5 3, Crow 2 4 | 1
          Hawk 1 3, Crow 2 3 | Crow 1 3, Hawk 2 3 | 1
          Hawk 1 3, Crow 2 3 | Hawk 2 3 | 1
          Hawk 1 3, Crow 2 3 | Hawk 2 3, Crow 1 3 | 0
          Hawk 1 3, Crow 2 4 | Hawk 1 4, Crow 2 5 | 0
          Hawk 1 3, Crow 1 3 | Kite 1 3, Crow 1 3 | 0
          """)
  void identityIsInDoubtOnlyWhereAReplacementWouldLookTheSame(
      String base, String ours, int conflicts) throws Merge.Unreadable {
    UnaryOperator<String> template =
        ships ->
            save(
                Stream.of(ships.split(", "))
                    .map(each -> each.split(" "))
                    .map(
                        each ->
                            ship(
                                each[0],
                                "<position>"
                                    + each[1]
                                    + " 0 0</position><speed>"
                                    + each[2]
                                    + "</speed>"))
                    .toArray(String[]::new));

    merged(
        TEMPLATE,
        template.apply(base),
        template.apply(ours),
        template.apply(base).replace("Hawk</name>", "Hawk</name>" + CARGO));

    assertThat(conflicts()).hasSize(conflicts);
  }

  @Test
  void anAnimationDoesNotComeToPlayAnotherSequence() throws Merge.Unreadable {
    String base =
        "<entities><entity type='9' class='Sprite'><columns>4</columns><sequence name='burn' start='0' end='1'/><sequence name='smoke' start='2' end='3'/></entity></entities>";

    merged(
        "more.entity.xml",
        base,
        base.replace("burn", "blaze").replace("smoke", "burn"),
        base.replace("<columns>", "<animation>burn</animation><columns>"));

    assertThat(conflicts()).singleElement().asString().contains("now plays other frames");
  }

  @Test
  void aDescriptorThatTookADeletedOnesTypeDoesNotTakeItsEdits() throws Merge.Unreadable {
    UnaryOperator<String> library =
        last -> "<entities>\n  <entity type='60' class='Ship' " + last + "</entity>\n</entities>";
    merged(
        "more.entity.xml",
        library.apply("label='Tug'><hold>3</hold>"),
        library.apply("label='Tug'><hold>3</hold><speed>9</speed>"),
        library.apply("label='Yacht'><hold>7</hold>"));

    assertThat(conflicts())
        .containsExactly(
            "'Tug' was changed in ours and deleted in theirs. 'Yacht' has its place in theirs, and may be the same one.");
    choose("Take theirs");
    assertThat(shop.descriptor(60).name()).isEqualTo("Yacht");
    assertThat(shop.value(shop.descriptor(60), "speed")).isEqualTo("5");
  }

  @Test
  void aRecordOfPlainXmlDoesNotTakeTheEditsOfTheOneBeforeIt() throws Merge.Unreadable {
    String steel = "<li><def>Steel</def><count>5</count></li>";
    String gold = "<li><def>Gold</def><count>9</count></li>";
    String base = "<costs>" + steel + gold + "</costs>";

    String text =
        merged(
            "costs.xml",
            base,
            "<costs><li><def>Jade</def><count>2</count></li></costs>",
            base.replace("5</count>", "5</count><odds>1</odds>"));

    assertThat(conflicts()).as(text).hasSize(1);
    assertThat(text).contains("<li><def>Jade</def><count>2</count></li>");
  }

  @Test
  void aReferenceToADeletedEntityIsAConflictAndNeverLeadsToTheNextHolderOfItsId()
      throws Merge.Unreadable {
    String base = save(ship(1, "Lever"), ship(2, "Gate", AT_1));
    String reused = save(ship(1, "Lever"), entity("type=\"3\" class=\"Entity\" id=\"2\"", "Lamp"));
    String aimed = save(ship(1, "Lever", target(2)), ship(2, "Gate", AT_1));

    merged(SAVE, base, reused, aimed);
    assertThat(conflicts())
        .containsExactly(
            "'Gate' was deleted in ours, but the target of 'Lever' leads to it in theirs.");
    assertThat(targetOf("Lever")).isEqualTo("nothing");
    choose("Take theirs");
    assertThat(targetOf("Lever")).isEqualTo("Gate at 1 2 3");
    assertThat(shop.problems()).isEmpty();

    merged(SAVE, base, aimed, reused);
    assertThat(conflicts())
        .containsExactly(
            "'Gate' was deleted in theirs, but the target of 'Lever' leads to it in ours.");
    assertThat(targetOf("Lever")).isEqualTo("Gate at 1 2 3");
  }

  @Test
  void referencesAndEditsFollowIdsThatOneSideShifted() throws Merge.Unreadable {
    String base =
        save(
            ship(1, "Lever", "<speed>1</speed>", "<escorts>2</escorts>", "<escorts>3</escorts>"),
            ship(2, "Gate", AT_1),
            ship(3, "Door", AT_50));
    String shifted =
        save(
            ship(1, "New"),
            ship(2, "Lever", "<speed>1</speed>", "<escorts>3</escorts>", "<escorts>4</escorts>"),
            ship(3, "Gate", AT_1),
            ship(4, "Door", AT_50));
    String edited =
        save(
            ship(1, "Lever", "<speed>1</speed>", target(2), "<escorts>2</escorts>"),
            ship(2, "Gate", AT_1, "<speed>8</speed>"),
            ship(3, "Door", AT_50));
    String both =
        save(
            ship(1, "New"),
            ship(2, "Lever", "<speed>1</speed>", target(3), "<escorts>3</escorts>"),
            ship(3, "Gate", AT_1, "<speed>8</speed>"),
            ship(4, "Door", AT_50));

    assertThat(merged(SAVE, base, shifted, edited)).isEqualTo(both);
    assertThat(merged(SAVE, base, edited, shifted)).isEqualTo(both);
  }

  @Test
  void aNearerNamesakeDoesNotCaptureAReference() throws Merge.Unreadable {
    String gate = ship("Gate", AT_50);
    String base = save(gate, group("Room", ship("Lever")));
    String aimed = save(gate, group("Room", ship("Lever", target("Gate"))));
    String added = save(gate, group("Room", ship("Lever"), ship("Gate", AT_1)));

    merged(TEMPLATE, base, aimed, added);
    assertThat(targetOf("Lever")).isEqualTo("Gate at 50 0 9");
    assertThat(merge.notes())
        .containsExactly("Two entities would be called 'Gate', so theirs is now 'Gate 2'.");

    merged(TEMPLATE, base, added, aimed);
    assertThat(targetOf("Lever")).isEqualTo("Gate at 50 0 9");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void aRenamedWorldPartOrTypeIsFollowed() throws Merge.Unreadable {
    String worlds = Xml.worlds("", "a", ship("A"), "x", ship("X"));
    UnaryOperator<String> activated =
        text -> text.replace("active_world=\"a\"", "active_world=\"x\"");
    assertThat(merged(TEMPLATE, worlds, worlds.replace("\"x\"", "\"y\""), activated.apply(worlds)))
        .isEqualTo(activated.apply(worlds).replace("\"x\"", "\"y\""));

    String hull = part("hull", "") + part("gun", "hull", "Entity", "position vec3 0 1 0");
    String more = parts(hull, part("barrel", "gun", "Entity", "aim entity gun"));
    assertThat(merged(GROUP, parts(hull), parts(hull).replace("gun", "cannon"), more))
        .isEqualTo(more.replace("gun", "cannon"));

    String tug = "<entities>\n  <entity type='50' class='Ship' label='Tug'/>\n</entities>";
    String derived = tug.replace("</entities>", "  <entity type='6' extends='50'/>\n</entities>");
    assertThat(merged("more.entity.xml", tug, tug.replace("50", "70"), derived))
        .isEqualTo(derived.replace("50", "70"));
  }

  @Test
  void aGroupsLoopOrDeletedParentIsAConflict() throws Merge.Unreadable {
    BiFunction<String, String, String> group =
        (mast, flag) -> parts(part("hull", ""), part("mast", mast), part("flag", flag));
    String base = group.apply("hull", "hull");

    merged(GROUP, base, group.apply("flag", "hull"), group.apply("hull", "mast"));
    assertThat(conflicts())
        .containsExactly(
            "The parent of 'flag' is 'mast' in theirs, which makes a loop with a change in ours.");
    choose("Keep ours");
    assertThat(shop.text(GROUP)).isEqualTo(group.apply("flag", "hull"));

    merged(GROUP, base, parts(part("hull", ""), part("flag", "hull")), group.apply("hull", "mast"));
    assertThat(conflicts())
        .containsExactly(
            "'mast' was deleted in ours, but the parent of 'flag' leads to it in theirs.");
    choose("Take theirs");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void anErrorThatNeitherSideHadIsAConflictAndOneThatEitherHadIsNot() throws Merge.Unreadable {
    String schema = "<schema>\n  <class name='Tower' doc='Tall.'/>\n</schema>";
    String member =
        schema.replace(
            "/>", "><member name='floors' type='int' min='1' max='9' default='5'/></class>");
    merged(
        "more.schema.xml",
        member,
        member.replace("max='9'", "max='6'"),
        member.replace("default='5'", "default='8'"));
    assertThat(conflicts())
        .singleElement()
        .asString()
        .startsWith("Neither side has this error: ")
        .contains("floors");

    String broken = save(ship("Lever", target("Nobody")), ship("Gate"));
    merged(
        TEMPLATE,
        broken,
        broken.replace("Lever", "Switch"),
        save(ship("Lever", target("Nobody")), ship("Gate", AT_1)));
    assertThat(conflicts()).isEmpty();
  }

  @Test
  void twoSpellingsOfOneValueAreNoConflict() throws Merge.Unreadable {
    UnaryOperator<String> speed =
        text ->
            save(
                ship(
                    1,
                    "Hawk",
                    text.isEmpty()
                        ? "<visible>1</visible>"
                        : "<visible>1</visible><speed>" + text + "</speed>"));
    assertThat(merged(SAVE, speed.apply("1"), speed.apply("0.5"), speed.apply("0.50")))
        .isEqualTo(speed.apply("0.5"));
    assertThat(merged(SAVE, speed.apply("0.5"), speed.apply("0.50"), speed.apply("7")))
        .isEqualTo(speed.apply("7"));
    assertThat(merged(SAVE, speed.apply("0.5"), speed.apply("0.50"), speed.apply("")))
        .isEqualTo(speed.apply(""));
    assertThat(merge.notes()).isEmpty();

    assertThat(merged("a.xml", "<a v='1'/>", "<a v='0.5'/>", "<a v='0.50'/>"))
        .isEqualTo("<a v='0.5'/>");
    assertThat(merge.notes())
        .singleElement()
        .asString()
        .contains("'0.50' was taken for the same number as '0.5'");

    merged("a.xml", "<a v='1.1'/>", "<a v='1.10'/>", "<a v='1.2'/>");
    assertThat(conflicts()).hasSize(1);
    merged("a.xml", "<a v='1'/>", "<a v='007'/>", "<a v='7'/>");
    assertThat(conflicts()).hasSize(1);
    merged(SAVE, save(ship(1, "1")), save(ship(1, "0.5")), save(ship(1, "0.50")));
    assertThat(conflicts()).hasSize(1);
  }

  /**
   * Git's base for two branches that have merged each other is the merge of their two ancestors.
   */
  @Test
  void whatTwoBranchesSettledDifferentlyIsAConflictAgain() throws Merge.Unreadable {
    String dock = ship(2, "Dock") + ship(3, "Yard");
    String base = save(ship(1, "Hawk", "<speed>1</speed>"), dock);
    String fast = base.replace(">1<", ">3<");
    UnaryOperator<String> moved =
        parent ->
            save(dock)
                .replace(
                    "<name>" + parent + "</name>",
                    "<name>"
                        + parent
                        + "</name><entities>"
                        + ship(1, "Hawk", "<speed>1</speed>")
                        + "</entities>");
    for (List<String> sides :
        List.of(
            List.of(fast, base.replace(">1<", ">2<")),
            List.of(
                base.replace("id=\"1\"", "id=\"1\" team=\"red\""),
                base.replace("id=\"1\"", "id=\"1\" team=\"blue\"")),
            List.of(fast, save(dock)),
            List.of(save(dock), fast),
            List.of(moved.apply("Dock"), moved.apply("Yard")))) {
      String disputed = merged(SAVE, base, sides.get(0), sides.get(1));
      assertThat(conflicts()).hasSize(1);

      merged(SAVE, disputed, sides.get(0), sides.get(1));
      assertThat(conflicts()).as(disputed).hasSize(1);
      merged(SAVE, disputed, sides.get(1), sides.get(0));
      assertThat(conflicts()).as(disputed).hasSize(1);
      String later = sides.get(1) + "<!-- later -->";
      assertThat(merged(SAVE, disputed, sides.get(1), later)).isEqualTo(later);
    }
  }

  private List<String> differences(String name, String old, String now) throws XmlException {
    MergeContext project = MergeContext.of(shop.model(), Formats::of);
    Format format = Formats.named(Path.of(name));
    return Comparison.between(
            project.read(shop.path(name), format, old.getBytes(UTF_8)).file(),
            project.read(shop.path(name), format, now.getBytes(UTF_8)).file())
        .stream()
        .map(Difference::line)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.newgame.xml | <range unit='km'>5</range> | km | m | A: range@unit km -> m
          a.newgame.xml | <position x='1' y='2' z='3' frame='local'/> | local | world | A: position@frame local -> world
          a.newgame.xml | <components><component class='Health' slot='7'/></components> | 7 | 8 | A: components.component Health@slot 7 -> 8
          a.newgame.xml | <entities sort='up'/> | up | down | A: entities@sort up -> down
          a.newgame.xml | <speed>1</speed><speed>2</speed> | 2 | 3 | A: speed 2 -> 3
          a.newgame.xml | <hold>12</hold> | 12 | 13 | A: hold 12 -> 13
          a.newgame.xml | <speed>1</speed> | class='Ship' | class='Boat' | A: @class Ship -> Boat
          a.newgame.xml | hello | hello | bye | A: text <name>hello -> <name>bye
          a.xml | <line name='hail'>Pay <b>now</b> or leave</line> | leave | die | hail: text Pay <b> or leave -> Pay <b> or die
          a.xml | <set name='hp' type='int' value='7'/> | int | float | A: set hp@type int -> float
          a.xml | <p>A <b>big</b> <i>one</i></p> | > < | >< | text A <b> <i> -> A <b>
          a.xml | <version>1.1</version> | 1.1 | 1.10 | A: version 1.1 -> 1.10
          """)
  void aComparisonShowsEveryChangeOfAnAttributeOrOfMixedText(
      String name, String inside, String from, String to, String line) throws XmlException {
    String old =
        "<save><entities><entity type='4' class='Ship'><name>A</name>"
            + inside
            + "</entity></entities></save>";

    assertThat(differences(name, old, old.replace(from, to)))
        .singleElement()
        .asString()
        .endsWith(line);
  }
}

package org.orrery.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.orrery.testing.Xml.part;
import static org.orrery.testing.Xml.parts;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;
import static org.orrery.testing.Xml.worlds;

import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Problem;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.model.Groups;
import org.orrery.testing.WorkshopTest;

class GroupAndWorldRulesTest extends WorkshopTest {
  private static final String HULL = part("hull", "");

  private static Arguments group(String code, String message, String fix, String... parts) {
    return arguments(GROUP, parts(parts), code, message, fix);
  }

  static Stream<Arguments> defects() {
    return Stream.of(ofStructure(), ofValues(), ofWorlds()).flatMap(Function.identity());
  }

  private static Stream<Arguments> ofStructure() {
    return Stream.of(
        group("no-root", "has no parts", "Add a root"),
        group(
            "multiple-roots",
            "'mast' has no parent, but 'hull'",
            "Put it under 'hull'",
            HULL,
            part("mast", "")),
        group(
            "unknown-parent",
            "called 'hul'",
            "Use the parent 'hull'",
            HULL,
            part("gun", "hul"),
            part("tip", "gun")),
        group(
            "parent-cycle",
            "(gun -> mount -> gun)",
            "Put it under 'hull'",
            part("tip", "mount"),
            part("gun", "mount"),
            HULL,
            part("mount", "gun")),
        group("parent-cycle", "(gun -> gun)", "Delete 'gun'", HULL, part("gun", "gun")),
        group(
            "duplicate-name",
            "also called 'gun'",
            "Give a free name",
            part("gun", "hull"),
            HULL,
            "<entities>" + part("gun", "hull") + "</entities>"),
        group("blank-name", "has no name", "Give a free name", HULL, part(" ", "hull")),
        group(
            "blank-name",
            "A property of 'hull'",
            "Remove the property",
            part("hull", "", "Entity", " int 1")),
        group(
            "group-cycle",
            "(ship.ent -> ship.ent)",
            "Make it a plain Entity",
            HULL,
            part("boat", "hull", "9")),
        group(
            "group-cycle",
            "(ship.ent -> ship.ent)",
            "Name no group",
            HULL,
            part("boat", "hull", "Entity", "group file ship.ent")));
  }

  private static Stream<Arguments> ofValues() {
    return Stream.of(
        group(
            "bad-value",
            "can only read a number",
            "Write '0.5'",
            part("hull", "", "Entity", "reload float 0,5")),
        group(
            "bad-value",
            "'real', which is no type",
            "Declare it as float",
            part("hull", "", "Entity", "reload real 0.5")),
        group(
            "bad-value",
            "as string, but Ship has it as int",
            "Declare it as int",
            part("hull", "", "Ship", "hold string 3")),
        group(
            "out-of-range",
            "at most 100",
            "Write '100'",
            part("hull", "", "Ship", "speed float 101")),
        group(
            "duplicate-name",
            "property hold twice",
            "Remove the second",
            part("hull", "", "Ship", "hold int 1", "hold int 2")),
        group(
            "unknown-member",
            "no member 'sped'",
            "Rename it 'speed'",
            part("hull", "", "Ship", "sped float 1")),
        group(
            "unknown-member",
            "no member 'tilt'",
            "Declare 'tilt' in the schema",
            part("hull", "", "Ship", "tilt vec2 1 2")),
        group("missing-member", "has no type", "Make it a plain Entity", part("hull", "", "")),
        group(
            "unknown-type",
            "'-1' is not a type number",
            "Delete 'gun'",
            HULL,
            part("gun", "hull", "-1")),
        group(
            "unknown-member",
            "<position> in 'hull' is not a <property>",
            "Make it a property",
            HULL.replace("/>", "><position>1 2 3</position></entity>")),
        group(
            "unknown-member",
            "<part> is not a part",
            "Make it an <entity>",
            HULL,
            part("gun", "hull").replace("<entity", "<part")),
        group(
            "near-miss",
            "<Entity> is not <entity>",
            "Write <entity>",
            HULL,
            part("gun", "hull").replace("<entity", "<Entity")),
        group("unknown-class", "'Shop'", "Use the class Ship", part("hull", "", "Shop")),
        group("unknown-type", "type 77", "Create a descriptor for type 77", part("hull", "", "77")),
        arguments(
            "b.entity.xml",
            CARRIER.replace("ship.ent", "shop.ent"),
            "missing-asset",
            "not a group",
            "Use 'ship.ent'"),
        arguments(
            "b.entity.xml",
            CARRIER.replace("ship.ent", "Ship.ENT"),
            "asset-case",
            "'ship.ent' on disk",
            "Mend the path"),
        arguments(
            "b.entity.xml",
            CARRIER.replace("ship.ent", "old/ship.ent"),
            "asset-moved",
            "'ship.ent' is",
            "Mend the path"));
  }

  private static Stream<Arguments> ofWorlds() {
    String two = worlds("", "home", ship(1, "A", target(2)), "away", ship(2, "B"));
    String apart = two.replace(target(2), "");
    return Stream.of(
        arguments(
            SAVE,
            apart.replace("\"away\"", "\"\""),
            "missing-member",
            "no name",
            "Rename it 'World'"),
        arguments(
            "b.schema.xml",
            "<schema><component name='C'><hears action='OnDamag'/></component></schema>",
            "unknown-action",
            "'OnDamag'",
            "Use OnDamage"),
        arguments("b.entity.xml", keyed("W OnFyre"), "unknown-action", "'OnFyre'", "Use OnFire"),
        arguments(
            "b.entity.xml",
            keyed("W OnDamage=much"),
            "bad-value",
            "takes a number",
            "Remove the value"),
        arguments(
            "b.schema.xml",
            "<schema><component name='C'><sends action='A'/></component><action name='A'/></schema>",
            "unheard-action",
            "Nothing hears A",
            "Mark it as used by the game's code"),
        arguments(
            "b.schema.xml",
            "<schema><component name='C'><hears action='A'/></component><action name='A'/></schema>",
            "unsent-action",
            "Nothing sends A",
            "Mark it as used by the game's code"),
        arguments(
            SAVE, two, "cross-world-reference", "world 'away'", "Move 'B' to the global pool"),
        arguments(
            SAVE,
            apart.replace("id=\"2\"", "id=\"1\""),
            "duplicate-id",
            "belongs to 'A'",
            "Give a fresh id"),
        arguments(
            SAVE,
            apart.replace("away", "home"),
            "duplicate-world",
            "also called 'home'",
            "Rename it 'home 2'"),
        arguments(
            SAVE,
            apart.replace("active_world=\"home", "active_world=\"hom"),
            "unknown-world",
            "'hom'",
            "Start in 'home'"));
  }

  private static String keyed(String binding) {
    return "<entities><entity type='9' class='Entity'><components><component class='InputReceiver'><press>"
        + binding
        + "</press></component></components></entity></entities>";
  }

  @Test
  void aKeyThatSendsAnActionCountsAndFollowsItsRename() {
    shop.write(
            "b.schema.xml",
            "<schema><component name='C'><hears action='A'/></component><action name='A'/></schema>")
        .write("b.entity.xml", keyed("W A"));
    assertThat(shop.codes()).isEmpty();
    shop.refactor(new RenameDefinition(shop.model(), "action", "A", "OnJump"));
    assertThat(shop.text("b.entity.xml")).isEqualTo(keyed("W OnJump"));
    shop.set(shop.descriptor(9), "InputReceiver.press", "W OnFire");
    assertThat(shop.codes()).containsExactly("unsent-action");
  }

  private void apply(Problem problem, String name) {
    assertThat(problem.fixes()).extracting(Fix::name).contains(name);
    shop.edit(
        problem.fixes().stream()
            .filter(fix -> fix.name().equals(name))
            .findFirst()
            .orElseThrow()
            .edit());
  }

  @ParameterizedTest
  @MethodSource("defects")
  void eachDefectIsExactlyOneProblemThatItsFixEnds(
      String file, String text, String code, String message, String fix) {
    shop.write("b.entity.xml", CARRIER).write(GROUP, parts(HULL)).write(file, text);
    assertThat(shop.codes()).containsExactly(code);
    assertThat(shop.problems().get(0).message()).contains(message);
    apply(shop.problems().get(0), fix);
    assertThat(shop.codes()).isEmpty();
    shop.undo();
    assertThat(shop.text(file)).isEqualTo(text);
    assertThat(shop.codes()).containsExactly(code);
  }

  @Test
  void aPartIsHeldToItsClasssRequiredMembersAndChildren() {
    shop.write(
            "b.schema.xml",
            "<schema><class name='Hull' children='Ship'><member name='armour' type='int' required='true'/></class></schema>")
        .write(GROUP, parts(part("hull", "", "Hull"), part("mast", "hull")));
    assertThat(shop.codes()).containsExactly("missing-member", "child-not-allowed");
    shop.set(shop.entity("hull"), "@type", "Entity");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aGroupThatIsOneLoopHasNoRootEither() {
    shop.write(GROUP, parts(part("a", "b"), part("b", "a")));
    assertThat(shop.codes()).containsExactly("no-root", "parent-cycle");
    apply(shop.problems().get(0), "Make 'a' the root");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void groupsThatContainEachOtherAreReportedAndGiveEachPartOnce() {
    shop.write("b.entity.xml", CARRIER)
        .write(GROUP, parts(part("hull", "", "Entity", "group file boat.ent")))
        .write("boat.ent", parts(part("keel", "", "9")));
    assertThat(shop.problems())
        .extracting(Problem::message)
        .anyMatch(each -> each.contains("(ship.ent -> boat.ent -> ship.ent)"))
        .hasSize(2);
    assertThat(Groups.partsOf(shop.descriptor(9)))
        .extracting(each -> each.part().name())
        .containsExactly("hull", "keel");
    shop.set(shop.descriptor(9), "group", "");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void groupsWithinGroupsStopAtTheLimit() {
    for (int level = 0; level < 12; level++) {
      String inner = level == 11 ? "tag string none" : "group file g" + (level + 1) + ".ent";
      shop.write(
          "g" + level + ".ent",
          parts(
              HULL,
              IntStream.range(0, 10)
                  .mapToObj(i -> part("p" + i, "hull", "Entity", inner))
                  .collect(Collectors.joining())));
    }
    shop.write("b.entity.xml", CARRIER.replace("ship.ent", "g0.ent"));
    assertThat(shop.codes()).containsExactly("over-limit");
  }
}

package org.orrery.check;

import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.group;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.util.stream.Stream;

/** Defects, each with one of its fixes. The name of a safe one starts with an exclamation mark. */
final class FixCases {
  private static final String TEMPLATE = "game.newgame.xml";

  /**
   * One fix of one defect.
   *
   * @param result what the project's text then holds or, after a minus sign, what the file does not
   */
  record Case(String file, String text, String fix, String result) {
    @Override
    public String toString() {
      return fix + " gives " + result;
    }
  }

  private FixCases() {}

  private static Case xml(String text, String fix, String result) {
    return new Case("a.xml", text, fix, result);
  }

  private static Case library(String descriptors, String fix, String result) {
    return new Case("more.entity.xml", "<entities>" + descriptors + "</entities>", fix, result);
  }

  private static Case of(String className, String members, String fix, String result) {
    return library(
        "<entity type='9' class='" + className + "'>" + members + "</entity>", fix, result);
  }

  private static Case components(String components, String fix, String result) {
    return of("Ship", "<components>" + components + "</components>", fix, result);
  }

  private static Case template(String entities, String fix, String result) {
    return new Case(TEMPLATE, save(entities), fix, result);
  }

  static Stream<Case> files() {
    String conflict =
        "<a>\n<<<<<<< HEAD\n<b/>\n||||||| base\n<d/>\n=======\n<c/>\n>>>>>>> other\n</a>";
    return Stream.of(
        xml("<a b='&'>R & D &lt;</a>", "!Write '&' as &amp;", "<a b='&amp;'>R &amp; D &lt;</a>"),
        xml("<a>&nbsp;</a>", "Write '&' as &amp;", "&amp;nbsp;"),
        xml("<a>1 < 2</a>", "!Write '<' as &lt;", "1 &lt; 2"),
        xml("<a b=1 c=x\"y/>", "!Add the quotes", "<a b=\"1\" c=\"x&quot;y\"/>"),
        xml("<a b='1'c='2'/>", "!Add the spaces", "<a b='1' c='2'/>"),
        xml("<a> <!-- x --- y ---></a>", "!Part the dashes", "<a> <!-- x - - - y - --></a>"),
        xml("\n<?xml version='1.0'?><a/>", "!Put the declaration first", "-\n"),
        xml(
            "<!--c-->\n<?xml version='1.0'?>\n<a/>",
            "!Put the declaration first",
            "?>\n<!--c-->\n<a/>"),
        xml("<a>x\u0001y</a>", "Remove the control characters", "<a>xy</a>"),
        xml("hi\n<a/>\nbye\n", "Turn the text into a comment", "<!-- hi -->\n<a/>\n<!-- bye -->\n"),
        new Case(
            TEMPLATE,
            "<!--c-->\n" + ship("A") + ship("B"),
            "Put them under <entities>",
            "<!--c-->\n<entities>\n<entity "),
        xml("<a b='1' c='' b='1'/>", "!Remove the repeat", "<a b='1' c=''/>"),
        xml("<a b='1' b='2'/>", "Keep the first, '1'", "<a b='1'/>"),
        xml("<a b='1' b='2'/>", "Keep the last, '2'", "<a b='2'/>"),
        xml(conflict, "Keep our side of each conflict", "<a>\n<b/>\n</a>"),
        xml(conflict, "Keep their side of each conflict", "<a>\n<c/>\n</a>"));
  }

  static Stream<Case> libraries() {
    String twice =
        "<component class='Health'><max_health>1</max_health></component><component class='Health'>";
    return Stream.of(
        library("<entity type='1' class='Ship'/>", "!Give a fresh type number", "type='23'"),
        library("<entity type='4' class='Ship'/>", "Give a fresh type number", "type='23'"),
        library("<entity type='4' class='Ship'/>", "Delete 'Ship'", "-Ship"),
        library("<entity class='Ship'/>", "!Give a fresh type number", "type='23'"),
        library("<entity type='x' class='Ship'/>", "Give a fresh type number", "type='23'"),
        library("<entity type='9' class='Ship' extends='x'/>", "Extend nothing", "-extends"),
        library(
            "<entity type='9' class='Ship' transient='yes'/>", "!Write 'true'", "transient='true'"),
        library(
            "<entity type='9'><hold>1</hold></entity>",
            "Use the class Ship",
            "type='9' class='Ship'"),
        library(
            "<entity type='9' class='Ship' extends='99'/>",
            "Create a descriptor for type 99",
            "type='99' class='Ship'"),
        library("<entity type='9' class='Ship' extends='99'/>", "Extend nothing", "-extends"),
        library(
            "<entity type='8' extends='9'/><entity type='9' class='Ship' extends='8'/>",
            "Cut the loop here",
            "<entity type='8' class='Ship'/>"),
        of("Gun", "<shot>99</shot>", "Create a descriptor for type 99", "type='99' class='Entity'"),
        components(
            twice + "</component>",
            "!Remove the second component",
            "</max_health></component></components>"),
        components(
            twice + "<health>1</health></component>",
            "Merge it into the first",
            "</max_health><health>1</health></component></components>"),
        components(
            twice + "<health>1</health></component>", "Remove the second component", "-<health>"),
        components("<component/>", "Remove the component", "-component"),
        components("<component class='Helth'/>", "Use the component Health", "class='Health'/>"),
        components(
            "<component class='Helth'/>", "Declare 'Helth' in the schema", "<component name="),
        components("<component class='Helth'/>", "Remove the component", "-component"),
        of("Shpi", "", "Use the class Ship", "type='9' class='Ship'"),
        of("Shpi", "", "Declare 'Shpi' in the schema", "name='Shpi'"),
        of("Ship", "<sped>1</sped>", "Rename it 'speed'", "<speed>1</speed>"),
        of("Ship", "<sped>1</sped>", "Declare 'sped' in the schema", "sped\" type=\"int\""),
        of("Ship", "<sped>1</sped>", "Remove the member", "-sped"),
        of("Mine", "", "Write '3'", "<power>3</power>"));
  }

  static Stream<Case> hierarchies() {
    String worlds =
        "<save active_world='%s'><worlds><world name='home'/><world name='%s'/></worlds></save>";
    String dock = entity("type='20'", "Dock", group("B"));
    return Stream.of(
        template(
            entity("type='99' class='Ship'", "A"),
            "Create a descriptor for type 99",
            "type='99' class='Ship'/>"),
        template(entity("type='99' class='Ship'", "A"), "Use 'Raider' (type 5)", "type='5'"),
        template(entity("type='99'", "A", ship("B")), "Delete 'A' and its children", "-name"),
        template(
            ship("A", target("Magpei")) + ship("Magpie"), "Point to 'Magpie'", target("Magpie")),
        template(ship("A", target("X")), "Clear the reference", target("")),
        template(
            ship("A", "<escorts>X</escorts>", "<escorts>A</escorts>"),
            "Clear the reference",
            "->X<"),
        template(
            ship("A", target("B")) + group("G", ship("B")) + ship("B"),
            "Point to 'G/B'",
            target("G/B")),
        template(
            ship("A", target("B")) + ship("B") + ship("B"), "Point to 'B' (2 of 2)", target("B 2")),
        template(
            entity("type='1'", "G", entity("type='2'", "S")),
            "Point to 'G/S'",
            "<active_system>S<"),
        template(ship("A", "<hold>20</hold>"), "!Remove the repeated constant", "-hold"),
        template(ship("A", "<hold>7</hold>"), "Use the descriptor's value", "-hold"),
        template(
            ship("A", "<hold>7</hold>"), "Move it to the descriptor 'Fighter'", "<hold>7</hold>"),
        template(dock, "Move it out of 'Dock'", "<name>Dock</name>\n    </entity>"),
        template(dock, "Delete 'B'", "->B<"),
        template(entity("type='21'", "Shot"), "Have its type saved", "transient='false'"),
        template(entity("type='21'", "Shot"), "Delete 'Shot'", "-Shot"),
        new Case(TEMPLATE, worlds.formatted("hmoe", "b"), "Start in 'home'", "active_world='home'"),
        new Case(
            TEMPLATE, worlds.formatted("hmoe", "b"), "Clear the active world", "-active_world"),
        new Case(
            TEMPLATE, worlds.formatted("home", "home"), "Rename it 'home 2'", "name='home 2'"));
  }

  static Stream<Case> values() {
    String sequence = "<columns>4</columns><sequence name='a' %s/>";
    String twice =
        sequence.formatted("start='0' end='1'") + "<sequence name='a' start='0' end='%s'/>";
    String death =
        "<component class='AnimatedNode'><sequence name='die' start='0' end='1'/><death>dye</death></component>";
    return Stream.of(
        of("Ship", "<speed>1,5</speed>", "!Write '1.5'", ">1.5<"),
        of("Ship", "<speed>1,500</speed>", "Write '1.500'", ">1.500<"),
        of("Ship", "<hold>1,500</hold>", "Write '1500'", ">1500<"),
        of("Ship", "<speed>2.5f</speed>", "!Write '2.5'", ">2.5<"),
        of("Ship", "<hold>2.0</hold>", "!Write '2'", ">2<"),
        of("Ship", "<hold>2.6</hold>", "Write '3'", ">3<"),
        of("Ship", "<scale x='1,5' y='2' z='3'/>", "!Write '1.5 2 3'", "x='1.5' y='2'"),
        of("Ship", "<scale>2</scale>", "Write '2 2 2'", ">2 2 2<"),
        of("Ship", "<tint>FF8800</tint>", "!Write '#FF8800'", ">#FF8800<"),
        of("Ship", "<visible>Off</visible>", "!Write 'false'", ">false<"),
        of("Ship", "<speed>fast</speed>", "Reset the value", "-speed"),
        of("Light", "<kind>Point</kind>", "!Write 'point'", ">point<"),
        of("Light", "<kind>piont</kind>", "Write 'point'", ">point<"),
        of("Ship", "<speed>101</speed>", "Write '100'", ">100<"),
        of("Ship", "<mesh>godo.x</mesh>", "Write 'art/good.obj'", ">art/good.obj<"),
        of("Ship", "<mesh>godo.x</mesh>", "Reset the value", "-mesh"),
        of(
            "Sprite",
            sequence.formatted("start='2' end='1'"),
            "Run from frame 1 to 2",
            "start='1' end='2'"),
        of(
            "Sprite",
            sequence.formatted("start='2' end='9'"),
            "End at frame 3",
            "start='2' end='3'"),
        of(
            "Sprite",
            sequence.formatted("start='0' end='1' fps='0'"),
            "Play 25 frames a second",
            "fps='25'"),
        of("Sprite", sequence.formatted(""), "Remove the sequence", "-sequence"),
        of(
            "Sprite",
            twice.formatted(1),
            "!Remove the sequence",
            "</columns><sequence name='a' start='0' end='1'/></entity>"),
        of("Sprite", twice.formatted(2), "Rename it 'a 2'", "name='a 2'"),
        of(
            "System",
            "<skybox layout='x'>sky.png</skybox>",
            "Let the picture decide the layout",
            "-layout"),
        components(death, "Write 'die'", "<death>die<"));
  }
}

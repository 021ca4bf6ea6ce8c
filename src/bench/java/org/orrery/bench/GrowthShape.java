package org.orrery.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small projects in which one thing is many, to show work that grows faster than its input. */
enum GrowthShape {
  MEMBERS(2000, count -> template(ship("A", repeat(count, "<m#>#</m#>")))),
  DECLARED_MEMBERS(
      1000,
      count ->
          with(
              template(ship("A", "") + "<entity type='2'/>"),
              "more.schema.xml",
              "<schema><component name='Wide'>"
                  + repeat(count, "<member name='m#' type='int' mutable='true'/>")
                  + "</component></schema>",
              "more.entity.xml",
              "<entities><entity type='2' extends='1'><components><component class='Wide'/></components></entity></entities>")),
  REFERENCE_LIST(
      1000,
      count ->
          template(ship("A", repeat(count, "<route>N#</route>")) + repeat(count, ship("N#", "")))),
  RECORD_LIST(
      500,
      count -> template(ship("A", repeat(count, "<cargo weight='#'><owner>A</owner></cargo>")))),
  REFERRERS(
      1000, count -> template(ship("A", "") + repeat(count, ship("N#", "<target>A</target>")))),
  LOCAL_REFERENCES(
      1000,
      count ->
          template(
              ship("A", "")
                  + repeat(
                      count,
                      ship(
                          "N#",
                          "<target>Gun</target><entities>" + ship("Gun", "") + "</entities>")))),
  AMBIGUOUS_REFERENCES(
      1000,
      count ->
          template(
              ship(
                  "A",
                  "<entities>"
                      + repeat(count, ship("Twin", "<target>Twin</target>"))
                      + "</entities>"))),
  BROKEN_REFERENCES(
      500, count -> template(ship("A", "") + repeat(count, ship("N#", "<target>Gone#</target>")))),
  DECIMAL_COMMAS(
      1000, count -> template(ship("A", "") + repeat(count, ship("N#", "<fuel>0,5</fuel>")))),
  DUPLICATE_IDS(
      1000,
      count ->
          plus(
              "s.save.xml",
              "<save><entities>"
                  + repeat(count, "<entity type='1' id='7'><name>N#</name></entity>")
                  + "</entities></save>")),
  DUPLICATE_TYPES(
      1000, count -> library(repeat(count, "<entity type='2' class='Ship' label='L#'/>"))),
  DESCRIPTOR_CHAIN(
      1000,
      count ->
          library(
              "<entity type='9' extends='1'/>"
                  + IntStream.range(10, 10 + count)
                      .mapToObj(
                          i ->
                              "<entity type='%d' extends='%d'><speed>%d</speed></entity>\n"
                                  .formatted(i, i - 1, i))
                      .collect(Collectors.joining()))),
  CLASS_CHAIN(
      100,
      count ->
          plus(
              "more.schema.xml",
              "<schema><class name='C0'/>"
                  + IntStream.range(1, count)
                      .mapToObj(i -> "<class name='C%d' extends='C%d'/>\n".formatted(i, i - 1))
                      .collect(Collectors.joining())
                  + "</schema>")),
  WORLDS(
      1000,
      count ->
          with(
              template(""),
              GrowthShape.TEMPLATE,
              "<save><entities>"
                  + ship("A", "")
                  + "</entities><worlds>"
                  + repeat(
                      count, "<world name='w#'><entities>" + ship("B", "") + "</entities></world>")
                  + "</worlds></save>")),
  COLLIDERS(
      1000,
      count ->
          with(
              template(
                  ship("A", "")
                      + repeat(count, "<entity type='2'><position># 0 0</position></entity>")),
              "more.entity.xml",
              "<entities><entity type='2' class='Entity'><components><component class='Collider'/></components></entity></entities>")),
  VARIANT_DIFFERENCES(
      500,
      count ->
          with(
              template(ship("A", "") + repeat(count, ship("N#", ""))),
              "hard.newgame.xml",
              "<save extends='"
                  + GrowthShape.TEMPLATE
                  + "'>"
                  + repeat(count, "<change entity='N#'><fuel>#</fuel></change>")
                  + "</save>")),
  PREFAB_PARTS(
      1000,
      count ->
          with(
              withPrefab(),
              "g0.ent",
              "<group><entity name='P' parent='' type='Entity'/>"
                  + repeat(count, "<entity name='P#' parent='P' type='Entity'/>")
                  + "</group>")),
  PREFAB_CHAIN(
      100,
      count ->
          withFiles(
              with(withPrefab(), "g" + count + ".ent", "<group/>"),
              count,
              "g#.ent",
              i ->
                  "<group><entity name='P' parent='' type='Entity'><property name='group' type='string'>g"
                      + (i + 1)
                      + ".ent</property></entity></group>")),
  VARIANTS(
      100,
      count ->
          withFiles(
              template(ship("A", "")),
              count,
              "v#.newgame.xml",
              i ->
                  "<save extends='"
                      + GrowthShape.TEMPLATE
                      + "'><change entity='A'><fuel>"
                      + i
                      + "</fuel></change></save>")),
  FORMULAS(
      200,
      count ->
          plusComponents(
              1,
              "<component name='C0'><member name='n' type='int' default='1'/>"
                  + repeat(count, "<member name='f#' type='int' formula='n + #'/>")
                  + "</component>")),
  RULES(
      200, count -> plusComponents(0, repeat(count, "<rule class='Ship' check='speed &lt; 1#'/>"))),
  SCRIPTS(
      30,
      count ->
          withFiles(
              plusComponents(count, repeat(count, "<component name='C#' script='s#.lua'/>")),
              count,
              "s#.lua",
              i -> "return { update = function(self) end }")),
  FILES(
      200,
      count ->
          withFiles(
              template(ship("A", "")),
              count,
              "e#.entity.xml",
              i -> "<entities><entity type='" + (i + 2) + "' class='Ship'/></entities>"));

  /** Each shape has this template, with an entity called A. */
  static final String TEMPLATE = "t.newgame.xml";

  private static final String SCHEMA =
      """
      <schema>
        <record name="Load"><member name="weight" type="float"/><member name="owner" type="entity"/></record>
        <class name="Ship">
          <member name="speed" type="float"/>
          <member name="fuel" type="float" mutable="true"/>
          <member name="target" type="entity" mutable="true"/>
          <member name="route" type="entity" list="true" mutable="true"/>
          <member name="cargo" type="Load" list="true" mutable="true"/>
        </class>
      </schema>
      """;

  final int smallCount;

  @SuppressWarnings("ImmutableEnumChecker")
  private final IntFunction<Map<String, String>> files;

  GrowthShape(int smallCount, IntFunction<Map<String, String>> files) {
    this.smallCount = smallCount;
    this.files = files;
  }

  void write(Path folder, int count) throws IOException {
    Files.createDirectories(folder);
    for (Map.Entry<String, String> file : files.apply(count).entrySet()) {
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
  }

  private static Map<String, String> template(String entities) {
    return with(
        new HashMap<>(),
        "game.schema.xml",
        SCHEMA,
        "ship.entity.xml",
        "<entities><entity type='1' class='Ship'/></entities>",
        TEMPLATE,
        "<save><entities>\n" + entities + "</entities></save>");
  }

  private static Map<String, String> library(String descriptors) {
    return plus("more.entity.xml", "<entities>\n" + descriptors + "</entities>");
  }

  /** A project whose entity has the parts of g0.ent. */
  private static Map<String, String> withPrefab() {
    return with(
        template(ship("A", "")),
        "ship.entity.xml",
        "<entities><entity type='1' class='Ship'><group>g0.ent</group></entity></entities>");
  }

  /** A project with more definitions, whose entity has the components C0, C1 and so on. */
  private static Map<String, String> plusComponents(int count, String definitions) {
    return with(
        template(ship("A", "")),
        "more.schema.xml",
        "<schema>" + definitions + "</schema>",
        "ship.entity.xml",
        "<entities><entity type='1' class='Ship'><components>"
            + repeat(count, "<component class='C#'/>")
            + "</components></entity></entities>");
  }

  private static Map<String, String> withFiles(
      Map<String, String> files, int count, String name, IntFunction<String> text) {
    IntStream.range(0, count)
        .forEach(i -> files.put(name.replace("#", Integer.toString(i)), text.apply(i)));
    return files;
  }

  private static Map<String, String> plus(String name, String text) {
    return with(template(ship("A", "")), name, text);
  }

  private static Map<String, String> with(Map<String, String> files, String... namesAndTexts) {
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      files.put(namesAndTexts[i], namesAndTexts[i + 1]);
    }
    return files;
  }

  private static String ship(String name, String body) {
    return "<entity type='1'><name>" + name + "</name>" + body + "</entity>";
  }

  /** Repeats a line, with its number in place of each #. */
  private static String repeat(int count, String line) {
    return IntStream.range(0, count)
        .mapToObj(i -> line.replace("#", Integer.toString(i)) + "\n")
        .collect(Collectors.joining());
  }
}

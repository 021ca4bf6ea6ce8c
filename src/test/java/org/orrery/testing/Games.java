package org.orrery.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.orrery.model.Entity;
import org.orrery.query.NamedValues;

/**
 * Tiny made-up games that follow the rules of the real ones. Each is a base game with an empty mod
 * beside it.
 */
public final class Games {

  public static final String TEMPLATES = "simulation/templates/";

  public static final String SCHEMA =
"""
<element name="Entity" xmlns="http://relaxng.org/ns/structure/1.0" xmlns:a="urn:help" datatypeLibrary="http://www.w3.org/2001/XMLSchema-datatypes">
  <optional><attribute name="parent"/></optional>
  <optional><element name="Cost"><element name="Resources"><zeroOrMore><element><anyName/><data type="nonNegativeInteger"/></element></zeroOrMore></element></element></optional>
  <optional><element name="Footprint"><element name="Square"><attribute name="width"><data type="decimal"/></attribute></element></element></optional>
  <optional><element name="Health"><element name="Max" a:help="Hit points"><data type="decimal"/></element></element></optional>
  <element name="Identity"><interleave>
    <element name="Name"><text/></element>
    <optional><element name="Classes"><attribute name="datatype"/><text/></element></optional>
    <optional><element name="Icon"><text/></element></optional>
    <optional><element name="Rank"><choice><value>Basic</value><value>Elite</value></choice></element></optional>
  </interleave></element>
  <optional><element name="Promotion"><element name="Entity"><text/></element></element></optional>
  <optional><element name="Trainer"><element name="Entities"><attribute name="datatype"/><text/></element></element></optional>
  <optional><element name="Vision"><element name="Range"><data type="nonNegativeInteger"/></element></element></optional>
</element>
""";

  private Games() {}

  public static Map<String, String> templates() {
    Map<String, String> files = new TreeMap<>();
    BiConsumer<String, String> add =
        (name, text) -> files.put(TEMPLATES + name + ".xml", text.strip() + "\n");
    add.accept(
        "template_unit",
"""
<Entity>
  <Cost>
    <Resources>
      <food.meat>5</food.meat>
      <wood>20</wood>
    </Resources>
  </Cost>
  <Footprint>
    <Square width="2"/>
  </Footprint>
  <Health>
    <Max>100</Max>
  </Health>
  <Identity>
    <Name>Unit</Name>
    <Classes datatype="tokens">Unit Organic</Classes>
  </Identity>
  <Vision>
    <Range>40</Range>
  </Vision>
</Entity>
""");
    add.accept(
        "template_unit_infantry",
        "<Entity parent='template_unit'>\n  <Identity>\n    <Classes datatype='tokens'>Infantry</Classes>\n  </Identity>\n  <Vision>\n    <Range>60</Range>\n  </Vision>\n</Entity>");
    add.accept(
        "mixins/hoplite",
        "<Entity>\n  <Health>\n    <Max op='mul'>1.5</Max>\n  </Health>\n</Entity>");
    add.accept(
        "units/athen/infantry_spearman_b",
        "<Entity parent='hoplite|template_unit_infantry'>\n  <Health>\n    <Max op='add'>10</Max>\n  </Health>\n  <Promotion>\n    <Entity>units/athen/infantry_spearman_a</Entity>\n  </Promotion>\n</Entity>");
    add.accept(
        "units/athen/infantry_spearman_a",
        "<Entity parent='units/athen/infantry_spearman_b'>\n  <Identity>\n    <Rank>Elite</Rank>\n  </Identity>\n  <Promotion disable=''/>\n</Entity>");
    add.accept("units/spart/infantry_spearman_b", "<Entity parent='template_unit_infantry'/>");
    add.accept(
        "structures/barracks",
        "<Entity>\n  <Identity>\n    <Name>Barracks</Name>\n  </Identity>\n  <Trainer>\n    <Entities datatype='tokens'>units/{civ}/infantry_spearman_b</Entities>\n  </Trainer>\n</Entity>");
    files.put(TEMPLATES + "units/athen/infantry_spearman_a.xml.cached.xmb", "");
    files.put(
        "simulation/data/civs/athen.json", "{\n\"Start\": \"units/athen/infantry_spearman_b\"}");
    files.put("art/textures/ui/session/portraits/spear.png.cached.dds", "");
    files.put("entity.rng", SCHEMA);
    return files;
  }

  /**
   * Writes the base game as an archive, as it is installed under a folder, and returns that folder.
   */
  public static Path installTemplates(Path folder, Map<String, String> files) throws IOException {
    Path zip = folder.resolve("mods/public/public.zip");
    Files.createDirectories(zip.getParent());
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    return folder;
  }

  /** A mod of a game whose files are named by path, merge by tag and have operators. */
  public static Workshop templateMod(Path folder) throws IOException {
    installTemplates(folder.resolve("game"), templates());
    return new Workshop(folder.resolve("mod"))
        .write("mod.json", "{}")
        .write(
            "orrery.xml",
            "<orrery profile='0ad'><layer path='../game/mods/public/public.zip'/></orrery>");
  }

  /** A mod of a game whose entities share files, and are changed by patches. */
  public static Workshop defMod(Path folder) {
    new Workshop(folder.resolve("game"))
        .write("About/About.xml", about("Ludeon.RimWorld"))
        .write(
            "Defs/Things.xml",
"""
<Defs>
  <ThingDef Name="BenchBase" Abstract="True">
    <statBases>
      <Mass>20</Mass>
    </statBases>
    <tags>
      <li>Furniture</li>
    </tags>
  </ThingDef>
  <ThingDef ParentName="BenchBase">
    <defName>Anvil</defName>
    <label>anvil</label>
    <costList>
      <Iron>30</Iron>
    </costList>
    <tags>
      <li>Heavy</li>
    </tags>
  </ThingDef>
  <ThingDef>
    <defName>Iron</defName>
    <label>iron</label>
  </ThingDef>
  <StatDef>
    <defName>Mass</defName>
  </StatDef>
</Defs>
""");
    return new Workshop(folder.resolve("mod"))
        .write("About/About.xml", about("test.mod"))
        .write("orrery.xml", "<orrery profile='rimworld'><layer path='../game'/></orrery>");
  }

  public static String about(String id) {
    return "<ModMetaData><name>" + id + "</name><packageId>" + id + "</packageId></ModMetaData>";
  }

  public static String patch(String kind, String xpath, String value) {
    return "<Operation Class='PatchOperation"
        + kind
        + "'><xpath>"
        + xpath
        + "</xpath><value>"
        + value
        + "</value></Operation>";
  }

  /**
   * A mod of a game whose entities are folders, and which takes a whole tree of them from one
   * layer.
   */
  public static Workshop treeMod(Path folder) {
    String faction = "techs/pack/factions/north/";
    new Workshop(folder.resolve("game"))
        .write(
            "techs/pack/pack.xml",
            "<tech-tree><armor-types><armor-type name='hide'/></armor-types></tech-tree>")
        .write(
            faction + "north.xml",
            "<faction><starting-units><unit name='guard'/></starting-units></faction>")
        .write(
            faction + "units/guard/guard.xml",
            "<unit><parameters><armor value='5'/><armor-type value='hide'/><image path='face.png'/></parameters></unit>")
        .write(faction + "units/guard/face.png", "picture")
        .write(faction + "units/guard/spark.xml", "<particle-system/>")
        .write(
            faction + "units/chief/chief.xml",
            "<unit><parameters><armor value='9'/><image path='../guard/face.png'/></parameters></unit>");
    return new Workshop(folder.resolve("mod"))
        .write("orrery.xml", "<orrery profile='megaglest'><layer path='../game'/></orrery>");
  }

  public static Entity named(Workshop shop, String name) {
    List<Entity> found = shop.model().prefabIndex().named(name);
    assertThat(found).as(name).hasSize(1);
    return found.get(0);
  }

  /** The effective values of every named entity. */
  public static Map<String, Map<String, String>> values(Workshop shop) {
    return NamedValues.of(shop.model()).stream()
        .collect(Collectors.toMap(NamedValues::name, each -> each.values().get()));
  }
}

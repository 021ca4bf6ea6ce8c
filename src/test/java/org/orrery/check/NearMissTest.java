package org.orrery.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.testing.Meshes;
import org.orrery.testing.WorkshopTest;

/** What is written nearly right is told by its cause, and its fix gives the clean file back. */
class NearMissTest extends WorkshopTest {
  private static final String MORE = "more.entity.xml";
  private static final Map<String, String> CLEAN =
      Map.of(
          MORE,
          """
          <entities>
            <entity type="9" class="StaticMesh" label="Big rock">
              <mesh></mesh>
              <group>ship.ent</group>
              <size>1.5</size>
              <components>
                <component class="Health"><max_health>1000</max_health></component>
              </components>
            </entity>
            <entity type="10" extends="9"/>
            <entity type="11" class="Sprite">
              <sequence name="idle" start="0" end="0" fps="12.5"/>
            </entity>
          </entities>
          """,
          SAVE,
          """
          <save active_world="home">
            <entities>
              <entity type="4" class="Ship" id="5">
                <name>Ace</name>
                <position>1.5 -2 3</position>
                <scale x="1" y="2" z="3"/>
                <speed>7</speed>
                <tint>1 0.5 0</tint>
                <escorts>6</escorts>
                <escorts>5</escorts>
                <entities>
                  <entity type="9" id="6"><rotation>1 5 2</rotation></entity>
                </entities>
              </entity>
            </entities>
            <worlds>
              <world name="home"><entities/></world>
            </worlds>
          </save>
          """,
          GROUP,
          """
          <group>
            <entity name="hull" parent="" type="Entity"/>
            <entity name="gun" parent="hull" type="Entity">
              <property name="position" type="vec3">0 1 2</property>
            </entity>
          </group>
          """,
          "more.schema.xml",
          """
          <schema>
            <class name="Mine" extends="Entity">
              <member name="power" type="float" min="0.5" default="2.5" mutable="true"/>
              <hears action="OnBoom"/>
            </class>
            <action name="OnBoom" external="true"/>
          </schema>
          """,
          "orrery.xml",
          """
          <orrery handedness="right" unit="0.5">
            <assets path="art"/>
          </orrery>
          """);

  @BeforeEach
  void writeTheCleanFiles() throws IOException {
    CLEAN.forEach(shop::write);
    Files.createDirectory(folder.resolve("art"));
  }

  private String report() {
    return shop.problems().stream()
        .map(each -> each.code().word() + ": " + each.message())
        .collect(Collectors.joining("\n"));
  }

  private void apply(String name) {
    shop.edit(
        shop.problems().stream()
            .flatMap(problem -> problem.fixes().stream())
            .filter(fix -> fix.name().equals(name))
            .findFirst()
            .orElseThrow(() -> new AssertionError("No fix " + name + " for " + report()))
            .edit());
  }

  private int fixSafely() {
    return BulkFixes.applySafe(shop.project().history(), shop::problems);
  }

  @ParameterizedTest(name = "{2} in {0}")
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          more.entity.xml; 1.5<; 1,5<; bad-value; decimal comma
          more.entity.xml; 12.5; 12,5; bad-sequence; decimal comma
          more.entity.xml; 1000; 1\u00A0000; bad-value; no-break space
          more.entity.xml; 1000; ١٠٠٠; bad-value; digits are not the plain 0 to 9
          more.entity.xml; "9" ; "9\u00A0" ; bad-value; no-break space
          more.entity.xml; entity\\b; Entity; near-miss; <Entity> is not <entity>, as letter case counts. The game skips it and all that it holds, in 3 places.
          more.entity.xml; components; Components; near-miss; <Components> is not <components>
          more.entity.xml; component\\b; COMPONENT; near-miss; <COMPONENT> is not <component>
          more.entity.xml; type=; Type=; near-miss; The attribute 'Type' is not 'type'
          more.entity.xml; class=; Class=; near-miss; 'Class' is not 'class'
          more.entity.xml; extends=; Extends=; near-miss; 'Extends' is not 'extends'
          more.entity.xml; mesh>; Mesh>; near-miss; 'Mesh' is not the member 'mesh', as letter case counts
          more.entity.xml; group>; Group>; near-miss; 'Group' is not the member 'group'
          more.entity.xml; max_health; Max_Health; near-miss; is not the member 'max_health'
          more.entity.xml; start=; Start=; near-miss; 'Start', which is not 'start'
          more.entity.xml; <group>(.*)</group>; <group file="$1"/>; near-miss; is in the attribute 'file'
          more.entity.xml; <size>(.*)</size>; <size value="$1"/>; near-miss; what is between the tags
          more.entity.xml; "([^"]*)"; “$1”; xml-syntax; <entity> has the typographic quote “ here
          more.entity.xml; "Big rock"; „Big rock“; xml-syntax; typographic quote „
          more.entity.xml; "StaticMesh"; "StaticMesh”; xml-syntax; typographic quote ”
          more.entity.xml; "10"; ‘10’; xml-syntax; typographic quote ‘
          more.entity.xml; ` class`; `\u00A0class`; xml-syntax; a no-break space here
          more.entity.xml; </mesh>; </Mesh>; xml-syntax; The letter case must be the same.
          more.entity.xml; (</?)(?=\\w); $1g:; near-miss; the prefix 'g:' counts as part of the name
          game.save.xml; (</?)(?=\\w); $1g:; near-miss; <g:entities> is not <entities>
          game.save.xml; 1.5 -2; 1,5 -2; bad-value; decimal comma
          game.save.xml; 1.5 -2; 1,5\u00A0\u22122; bad-value; typographic minus
          game.save.xml; -2; \u20132; bad-value; typographic minus
          game.save.xml; `-2 `; `-2\u00A0`; bad-value; no-break space
          game.save.xml; >7<; >7\u200B<; bad-value; invisible character
          game.save.xml; 0.5; 0,5; bad-value; decimal comma
          game.save.xml; "6"; "6\u00A0"; bad-value; no-break space
          game.save.xml; "9"; "９"; unknown-type; digits are not the plain
          game.save.xml; entities; Entities; near-miss; <Entities> is not <entities>
          game.save.xml; entit; ENTIT; near-miss; <ENTITy> is not <entity>
          game.save.xml; (</?)world; $1World; near-miss; <Worlds> is not <worlds>
          game.save.xml; id=; ID=; near-miss; 'ID' is not 'id'
          game.save.xml; active_world; Active_World; near-miss; is not 'active_world'
          game.save.xml; name>; Name>; near-miss; 'Name' is not the member 'name'
          game.save.xml; position; Position; near-miss; The game skips it on 'Ace'.
          game.save.xml; speed; Speed; unknown-member; 'Speed' is not the member 'speed', as letter case counts
          game.save.xml; escorts; Escorts; unknown-member; is not the member 'escorts'
          game.save.xml; x="1" y; X="1" Y; near-miss; 'X', which is not 'x'
          ship.ent; entity\\b; Entity; near-miss; <Entity> is not <entity>
          ship.ent; property; Property; near-miss; <Property> is not <property>
          ship.ent; name=; Name=; near-miss; 'Name' is not 'name'
          ship.ent; parent=; Parent=; near-miss; 'Parent' is not 'parent'
          ship.ent; position; Position; near-miss; is not the member 'position'
          ship.ent; >0 1 2</property>; ` value="0 1 2"/>`; near-miss; is in the attribute 'value'
          more.schema.xml; class; Class; near-miss; <Class> is not <class>
          more.schema.xml; member; Member; near-miss; <Member> is not <member>
          more.schema.xml; action; Action; near-miss; <Action> is not <action>
          more.schema.xml; mutable; Mutable; near-miss; 'Mutable' is not 'mutable'
          more.schema.xml; float; Float; bad-value; 'Float' is not a value type
          more.schema.xml; \\.5; ,5; bad-value; decimal comma
          orrery.xml; assets; Assets; near-miss; <Assets> is not <assets>
          orrery.xml; handedness; Handedness; near-miss; 'Handedness' is not 'handedness'
          orrery.xml; 0.5; 0,5; bad-value; decimal comma
          """)
  void theCauseIsNamedAndTheSafeFixesGiveTheCleanFile(
      String file, String pattern, String miss, String code, String cause) {
    String spoiled = CLEAN.get(file).replaceAll(pattern, miss);
    shop.write(file, spoiled);
    assertThat(report().lines())
        .anyMatch(line -> line.startsWith(code + ": ") && line.contains(cause));

    fixSafely();
    assertThat(report()).isEmpty();
    assertThat(shop.texts()).containsAllEntriesOf(CLEAN);

    shop.retype(file, text -> spoiled);
    assertThat(report()).as("typed into the open project").contains(cause);
    shop.undo();
    assertThat(report()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,5,2", "1, 5, 2", "1,5,\n2", "1 ,5 ,2"})
  void commasBetweenAllTheNumbersPartThem(String vector) {
    shop.write(SAVE, CLEAN.get(SAVE).replace("1 5 2", vector));
    assertThat(report()).isEmpty();
  }

  @Test
  void aMeshInAnAttributeIsPutBetweenItsTags() {
    shop.write("art/rock.obj", Meshes.TRIANGLE)
        .write(MORE, CLEAN.get(MORE).replace("<mesh></mesh>", "<mesh value='rock.obj'/>"));
    assertThat(report())
        .startsWith("near-miss: The mesh of 'Big rock' is in the attribute 'value'");
    fixSafely();
    assertThat(report()).isEmpty();
    assertThat(shop.text(MORE)).contains("<mesh>rock.obj</mesh>");
  }

  @Test
  void aVectorThatMixesACommaWithBlanksIsNotGuessedAt() {
    shop.write(SAVE, CLEAN.get(SAVE).replace("1 5 2", "1,5 2"));
    assertThat(report()).startsWith("bad-value").contains("decimal comma");
    assertThat(fixSafely()).isZero();
    apply("Write '1 5 2'");
    assertThat(report()).isEmpty();
    assertThatThrownBy(() -> shop.set(shop.entity("Ace"), "position", "1,5 2"))
        .hasMessageContaining("three numbers");
    shop.set(shop.entity("Ace"), "tint", "0 0,25 1");
    assertThat(shop.text(SAVE)).contains("<tint>0 0.25 1</tint>");
  }

  @Test
  void wordsOfTheGamesOwnRaiseNothing() {
    shop.write(
            "other.xml",
            "<Level><Entities><Entity Type='3' Class='Orc'><Name>“A”</Name></Entity></Entities></Level>")
        .write("actors.entities.xml", "<entities><Entity name='“Orc” x=”'/></entities>")
        .write("game.entity.xml.txt", "a backup")
        .write(
            "own.entity.xml",
            """
            <Entities>
              <entity type="30" class="Entity" Type="orc" xsi:class="x">
                <name>a</name><Name>b</Name><Components>3</Components><Speed value="2"/>
                <loot><Entity Type="4"/></loot>
              </entity>
            </Entities>
            """);
    assertThat(report()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          more.entity.xml; more.entities.xml; a library's name must end in .entity.xml
          more.entity.xml; more.entity.xml.txt; The name has an extra .txt
          more.schema.xml; more.schema.xml.xml; The name has an extra .xml
          """)
  void aFileThatIsNearlyNamedCanBeRenamed(String name, String miss, String cause)
      throws IOException {
    Files.move(folder.resolve(name), folder.resolve(miss));
    assertThat(report()).contains(cause);
    apply("Rename the file " + name);
    assertThat(report()).isEmpty();
    shop.save();
    assertThat(folder.resolve(name)).hasContent(CLEAN.get(name));
    assertThat(folder.resolve(miss)).doesNotExist();
  }
}

package org.orrery.edit.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.save;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.orrery.check.rule.Problem;
import org.orrery.edit.ClipboardXml;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.Dependants;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.refactor.InferSchema;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.schema.ValueType;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.xml.XmlWriter;

class SchemaEditsTest extends WorkshopTest {
  private Entity define(String tag, String name) {
    return shop.call(
        edit ->
            SchemaEdits.add(
                edit, Place.lastIn(SchemaEdits.file(edit, shop.model()).root()), tag, name));
  }

  private Map<String, List<String>> values() {
    Map<String, List<String>> values = new TreeMap<>();
    shop.model()
        .entities()
        .forEach(
            entity ->
                Fields.byPath(entity)
                    .forEach(
                        (path, elements) ->
                            values.put(
                                entity.document().fileName() + entity.title() + path,
                                elements.stream()
                                    .map(Field::element)
                                    .map(XmlWriter::text)
                                    .toList())));
    return values;
  }

  @Test
  void aSchemaIsWrittenWithNoXmlTyped() throws IOException {
    Files.delete(folder.resolve(SCHEMA));
    Entity shield = define("component", "Shield");
    define("action", "OnDown");
    Entity strength =
        shop.call(edit -> SchemaEdits.addMember(edit, shield, "strength", ValueType.FLOAT));
    shop.set(strength, "@min", "0");
    shop.set(strength, "@doc", "How much <it> takes");
    shop.edit(edit -> SchemaEdits.add(edit, Place.lastIn(shield), "sends", "OnDown"));
    assertThat(shop.text(SCHEMA))
        .isEqualTo(
            """
        <schema>
          <component name="Shield">
            <member name="strength" type="float" min="0" doc="How much &lt;it&gt; takes"/>
            <sends action="OnDown"/>
          </component>
          <action name="OnDown"/>
        </schema>
        """);
    assertThatThrownBy(() -> shop.set(strength, "@default", "much"))
        .hasMessageContaining("must be a number");
    assertThatThrownBy(() -> define("component", "Shield")).hasMessageContaining("already has");
  }

  @Test
  void aFaultOfASchemaIsTheProblemOfItsRowAndHasAFix() {
    shop.write(SCHEMA, Workshop.SCHEMA.replace("type=\"int\"", "type=\"Int\""));
    Problem problem = shop.project().problems().of(shop.definition("Ship/hold")).get(0);
    assertThat(problem.member()).isEqualTo(MemberPath.TYPE);
    shop.edit(problem.fixes().get(0).edit());
    assertThat(shop.text(SCHEMA)).isEqualTo(Workshop.SCHEMA);
  }

  @Test
  void aBuiltInClassBecomesTheProjectsOwnWithItsMembers() {
    define("class", "StaticMesh");
    assertThat(shop.model().schema().classNamed("StaticMesh").own()).isTrue();
    assertThat(shop.model().schema().classNamed("Ship").members()).containsKeys("mesh", "size");
  }

  @Test
  void definitionsAreDuplicatedMovedPastedAndDeletedLikeEntities() {
    Entity copy =
        shop.call(edit -> CopyEdits.duplicate(edit, List.of(shop.definition("Ship")))).get(0);
    assertThat(copy.name()).isEqualTo("Ship2");
    Entity hold = shop.definition("Ship/hold");
    assertThat(
            shop.call(
                    edit ->
                        CopyEdits.paste(edit, ClipboardXml.copy(List.of(hold)), Place.lastIn(copy)))
                .get(0)
                .name())
        .isEqualTo("hold2");
    assertThat(TreeEdits.moveRefusal(List.of(hold), Place.after(copy))).contains("goes in a class");
    shop.edit(
        edit -> TreeEdits.move(edit, List.of(hold), Place.before(shop.definition("Ship/target"))));
    assertThat(shop.definition("Ship").children().get(0)).isEqualTo(hold);
    assertThat(Dependants.of(List.of(hold)))
        .containsExactly("'Fighter' in game.entity.xml uses 'hold'");
    shop.edit(edit -> TreeEdits.delete(edit, List.of(hold)));
    assertThat(shop.codes()).containsExactly("unknown-member");
  }

  @Test
  void anInferredSchemaFitsTheDataAndRaisesNoProblem() throws IOException {
    Files.delete(folder.resolve(SCHEMA));
    shop.write(
            LIBRARY,
            """
        <entities>
          <entity type="1" class="Orc"><power>1</power><tag>a</tag><tag>b</tag><tint>#FF0000</tint><blank/><walk name="w" start="1" end="2"/>
            <components><component class="Loot"><gold>3</gold></component><component class="Bare"/></components></entity>
          <entity type="2" class="Orc"><power>2.5</power><blank>3</blank></entity>
          <entity type="3" class="Light"><flicker>true</flicker></entity>
        </entities>
        """)
        .write(
            TEMPLATE,
            save(
                entity("type='1'", "A", "<foe>B</foe>", "<home>1, 2</home>"),
                entity("type='2'", "B")))
        .write(
            SAVE,
            save(
                entity("type='1' id='1'", "A", "<foe>2</foe>", "<kills>2</kills>"),
                entity("type='2' id='2'", "B")));
    Map<String, List<String>> before = values();
    shop.refactor(new InferSchema(shop.model()));
    assertThat(
            shop.definition("Orc").children().stream()
                .map(
                    each ->
                        XmlWriter.text(each.element()).replaceAll("<member name=|type=|/>|\"", "")))
        .containsExactly(
            "power float",
            "tag string list=true",
            "tint color",
            "blank string",
            "walk sequence",
            "foe entity mutable=true",
            "home vec2 mutable=true",
            "kills int mutable=true");
    assertThat(shop.model().schema().classNamed("Light").members())
        .containsKeys("intensity", "flicker");
    assertThat(shop.model().schema().components()).containsKeys("Loot", "Bare");
    assertThat(shop.codes()).isEmpty();
    assertThat(values()).isEqualTo(before);
    assertThat(shop.plan(new InferSchema(shop.model())).changesNothing()).isTrue();
  }
}

package org.orrery.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.cli.Run;
import org.orrery.edit.refactor.RetypeMember;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.schema.ValueType;
import org.orrery.testing.WorkshopTest;

/** Refactorings and rules reach the values in a schema's {@code default} elements. */
class SchemaDefaultsTest extends WorkshopTest {
  private static final String DEFAULTS =
      """
      <schema>
        <record name="Drop">
          <member name="item" type="descriptor"/>
          <member name="note" type="file"/>
          <member name="weight" type="float"/>
          <member name="list" type="string"/>
        </record>
        <class name="Chest">
          <member name="drops" type="Drop" list="true">
            <default item="20" note="old.txt" weight="2.0"/>
            <default><item>20</item><weight>3.0</weight></default>
          </member>
          <member name="keys" type="descriptor" list="true"><default>20</default></member>
          <member name="notes" type="file" list="true"><default>old.txt</default></member>
          <member name="guards" type="entity" list="true"><default>Ann</default></member>
        </class>
      </schema>
      """;

  @BeforeEach
  void writeProject() {
    shop.write(SCHEMA, DEFAULTS)
        .write("old.txt", "Hello")
        .write(LIBRARY, "<entities><entity type='20' class='Chest' label='Box'/></entities>")
        .write(
            TEMPLATE,
            "<save><entities><entity type='20'><name>Ann</name></entity></entities></save>");
  }

  @ParameterizedTest
  @CsvSource({
    "type, 20, 30, 20",
    "asset, old.txt, new.txt, old.txt",
    "member, Drop.weight, chance, weight",
    "entity, Ann, Bea, Ann"
  })
  void aRenameChangesThem(String kind, String from, String to, String word) throws IOException {
    Run run =
        Run.of("rename", kind, kind.equals("entity") ? folder.resolve(TEMPLATE) : folder, from, to);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(Files.readString(folder.resolve(SCHEMA))).isEqualTo(DEFAULTS.replace(word, to));
  }

  @Test
  void retypingConvertsThem() {
    RetypeMember retype =
        new RetypeMember(
            shop.project().model(), new ClassMember("Drop", true, "weight"), ValueType.INT, false);
    shop.edit(edit -> retype.apply(edit, loss -> {}));
    assertThat(shop.text(SCHEMA)).isEqualTo(DEFAULTS.replace("float", "int").replace(".0", ""));
    assertThat(shop.codes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"weight='heavy', bad-value", "wieght='2', unknown-member"})
  void aFaultInsideARecordIsReported(String attribute, String code) {
    shop.write(SCHEMA, DEFAULTS.replace("weight=\"2.0\"", attribute));
    assertThat(shop.codes()).containsExactly(code);
  }

  @Test
  void aMemberCalledListDoesNotMakeItsItemAMarker() {
    Entity box = shop.descriptor(20);
    shop.edit(edit -> MemberEdits.set(edit, box, Fields.pathOf(box, "drops[3].list"), "empty"));
    assertThat(shop.value(box, "drops[3].list")).isEqualTo("empty");
  }
}

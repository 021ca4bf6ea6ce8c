package org.orrery.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.edit.ComponentEdits;
import org.orrery.preview.Appearances;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.scene.Look;
import org.orrery.scene.SceneNode;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;

/**
 * A descriptor's new component costs its instances nothing, unless it can change what holds of
 * them.
 */
class SharedComponentTest extends WorkshopTest {
  private Set<Entity> alteredByAdding(String component, String schema) {
    shop.write("more.schema.xml", "<schema>" + schema + "</schema>")
        .write(
            SAVE,
            Xml.save(
                Xml.ship(1, "Hawk"),
                Xml.ship(2, "Crow", "<components><component class=\"Spin\"/></components>")));
    List<ModelChange> changes = new ArrayList<>();
    shop.problems();
    shop.model().addListener(changes::add);
    shop.edit(edit -> ComponentEdits.add(edit, shop.descriptor(4), component));
    return changes.get(0).altered();
  }

  @Test
  void onlyAnInstanceThatWritesThePlainComponentIsReadAgain() {
    assertThat(alteredByAdding("Spin", ""))
        .contains(shop.entity("Crow"))
        .doesNotContain(shop.entity("Hawk"));
    assertThat(shop.value(shop.entity("Hawk"), "Spin.rate")).isEqualTo("0 30 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      <member name='n' type='int' mutable='true' required='true'/></component> | missing-member
      <member name='n' type='entity' mutable='true' default='Nobody'/></component> | broken-reference
      <member name='n' type='int' default='1'/></component><rule class='Own' check='id != 1'/> | project-rule
      """)
  void aComponentThatAsksSomethingOfEachInstanceHasThemChecked(String rest, String code) {
    alteredByAdding("Own", "<component name='Own'>" + rest);
    assertThat(shop.project().problems().of(shop.entity("Hawk")))
        .extracting(problem -> problem.code().word())
        .contains(code);
  }

  @Test
  void aDerivedSizeFollowsTheComponentAndTheValueThatItReads() {
    shop.write(
            "more.schema.xml",
            "<schema><class name='Blob'><member name='mesh' type='mesh' default='none.obj'/><member name='size' type='float' formula='coalesce(Health.max_health, 1)'/></class></schema>")
        .write("more.entity.xml", "<entities><entity type='9' class='Blob'/></entities>")
        .write(SAVE, Xml.save(Xml.entity("type='9' id='1'", "A")));
    EntitySceneBinding scene =
        new EntitySceneBinding(
            shop.file(SAVE).root(),
            new Appearances(shop.project().locator(), shop.project().assets()));
    shop.model().addListener(scene::apply);
    SceneNode node = scene.nodesOf(List.of(shop.entity("A"))).get(0);

    shop.edit(edit -> ComponentEdits.add(edit, shop.descriptor(9), "Health"));
    assertThat(node.look()).isEqualTo(new Look.Placeholder(false, 100));
    shop.set(shop.descriptor(9), "Health.max_health", "5");
    assertThat(node.look()).isEqualTo(new Look.Placeholder(false, 5));
  }
}

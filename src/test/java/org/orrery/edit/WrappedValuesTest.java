package org.orrery.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.model.Entity;
import org.orrery.testing.WorkshopTest;

/** Editing one word of a value that spans lines changes that word alone. */
class WrappedValuesTest extends WorkshopTest {
  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void theLinesStayInTextAndInAttributes(String newline) {
    String text =
        """
        <entities>
          <entity type="9" class="Entity" label="an old
              ship of the
        line">
            <story>
              An old ship,
        \t  of the&#10;line.

              Very old.
            </story>
          </entity>
        </entities>
        """
            .replace("\n", newline);
    shop.write("more.entity.xml", text).write("plain.xml", text.replace("type=", "kind="));
    Entity plain = shop.file("plain.xml").root().children().get(0).children().get(0);
    for (Entity entity : List.of(shop.descriptor(9), plain)) {
      String before = entity.document().text();
      for (String member : List.of("story", "@label")) {
        shop.set(entity, member, shop.value(entity, member).replace("ship", "hull"));
      }
      assertThat(entity.document().text()).isEqualTo(before.replace("ship", "hull"));
    }
  }

  @Test
  void aReferenceThatOnlyTheGameKnowsSurvivesAnEditBesideIt() {
    shop.write("plain.xml", "<a><b>10&nbsp;kg of iron</b></a>");
    shop.set(shop.file("plain.xml").root().children().get(0), "b", "10&nbsp;kg of tin & lead");
    assertThat(shop.text("plain.xml")).isEqualTo("<a><b>10&nbsp;kg of tin &amp; lead</b></a>");
  }
}

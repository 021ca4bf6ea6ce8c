package org.orrery.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.orrery.model.Entity;
import org.orrery.model.ModelChange;
import org.orrery.testing.WorkshopTest;
import org.orrery.xml.Element;
import org.orrery.xml.Position;

class TextEditsTest extends WorkshopTest {
  @BeforeEach
  void writeShips() {
    shop.write(TEMPLATE, save(ship("A"), ship("B"), ship("C")));
  }

  @Test
  void entitiesKeepTheirIdentityAndOnlyTheEditedOneIsReadAgain() {
    List<Entity> before = shop.file(TEMPLATE).root().children();
    List<ModelChange> changes = new ArrayList<>();
    shop.model().addListener(changes::add);
    shop.retype(TEMPLATE, text -> text.replace(">B<", ">Bee<"));
    assertThat(changes.get(0).altered()).containsExactly(before.get(1));
    assertThat(shop.entity("Bee")).isSameAs(before.get(1));
    shop.retype(TEMPLATE, text -> save(ship("C"), ship("New"), ship("A")));
    assertThat(shop.entity("A")).isSameAs(before.get(0));
    assertThat(shop.entity("C")).isSameAs(before.get(2));
    assertThat(shop.text(TEMPLATE)).isEqualTo(save(ship("C"), ship("New"), ship("A")));
  }

  @Test
  void textThatDoesNotParseIsKeptAndSavedWhileTheModelHoldsTheLastGoodState() {
    Entity first = shop.entity("A");
    shop.retype(TEMPLATE, text -> text.replace("<name>A</name>", "<name>Ace</nam"));
    assertThat(shop.codes()).containsExactly("xml-syntax");
    assertThat(shop.entity("A")).isSameAs(first);
    assertThatThrownBy(() -> shop.set(first, "speed", "3"))
        .hasMessageContaining("does not parse at line 4");
    shop.save();
    assertThat(shop.path(TEMPLATE)).content().contains("<name>Ace</nam\n");
    shop.retype(TEMPLATE, text -> text.replace("</nam\n", "</name>\n"));
    assertThat(shop.entity("Ace")).isSameAs(first);
    assertThat(shop.codes()).isEmpty();
    shop.undo();
    assertThat(shop.codes()).containsExactly("xml-syntax");
    assertThat(first.name()).isEqualTo("A");
  }

  @Test
  void aSecondRootTypedAboveTheFirstIsNoted() {
    shop.retype(TEMPLATE, text -> "<notes/>\n" + text);
    assertThat(shop.codes()).containsExactly("loose-xml");
  }

  @Test
  void plainXmlBecomesAHierarchyWhenOneIsTypedIntoIt() {
    shop.write("level.xml", "<level/>");
    shop.retype("level.xml", text -> "<level><entity type='3'/></level>");
    assertThat(shop.file("level.xml").size()).isEqualTo(1);
    shop.undo();
    assertThat(shop.file("level.xml").holdsEntities()).isFalse();
  }

  @Test
  void aPositionInTheTextLeadsToItsEntityAndBack() {
    Element top = shop.file(TEMPLATE).document().top();
    Element second = shop.entity("B").element();
    assertThat(Position.spans(top, Set.of(second)).get(second))
        .isEqualTo(new Position.Span(new Position(6, 5), new Position(8, 14)));
    assertThat(Entity.enclosing(new Position(7, 10).nodeIn(top))).isSameAs(shop.entity("B"));
    assertThat(Entity.enclosing(new Position(8, 14).nodeIn(top)))
        .isSameAs(shop.file(TEMPLATE).root());
  }
}

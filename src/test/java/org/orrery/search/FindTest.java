package org.orrery.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.orrery.model.Entity;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class FindTest extends WorkshopTest {
  @BeforeEach
  void writeShips() {
    shop.write(
            LIBRARY,
            Workshop.LIBRARY
                .replace("<hold>20</hold>", "<hold>20</hold><speed>7</speed>")
                .replace("label=\"Raider\"/>", "label=\"Raider\"><hold>120</hold></entity>"))
        .write(
            SAVE,
            save(
                ship(1, "A", target(2), "<speed>7.0</speed>", "<position>1, 20, 3</position>"),
                ship(2, "B", "<speed>20</speed>")));
  }

  private static List<String> lines(List<SearchResult> found) {
    return found.stream().map(each -> (each.entity().title() + " " + each.what()).strip()).toList();
  }

  private List<String> search(String query) {
    return lines(new ValueSearch(query).in(shop.model(), 100));
  }

  private static List<String> usages(Entity entity) {
    return Usages.of(entity).stream().map(group -> group.title() + lines(group.hits())).toList();
  }

  @Test
  void valuesAreFoundInEveryFileByPartByMemberAndWhole() {
    assertThat(search("20"))
        .containsExactly(
            "Fighter hold = 20", "Raider hold = 120", "A position = 1, 20, 3", "B speed = 20");
    assertThat(search("HOLD = \"20\"")).containsExactly("Fighter hold = 20");
    assertThat(search("1 20 3")).hasSize(1);
    assertThat(search("health.max_health=")).containsExactly("Fighter Health.max_health = 80");
    assertThat(search("raid")).containsExactly("Raider label = Raider");
    assertThat(search(" ")).isEmpty();
  }

  @Test
  void anEntityListsWhoUsesItAndWhoOverridesWhat() {
    assertThat(usages(shop.entity("B"))).containsExactly("Referenced by[A target]");
    assertThat(usages(shop.descriptor(4)))
        .containsExactly(
            "Used by[A, B]",
            "Extended by[Raider]",
            "Overridden by[Raider hold = 120, B speed = 20]");
    assertThat(usages(shop.definition("Ship"))).containsExactly("Used by[Fighter, Raider]");
    assertThat(usages(shop.definition("Ship/hold")))
        .containsExactly("Written by[Fighter hold = 20, Raider hold = 120]");
  }
}

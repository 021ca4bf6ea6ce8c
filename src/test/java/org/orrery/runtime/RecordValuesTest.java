package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.orrery.testing.Loot;

class RecordValuesTest extends RuntimeTest {
  @Test
  void aGameReadsChangesAndSavesRecords() throws IOException {
    Loot.write(shop).write("actors.entity.xml", "<entities/>");
    load(Loot.TEMPLATE);
    GameEntity grub = named("Grub");
    List<Values> drops = grub.component("Loot").orElseThrow().values().records("drops");
    assertThat(drops).extracting(drop -> drop.number("weight")).containsExactly(60.0, 1.0);
    assertThat(grub.values().number("damage.most")).isEqualTo(4);
    assertThat(grub.values().records("orders").get(0).entity("who")).contains(named("Boss"));
    grub.values().addRecord("orders").set("wait", 7);
    assertThat(named("Boss").values().records("orders")).isEmpty();
    assertThat(game.saveText().replaceAll("\\s", "")).containsPattern("who\\W+2.*wait\\W+7");
  }
}

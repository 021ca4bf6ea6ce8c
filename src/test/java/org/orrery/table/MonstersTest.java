package org.orrery.table;

import java.util.function.UnaryOperator;
import org.orrery.table.stats.Series;

/** Gives each test a library of monsters, whose table opens as the panel's does. */
abstract class MonstersTest extends TableTest {
  static final String MONSTERS = "monsters.entity.xml";

  private static String monster(int type, String label, String kind, int health, int damage) {
    return """
          <entity type="%d" class="Monster" label="%s">
            <mesh>%2$s.obj</mesh><kind>%s</kind><health>%d</health><damage>%d</damage>
          </entity>
        """
        .formatted(type, label, kind, health, damage);
  }

  void openMonsters() {
    shop.write(
        "monsters.schema.xml",
        """
        <schema>
          <class name="Monster" extends="StaticMesh">
            <member name="kind" type="enum" values="beast undead" default="beast"/>
            <member name="health" type="int"/>
            <member name="damage" type="int"/>
            <member name="armor" type="int" default="2"/>
          </class>
        </schema>
        """);
    shop.write(
        MONSTERS,
        "<entities>\n"
            + monster(50, "Rat", "beast", 10, 1)
            + monster(51, "Ghoul", "undead", 30, 4)
            + monster(52, "Wolf", "beast", 20, 3)
            + monster(53, "Lich", "undead", 40, 0)
            + monster(54, "Dragon", "beast", 500, 5)
            + "</entities>\n");
    open(MONSTERS);
    table.show(TableQuery.initial(table.file()));
  }

  void change(UnaryOperator<TableQuery> change) {
    table.show(change.apply(table.query()));
  }

  Series series(String heading) {
    Series series = table.series(table.columnNamed(heading));
    table.numbers().advance(Long.MAX_VALUE);
    return series;
  }
}

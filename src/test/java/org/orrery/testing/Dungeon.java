package org.orrery.testing;

import java.nio.file.Path;

/** A small dungeon game with derived members and a rule. */
public final class Dungeon {
  public static final String SCHEMA =
      """
      <schema>
        <record name="Drop">
          <member name="item" type="descriptor" class="Item"/>
          <member name="chance" type="float" default="1"/>
        </record>
        <component name="Weapon">
          <member name="damage" type="float" default="1"/>
          <member name="cooldown" type="float" default="1"/>
          <member name="dps" type="float" formula="damage / cooldown"/>
        </component>
        <class name="Item">
          <member name="price" type="int"/>
        </class>
        <class name="Monster">
          <member name="level" type="int" default="1" mutable="true"/>
          <member name="leader" type="entity" class="Monster" mutable="true"/>
          <member name="gold" type="int"/>
          <member name="tags" list="true"/>
          <member name="wields" type="descriptor" class="Item"/>
          <member name="drops" type="Drop" list="true"/>
          <member name="threat" type="int" formula="level * coalesce(wields.Weapon.dps, 1)"/>
          <member name="loot" type="float" formula="gold + sum(drops.chance * drops.item.price)"/>
        </class>
        <rule class="Monster" check="Health.max_health &lt;= 50 * level" severity="warning" message="Too tough for its level"/>
      </schema>
      """;

  public static final String LIBRARY =
      """
      <entities>
        <entity type="1" class="Item" label="Sword">
          <price>30</price>
          <components><component class="Weapon"><damage>9</damage><cooldown>1.5</cooldown></component></components>
        </entity>
        <entity type="2" class="Item" label="Gem"><price>100</price></entity>
        <entity type="10" class="Monster" label="Skeleton">
          <level>3</level>
          <gold>45</gold>
          <tags>undead</tags>
          <wields>1</wields>
          <drops item="1" chance="0.1"/>
          <drops item="2" chance="0.25"/>
          <components><component class="Health"><max_health>40</max_health></component></components>
        </entity>
        <entity type="11" extends="10" label="Archer"><level>4</level></entity>
        <entity type="12" extends="11" label="Lich">
          <components><component class="Health"><max_health>110</max_health></component></components>
        </entity>
        <entity type="13" class="Monster" label="Rat">
          <tags>beast</tags>
          <components><component class="Health"><max_health>5</max_health></component></components>
        </entity>
      </entities>
      """;

  public static final String TEMPLATE =
      """
      <save>
        <entities>
          <entity type="10" class="Monster"><name>Guard</name><leader>Captain</leader></entity>
          <entity type="10" class="Monster"><name>Captain</name><level>9</level></entity>
        </entities>
      </save>
      """;

  private Dungeon() {}

  public static Workshop in(Path folder) {
    return new Workshop(folder)
        .write("game.schema.xml", SCHEMA)
        .write("game.entity.xml", LIBRARY)
        .write("crypt.newgame.xml", TEMPLATE);
  }
}

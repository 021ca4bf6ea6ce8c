package org.orrery.testing;

/** A small project with records and lists. */
public final class Loot {
  public static final String SCHEMA =
      """
    <schema>
      <record name="Range">
        <member name="least" type="int" default="1"/>
        <member name="most" type="int" default="1"/>
      </record>
      <record name="Drop">
        <member name="item" type="descriptor" class="Item" required="true"/>
        <member name="weight" type="float" default="1" min="0"/>
        <member name="icon" type="file"/>
        <member name="count" type="Range"/>
      </record>
      <record name="Order">
        <member name="who" type="entity"/>
        <member name="wait" type="float" default="2"/>
      </record>
      <class name="Item"/>
      <component name="Loot">
        <member name="drops" type="Drop" list="true"/>
      </component>
      <class name="Monster">
        <member name="damage" type="Range"/>
        <member name="tags" type="string" list="true"><default>wild</default></member>
        <member name="orders" type="Order" list="true" mutable="true"/>
      </class>
    </schema>
    """;
  public static final String LIBRARY =
      """
    <entities>
      <entity type="201" class="Item" label="Gold"/>
      <entity type="202" class="Item" label="Gem"/>
      <entity type="300" class="Monster" label="Goblin">
        <damage least="2" most="4"/>
        <components>
          <component class="Loot">
            <drops item="201" weight="60"/>
            <!-- Rare. -->
            <drops item="202"/>
          </component>
        </components>
      </entity>
      <entity type="301" extends="300" label="Chief"/>
      <entity type="302" class="Monster" label="Rat"/>
    </entities>
    """;
  public static final String TEMPLATE =
      """
    <save>
      <entities>
        <entity type="300"><name>Grub</name><orders who="Boss"/></entity>
        <entity type="301"><name>Boss</name></entity>
      </entities>
    </save>
    """;

  private Loot() {}

  public static Workshop write(Workshop shop) {
    return shop.write("game.schema.xml", SCHEMA)
        .write("game.entity.xml", LIBRARY)
        .write("game.newgame.xml", TEMPLATE);
  }
}

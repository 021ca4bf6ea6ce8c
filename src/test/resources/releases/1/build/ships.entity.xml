<?xml version="1.0" encoding="UTF-8"?>
<entities>
  <entity type="1" class="Faction" label="Faction" transient="false">
    <name/>
    <visible>true</visible>
    <banner>#FFFFFF</banner>
  </entity>
  <entity type="2" class="Entity" label="Node" transient="false">
    <name/>
    <visible>true</visible>
    <position>0 0 0</position>
    <rotation>0 0 0</rotation>
    <scale>1 1 1</scale>
  </entity>
  <entity type="10" class="Ship" label="Fighter" transient="false">
    <name/>
    <visible>true</visible>
    <position>0 0 0</position>
    <rotation>0 0 0</rotation>
    <scale>1 1 1</scale>
    <mesh>art/wedge.obj</mesh>
    <texture>hull.png</texture>
    <size>1</size>
    <crew>12</crew>
    <role>fighter</role>
    <docked>false</docked>
    <berth>0 0</berth>
    <wreck>2</wreck>
    <notes>data/items.xml</notes>
    <components>
      <component class="Health">
        <max_health>80</max_health>
        <health>80</health>
      </component>
      <component class="Shield">
        <capacity>40</capacity>
        <strength>40</strength>
      </component>
      <component class="Spin">
        <rate>0 45 0</rate>
      </component>
    </components>
  </entity>
  <entity type="11" class="Ship" label="Trader" transient="false">
    <name/>
    <visible>true</visible>
    <position>0 0 0</position>
    <rotation>0 0 0</rotation>
    <scale>1 1 1</scale>
    <mesh>art/wedge.obj</mesh>
    <texture>hull.png</texture>
    <size>2.5</size>
    <crew>12</crew>
    <role>freighter</role>
    <docked>false</docked>
    <berth>0 0</berth>
    <wreck>2</wreck>
    <notes>data/items.xml</notes>
    <components>
      <component class="Health">
        <max_health>80</max_health>
        <health>80</health>
      </component>
      <component class="Shield">
        <capacity>40</capacity>
        <strength>40</strength>
      </component>
    </components>
  </entity>
  <entity type="12" class="Entity" label="Tower" transient="false">
    <name/>
    <visible>true</visible>
    <position>0 0 0</position>
    <rotation>0 0 0</rotation>
    <scale>1 1 1</scale>
    <group>tower.ent</group>
  </entity>
  <entity type="13" class="Sprite" label="Flame" transient="false">
    <name/>
    <visible>true</visible>
    <position>0 0 0</position>
    <rotation>0 0 0</rotation>
    <scale>1 1 1</scale>
    <image>hull.png</image>
    <columns>4</columns>
    <rows>1</rows>
    <size>1</size>
    <sequence name="burn" start="0" end="3" loop="true" fps="8"/>
    <animation/>
    <time>0</time>
  </entity>
  <entity type="14" class="Light" label="Spark" transient="true">
    <name/>
    <visible>true</visible>
    <position>0 0 0</position>
    <rotation>0 0 0</rotation>
    <scale>1 1 1</scale>
    <kind>point</kind>
    <color>1 0.5 0</color>
    <intensity>1</intensity>
    <range>0</range>
  </entity>
</entities>

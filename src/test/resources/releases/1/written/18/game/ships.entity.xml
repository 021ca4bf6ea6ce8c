<?xml version="1.0" encoding="UTF-8"?>
<entities>
  <entity type="1" class="Faction" label="Faction"/>
  <entity type="2" class="Entity" label="Node"/>
  <!-- The ship that the others extend. -->
  <entity type="10" class="Ship" label="Fighter">
    <mesh>art/wedge.obj</mesh>
    <texture>hull.png</texture>
    <wreck>2</wreck>
    <notes>data/items.xml</notes>
    <components>
      <component class="Health"><max_health>80</max_health></component>
      <component class="Shield"/>
      <component class="Spin"><rate>0, 45, 0</rate></component>
    </components>
  </entity>
  <entity type="11" extends="10" label="Trader">
    <role>freighter</role>
    <size>2.5</size>
    <components><component class="Spin" remove="true"/></components>
  </entity>
  <entity type="12" class="Entity" label="Tower"><group>tower.ent</group></entity>
  <entity type="13" class="Sprite" label="Fire">
    <image>art/hull.png</image>
    <columns>4</columns>
    <sequence name="burn" start="1" end="2" loop="false" fps="4"/>
  </entity>
  <entity type="14" class="Light" label="Spark" transient="true"><color>1 0.5 0</color></entity>
</entities>

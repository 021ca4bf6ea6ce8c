<?xml version="1.0" encoding="UTF-8"?>
<save>
  <entities>
    <entity type="1" class="Faction" id="1">
      <name>Guild</name>
      <visible>true</visible>
      <banner>#3366CC</banner>
    </entity>
    <entity type="13" class="Sprite" id="7">
      <name>Torch</name>
      <visible>true</visible>
      <position>0 0 0</position>
      <rotation>0 0 0</rotation>
      <scale>1 1 1</scale>
      <animation>burn</animation>
      <time>0</time>
    </entity>
  </entities>
</save>

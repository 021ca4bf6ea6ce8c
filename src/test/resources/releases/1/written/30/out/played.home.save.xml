<?xml version="1.0" encoding="UTF-8"?>
<save>
  <entities>
    <entity type="1" class="Faction" id="1">
      <name>Guild</name>
      <visible>true</visible>
      <banner>#3366CC</banner>
    </entity>
    <entity type="2" class="Entity" id="2">
      <name>Fleet</name>
      <visible>true</visible>
      <position>10 0 0</position>
      <rotation>0 0 0</rotation>
      <scale>1 1 1</scale>
      <entities>
        <entity type="11" class="Ship" id="3">
          <name>Mule</name>
          <visible>true</visible>
          <position>0 0 0</position>
          <rotation>0 0 0</rotation>
          <scale>1 1 1</scale>
          <crew>12</crew>
          <docked>false</docked>
          <berth>3 4</berth>
          <owner>1</owner>
          <escorts>4</escorts>
          <escorts>5</escorts>
          <components>
            <component class="Health">
              <health>80</health>
            </component>
            <component class="Shield">
              <strength>40</strength>
            </component>
          </components>
        </entity>
        <entity type="10" class="Ship" id="4">
          <name>Hawk</name>
          <visible>true</visible>
          <position>0 0 0</position>
          <rotation>0 45 0</rotation>
          <scale>1 1 1</scale>
          <crew>2</crew>
          <docked>false</docked>
          <berth>0 0</berth>
          <owner>1</owner>
          <components>
            <component class="Health">
              <health>50</health>
            </component>
            <component class="Shield">
              <strength>40</strength>
            </component>
          </components>
        </entity>
        <entity type="10" class="Ship" id="5">
          <name>Möwe</name>
          <visible>true</visible>
          <position>0 0 5</position>
          <rotation>0 45 0</rotation>
          <scale>1 1 1</scale>
          <crew>12</crew>
          <docked>false</docked>
          <berth>0 0</berth>
          <owner>1</owner>
          <components>
            <component class="Health">
              <health>80</health>
            </component>
            <component class="Shield">
              <strength>40</strength>
            </component>
          </components>
        </entity>
      </entities>
    </entity>
    <entity type="12" class="Entity" id="6">
      <name>Beacon</name>
      <visible>true</visible>
      <position>0 0 0</position>
      <rotation>0 0 0</rotation>
      <scale>1 1 1</scale>
    </entity>
  </entities>
</save>

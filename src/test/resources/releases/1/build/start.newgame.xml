<?xml version="1.0" encoding="UTF-8"?>
<save active_world="home">
  <entities>
    <entity type="1" class="Faction">
      <name>Guild</name>
      <visible>true</visible>
      <banner>#3366CC</banner>
    </entity>
  </entities>
  <worlds>
    <world name="home">
      <entities>
        <entity type="2" class="Entity">
          <name>Fleet</name>
          <visible>true</visible>
          <position>10 0 0</position>
          <rotation>0 0 0</rotation>
          <scale>1 1 1</scale>
          <entities>
            <entity type="11" class="Ship">
              <name>Mule</name>
              <visible>true</visible>
              <position>0 0 0</position>
              <rotation>0 0 0</rotation>
              <scale>1 1 1</scale>
              <crew>12</crew>
              <docked>false</docked>
              <berth>3 4</berth>
              <owner>Guild</owner>
              <escorts>Fleet/Hawk</escorts>
              <escorts>Möwe</escorts>
              <components>
                <component class="Health">
                  <health>80</health>
                </component>
                <component class="Shield">
                  <strength>40</strength>
                </component>
              </components>
            </entity>
            <entity type="10" class="Ship">
              <name>Hawk</name>
              <visible>true</visible>
              <position>0 0 0</position>
              <rotation>0 0 0</rotation>
              <scale>1 1 1</scale>
              <crew>2</crew>
              <docked>false</docked>
              <berth>0 0</berth>
              <owner>Guild</owner>
              <components>
                <component class="Health">
                  <health>80</health>
                </component>
                <component class="Shield">
                  <strength>40</strength>
                </component>
              </components>
            </entity>
            <entity type="10" class="Ship">
              <name>Möwe</name>
              <visible>true</visible>
              <position>0 0 5</position>
              <rotation>0 0 0</rotation>
              <scale>1 1 1</scale>
              <crew>12</crew>
              <docked>false</docked>
              <berth>0 0</berth>
              <owner>Guild</owner>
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
        <entity type="12" class="Entity">
          <name>Beacon</name>
          <visible>true</visible>
          <position>0 0 0</position>
          <rotation>0 0 0</rotation>
          <scale>1 1 1</scale>
        </entity>
      </entities>
    </world>
    <world name="away">
      <entities>
        <entity type="13" class="Sprite">
          <name>Torch</name>
          <visible>true</visible>
          <position>0 0 0</position>
          <rotation>0 0 0</rotation>
          <scale>1 1 1</scale>
          <animation>burn</animation>
          <time>0</time>
        </entity>
      </entities>
    </world>
  </worlds>
</save>

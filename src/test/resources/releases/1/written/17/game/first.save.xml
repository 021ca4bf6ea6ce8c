<save active_world="home">
  <entities>
    <entity type="1" class="Faction" id="1"><name>Guild</name><banner>#3366CC</banner><visible>true</visible></entity>
  </entities>
  <worlds>
    <world name="home">
      <entities>
        <entity type="2" class="Entity" id="2">
          <name>Fleet</name>
          <position x="10" y="0" z="0"/>
          <visible>true</visible>
          <rotation x="0" y="0" z="0"/>
          <scale x="1" y="1" z="1"/>
          <entities>
            <entity type="11" class="Ship" id="3">
              <name>Mule</name>
              <owner>1</owner>
              <escorts>4</escorts>
              <escorts>5</escorts>
              <berth>3 4</berth>
              <visible>true</visible>
              <position>0 0 0</position>
              <rotation>0 0 0</rotation>
              <scale>1 1 1</scale>
              <crew>12</crew>
              <docked>false</docked>
              <components>
                <component class="Health">
                  <health>80</health>
                </component>
                <component class="Shield">
                  <strength>40</strength>
                </component>
              </components>
            </entity>
            <entity type="10" class="Ship" id="4"><name>Hawk</name><owner>1</owner><crew>2</crew><visible>true</visible><position>1 2 3</position><rotation>0 0 0</rotation><scale>1 1 1</scale><docked>false</docked><berth>0 0</berth><components><component class="Health"><health>80</health></component><component class="Shield"><strength>40</strength></component></components></entity>
            <entity type="10" class="Ship" id="5"><name>Möwe</name><owner>1</owner><position>0 0 5</position><visible>true</visible><rotation>0 0 0</rotation><scale>1 1 1</scale><crew>12</crew><docked>false</docked><berth>0 0</berth><components><component class="Health"><health>80</health></component><component class="Shield"><strength>40</strength></component></components></entity>
          </entities>
        </entity>
        <entity type="12" class="Entity" id="6"><name>Beacon</name><visible>true</visible><position x="0" y="0" z="0"/><rotation x="0" y="0" z="0"/><scale x="1" y="1" z="1"/></entity>
      </entities>
    </world>
    <world name="away">
      <entities>
        <entity type="13" class="Sprite" id="7"><name>Torch</name><animation>burn</animation><visible>true</visible><position>0 0 0</position><rotation>0 0 0</rotation><scale>1 1 1</scale><time>0</time></entity>
      </entities>
    </world>
  </worlds>
</save>

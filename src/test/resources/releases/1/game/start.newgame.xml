<save active_world="home">
  <entities>
    <entity type="1" class="Faction"><name>Guild</name><banner>#3366CC</banner></entity>
  </entities>
  <worlds>
    <world name="home">
      <entities>
        <entity type="2" class="Entity">
          <name>Fleet</name>
          <position x="10" y="0" z="0"/>
          <entities>
            <entity type="11" class="Ship">
              <name>Mule</name>
              <owner>Guild</owner>
              <escorts>Fleet/Hawk</escorts>
              <escorts>Möwe</escorts>
              <berth>3 4</berth>
            </entity>
            <entity type="10" class="Ship"><name>Hawk</name><owner>Guild</owner><crew>2</crew></entity>
            <entity type="10" class="Ship"><name>Möwe</name><owner>Guild</owner><position>0 0 5</position></entity>
          </entities>
        </entity>
        <entity type="12" class="Entity"><name>Beacon</name></entity>
      </entities>
    </world>
    <world name="away">
      <entities>
        <entity type="13" class="Sprite"><name>Torch</name><animation>burn</animation></entity>
      </entities>
    </world>
  </worlds>
</save>

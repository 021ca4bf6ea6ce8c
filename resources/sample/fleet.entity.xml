<?xml version="1.0" encoding="UTF-8"?>
<!-- Factions and what they build. Types start at 100. -->
<entities>
  <entity type="100" class="Faction" label="Council">
    <government>council</government>
  </entity>
  <entity type="101" class="Faction" label="Clan">
    <government>clan</government>
  </entity>

  <entity type="110" class="Station" label="Trade port">
    <mesh>meshes/station.obj</mesh>
    <size>4.6</size>
    <tier>port</tier>
    <berths>4</berths>
    <components>
      <component class="Health">
        <max_health>2500</max_health>
      </component>
    </components>
  </entity>
  <entity type="111" class="StaticMesh" label="Beacon">
    <mesh>meshes/beacon.obj</mesh>
    <size>1.7</size>
  </entity>

  <!-- Ships are drawn far larger than life, so that they can be picked on the system map. -->
  <entity type="120" class="Ship" label="Fighter">
    <mesh>meshes/fighter.obj</mesh>
    <size>2</size>
    <role>fighter</role>
    <top_speed>12</top_speed>
    <components>
      <component class="Health">
        <max_health>100</max_health>
      </component>
      <component class="Collider">
        <radius>1.6</radius>
      </component>
      <component class="Explosion"/>
    </components>
  </entity>
  <!-- A fighter with its armour stripped: it should outrun an escort but lose a fair fight. -->
  <entity type="121" class="Ship" extends="120" label="Raider">
    <size>1.7</size>
    <top_speed>16</top_speed>
    <components>
      <component class="Health">
        <max_health>60</max_health>
      </component>
    </components>
  </entity>
  <entity type="122" class="Ship" label="Freighter">
    <mesh>meshes/freighter.obj</mesh>
    <size>2.4</size>
    <role>freighter</role>
    <top_speed>4</top_speed>
    <hold>800</hold>
    <components>
      <component class="Health">
        <max_health>400</max_health>
      </component>
    </components>
  </entity>
  <!-- It has no mesh of its own: every corvette gets the parts in the prefab. -->
  <entity type="123" class="Ship" label="Corvette">
    <group>corvette.ent</group>
    <role>warship</role>
    <top_speed>8</top_speed>
    <hold>60</hold>
    <components>
      <component class="Health">
        <max_health>900</max_health>
      </component>
    </components>
  </entity>

  <!-- Press Play to fly it. A held key's number is an amount a second. -->
  <entity type="124" class="Ship" label="Player ship">
    <role>fighter</role>
    <components>
      <component class="Health">
        <max_health>150</max_health>
      </component>
      <component class="AnimatedNode">
        <mesh>meshes/fighter.obj</mesh>
        <size>2</size>
      </component>
      <component class="InputReceiver">
        <hold>W OnMoveForward=14</hold>
        <hold>S OnMoveForward=-6</hold>
        <hold>A OnRotateNode=0 -80 0</hold>
        <hold>D OnRotateNode=0 80 0</hold>
        <hold>Up OnRotateNode=50 0 0</hold>
        <hold>Down OnRotateNode=-50 0 0</hold>
        <hold>Space OnFire</hold>
      </component>
      <component class="CameraController">
        <offset>0 4 -11</offset>
        <aim>0 1.5 6</aim>
      </component>
      <component class="Spawner">
        <descriptor>125</descriptor>
        <offset>0 0 2.6</offset>
      </component>
      <component class="Collider">
        <radius>1.3</radius>
        <solid>true</solid>
      </component>
      <component class="Pilot"/>
    </components>
  </entity>
  <entity type="125" class="Sprite" label="Plasma bolt" transient="true">
    <image>textures/bolt.png</image>
    <columns>4</columns>
    <rows>2</rows>
    <size>1.6</size>
    <sequence name="pulse" start="0" end="7" loop="true" fps="24"/>
    <components>
      <component class="Thrust">
        <speed>32</speed>
      </component>
      <component class="Lifetime">
        <seconds>1.5</seconds>
      </component>
      <component class="Collider">
        <radius>0.4</radius>
      </component>
      <component class="Warhead"/>
      <component class="Explosion"/>
    </components>
  </entity>
  <!-- It drops a key when it dies. -->
  <entity type="126" class="Entity" label="Sentinel">
    <components>
      <component class="Health">
        <max_health>100</max_health>
      </component>
      <component class="AnimatedNode">
        <mesh>meshes/sentinel.glb</mesh>
        <size>1.6</size>
        <sequence name="idle" start="0" end="50" loop="true"/>
        <sequence name="walk" start="51" end="75" loop="true"/>
        <sequence name="die" start="76" end="125"/>
        <death>die</death>
      </component>
      <component class="Collider">
        <shape>capsule</shape>
        <radius>1</radius>
        <extent>1 3.4 1</extent>
        <offset>0 1.65 0</offset>
      </component>
      <component class="Spawner">
        <descriptor>132</descriptor>
        <action>OnDead</action>
        <offset>0 1.5 0</offset>
      </component>
    </components>
  </entity>

  <!-- Parts, which a prefab names by their type ID. -->
  <entity type="130" class="StaticMesh" label="Engine pod">
    <mesh>meshes/corvette_engine.obj</mesh>
  </entity>

  <!-- The rest of the game. Their scripts are named in game.schema.xml. -->
  <entity type="131" class="StaticMesh" label="Mine">
    <mesh>meshes/mine.obj</mesh>
    <components>
      <component class="Health">
        <max_health>25</max_health>
      </component>
      <component class="Collider">
        <radius>1</radius>
      </component>
      <component class="Warhead">
        <damage>60</damage>
      </component>
      <component class="Explosion"/>
      <component class="PathFollower">
        <speed>3</speed>
        <mode>bounce</mode>
        <face>false</face>
      </component>
      <component class="Spin"/>
    </components>
  </entity>
  <entity type="132" class="StaticMesh" label="Key">
    <mesh>meshes/key.obj</mesh>
    <components>
      <component class="Collider">
        <radius>1.2</radius>
      </component>
      <component class="Key"/>
      <component class="Spin">
        <rate>0 120 0</rate>
      </component>
    </components>
  </entity>
  <entity type="133" class="StaticMesh" label="Gate">
    <mesh>meshes/gate.obj</mesh>
    <size>3</size>
  </entity>
  <!-- The barrier leaves one behind when it opens. It needs no script. -->
  <entity type="136" class="Entity" label="Finish line">
    <components>
      <component class="Collider">
        <shape>box</shape>
        <extent>3 3 0.2</extent>
      </component>
      <component class="Relay">
        <if>sender.Pilot.outcome == "playing"</if>
        <send>OnWin</send>
        <to>sender</to>
      </component>
    </components>
  </entity>
  <entity type="134" class="StaticMesh" label="Barrier">
    <mesh>meshes/barrier.obj</mesh>
    <size>3</size>
    <components>
      <component class="Collider">
        <shape>box</shape>
        <extent>6 6 0.6</extent>
        <solid>true</solid>
      </component>
      <component class="Lock"/>
    </components>
  </entity>
  <entity type="135" class="Sprite" label="Flash" transient="true">
    <image>textures/corona.png</image>
    <size>7</size>
    <components>
      <component class="Lifetime">
        <seconds>0.25</seconds>
      </component>
    </components>
  </entity>
</entities>

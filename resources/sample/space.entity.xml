<?xml version="1.0" encoding="UTF-8"?>
<!-- Places and scenery. Types 1 to 99 belong here; the fleet starts at 100. -->
<entities>
  <entity type="1" class="Galaxy" label="Galaxy"/>
  <entity type="2" class="Entity" label="Empty"/>

  <!-- A sky is a shared value, so each system has its own descriptor. The skies folder has a spare. -->
  <entity type="10" class="System" label="Ember system">
    <skybox>skies/ember_nebula.jpg</skybox>
  </entity>
  <entity type="11" class="System" label="Azure system">
    <!-- Naming one face brings in all six. -->
    <skybox>skies/azure_pz.jpg</skybox>
  </entity>
  <entity type="12" class="System" label="Verdant system">
    <skybox>skies/verdant_drift.jpg</skybox>
  </entity>

  <!-- A sun only glows: give it a light as a child. A range of 0 reaches the whole system. -->
  <entity type="20" class="StaticMesh" label="Yellow sun">
    <mesh>meshes/sun.obj</mesh>
    <size>4.5</size>
  </entity>
  <entity type="21" class="StaticMesh" extends="20" label="Blue sun">
    <texture>textures/sun_blue.jpg</texture>
    <size>3.5</size>
  </entity>
  <entity type="22" class="Sprite" label="Yellow corona">
    <image>textures/corona.png</image>
  </entity>
  <entity type="23" class="Sprite" label="Blue corona">
    <image>textures/corona_blue.png</image>
  </entity>
  <entity type="24" class="Light" label="Warm sunlight">
    <kind>point</kind>
    <color>#FFEBD0</color>
    <intensity>1.1</intensity>
    <range>0</range>
  </entity>
  <entity type="25" class="Light" extends="24" label="Cold sunlight">
    <color>#DCECFF</color>
  </entity>
  <entity type="26" class="Light" label="Nebula glow">
    <kind>directional</kind>
    <color>#C4D0F0</color>
    <intensity>0.55</intensity>
    <range>0</range>
  </entity>
  <entity type="27" class="Light" extends="26" label="Distant sunlight">
    <color>#FFF4E0</color>
    <intensity>1.1</intensity>
  </entity>

  <!-- Every planet is the same sphere. Size is its radius and, unlike scale, spares its moons. -->
  <entity type="30" class="Planet" label="Moon">
    <mesh>meshes/planet.obj</mesh>
    <texture>textures/moon.jpg</texture>
    <size>1.1</size>
    <gravity>0.2</gravity>
    <components>
      <component class="Orbit">
        <period>40</period>
      </component>
    </components>
  </entity>
  <entity type="31" class="Planet" extends="30" label="Ocean world">
    <texture>textures/ocean.jpg</texture>
    <size>4</size>
    <climate>ocean</climate>
    <gravity>1</gravity>
    <components>
      <component class="Orbit">
        <period>400</period>
      </component>
      <component class="Spin">
        <rate>0 4 0</rate>
      </component>
    </components>
  </entity>
  <entity type="32" class="Planet" extends="30" label="Desert world">
    <texture>textures/desert.jpg</texture>
    <size>2.2</size>
    <climate>desert</climate>
    <gravity>0.6</gravity>
    <components>
      <component class="Orbit">
        <period>120</period>
      </component>
      <component class="Spin">
        <rate>0 10 0</rate>
      </component>
    </components>
  </entity>
  <entity type="33" class="Planet" extends="30" label="Ice world">
    <texture>textures/ice.jpg</texture>
    <size>3</size>
    <climate>ice</climate>
    <gravity>0.8</gravity>
    <components>
      <component class="Orbit">
        <period>300</period>
      </component>
    </components>
  </entity>
  <entity type="34" class="Planet" extends="30" label="Gas giant">
    <texture>textures/gas_giant.jpg</texture>
    <size>5.2</size>
    <climate>gas</climate>
    <gravity>2.4</gravity>
    <landable>false</landable>
    <components>
      <component class="Orbit">
        <period>600</period>
      </component>
    </components>
  </entity>
  <entity type="35" class="Planet" extends="34" label="Ice giant">
    <texture>textures/ice_giant.jpg</texture>
    <gravity>1.3</gravity>
  </entity>

  <entity type="40" class="StaticMesh" label="Planet rings">
    <mesh>meshes/ring.obj</mesh>
    <size>10.4</size>
  </entity>
  <!-- Scale X and Z by the radius of the orbit; Y sets only how thick the line is. -->
  <entity type="41" class="StaticMesh" label="Orbit line">
    <mesh>meshes/orbit.obj</mesh>
  </entity>

  <entity type="50" class="StaticMesh" label="Round asteroid">
    <mesh>meshes/asteroid_a.obj</mesh>
  </entity>
  <entity type="51" class="StaticMesh" label="Long asteroid">
    <mesh>meshes/asteroid_b.obj</mesh>
  </entity>
  <entity type="52" class="StaticMesh" label="Flat asteroid">
    <mesh>meshes/asteroid_c.obj</mesh>
  </entity>
</entities>

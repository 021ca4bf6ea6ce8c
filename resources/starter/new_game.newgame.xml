<?xml version="1.0" encoding="UTF-8"?>
<!-- The world as a new game finds it. -->
<save>
  <entities>
    <entity type="1" class="Galaxy">
      <name>Main</name>
      <active_system>Home</active_system>
      <entities>
        <entity type="2" class="System">
          <name>Home</name>
          <entities>
            <entity type="4" class="StaticMesh">
              <name>Rock</name>
            </entity>
            <entity type="4" class="StaticMesh">
              <name>Boulder</name>
              <position>-5 0 2</position>
              <rotation>30 80 0</rotation>
            </entity>
            <entity type="4" class="StaticMesh">
              <name>Pebble</name>
              <position>4 0 -3</position>
              <scale>0.5 0.5 0.5</scale>
            </entity>
          </entities>
        </entity>
      </entities>
    </entity>
  </entities>
</save>

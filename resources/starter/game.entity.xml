<?xml version="1.0" encoding="UTF-8"?>
<!-- Descriptors: what the game's entities are made from. -->
<entities>
  <entity type="1" class="Galaxy" label="Galaxy"/>
  <entity type="2" class="System" label="System">
    <skybox>skies/deep_field.jpg</skybox>
  </entity>
  <entity type="3" class="Entity" label="Empty"/>
  <entity type="4" class="StaticMesh" label="Rock">
    <mesh>meshes/asteroid_a.obj</mesh>
  </entity>
</entities>

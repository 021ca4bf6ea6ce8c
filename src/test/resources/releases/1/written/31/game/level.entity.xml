<?xml version="1.0" encoding="UTF-8"?>
<entities>
  <entity type="15" class="StaticMesh" label="Wedge">
    <mesh>wedge.obj</mesh>
  </entity>
</entities>

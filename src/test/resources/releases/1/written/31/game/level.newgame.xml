<save>
  <entities>
    <entity type="15" class="StaticMesh">
      <name>Crate</name>
      <position>1 2 3</position>
    </entity>
  </entities>
</save>

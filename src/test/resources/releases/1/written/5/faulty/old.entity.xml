<entities>
  <entity type="1" class="Entity" label="Rock"/>
  <entity type="1" class="StaticMesh" label="Twin"><mesh>gone.obj</mesh><size>1.5</size></entity>
  <entity type="2" extends="9" label="Orphan"/>
</entities>

<entities>
  <entity type="30" class="Entity" label="Ĳssel"/>
</entities>

<orrery handedness="left" unit="2" mesh-formats="obj">
  <assets path="art"/>
</orrery>

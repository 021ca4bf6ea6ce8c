<?xml version="1.0" encoding="UTF-8"?>
<!-- Y is up and ships face +Z. Asset paths start from this folder. -->
<orrery handedness="left" unit="1" shading="pbr" mesh-formats="obj glb">
  <view name="Ship balance" file="fleet.entity.xml" class="Ship" sort="top_speed" descending="true" other-columns="none" chart-x="top_speed" chart-y="Health.max_health">
    <column name="top_speed"/>
    <column name="Health.max_health"/>
    <column name="hold"/>
    <column name="haulage"/>
    <column name="role"/>
  </view>
</orrery>

<schema>
  <class name="Faction" spatial="false" children="Faction">
    <member name="banner" type="color" default="#FFFFFF" mutable="true" doc="Marks its ships."/>
    <hears action="OnShieldDown"/>
  </class>
  <class name="Ship" extends="StaticMesh">
    <member name="staff" type="int" min="0" max="500" default="12" mutable="true"/>
    <member name="role" type="enum" values="fighter freighter"/>
    <member name="docked" type="bool" mutable="true"/>
    <member name="berth" type="vec2" mutable="true"/>
    <member name="owner" type="entity" class="Faction" mutable="true" required="true"/>
    <member name="escorts" type="entity" list="true" mutable="true"/>
    <member name="wreck" type="descriptor"/>
    <member name="notes" type="file"/>
  </class>
  <component name="Shield">
    <member name="capacity" type="float" min="0" default="40"/>
    <member name="strength" type="float" default-from="capacity" mutable="true"/>
    <sends action="OnShieldDown"/>
  </component>
  <action name="OnShieldDown" payload="float"/>
</schema>

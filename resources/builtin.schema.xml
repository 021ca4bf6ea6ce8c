<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes and components of every project. A project's own definition replaces one. -->
<schema>
  <common>
    <member name="name" type="string" mutable="true" doc="What the hierarchy and references call the entity."/>
    <member name="visible" type="bool" default="true" mutable="true" doc="Whether the entity and its children are drawn."/>
  </common>
  <spatial>
    <member name="position" type="vec3" default="0 0 0" mutable="true" doc="Where it stands, relative to its parent."/>
    <member name="rotation" type="vec3" default="0 0 0" mutable="true" doc="Degrees about X, then Y, then Z."/>
    <member name="scale" type="vec3" default="1 1 1" mutable="true" doc="Scales the entity and its children."/>
  </spatial>

  <class name="Entity" doc="Has only the common members. Use it to group others."/>
  <class name="Galaxy" spatial="false" doc="Holds systems, and activates one of them.">
    <member name="active_system" type="entity" class="System" own="true" mutable="true" required="true" doc="The system that the game shows."/>
  </class>
  <class name="System" doc="A place with its own sky.">
    <member name="skybox" type="skybox" doc="One image, or any face of a set of six."/>
  </class>
  <class name="StaticMesh" doc="A mesh that does not animate.">
    <member name="mesh" type="mesh" doc="The model to draw."/>
    <member name="texture" type="image" doc="Replaces the mesh's own texture."/>
    <member name="size" type="float" min="0" default="1" doc="Scales the mesh, but not the children."/>
  </class>
  <class name="Sprite" doc="A picture that faces the camera.">
    <member name="image" type="image" doc="The picture, or a sheet of frames."/>
    <member name="columns" type="int" min="1" default="1" doc="Frames across the sheet."/>
    <member name="rows" type="int" min="1" default="1" doc="Frames down the sheet."/>
    <member name="size" type="float" min="0" default="1" doc="Scales the picture, but not the children."/>
    <member name="sequence" type="sequence" doc="Named ranges of frames."/>
  </class>
  <class name="Light" doc="Lights the meshes around it.">
    <member name="kind" type="enum" values="point directional" default="point" doc="A directional light shines along its +Z."/>
    <member name="color" type="color" default="#FFFFFF" doc="The colour of the light."/>
    <member name="intensity" type="float" min="0" default="1" doc="Multiplies the colour."/>
    <member name="range" type="float" min="0" default="0" doc="How far a point light reaches. At 0 it does not fade."/>
  </class>

  <component name="Health" doc="Takes damage, and dies at zero.">
    <member name="max_health" type="float" min="0" default="100" doc="Health when unharmed."/>
    <member name="health" type="float" min="0" default-from="max_health" mutable="true" doc="Health now. It starts at max_health."/>
  </component>
  <component name="AnimatedNode" doc="A mesh with named ranges of frames.">
    <member name="mesh" type="mesh" doc="The model to draw."/>
    <member name="texture" type="image" doc="Replaces the mesh's own texture."/>
    <member name="size" type="float" min="0" default="1" doc="Scales the mesh, but not the children."/>
    <member name="sequence" type="sequence" doc="Named ranges of frames."/>
    <member name="animation" type="string" mutable="true" doc="The name of the sequence that is playing."/>
    <member name="death" type="string" doc="The name of the sequence played on dying."/>
  </component>
</schema>

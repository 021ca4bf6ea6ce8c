<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes, components and actions of every project. A project's own definition replaces one. -->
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
    <member name="animation" type="string" mutable="true" doc="The name of the sequence that is playing. Empty means the first."/>
    <member name="time" type="float" min="0" mutable="true" doc="Seconds into the sequence."/>
    <hears action="OnChangeAnimation"/>
  </class>
  <class name="Light" doc="Lights the meshes around it.">
    <member name="kind" type="enum" values="point directional spot" default="point" doc="A directional light shines along its +Z."/>
    <member name="color" type="color" default="#FFFFFF" doc="The colour of the light."/>
    <member name="intensity" type="float" min="0" default="1" doc="Multiplies the colour."/>
    <member name="range" type="float" min="0" default="0" show="radius" doc="How far a point light reaches. At 0 it does not fade."/>
    <member name="inner_angle" type="float" min="0" max="180" default="30" doc="A spot light is a point light in a cone about its +Z. It starts to fade this many degrees from that axis."/>
    <member name="outer_angle" type="float" min="0" max="180" default="45" doc="A spot light has faded out this many degrees from its axis."/>
  </class>

  <component name="Health" doc="Takes damage, and dies at zero.">
    <member name="max_health" type="float" min="0" default="100" doc="Health when unharmed."/>
    <member name="health" type="float" min="0" default-from="max_health" mutable="true" doc="Health now. It starts at max_health."/>
    <hears action="OnDamage"/>
    <hears action="OnRegenerate"/>
    <sends action="OnDying"/>
  </component>
  <component name="AnimatedNode" doc="A mesh with named ranges of frames.">
    <member name="mesh" type="mesh" doc="The model to draw."/>
    <member name="texture" type="image" doc="Replaces the mesh's own texture."/>
    <member name="size" type="float" min="0" default="1" doc="Scales the mesh, but not the children."/>
    <member name="sequence" type="sequence" doc="Named ranges of frames."/>
    <member name="animation" type="string" mutable="true" doc="The name of the sequence that is playing. Empty means the first."/>
    <member name="death" type="string" doc="The name of the sequence played on dying."/>
    <member name="blend" type="float" min="0" default="0.2" doc="Seconds over which one sequence fades into the next."/>
    <member name="time" type="float" min="0" mutable="true" doc="Seconds into the sequence."/>
    <member name="state" type="enum" values="alive dying dead" mutable="true" doc="A dead entity gets no more updates."/>
    <hears action="OnChangeAnimation"/>
    <hears action="OnRotateNode"/>
    <hears action="OnMoveForward"/>
    <hears action="OnDying"/>
    <sends action="OnDead"/>
  </component>
  <component name="CameraController" doc="The camera follows the entity.">
    <member name="offset" type="vec3" default="0 3 -9" doc="Where the camera stands: right, up and ahead of the entity."/>
    <member name="aim" type="vec3" default="0 1 4" doc="What it looks at, likewise."/>
    <member name="lag" type="float" min="0" default="0.15" doc="Seconds that it takes to catch up."/>
  </component>
  <component name="Collider" doc="A shape that touches others. It moves, turns and scales with its entity.">
    <member name="shape" type="enum" values="sphere box capsule" default="sphere" doc="A capsule stands along the entity's Y."/>
    <member name="radius" type="float" min="0" default="0.5" doc="The radius of a sphere or a capsule."/>
    <member name="extent" type="vec3" min="0" default="1 1 1" doc="The whole size of a box. Its Y is the whole height of a capsule."/>
    <member name="offset" type="vec3" default="0 0 0" doc="The shape's centre, relative to the entity."/>
    <member name="solid" type="bool" default="false" mutable="true" doc="A solid one that moves is stopped by solid ones that do not."/>
    <sends action="OnTouch"/>
    <sends action="OnLeave"/>
  </component>
  <component name="InputReceiver" doc="Turns keys into actions for its entity.">
    <member name="press" type="string" list="true" doc="KEY ACTION[=VALUE], sent once as the key goes down."/>
    <member name="hold" type="string" list="true" doc="KEY ACTION[=VALUE], sent each step while the key is down. A number or vector is an amount a second."/>
    <sends member="press"/>
    <sends member="hold"/>
  </component>
  <component name="Lifetime" doc="Ends the entity after a time.">
    <member name="seconds" type="float" min="0" default="1" doc="How long it lives."/>
    <member name="age" type="float" min="0" mutable="true" doc="Seconds lived so far."/>
  </component>
  <component name="Orbit" doc="Carries the entity round its parent.">
    <member name="period" type="float" default="60" doc="Seconds for one round. A negative one goes the other way, and 0 stands still."/>
    <member name="axis" type="vec3" default="0 1 0" doc="The line that it circles."/>
  </component>
  <component name="PathFollower" doc="Moves the entity from point to point.">
    <member name="points" type="vec3" list="true" show="path" mutable="true" doc="The points, relative to where the entity starts."/>
    <member name="speed" type="float" min="0" default="2" mutable="true" doc="Units a second."/>
    <member name="mode" type="enum" values="loop bounce once" default="loop" doc="After the last point it goes to the first, turns back, or stops."/>
    <member name="face" type="bool" default="true" doc="Whether the entity turns to face the way that it moves."/>
    <sends action="OnArrive"/>
  </component>
  <component name="Relay" doc="When one action comes and a condition holds, sends another.">
    <member name="when" type="string" default="OnTouch" doc="The action that sets it off."/>
    <member name="if" type="string" condition="true" doc="A condition, such as sender.name == &quot;Hero&quot; or Health.health &lt; 50. Empty always holds."/>
    <member name="send" type="string" doc="ACTION[=VALUE]"/>
    <member name="to" type="enum" values="self sender target all" default="self" doc="Who gets the action."/>
    <member name="target" type="entity" mutable="true" doc="The entity that gets it, if 'to' is target."/>
    <member name="once" type="bool" default="false" doc="Whether it sends only the first time."/>
    <hears member="when"/>
    <sends member="send"/>
  </component>
  <component name="Spin" doc="Turns the entity steadily.">
    <member name="rate" type="vec3" default="0 30 0" doc="Degrees a second added to its rotation."/>
  </component>
  <component name="Thrust" doc="Moves the entity steadily forwards, as a projectile.">
    <member name="speed" type="float" default="10" mutable="true" doc="Units a second."/>
  </component>
  <component name="Spawner" doc="Makes an entity on an action, facing the way that its own does.">
    <member name="descriptor" type="descriptor" required="true" doc="What to make. A transient one is never saved."/>
    <member name="action" type="string" default="OnFire" doc="The action that sets it off."/>
    <member name="offset" type="vec3" default="0 0 1" doc="Where it appears: right, up and ahead of the entity."/>
    <member name="cooldown" type="float" min="0" default="0.2" doc="The least time between two."/>
    <member name="wait" type="float" min="0" mutable="true" doc="Seconds until it can fire again."/>
    <hears member="action"/>
  </component>

  <action name="OnDamage" payload="float" external="true" doc="Takes health away."/>
  <action name="OnRegenerate" payload="float" external="true" doc="Gives health back, up to max_health."/>
  <action name="OnDying" external="true" doc="Health has reached zero."/>
  <action name="OnDead" external="true" doc="The death sequence is over."/>
  <action name="OnChangeAnimation" payload="string" external="true" doc="Plays the sequence of that name."/>
  <action name="OnRotateNode" payload="vec3" external="true" doc="Adds degrees to the rotation."/>
  <action name="OnMoveForward" payload="float" external="true" doc="Moves so many units the way that the entity faces."/>
  <action name="OnFire" external="true" doc="Sets a Spawner off."/>
  <action name="OnTouch" external="true" doc="The sender's Collider has begun to overlap this entity's."/>
  <action name="OnLeave" external="true" doc="The sender's Collider no longer overlaps this entity's."/>
  <action name="OnArrive" external="true" doc="A PathFollower has reached an end of its path."/>
</schema>

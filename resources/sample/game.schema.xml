<?xml version="1.0" encoding="UTF-8"?>
<!--
  The game's own classes. A mutable member ("Per entity" in the window) can differ for each entity and is saved with the game.
  The others ("Shared") are set once on a descriptor.
-->
<schema>
  <class name="Faction" spatial="false" doc="A power that owns planets, stations and ships.">
    <member name="government" type="enum" values="council company clan" default="council" doc="Decides which missions it offers."/>
    <member name="banner" type="color" default="#FFFFFF" mutable="true" doc="Marks its property on the map."/>
    <member name="motto" type="string" mutable="true" doc="Shown when one of its ships hails the player."/>
    <member name="credits" type="int" min="0" default="1000" mutable="true" doc="Money in the treasury."/>
    <member name="hostile" type="bool" default="false" mutable="true" doc="Whether it attacks the player on sight."/>
  </class>

  <class name="Planet" extends="StaticMesh" doc="A planet or a moon.">
    <member name="climate" type="enum" values="ocean desert gas ice barren" default="barren" doc="Decides what can be mined or grown."/>
    <member name="gravity" type="float" min="0" max="5" default="1" doc="Surface gravity, in g."/>
    <member name="landable" type="bool" default="true" doc="Whether ships can set down."/>
    <member name="population" type="int" min="0" default="0" mutable="true" doc="Inhabitants, in thousands."/>
    <member name="surveyed" type="bool" default="false" mutable="true" doc="Whether the player's map shows its resources."/>
    <member name="owner" type="entity" class="Faction" mutable="true" doc="Who claims it. Empty if no one does."/>
  </class>

  <class name="Station" extends="StaticMesh" doc="A place to dock, trade and repair.">
    <member name="tier" type="enum" values="outpost port capital" default="port" doc="Decides which services it sells."/>
    <member name="berths" type="int" min="1" max="24" default="4" doc="How many ships can dock at once."/>
    <member name="crew" type="int" min="0" max="500" default="12" mutable="true" doc="People aboard."/>
    <member name="tariff" type="float" min="0" max="1" default="0.05" mutable="true" doc="The share of each sale that it keeps."/>
    <member name="open" type="bool" default="true" mutable="true" doc="Whether it lets ships dock."/>
    <member name="greeting" type="string" mutable="true" doc="Sent to each ship that comes near."/>
    <member name="owner" type="entity" class="Faction" mutable="true" required="true" doc="Who collects the tariff."/>
  </class>

  <class name="Ship" extends="StaticMesh" doc="Anything that flies under its own power.">
    <member name="role" type="enum" values="fighter freighter warship" default="fighter" doc="Decides how its pilot behaves."/>
    <member name="top_speed" type="float" min="0" max="50" default="5" doc="Units a second at full throttle."/>
    <member name="hold" type="int" min="0" default="0" doc="Room for cargo, in tonnes."/>
    <member name="haulage" type="int" formula="hold * top_speed" doc="Tonnes of cargo times speed: what it earns on a trade route."/>
    <member name="orders" type="enum" values="wait patrol escort trade attack" default="wait" mutable="true" doc="What it does about its target."/>
    <member name="target" type="entity" mutable="true" doc="What it flies to, guards or attacks."/>
    <member name="owner" type="entity" class="Faction" mutable="true" required="true" doc="Who gives it orders."/>
    <member name="fuel" type="float" min="0" max="1" default="1" mutable="true" doc="From 0 (empty) to 1 (full)."/>
    <member name="cargo" type="string" mutable="true" doc="What a scan of its hold shows."/>
  </class>

  <class name="Weapon" extends="StaticMesh" doc="A gun on a ship. It fires along its own +Z.">
    <member name="damage" type="float" min="0" default="10" doc="Health that each hit takes."/>
    <member name="reload" type="float" min="0.05" max="30" default="1" doc="Seconds between shots."/>
    <member name="dps" type="float" formula="damage / reload" doc="Damage each second."/>
    <member name="reach" type="float" min="0" default="20" show="radius" doc="How far a shot flies, in units."/>
    <member name="ammunition" type="enum" values="shell flak" default="shell" doc="Shells suit large targets, and flak suits fighters."/>
  </class>

  <!-- Each of these runs a Lua script while the game plays. -->
  <component name="Pilot" script="scripts/pilot.lua" doc="The player: what they carry, and how the game has ended.">
    <member name="keys" type="int" min="0" mutable="true" doc="Keys in the hold. Each opens one gate."/>
    <member name="outcome" type="enum" values="playing won lost" mutable="true" doc="How the game stands."/>
    <hears action="OnWin"/>
    <hears action="OnDying"/>
  </component>
  <component name="Warhead" script="scripts/warhead.lua" doc="Damages the first living thing that it touches, and is used up.">
    <member name="damage" type="float" min="0" default="25" doc="Health that a hit takes."/>
    <hears action="OnTouch"/>
    <sends action="OnDamage"/>
    <sends action="OnDying"/>
  </component>
  <component name="Explosion" script="scripts/explosion.lua" doc="Replaces the entity with a flash when it dies.">
    <member name="flash" type="descriptor" default="135" doc="What is left in its place."/>
    <hears action="OnDying"/>
  </component>
  <component name="Key" script="scripts/key.lua" doc="A pilot picks it up by flying into it.">
    <hears action="OnTouch"/>
  </component>
  <component name="Lock" script="scripts/lock.lua" doc="Takes a key from a pilot who touches it, and opens.">
    <member name="leaves" type="descriptor" default="136" doc="What takes its place."/>
    <hears action="OnTouch"/>
  </component>
  <action name="OnWin" doc="The pilot has flown through the gate."/>

  <rule class="Ship" check="Health.max_health * top_speed &lt;= 8000" severity="warning" message="A ship may be tough or fast, but not both"/>
</schema>

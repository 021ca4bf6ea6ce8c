---@meta
-- What Orrery gives to a component's script.

---Three numbers. A vector never changes: + - * and / make new ones.
---@class Vec3
---@field x number
---@field y number
---@field z number
---@operator add(Vec3): Vec3
---@operator sub(Vec3): Vec3
---@operator mul(number|Vec3): Vec3
---@operator div(number): Vec3
---@operator unm: Vec3
local Vec3 = {}

---@param x? number
---@param y? number
---@param z? number
---@return Vec3
function vec3(x, y, z) end

---@return number
function Vec3:length() end

---The vector of length 1 in the same direction. The zero vector gives itself.
---@return Vec3
function Vec3:normalized() end

---@param other Vec3
---@return number
function Vec3:dot(other) end

---@param other Vec3
---@return Vec3
function Vec3:cross(other) end

---@param other Vec3
---@return number
function Vec3:distance(other) end

---An entity of the game. Its members, and its components by their names, are fields too.
---A name that it does not have gives nil.
---@class Entity
---@field name string
---@field visible boolean
---@field position Vec3 Where it stands, relative to its parent.
---@field rotation Vec3 Degrees about X, then Y, then Z.
---@field scale Vec3
---@field world_position Vec3 Where it stands in the world. It can be set.
---@field forward Vec3 The direction that it faces in the world, of length 1.
---@field id integer
---@field class string The name of its class.
---@field descriptor? string The label of its descriptor.
---@field parent? Entity
---@field children Entity[]
---@field ended boolean Whether it has been destroyed.
local Entity = {}

---Moves it by a distance along the world's axes.
---@param by Vec3
function Entity:move(by) end

---Adds degrees to its rotation.
---@param degrees Vec3
function Entity:turn(degrees) end

---Turns it to face a point of the world.
---@param point Vec3
function Entity:look_at(point) end

---Puts it at a point of the world, without touching or being stopped by anything on the way.
---@param point Vec3
function Entity:teleport(point) end

---Ends it and those below it. They are removed at the end of the step.
function Entity:destroy() end

---Whether it is of a class, has a component, or is made from a descriptor of that name.
---@param name string
---@return boolean
function Entity:is(name) end

---The nearest entity of a name below it, parts included.
---@param name string
---@return Entity?
function Entity:child(name) end

---@class Record
local Record = {}

---Adds a record, with every member at its default, to the end of a mutable list.
---@param list string The list's name.
---@return Record
function Record:add(list) end

---The members of one entity's component. A script's `self` is one.
---@class Component: Record
---@field entity Entity
local Component = {}

---Sends an action from the component's entity. With no third argument it goes to that entity too.
---If the target is nil, nothing is sent.
---@param action ActionName
---@param value? any
---@param target? Entity
function Component:send(action, value, target) end

---Sends an action to every active entity.
---@param action ActionName
---@param value? any
function Component:broadcast(action, value) end

---Calls one of the script's functions once, after a time. It replaces an earlier timer of that name.
---@param seconds number
---@param name string The function's name in the script's table.
function Component:after(seconds, name) end

---Calls one of the script's functions again and again.
---@param seconds number
---@param name string The function's name in the script's table.
function Component:every(seconds, name) end

---Stops the timer of a function.
---@param name string
function Component:cancel(name) end

---@class Action
---@field name ActionName
---@field value any Its payload, or nil.
---@field sender? Entity Nil if the game sent it.
---@field target? Entity Nil if it went to all.

---@class Hit
---@field entity Entity
---@field point Vec3
---@field normal Vec3
---@field distance number

---@class Game
---@field time number The seconds played since it was loaded.
---@field is_new boolean Whether it was loaded from a template, and not from a save.
---@field world? string The name of the current world.
game = {}

---The first entity with a name, or the entity with an id.
---@param name string|integer
---@return Entity?
function game.find(name) end

---The active entities of which `is(name)` holds.
---@param name string
---@return Entity[]
function game.find_all(name) end

---The entities whose Colliders reach into a sphere, nearest first.
---@param centre Vec3
---@param radius number
---@return Entity[]
function game.find_near(centre, radius) end

---Makes an entity. Without a parent it goes to the top of the current world.
---@param descriptor string|integer A label or a type.
---@param position? Vec3 Relative to the parent.
---@param rotation? Vec3
---@param parent? Entity
---@return Entity
function game.spawn(descriptor, position, rotation, parent) end

---The first Collider along a ray. One that holds the ray's origin is passed over.
---@param origin Vec3
---@param direction Vec3
---@param distance? number 1,000 unless given.
---@param only_solid? boolean
---@return Hit?
function game.raycast(origin, direction, distance, only_solid) end

---Whether a key, such as "W" or "Space", is down.
---@param key string
---@return boolean
function game.is_key_down(key) end

---@param name string
function game.switch_world(name) end

---The table that a script returns. Each function is optional.
---@class Script
---@field init? fun(self: Component) The members have the descriptor's values.
---@field load? fun(self: Component) The members have the values of the template or save.
---@field postLoad? fun(self: Component) Every entity exists, and references lead to them.
---@field activate? fun(self: Component) The entity has joined the scene.
---@field update? fun(self: Component, dt: number) Called once a step.
---@field deactivate? fun(self: Component) The entity has left the scene.
---@field save? fun(self: Component) The members are about to be saved.
---@field reload? fun(self: Component) The script or the descriptor has changed during play.
---@field dispose? fun(self: Component) The entity has left the game.

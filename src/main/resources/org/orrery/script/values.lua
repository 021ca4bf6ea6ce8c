-- Vectors, and the tables that stand for the game's objects. LuaValues.java is the other half.
local host, limits = ...
local get, set, set_vector, call = host.get, host.set, host.set_vector, host.call
local METHOD, FUNCTION, LIST, OWN, VECTOR, CONSTANT = 1, 2, 3, 4, 6, 7
local metatable_of, setmetatable, rawget, type = debug.getmetatable, setmetatable, rawget, type

local values = {}

-- Vectors

local Vec3, vector_methods, AXES = { __metatable = false, __name = "vec3" }, {}, { x = 1, y = 2, z = 3 }

local function vector(x, y, z) return setmetatable({ x, y, z }, Vec3) end

local function is_vector(value) return metatable_of(value) == Vec3 end

local function checked(value)
  if not is_vector(value) then error("a vec3 is needed here, not " .. type(value), 3) end
  return value
end

function values.vec3(x, y, z)
  if type(x) == "table" then error("vec3 needs numbers, as in vec3(1, 2, 3)", 2) end
  return setmetatable({ (x or 0) + 0.0, (y or 0) + 0.0, (z or 0) + 0.0 }, Vec3)
end

function Vec3.__index(v, key) return rawget(v, AXES[key] or 0) or vector_methods[key] end
function Vec3.__newindex() error("a vec3 cannot be changed. Assign a new one", 2) end

function Vec3.__add(a, b)
  if metatable_of(a) ~= metatable_of(b) then checked(checked(a) and b) end
  return setmetatable({ a[1] + b[1], a[2] + b[2], a[3] + b[3] }, Vec3)
end

function Vec3.__sub(a, b)
  if metatable_of(a) ~= metatable_of(b) then checked(checked(a) and b) end
  return setmetatable({ a[1] - b[1], a[2] - b[2], a[3] - b[3] }, Vec3)
end

function Vec3.__unm(v) return vector(-v[1], -v[2], -v[3]) end
function Vec3.__eq(a, b) return is_vector(a) == is_vector(b) and a[1] == b[1] and a[2] == b[2] and a[3] == b[3] end
function Vec3.__tostring(v) return string.format("%.14g %.14g %.14g", v[1], v[2], v[3]) end

function Vec3.__div(v, by)
  if type(by) ~= "number" then error("a vec3 can be divided only by a number", 2) end
  return vector(v[1] / by, v[2] / by, v[3] / by)
end

function Vec3.__mul(a, b)
  if type(b) == "number" then return setmetatable({ a[1] * b, a[2] * b, a[3] * b }, Vec3) end
  if type(a) == "number" then return b * a end
  return vector(checked(a)[1] * checked(b)[1], a[2] * b[2], a[3] * b[3])
end

function vector_methods.dot(a, b) return checked(a)[1] * checked(b)[1] + a[2] * b[2] + a[3] * b[3] end
function vector_methods.length(v) return math.sqrt(vector_methods.dot(v, v)) end
function vector_methods.distance(a, b) return (a - b):length() end

function vector_methods.normalized(v)
  local length = vector_methods.length(v)
  return length > 0 and v / length or v
end

function vector_methods.cross(a, b)
  return vector(checked(a)[2] * checked(b)[3] - a[3] * b[2], a[3] * b[1] - a[1] * b[3], a[1] * b[2] - a[2] * b[1])
end

-- The game's objects. A script gets a proxy for each, which holds the Java object under a key that
-- no script can name.

local Proxy = { __metatable = false }
local OBJECT = {}
local lists = setmetatable({}, { __mode = "k" })
values.proxies = setmetatable({}, { __mode = "v" })

-- Calls of Java take most of a script's time, and each argument adds to it. So an object and a name
-- are passed as the sum of two numbers that Java has given them, and constants are read once.
-- All of that is forgotten when Java calls release.
local handles, constants

function values.release() handles, constants = {}, {} end
values.release()

local function add_handle(proxy)
  handles[proxy] = host.handle(proxy[OBJECT])
  return handles[proxy]
end

local function object_of(value) return metatable_of(value) == Proxy and value[OBJECT] or nil end

function values.serial_of(value) return object_of(value) and host.serial(value[OBJECT]) end

-- The table that next and pairs walk through for a value.
function values.contents_of(value) return lists[value] or object_of(value) and {} or value end

local function cache(make)
  return setmetatable({}, { __index = function(known, name)
    known[name] = make(name)
    return known[name]
  end })
end

local names = cache(host.name)

local function field(proxy, name) return (handles[proxy] or add_handle(proxy)) + names[name] end

-- A list member. A change to it sets the member.
local function list_of(proxy, name, items)
  local list = setmetatable({}, {
    __metatable = false,
    __index = items,
    __len = function() return #items end,
    __pairs = function() return ipairs(items) end,
    __newindex = function(_, index, item)
      if math.type(index) ~= "integer" or index < (item == nil and #items or 1) or index > #items + 1 then
        error(name .. " is a list, and cannot have a gap", 2)
      end
      items[index] = item
      set(field(proxy, name), items)
    end,
  })
  lists[list] = items
  return list
end

-- A call into the game can be slow, so the clock is read after each.
local function finish(result)
  limits.spend(100)
  return result
end

local methods = cache(function(name)
  return function(proxy, ...)
    if not object_of(proxy) then error(name .. " is called with a colon, as in x:" .. name .. "()", 2) end
    return finish(call(field(proxy, name), ...))
  end
end)

local functions = cache(function(name)
  return function(...)
    if ... == values.game then return finish(call(field(values.game, name), select(2, ...))) end
    return finish(call(field(values.game, name), ...))
  end
end)

function Proxy.__index(proxy, name)
  local known = constants[proxy]
  if known and known[name] ~= nil then return known[name] end
  local value, kind, y, z = get((handles[proxy] or add_handle(proxy)) + names[name])
  if not kind then return value end
  if kind == VECTOR then return setmetatable({ value, y, z }, Vec3) end
  if kind == METHOD then return methods[name] end
  if kind == FUNCTION then return functions[name] end
  if kind == LIST then return list_of(proxy, name, value) end
  if kind == CONSTANT then
    constants[proxy] = known or {}
    constants[proxy][name] = value
    return value
  end
  if kind == OWN and values.script[name] ~= nil then return values.script[name] end
  error(value, 2)
end

function Proxy.__newindex(proxy, name, value)
  local target = (handles[proxy] or add_handle(proxy)) + names[name]
  if metatable_of(value) == Vec3 then
    set_vector(target, value[1], value[2], value[3])
  else
    set(target, value)
  end
end

function Proxy.__tostring(proxy) return host.describe(proxy[OBJECT]) end

local function as_text(value) return (is_vector(value) or object_of(value)) and tostring(value) or value end

function Proxy.__concat(a, b) return as_text(a) .. as_text(b) end
Vec3.__concat = Proxy.__concat

-- What Java calls to pass values in and out.

values.vector = vector

function values.proxy(object, serial)
  local proxy = setmetatable({ [OBJECT] = object }, Proxy)
  values.proxies[serial] = proxy
  return proxy
end

-- Gives a Java object, three numbers, a plain list, or nil for any other table.
function values.unwrap(value)
  if is_vector(value) then return value[1], value[2], value[3] end
  if object_of(value) or lists[value] then return object_of(value) or lists[value] end
  local x, y, z = rawget(value, "x"), rawget(value, "y"), rawget(value, "z")
  if type(x) == "number" and type(y) == "number" then return x, y, z or 0 end
  local count = 0
  for _ in next, value do count = count + 1 end
  return count == rawlen(value) and value or nil
end

values.game = values.proxy(host.game, 0)

return values

-- The standard library as a script sees it.
-- A function is replaced if it could run or allocate without bound in C, where no hook runs, or
-- if its result could differ between two runs.
local host, limits, values = ...
local spend, reserve, raise_if_stopped = limits.spend, limits.reserve, limits.raise_if_stopped
local find, gsub, format, move, sort = string.find, string.gsub, string.format, table.move, table.sort

-- Java has set the user's locale, which would change decimal points and the order of strings.
os.setlocale("C", "numeric")
os.setlocale("C", "collate")

local function copy(library, names)
  local result = {}
  for name in names:gmatch("%S+") do result[name] = library[name] end
  return result
end

local env = copy(_G, "_VERSION assert error getmetatable ipairs rawequal rawget rawlen rawset select tonumber type")
env._G, env.vec3, env.game = env, values.vec3, values.game
env.string = copy(string, "byte char len lower reverse sub upper")
env.table = copy(table, "pack unpack")
env.utf8 = copy(utf8, "char charpattern codepoint codes len offset")
env.math = {}
for name, value in pairs(math) do env.math[name] = value end

-- Errors

local function unless_stopped(...)
  raise_if_stopped()
  return ...
end

function env.pcall(...) return unless_stopped(pcall(...)) end

-- Lua would run the handler of a hook's error without hooks, so here it runs after the call.
function env.xpcall(call, handler, ...)
  local function finish(ok, ...)
    if ok then return true, ... end
    return false, handler((...))
  end
  return finish(env.pcall(call, ...))
end

function env.setmetatable(target, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    error("a script cannot use __gc", 2)
  end
  return setmetatable(target, metatable)
end

function env.collectgarbage() return 0 end

-- Text

-- Leaves out the address of a table or a function.
function env.tostring(value)
  local kind, metatable = type(value), debug.getmetatable(value)
  local has_address = kind == "function" or kind == "table"
  if has_address and not (metatable and rawget(metatable, "__tostring")) then return kind end
  return tostring(value)
end

local function size_of(value) return type(value) == "string" and #value or 32 end

function env.table.concat(list, separator, first, last)
  local items, bytes = {}, 0
  first, last = first or 1, last or #list
  for i = first, last do
    items[i] = list[i]
    bytes = bytes + size_of(items[i]) + size_of(separator or "")
  end
  reserve(bytes)
  return table.concat(items, separator, first, last)
end

function env.print(...)
  local texts = table.pack(...)
  for i = 1, texts.n do texts[i] = env.tostring(texts[i]) end
  spend(5000)
  host.print(limits.line(), env.table.concat(texts, " "):sub(1, 2000))
end

function env.string.format(form, ...)
  local arguments, bytes = table.pack(...), 0
  for i = 1, arguments.n do
    local kind = type(arguments[i])
    if kind == "table" or kind == "function" then arguments[i] = env.tostring(arguments[i]) end
    bytes = bytes + size_of(arguments[i])
  end
  if find(gsub(form, "%%%%", ""), "%%[-%d]*p") then error("a script cannot use %p", 2) end
  reserve(bytes)
  return format(form, table.unpack(arguments, 1, arguments.n))
end

function env.string.rep(text, count, separator)
  reserve(math.max(1, size_of(text) + size_of(separator or "")) * (count + 0.0))
  return string.rep(text, count, separator)
end

-- Counts the most steps that matching a pattern can take. Each repetition but a final one can
-- give back what it matched, so the work grows as a binomial coefficient.
local function spend_on_match(text, pattern, is_plain)
  local length, steps = size_of(text), size_of(pattern)
  if not is_plain and type(pattern) == "string" then
    if #pattern > 1000 then error("a pattern may have at most 1,000 characters", 3) end
    local bare = gsub(gsub(pattern, "%%b..", ".-"), "%%%d", ".-")
    bare = gsub(gsub(bare, "%%.", "."), "%[^?%]?[^%]]*%]", ".")
    bare = gsub(bare, "[*+]%)*$", "")
    local _, repetitions = gsub(bare, "[*+-]", "")
    local _, options = gsub(bare, "?", "")
    steps = steps * 2.0 ^ options
    for i = 2, repetitions + (bare:sub(1, 1) == "^" and 0 or 1) do
      steps = steps * (length + i) / i
    end
  end
  steps = steps * (length + 1.0)
  if steps > 4e8 then
    error(format("this pattern could take too long on a text of %d characters", length), 3)
  end
  -- The estimate is mostly far too high, so this only looks at the clock.
  if steps > 1e4 then spend(1) end
end

function env.string.find(text, pattern, start, is_plain)
  spend_on_match(text, pattern, is_plain)
  return find(text, pattern, start, is_plain)
end

function env.string.match(text, pattern, start)
  spend_on_match(text, pattern)
  return string.match(text, pattern, start)
end

function env.string.gmatch(text, pattern, start)
  spend_on_match(text, pattern)
  return string.gmatch(text, pattern, start)
end

function env.string.gsub(text, pattern, replacement, count)
  spend_on_match(text, pattern)
  local kind, bytes = type(replacement), 0
  if kind ~= "table" and kind ~= "function" then
    local _, matches = gsub(text, pattern, "", count)
    local _, captures = gsub(replacement, "%%%d", "")
    reserve(matches * size_of(replacement) + (captures + 1) * size_of(text))
    return gsub(text, pattern, replacement, count)
  end
  return gsub(text, pattern, function(...)
    local result
    if kind == "table" then result = replacement[...] else result = replacement(...) end
    bytes = bytes + size_of(result or "")
    reserve(bytes)
    return result
  end, count)
end

local string_metatable = getmetatable("")
string_metatable.__index, string_metatable.__metatable = env.string, false

-- Tables

function env.table.move(from, first, last, at, to)
  if last + 0.0 - first > 100 then spend(last + 0.0 - first) end
  return move(from, first, last, at, to)
end

local function check_position(position, last)
  if position < 1 or position > last then error("the position is outside the list", 3) end
end

function env.table.insert(list, ...)
  local length, position, value = #list, ...
  if select("#", ...) == 1 then
    list[length + 1] = position
  else
    check_position(position, length + 1)
    env.table.move(list, position, length, position + 1)
    list[position] = value
  end
end

function env.table.remove(list, position)
  local length = #list
  position = position or length
  if position ~= length then check_position(position, length + 1) end
  local value = list[position]
  if position >= 1 and position <= length then
    env.table.move(list, position + 1, length, position)
    list[length] = nil
  end
  return value
end

-- A merge sort, which keeps equal items in order. Lua's own picks its pivots by the clock.
function env.table.sort(list, before)
  before = before or function(a, b) return a < b end
  local length = #list
  local from, to, width = env.table.move(list, 1, length, 1, {}), {}, 1
  while width < length do
    for start = 1, length, 2 * width do
      local left, middle = start, math.min(start + width, length + 1)
      local right, finish = middle, math.min(middle + width, length + 1)
      for i = start, finish - 1 do
        if left < middle and (right == finish or not before(from[right], from[left])) then
          to[i], left = from[left], left + 1
        else
          to[i], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  move(from, 1, length, 1, list)
end

-- Lua orders a table's keys by addresses and by a seed that changes with each run. These visit
-- numbers, then strings, then booleans, then the game's objects by age.
local function ordered_keys(target)
  local numbers, strings, others = {}, {}, {}
  for key in next, target do
    local group = type(key) == "number" and numbers or type(key) == "string" and strings or others
    group[#group + 1] = key
  end
  sort(numbers)
  sort(strings)
  local function rank(key)
    return key == false and -2 or key == true and -1 or values.serial_of(key)
      or error("a table whose keys are tables or functions has no order. Keep them in a list", 0)
  end
  sort(others, function(a, b) return rank(a) < rank(b) end)
  move(strings, 1, #strings, #numbers + 1, numbers)
  return move(others, 1, #others, #numbers + 1, numbers)
end

local function iterator(target)
  local keys, at = ordered_keys(target), 0
  return function()
    repeat at = at + 1 until keys[at] == nil or rawget(target, keys[at]) ~= nil
    if keys[at] ~= nil then return keys[at], rawget(target, keys[at]) end
    return nil
  end
end

function env.pairs(target)
  local metatable = debug.getmetatable(target)
  if metatable and rawget(metatable, "__pairs") then return pairs(target) end
  if type(target) ~= "table" then error("pairs needs a table, not " .. type(target), 2) end
  return iterator(values.contents_of(target)), target, nil
end

-- The order of each table that `next` is walking through.
local walks = setmetatable({}, { __mode = "k" })

function env.next(target, key)
  target = values.contents_of(target)
  local walk = walks[target]
  if key == nil or not (walk and walk.places[key]) then
    walk = { keys = ordered_keys(target), places = {} }
    for place = 1, #walk.keys do walk.places[walk.keys[place]] = place end
    walks[target] = walk
  end
  local first = key == nil and 0 or walk.places[key] or error("next was given an unknown key", 2)
  for place = first + 1, #walk.keys do
    local value = rawget(target, walk.keys[place])
    if value ~= nil then return walk.keys[place], value end
  end
  return nil
end

-- Random numbers come from the game, which saves its generator.

function env.math.random(low, high)
  local bits = host.random()
  if low == nil then return (bits >> 11) * 2.0 ^ -53 end
  if low == 0 and high == nil then return bits end
  if high == nil then low, high = 1, low end
  low, high = math.tointeger(low), math.tointeger(high)
  if not (low and high and low <= high) then
    error("math.random needs whole numbers, the lower one first", 2)
  end
  local count = high - low + 1
  return count > 0 and low + (bits >> 1) % count or bits
end

function env.math.randomseed(seed) host.seed(math.floor(seed or 0)) end

return env

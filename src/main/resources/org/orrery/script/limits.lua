-- Stops a script that runs too long or uses too much memory.
-- Lua's allocator cannot be replaced from Java, so memory is checked by a hook.
local host = ...
local getinfo, sethook = debug.getinfo, debug.sethook

local MAX_BYTES = 128 << 20
local HOOK_PERIOD = 400
local TOO_LONG = "the script runs too long, and may be in an endless loop"
local TOO_DEEP = "stack overflow: a function calls itself without end"
local TOO_LARGE = "the script needs more than 128 MB of memory"

local limits = {}

-- The message of the limit that was passed. It is raised again until the call has ended.
local stopped
local hook

-- The line of the script that is running, or 0.
function limits.line()
  for level = 2, 40 do
    local frame = getinfo(level, "Sl")
    if frame and frame.source == "=script" then return frame.currentline end
  end
  return 0
end

local function stop(reason)
  stopped = "script:" .. limits.line() .. ": " .. reason
  sethook(hook, "", 1)
  error(stopped, 0)
end

local function lacks_memory(bytes)
  if collectgarbage("count") * 1024 + bytes <= MAX_BYTES then return false end
  collectgarbage()
  return collectgarbage("count") * 1024 + bytes > MAX_BYTES
end

function limits.raise_if_stopped()
  if stopped then error(stopped, 0) end
end

-- Counts work that is done outside Lua's instructions.
function limits.spend(instructions)
  limits.raise_if_stopped()
  if host.spend(instructions) then stop(TOO_LONG) end
end

-- Is called before a library function allocates so many bytes.
function limits.reserve(bytes)
  if bytes > 4096 and lacks_memory(bytes) then stop(TOO_LARGE) end
end

local hook_is_early = false

function hook()
  if stopped then
    if getinfo(2, "S").source == "=script" then error(stopped, 0) end
    return
  end
  if hook_is_early then
    hook_is_early = false
    sethook(hook, "", HOOK_PERIOD)
  end
  if lacks_memory(0) then stop(getinfo(10000, "l") and TOO_DEEP or TOO_LARGE) end
  if host.spend(HOOK_PERIOD) then stop(TOO_LONG) end
end

-- A few instructions can double a string many times. A collection ends whenever the heap has
-- doubled, and this finalizer then runs the hook at the next instruction.
local finalizer = {}
function finalizer.__gc()
  hook_is_early = true
  sethook(hook, "", 1)
  setmetatable({}, finalizer)
end
setmetatable({}, finalizer)

-- Is called after a failed call. Returns whether a limit ended it, and whether the script still
-- holds too much memory.
function limits.recover()
  local was_stopped = stopped ~= nil
  sethook()
  local is_full = lacks_memory(0)
  stopped = nil
  sethook(hook, "", HOOK_PERIOD)
  return was_stopped, is_full
end

sethook(hook, "", HOOK_PERIOD)
return limits

-- Puts the sandbox together, and returns the functions that Sandbox.java calls.
local host, make_limits, make_values, make_library = ...
local limits = make_limits(host)
local values = make_values(host, limits)
local env = make_library(host, limits, values)

local main = {
  recover = limits.recover,
  proxies = values.proxies,
  release = values.release,
  proxy = values.proxy,
  vector = values.vector,
  unwrap = values.unwrap,
}

-- Runs a script's file, and tells Java the functions in its table.
function main.start(chunk)
  debug.setupvalue(chunk, 1, env)
  local script = chunk()
  if type(script) ~= "table" then error("the script must end by returning a table of functions", 0) end
  values.script = script
  -- A script may inherit functions from other tables, through the __index of its metatable.
  local seen = {}
  while type(script) == "table" and not seen[script] do
    seen[script] = true
    for name, value in next, script do
      if type(name) == "string" and type(value) == "function" and not seen[name] then
        seen[name] = true
        host.declare(name, debug.getinfo(value, "S").linedefined)
      end
    end
    script = rawget(debug.getmetatable(script) or {}, "__index")
  end
end

function main.invoke(name, self, argument) values.script[name](self, argument) end

-- Gives an error the script's line, in place of a line of these files.
function main.describe(problem)
  if type(problem) == "number" then problem = tostring(problem) end
  if type(problem) ~= "string" then problem = "the script raised a " .. type(problem) .. " as an error" end
  problem = string.gsub(string.sub(problem, 1, 1000), "^orrery:%d+: ", "")
  if string.find(problem, "^script:%d+: ") then return problem end
  return "script:" .. limits.line() .. ": " .. problem
end

return main

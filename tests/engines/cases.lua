-- The shared cases, through the Lua binding.
local dungeon = require("dungeon")

local function each(text, pattern, change)
  local list = {}
  for word in text:gmatch(pattern) do
    list[#list + 1] = change(word)
  end
  return list
end

local function numbers(text)
  return unpack(each(text, "-?%d+", tonumber))
end

local function cell(token)
  return tonumber(token) or dungeon[token:upper()] or dungeon[token:match("[^:]+")](numbers(token))
end

local function options_of(text)
  local options = {}
  for name, value in text:gmatch("([%w_]+)=?(%S*)") do
    local a, b = numbers(value)
    options[name] = name == "keys" and { [a] = b } or b and { a + 1, b + 1 } or a or value == "" or value
  end
  return options
end

local function answer(call, level, options)
  local words = {}
  local function say(healths)
    for _, hp in ipairs(healths) do
      words[#words + 1] = hp == math.huge and "none" or hp == dungeon.UNDECIDED and "undecided" or ("%.0f"):format(hp)
    end
  end
  if call == "solve" then
    say({ (assert(dungeon.solve(level, options))) })
  elseif call == "steps" then
    say({ #assert(dungeon.route(level, options)) })
  elseif call == "batch" then
    say(assert(dungeon.solve_batch({ { unpack(level, 1, #level / 2) }, { unpack(level, #level / 2 + 1) } }, options)))
  elseif call == "map" then
    for _, row in ipairs((assert(dungeon.hp_map(level, options)))) do
      say(row)
    end
  elseif call == "route" then
    for i, step in ipairs(assert(dungeon.route(level, options))) do
      words[i] = table.concat({ step.row - 1, step.col - 1, step.hp_before, step.hp_after }, ",")
    end
  else
    local audit = assert(dungeon.audit(level, options))
    words = each("sound no_way soft_lock unreached", "%S+", function(name) return audit[name] and name or nil end)
    local before = #words
    for _, row in ipairs(audit.reached) do
      for _, is_reached in ipairs(row) do
        say({ is_reached and 1 or 0 })
      end
    end
    for bit, rooms in pairs({ [2] = audit.shut, [4] = audit.strands }) do
      for _, room in ipairs(rooms) do
        local at = before + (room.row - 1) * #level[1] + room.col
        words[at] = words[at] + bit
      end
    end
  end
  return #words > 0 and table.concat(words, " ") or "none"
end

for line in io.lines("tests/cases.txt") do
  if line:find("^%a") then
    local call, given, rows, expected = line:match("(%a+) |(.*)|(.*)| (.*)")
    local ok, got = pcall(function()
      return answer(call, each(rows, "[^/]+", function(row) return each(row, "%S+", cell) end), options_of(given))
    end)
    local refusal = expected:match("^error ?(.*)")
    assert(ok and got == expected or not ok and refusal and got:find(refusal, 1, true), line .. ": got " .. got)
  end
end

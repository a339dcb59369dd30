-- The Lua binding beyond the shared cases. Its argument is the output of layout.sh.
local ffi = require("ffi")
local same = require("luassert").are.same

-- A game with declarations of its own, and strict globals.
ffi.cdef("typedef struct DungeonRoom { char name[40]; } DungeonRoom; void dungeon_solve(DungeonRoom *);")
setmetatable(_G, { __index = function(_, name) error("undeclared " .. name) end })
local dungeon = require("dungeon")
setmetatable(_G, nil)
ffi.cdef("struct DungeonStep { char own; }; typedef struct DungeonStep DungeonStep;")
same(1, ffi.sizeof("DungeonStep"))

local A, U = { { -2, -3, 3 }, { -5, -10, 1 }, { 10, 30, -5 } }, math.huge
local BLOCKED = { { 0, 9 }, { 9, 0 } }

local function refused(text, result, message)
  assert(result == nil and message:find(text, 1, true), message)
end

-- The binding against the header.
local constants = {}
for line in io.lines(arg[1]) do
  local name, value = line:match("(%S+) (%S+)")
  local struct, field = name:match("^(Dungeon%a+)%.?(.*)")
  if struct then
    struct = dungeon._STRUCTS[struct]
    same(tonumber(value), field == "" and ffi.sizeof(struct) or ffi.offsetof(struct, field), name)
  elseif dungeon._HEADER[name] or not name:find("^ERR_") then
    constants[name] = value
  end
end
for name, value in pairs(dungeon._HEADER) do
  same(constants[name], (tostring(value):gsub("LL", "")), name)
  constants[name] = nil
end
same({}, constants)

-- Answers.
same(7, dungeon.min_hp(A))
same(1, dungeon.solve(A, { start = { row = 3, col = 1 }, goal = { 1, 3 } }))
same(9, dungeon.solve({ { 10, -8 } }, { full_hp = true, max_hp = U }))
same(1, dungeon.solve({ { 10, -8 } }, { full_hp = false }))
same({ { { 16, 14, U }, { 16, 11, U }, { U, U, U } }, 16 }, { dungeon.hp_map(A, { goal = { 2, 2 } }) })
same({ { U, 13 }, 1 }, { dungeon.solve_batch({ BLOCKED, { { -3, -5 }, { -7, -4 } } }, { wall = 9 }) })
same({ {}, 0 }, { dungeon.solve_batch({}) })
assert(dungeon.version():match("^%d+%.%d+%.%d+$") and #dungeon.simd() > 0)

refused("no option movement = 4", dungeon.solve(A, { movement = 4 }))

-- Entities, a given health and a limit of work.
local locked = { { dungeon.key(0), dungeon.monster(3), -1, dungeon.door(0), -2, dungeon.gate(1), dungeon.EXIT } }
local function with(name, value)
  local options = { movement = "four_way", entities = true, exits = true, start = { 1, 3 }, keys = { [1] = 1 } }
  options[name] = value
  return options
end
same(8, dungeon.solve(locked, with("work_limit", U)))
same(4, dungeon.solve(locked, with("keys", { [0] = 1, 1 })))
refused("a colour in keys: 16 is not", dungeon.solve(locked, with("keys", { [16] = 1 })))
refused('a colour in keys: "red" is not', dungeon.solve(locked, with("keys", { red = 1 })))
refused("keys[0]: 256 is not", dungeon.solve(locked, with("keys", { [0] = 256 })))
assert(dungeon.wins(7, 7) and not (dungeon.wins(6, 7) or dungeon.wins(U, U) or dungeon.wins(U, dungeon.UNDECIDED)))
assert(not dungeon.wins(7, dungeon.solve({})))
refused("invalid options", dungeon.solve(locked, with("entities", false)))
local wrong = { monster = -3, key = 16, door = 0.5, gate = "red", gated_exit = -1, stairs = 65536, warp = -1, one_way = 16 }
for make, bad in pairs(wrong) do
  refused("is not a whole number from 0", nil, select(2, pcall(dungeon[make], bad)))
end

refused("is not UP", nil, select(2, pcall(dungeon.part, 3)))

local hurried = with("work_limit", 1)
same("too_hard", select(3, dungeon.route(locked, hurried)))
same({ { dungeon.UNDECIDED }, 0 }, { dungeon.solve_batch({ locked }, hurried) })
assert(dungeon.UNDECIDED > 2 ^ 53 and dungeon.UNDECIDED ~= U)

-- Buffers.
local buffer = dungeon.buffer(2, 2, 2, 3)
assert(buffer:set(2, 2, -4, 2))
same({ -4, -4 }, { buffer:get(2, 2, 2), buffer.cells[10] })
same({ { 1, 5 }, 2 }, { dungeon.solve_batch(buffer) })
same(1, dungeon.solve(buffer))
refused("row: 3 is not a whole number from 1 to 2", buffer:set(3, 1, 0))
refused("row 1, col 2: 0.5 is not", buffer:set(1, 2, 0.5))
refused("stride", dungeon.buffer(2, 2, 1, 1))
refused("the number of cells", dungeon.buffer(2 ^ 20, 2 ^ 20))
buffer.rows = 3
refused("too few", dungeon.solve(buffer))
refused("too few", buffer:set(3, 1, 0, 2))

-- Refusals.
refused("row 2 has 1 cells, and the first has 2", dungeon.solve({ { 1, 2 }, { 3 } }))
refused("row 2 is not a table", dungeon.route({ { 1 }, 2 }))
refused("row 1, col 2: nil is not", dungeon.solve({ { 1, nil, 3 } }))
for _, cell in ipairs({ 1.5, "7", true, 2 ^ 31, -2 ^ 31 - 1, 0 / 0, U }) do
  refused("row 2, col 1: ", dungeon.hp_map({ { 1 }, { cell } }))
end
refused("level 2: it has 3 rows", dungeon.solve_batch({ BLOCKED, A }))
refused("empty", dungeon.solve({}))
refused("empty", dungeon.solve({ {} }))
refused("not a table", dungeon.solve(nil))
refused("row 1, col 3: an entity or an exit", dungeon.solve({ { 0, -5, dungeon.EXIT } }))
refused("level 2: row 1, col 1: an entity", dungeon.solve_batch({ { { 0 } }, { { dungeon.door(0) } } }))
same(U, dungeon.solve({ { dungeon.EXIT } }, { wall = dungeon.EXIT }))
refused("start and entrance", dungeon.solve({ { 0, dungeon.ENTRANCE } }, { start = { 1, 1 }, entrance = true }))
refused("no option walls", dungeon.solve(A, { walls = 9 }))
refused("no option full_hp = 0", dungeon.solve(A, { full_hp = 0 }))
refused("start.row: 0 is not", dungeon.solve(A, { start = { 0, 1 } }))
local abyss = dungeon.buffer(1, 2 ^ 22 + 1)
for i = 0, abyss.cols - 1 do
  abyss.cells[i] = -2 ^ 31
end
refused("too large for a Lua number", dungeon.solve(abyss))

-- Nothing is left out in silence, but a game may keep its own fields in a level.
refused("the level has the key 0", dungeon.solve({ [0] = { [0] = -5, -5, -5 }, { [0] = -5, -1, -1 }, { [0] = -5, -1, -1 } }))
for key, name in pairs({ [0] = "0", [-1] = "-1", [1.5] = "1.5", ["3"] = '"3"', [true] = "true" }) do
  refused("row 2 has the key " .. name, dungeon.route({ { 1, 2 }, { 1, 2, [key] = -9 } }))
  refused("the batch has the key " .. name, dungeon.solve_batch({ A, [key] = A }))
end
refused('the batch has the key "boss"', dungeon.solve_batch({ A, boss = A }))
same(7, dungeon.solve({ name = "crypt", door = { 1, 1 }, A[1], A[2], A[3] }))
same({ { 7 }, 1 }, { dungeon.solve_batch({ A, seed = 5 }) })

local function inheriting(own, from)
  return setmetatable(own, { __index = from })
end
same(7, dungeon.solve(inheriting({ A[1] }, A)))
same(8, dungeon.solve(A, inheriting({}, { wall = -3, start = print, name = "hard" })))
same(8, dungeon.solve(A, inheriting({}, function(_, name) return name == "wall" and -3 or error(name) end)))
same(1, dungeon.solve({ { 10, -8 } }, inheriting({ full_hp = false }, { full_hp = true })))

-- A hot reload.
local older = dungeon.buffer(1, 2)
older:set(1, 2, -4)
package.loaded.dungeon = nil
same({ 5, { 5 } }, { require("dungeon").solve(older), (require("dungeon").solve_batch(older)) })

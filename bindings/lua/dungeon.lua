-- The dungeon library for LuaJIT: the least health needed to cross a grid of traps and potions.
-- Drop this file and the shared library into a game. MIT licence.
--
-- A level is a table of rows, { { -2, -3 }, { -5, 1 } }, or a buffer from dungeon.buffer.
-- Rooms count from 1. Where no route can be survived the health needed is math.huge.
-- A bad call returns nil and a message. A level that is too hard returns nil, a message and
-- "too_hard", and in a batch or a map gets dungeon.UNDECIDED. dungeon.wins is false for all of those.

---@alias dungeon.Level integer[][]|dungeon.Buffer
---@alias dungeon.Room { row: integer, col: integer }
---@alias dungeon.Step { row: integer, col: integer, hp_before: integer, hp_after: integer }

---@class dungeon.Options
---@field wall? integer rooms of this value cannot be entered
---@field start? dungeon.Room top-left by default
---@field goal? dungeon.Room bottom-right by default
---@field max_hp? integer health never exceeds this
---@field full_hp? boolean find the least full bar that he starts with and cannot heal past
---@field movement? "toward_goal"|"four_way"|"eight_way"|"eight_way_no_corner_cutting" the first by default
---@field exits? boolean with free movement, in place of goal: every room of dungeon.EXIT is a goal
---@field estimate? boolean with free movement: if the level is too hard but a win was found, give a health that is enough
---@field shortest? boolean with free movement: a route has the fewest steps of all that the health survives
---@field entities? boolean with free movement: cells may be dungeon.monster(...) and the others
---@field entrance? boolean with entities, in place of start: he starts in the one room of dungeon.ENTRANCE
---@field keys? table<integer, integer> with entities: how many keys of each colour, from 0, he starts with
---@field hp? integer ask whether this health wins. With 0 or less he is dead, and loses
---@field work_limit? number the search's steps for an answer; math.huge for no limit

---@class dungeon.Audit
---@field sound boolean none of the next three was found
---@field no_way boolean no play reaches a goal
---@field soft_lock boolean some play reaches a goal, and some other leaves him where he no longer can
---@field unreached boolean no play enters some potion, monster, key, lock, stairs or warp
---@field reached boolean[][] for each room: some play enters it
---@field shut dungeon.Room[] the locks that he can get to, but never with their key
---@field strands dungeon.Room[] the rooms that can lose him a game that he could have won

local ffi = require("ffi")

-- The FFI's names are global, and a game may have declared any of the header's. So the structs have
-- none, and the functions go by aliases.
local Room = ffi.typeof("struct { uint32_t row, col; }")
local Options = ffi.typeof([[struct {
  uint32_t size, flags, stride; int32_t wall; $ start, goal; int64_t max_hp; uint8_t keys[16]; int64_t hp; uint64_t work_limit;
}]], Room)
local Step = ffi.typeof("struct { $ room; int64_t hp_before, hp_after; }", Room)
ffi.cdef([[
  int64_t dungeon_lua_solve(const int *, size_t, size_t, const void *) __asm__("dungeon_solve");
  int64_t dungeon_lua_route(const int *, size_t, size_t, const void *, void *, size_t) __asm__("dungeon_route");
  int64_t dungeon_lua_hp_map(const int *, size_t, size_t, const void *, int64_t *, size_t) __asm__("dungeon_hp_map");
  int64_t dungeon_lua_solve_batch(const int *, size_t, size_t, const void *, size_t, int64_t *, size_t)
    __asm__("dungeon_solve_batch");
  int64_t dungeon_lua_audit(const int *, size_t, size_t, const void *, uint8_t *, size_t) __asm__("dungeon_audit");
  const char *dungeon_lua_strerror(int64_t) __asm__("dungeon_strerror");
  const char *dungeon_lua_version(void) __asm__("dungeon_version");
  const char *dungeon_lua_simd(void) __asm__("dungeon_simd");
]])

local HEADER = {
  USE_WALL = 1, USE_GOAL = 2, FULL_HP = 4, FOUR_WAY = 8, EIGHT_WAY = 16, NO_CORNER_CUTTING = 32, USE_EXITS = 64, ESTIMATE = 128,
  UNREACHABLE = 0x7FFFFFFFFFFFFFFFLL, UNDECIDED = 0x7FFFFFFFFFFFFFFELL, EXIT = 0x7FFFFFFF, ERR_BUFFER = -8, ERR_TOO_HARD = -9,
  USE_ENTITIES = 256, USE_ENTRANCE = 512, SHORTEST = 1024, COLOURS = 16, UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, ANY_WAY = 15,
  MONSTER = 0x50000000, KEY = 0x61000000, DOOR = 0x62000000, GATE = 0x63000000, GATED_EXIT = 0x64000000, STAIRS = 0x65000000,
  ONE_WAY = 0x66000000, WARP = 0x67000000, PART = 0x68000000, ENTRANCE = 0x69000000,
  FOUND_NO_WAY = 1, FOUND_SOFT_LOCK = 2, FOUND_UNREACHED = 4, MARK_REACHED = 1, MARK_SHUT = 2, MARK_STRANDS = 4,
}
local OPTIONS = {
  "wall", "start", "goal", "max_hp", "full_hp", "movement", "exits", "estimate", "entities", "entrance", "keys", "hp",
  "work_limit", "shortest",
}
local SWITCHES = {
  full_hp = HEADER.FULL_HP, exits = HEADER.USE_EXITS, estimate = HEADER.ESTIMATE, entities = HEADER.USE_ENTITIES,
  entrance = HEADER.USE_ENTRANCE, shortest = HEADER.SHORTEST,
}
local MOVEMENTS = {
  toward_goal = 0,
  four_way = HEADER.FOUR_WAY,
  eight_way = HEADER.EIGHT_WAY,
  eight_way_no_corner_cutting = HEADER.EIGHT_WAY + HEADER.NO_CORNER_CUTTING,
}
local INT_MAX, EXACT = 2 ^ 31 - 1, 2 ^ 53

-- A library cannot be loaded from inside a .love archive, so under LÖVE it may lie beside it.
local function load_library()
  local file = ({ Windows = "dungeon.dll", OSX = "libdungeon.dylib" })[ffi.os] or "libdungeon.so"
  -- Games with strict globals forbid reading one that is not there.
  local files = (package.loaded.love or rawget(_G, "love") or {}).filesystem
  local reason
  for _, folder in ipairs(files and { files.getSource(), files.getSourceBaseDirectory() } or {}) do
    local path = folder .. "/" .. file
    local loaded, library = pcall(ffi.load, path)
    if loaded then
      return library
    end
    local found = io.open(path, "rb")
    reason = reason or found and library
    if found then
      found:close()
    end
  end
  -- Why a library that is there cannot be loaded matters more than that the system has none.
  local loaded, library = pcall(ffi.load, "dungeon")
  return loaded and library or error(reason or library, 0)
end

local C = load_library()
local Ints, Needs, Steps = ffi.typeof("int[?]"), ffi.typeof("int64_t[?]"), ffi.typeof("$[?]", Step)
local Marks = ffi.typeof("uint8_t[?]")
local dungeon = {
  UNREACHABLE = math.huge, UNDECIDED = 2 ^ 63, EXIT = HEADER.EXIT, ENTRANCE = HEADER.ENTRANCE, COLOURS = HEADER.COLOURS,
  -- Directions, which can be added up. UP is towards row 1.
  UP = HEADER.UP, DOWN = HEADER.DOWN, LEFT = HEADER.LEFT, RIGHT = HEADER.RIGHT, ANY_WAY = HEADER.ANY_WAY,
}
dungeon._HEADER, dungeon._STRUCTS = HEADER, { DungeonRoom = Room, DungeonOptions = Options, DungeonStep = Step }

local function refuse(message, ...)
  error(message:format(...), 0)
end

-- Thrown in place of a message.
local TOO_HARD = {}

-- Turns a refusal into `nil, message`.
local function public(body)
  local function finish(ok, ...)
    if ok then
      return ...
    elseif ... == TOO_HARD then
      return nil, ffi.string(C.dungeon_lua_strerror(HEADER.ERR_TOO_HARD)), "too_hard"
    end
    return nil, ...
  end
  return function(...)
    return finish(pcall(body, ...))
  end
end

local function shown(value)
  return type(value) == "string" and ("%q"):format(value) or tostring(value)
end

-- The FFI would silently round or wrap anything else. `place` is a format for what follows it.
local function whole(value, least, most, place, ...)
  if type(value) ~= "number" or value % 1 ~= 0 or value < least or value > most then
    refuse("%s: %s is not a whole number from %.0f to %.0f", place:format(...), shown(value), least, most)
  end
  return value
end

local function int(value, place, ...)
  return whole(value, -INT_MAX - 1, INT_MAX, place, ...)
end

local function a_table(value, place, ...)
  return type(value) == "table" and value or refuse("%s is not a table", place:format(...))
end

local function number(result)
  if result == HEADER.ERR_TOO_HARD then
    error(TOO_HARD)
  elseif result < 0 then
    refuse("%s", ffi.string(C.dungeon_lua_strerror(result)))
  elseif result == HEADER.UNREACHABLE then
    return math.huge
  elseif result == HEADER.UNDECIDED then
    return dungeon.UNDECIDED
  elseif result > EXACT then
    refuse("the answer is too large for a Lua number")
  end
  return tonumber(result)
end

---Cells that the library reads in place, with no copy for each call.
---@class dungeon.Buffer
---@field cells ffi.cdata* the ints, from 0 and unchecked: level k starts at k * rows * stride
---@field rows integer
---@field cols integer
---@field levels integer
---@field stride integer
local Buffer = {}
Buffer.__index = Buffer

local function check_shape(buffer)
  local rows = whole(buffer.rows, 1, INT_MAX, "rows")
  local stride = whole(buffer.stride, whole(buffer.cols, 1, INT_MAX, "cols"), INT_MAX, "stride")
  return whole(buffer.levels, 1, INT_MAX, "levels") * rows * stride
end

local function new_buffer(rows, cols, levels, stride)
  local buffer = { rows = rows, cols = cols, levels = levels or 1, stride = stride or cols }
  buffer.cells = Ints(whole(check_shape(buffer), 1, 2 ^ 29 - 2 ^ 10, "the number of cells"))
  return setmetatable(buffer, Buffer)
end

-- A buffer's fields can be changed, and must not then lead outside its memory.
local function checked(buffer)
  if not ffi.istype(Ints, buffer.cells) or check_shape(buffer) * 4 > (ffi.sizeof(buffer.cells) or 0) then
    refuse("the buffer's cells are too few for its shape")
  end
  return buffer
end

local function index(buffer, row, col, level)
  checked(buffer)
  row = (whole(level or 1, 1, buffer.levels, "level") - 1) * buffer.rows + whole(row, 1, buffer.rows, "row")
  return (row - 1) * buffer.stride + whole(col, 1, buffer.cols, "col") - 1
end

---@type fun(self: dungeon.Buffer, row: integer, col: integer, level?: integer): integer?, string?
Buffer.get = public(function(self, row, col, level)
  return self.cells[index(self, row, col, level)]
end)

---@type fun(self: dungeon.Buffer, row: integer, col: integer, value: integer, level?: integer): true?, string?
Buffer.set = public(function(self, row, col, value, level)
  self.cells[index(self, row, col, level)] = int(value, "row %s, col %s", row, col)
  return true
end)

-- It knows a buffer by its cells, since reloading this module makes a new metatable.
local function is_buffer(value)
  return type(value) == "table" and type(rawget(value, "cells")) == "cdata" and rawget(value, 1) == nil
end

local function is_level(value)
  return is_buffer(value) or type(value) == "table" and type(value[1]) == "table"
end

-- The highest index of a list, with those that it inherits. It refuses a key whose value would be
-- left out. Names are the game's own business, unless `is_item` says that one holds an item.
local function length(list, is_item, place, ...)
  local highest, from = 0, a_table(list, place, ...)
  for _ = 1, 100 do -- Lua's own limit on a chain of __index
    for key, value in next, from do
      if type(key) == "number" and key >= 1 and key % 1 == 0 then
        highest = math.max(highest, key)
      elseif type(key) ~= "string" or tonumber(key) or is_item and rawequal(from, list) and is_item(value) then
        refuse("%s has the key %s, which would be left out: count from 1", place:format(...), shown(key))
      end
    end
    local meta = getmetatable(from)
    from = type(meta) == "table" and rawget(meta, "__index")
    if type(from) ~= "table" then
      break
    end
  end
  return highest
end

-- Copies `count` levels, each a table of rows. `name` gives the start of a message about one.
local function copy(levels, count, name)
  local rows = length(levels[1], nil, "%sthe level", name(1))
  local cols = rows > 0 and length(levels[1][1], nil, "%srow 1", name(1)) or 0
  if cols == 0 then
    refuse("%sthe level is empty", name(1))
  end
  local buffer, at = new_buffer(rows, cols, count), 0
  for k = 1, count do
    local place, level = name(k), levels[k]
    local height = length(level, nil, "%sthe level", place)
    if height ~= rows then
      refuse("%sit has %d rows, and the first has %d", place, height, rows)
    end
    for row = 1, rows do
      local cells = level[row]
      local width = length(cells, nil, "%srow %d", place, row)
      if width ~= cols then
        refuse("%srow %d has %d cells, and the first has %d", place, row, width, cols)
      end
      for col = 1, cols do
        buffer.cells[at], at = int(cells[col], "%srow %d, col %d", place, row, col), at + 1
      end
    end
  end
  return buffer
end

local function unnamed()
  return ""
end

local function numbered(k)
  return ("level %d: "):format(k)
end

local function set_room(room, value, name)
  room.row = whole(a_table(value, name).row or value[1], 1, INT_MAX, "%s.row", name) - 1
  room.col = whole(value.col or value[2], 1, INT_MAX, "%s.col", name) - 1
end

local function set_keys(keys, counts)
  for colour in pairs(counts) do
    whole(colour, 0, HEADER.COLOURS - 1, "a colour in keys")
  end
  for colour = 0, HEADER.COLOURS - 1 do
    keys[colour] = counts[colour] == nil and 0 or whole(counts[colour], 0, 255, "keys[%d]", colour)
  end
end

local function get(object, key)
  return object[key]
end

-- Adds the options that are inherited. A class may also have methods, and refuse unknown names.
local function with_inherited(options)
  if getmetatable(options) == nil then
    return options
  end
  local all = {}
  for _, name in ipairs(OPTIONS) do
    local found, value = pcall(get, options, name)
    if found and type(value) ~= "function" then
      all[name] = value
    end
  end
  for name, value in pairs(options) do
    all[name] = value
  end
  return all
end

-- Towards the goal an entity or an exit would count as a huge potion, so that movement must then be asked for.
local function refuse_entities(buffer, wall, is_batch)
  local cells, rows, stride = buffer.cells, buffer.rows, buffer.stride
  for row = 0, (is_batch and buffer.levels or 1) * rows - 1 do
    for at = row * stride, row * stride + buffer.cols - 1 do
      local cell = cells[at]
      if cell >= HEADER.MONSTER and (cell <= HEADER.ENTRANCE or cell == HEADER.EXIT) and cell ~= wall then
        refuse('%srow %d, col %d: an entity or an exit, which needs free movement, such as movement = "four_way". '
          .. 'To count it as a potion, give movement = "toward_goal"',
          is_batch and numbered(math.floor(row / rows) + 1) or "", row % rows + 1, at % stride + 1)
      end
    end
  end
end

local function c_options(given, buffer, is_batch)
  local c, options = Options(ffi.sizeof(Options), 0, buffer.stride), with_inherited(a_table(given or {}, "options"))
  for name, value in pairs(options) do
    if name == "wall" then
      c.flags, c.wall = c.flags + HEADER.USE_WALL, int(value, name)
    elseif name == "start" then
      set_room(c.start, value, name)
    elseif name == "goal" then
      c.flags = c.flags + HEADER.USE_GOAL
      set_room(c.goal, value, name)
    elseif name == "max_hp" then
      c.max_hp = value == math.huge and 0 or whole(value, 0, EXACT, name)
    elseif name == "hp" then
      c.hp = whole(value, -EXACT, EXACT, name) > 0 and value or -1
    elseif name == "work_limit" then
      c.work_limit = value == math.huge and -1ULL or whole(value, 0, EXACT, name)
    elseif name == "keys" then
      set_keys(c.keys, a_table(value, name))
    elseif name == "movement" and MOVEMENTS[value] then
      c.flags = c.flags + MOVEMENTS[value]
    elseif SWITCHES[name] and type(value) == "boolean" then
      c.flags = c.flags + (value and SWITCHES[name] or 0)
    else
      refuse("there is no option %s = %s", tostring(name), tostring(value))
    end
  end
  if options.start and options.entrance then
    refuse("start and entrance do not go together: give one of them")
  elseif options.movement == nil then
    refuse_entities(buffer, options.wall, is_batch)
  end
  return c
end

local function arguments(level, options, is_batch)
  local buffer = is_buffer(level) and checked(level) or copy({ level }, 1, unnamed)
  return buffer.cells, buffer.rows, buffer.cols, c_options(options, buffer, is_batch)
end

-- The values of entities. They need the option `entities`. A number out of range
-- raises an error, since a nil would be lost inside a table of cells.
local function entity(first, count, what)
  return function(number_of_it)
    return first + whole(number_of_it, 0, count - 1, what)
  end
end

---Hurts by its damage the first time.
---@type fun(damage: integer): integer
dungeon.monster = entity(HEADER.MONSTER, 2 ^ 28, "damage")
---Colours count from 0.
---@type fun(colour: integer): integer
dungeon.key = entity(HEADER.KEY, HEADER.COLOURS, "colour")
---Uses up a key of its colour.
---@type fun(colour: integer): integer
dungeon.door = entity(HEADER.DOOR, HEADER.COLOURS, "colour")
---Needs a key of its colour, which he keeps.
---@type fun(colour: integer): integer
dungeon.gate = entity(HEADER.GATE, HEADER.COLOURS, "colour")
---A gate that is also an exit, under the option `exits`.
---@type fun(colour: integer): integer
dungeon.gated_exit = entity(HEADER.GATED_EXIT, HEADER.COLOURS, "colour")
---All stairs with the same id are neighbours.
---@type fun(id: integer): integer
dungeon.stairs = entity(HEADER.STAIRS, 2 ^ 16, "id")
---His only moves from it are to the stairs of its id.
---@type fun(id: integer): integer
dungeon.warp = entity(HEADER.WARP, 2 ^ 16, "id")

---He enters it only by a move in one of the directions `ins`, and leaves it only by one of `outs`.
---@param ins integer
---@param outs integer
---@return integer
function dungeon.one_way(ins, outs)
  return HEADER.ONE_WAY + 16 * whole(ins, 0, HEADER.ANY_WAY, "ins") + whole(outs, 0, HEADER.ANY_WAY, "outs")
end

---It belongs to the same thing as its neighbour in this direction.
---@param direction integer
---@return integer
function dungeon.part(direction)
  if direction ~= HEADER.UP and direction ~= HEADER.DOWN and direction ~= HEADER.LEFT and direction ~= HEADER.RIGHT then
    refuse("direction: %s is not UP, DOWN, LEFT or RIGHT", shown(direction))
  end
  return HEADER.PART + direction
end

---A buffer of zeroes, for one level or a batch.
---@type fun(rows: integer, cols: integer, levels?: integer, stride?: integer): dungeon.Buffer?, string?
dungeon.buffer = public(new_buffer)

---The least starting health, or the option `hp` if that is set and wins, or math.huge.
---@type fun(level: dungeon.Level, options?: dungeon.Options): number?, string?
dungeon.solve = public(function(level, options)
  return number(C.dungeon_lua_solve(arguments(level, options)))
end)

---Whether `result`, from a solve, a map or a batch, is a real health that `hp` covers.
---@param hp number
---@param result? number
---@return boolean
function dungeon.wins(hp, result)
  return result ~= nil and result < dungeon.UNDECIDED and hp >= result
end

---@type fun(level: dungeon.Level): integer?, string?
dungeon.min_hp = dungeon.solve

---Every room of a route that the health of solve survives. It is empty if there is none.
---@type fun(level: dungeon.Level, options?: dungeon.Options): dungeon.Step[]?, string?
dungeon.route = public(function(level, options)
  local cells, rows, cols, c = arguments(level, options)
  -- Asking for the size repeats the search, so a generous guess comes first.
  local capacity = rows + cols + math.min(7 * (rows + cols), 2 ^ 16)
  local steps, route = Steps(capacity), {}
  local count = C.dungeon_lua_route(cells, rows, cols, c, steps, capacity)
  if count == HEADER.ERR_BUFFER then
    capacity = number(C.dungeon_lua_route(cells, rows, cols, c, nil, 0))
    steps = Steps(capacity)
    count = C.dungeon_lua_route(cells, rows, cols, c, steps, capacity)
  end
  for i = 1, number(count) do
    route[i] = {
      row = steps[i - 1].room.row + 1,
      col = steps[i - 1].room.col + 1,
      hp_before = number(steps[i - 1].hp_before),
      hp_after = number(steps[i - 1].hp_after),
    }
  end
  return route
end)

---map[row][col] is the least health to enter that room with. Also returns what solve does.
---@type fun(level: dungeon.Level, options?: dungeon.Options): number[][]?, number|string
dungeon.hp_map = public(function(level, options)
  local cells, rows, cols, c = arguments(level, options)
  local need, map = Needs(rows * cols), {}
  local hp = number(C.dungeon_lua_hp_map(cells, rows, cols, c, need, rows * cols))
  for row = 1, rows do
    map[row] = {}
    for col = 1, cols do
      map[row][col] = number(need[(row - 1) * cols + col - 1])
    end
  end
  return map, hp
end)

---What solve returns for each of many levels of one shape, and how many have a route.
---@type fun(levels: integer[][][]|dungeon.Buffer, options?: dungeon.Options): number[]?, integer|string
dungeon.solve_batch = public(function(levels, options)
  local count = not is_buffer(levels) and length(levels, is_level, "the batch")
  if count == 0 and next(levels) == nil then
    return {}, 0
  end
  local buffer = count and copy(levels, count, numbered) or levels
  local cells, rows, cols, c = arguments(buffer, options, true)
  local needs, answers = Needs(buffer.levels), {}
  local solvable = number(C.dungeon_lua_solve_batch(cells, rows, cols, c, buffer.levels, needs, buffer.levels))
  for k = 1, buffer.levels do
    answers[k] = number(needs[k - 1])
  end
  return answers, solvable
end)

local function has(bits, bit)
  return bits % (2 * bit) >= bit
end

---What can happen to any player, if nothing hurts. It needs free movement.
---@type fun(level: dungeon.Level, options?: dungeon.Options): dungeon.Audit?, string?
dungeon.audit = public(function(level, options)
  local cells, rows, cols, c = arguments(level, options)
  local marks = Marks(rows * cols)
  local found = number(C.dungeon_lua_audit(cells, rows, cols, c, marks, rows * cols))
  local audit = {
    sound = found == 0,
    no_way = has(found, HEADER.FOUND_NO_WAY),
    soft_lock = has(found, HEADER.FOUND_SOFT_LOCK),
    unreached = has(found, HEADER.FOUND_UNREACHED),
    reached = {}, shut = {}, strands = {},
  }
  for row = 1, rows do
    audit.reached[row] = {}
    for col = 1, cols do
      local mark = marks[(row - 1) * cols + col - 1]
      local list = has(mark, HEADER.MARK_SHUT) and audit.shut or has(mark, HEADER.MARK_STRANDS) and audit.strands
      audit.reached[row][col] = has(mark, HEADER.MARK_REACHED)
      if list then
        list[#list + 1] = { row = row, col = col }
      end
    end
  end
  return audit
end)

---@return string
function dungeon.version()
  return ffi.string(C.dungeon_lua_version())
end

---The instruction set in use, such as "avx2" or "neon".
---@return string
function dungeon.simd()
  return ffi.string(C.dungeon_lua_simd())
end

return dungeon

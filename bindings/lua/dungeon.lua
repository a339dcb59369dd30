-- The dungeon library for LuaJIT: the least health needed to cross a grid of traps and potions.
-- Drop this file and the shared library into a game. MIT licence.
--
-- A level is a table of rows, { { -2, -3 }, { -5, 1 } }, or a buffer from dungeon.buffer.
-- Rooms count from 1. Where no route can be survived the health needed is math.huge, so that
-- `hp >= need` is simply false. A bad call returns nil and a message. A level that is too hard to
-- solve exactly returns nil, a message and "too_hard", and in a batch gets dungeon.UNDECIDED.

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
---@field estimate? boolean with free movement: if the level is too hard, give a health that is enough

local ffi = require("ffi")

-- Declaring twice is an error, and games reload their scripts.
if not pcall(ffi.typeof, "DungeonRoom") then
  ffi.cdef([[
    typedef struct DungeonRoom { uint32_t row; uint32_t col; } DungeonRoom;
    typedef struct DungeonOptions {
      uint32_t size; uint32_t flags; uint32_t stride; int32_t wall;
      struct DungeonRoom start; struct DungeonRoom goal; int64_t max_hp;
    } DungeonOptions;
    typedef struct DungeonStep {
      struct DungeonRoom room; int64_t hp_before; int64_t hp_after;
    } DungeonStep;
    int64_t dungeon_min_hp(const int *cells, size_t rows, size_t cols);
    int64_t dungeon_solve(const int *cells, size_t rows, size_t cols,
      const struct DungeonOptions *options);
    int64_t dungeon_route(const int *cells, size_t rows, size_t cols,
      const struct DungeonOptions *options, struct DungeonStep *steps, size_t capacity);
    int64_t dungeon_hp_map(const int *cells, size_t rows, size_t cols,
      const struct DungeonOptions *options, int64_t *need, size_t capacity);
    int64_t dungeon_solve_batch(const int *cells, size_t rows, size_t cols,
      const struct DungeonOptions *options, size_t levels, int64_t *answers, size_t capacity);
    const char *dungeon_strerror(int64_t code);
    const char *dungeon_version(void);
    const char *dungeon_simd(void);
  ]])
end

local HEADER = {
  USE_WALL = 1, USE_GOAL = 2, FULL_HP = 4, FOUR_WAY = 8, EIGHT_WAY = 16, NO_CORNER_CUTTING = 32, USE_EXITS = 64, ESTIMATE = 128,
  UNREACHABLE = 0x7FFFFFFFFFFFFFFFLL, UNDECIDED = 0x7FFFFFFFFFFFFFFELL, EXIT = 0x7FFFFFFF, ERR_BUFFER = -8, ERR_TOO_HARD = -9,
}
local SWITCHES = { full_hp = HEADER.FULL_HP, exits = HEADER.USE_EXITS, estimate = HEADER.ESTIMATE }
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
  local files = love and love.filesystem
  for _, folder in ipairs(files and { files.getSource(), files.getSourceBaseDirectory() } or {}) do
    local found, library = pcall(ffi.load, folder .. "/" .. file)
    if found then
      return library
    end
  end
  return ffi.load("dungeon")
end

local C = load_library()
local Ints, Needs, Steps = ffi.typeof("int[?]"), ffi.typeof("int64_t[?]"), ffi.typeof("DungeonStep[?]")
local TOO_HARD = ffi.string(C.dungeon_strerror(HEADER.ERR_TOO_HARD))
local dungeon = { UNREACHABLE = math.huge, UNDECIDED = 2 ^ 63, EXIT = HEADER.EXIT, _HEADER = HEADER }

local function refuse(message, ...)
  error(message:format(...), 0)
end

-- Turns a refusal into `nil, message`.
local function public(body)
  local function finish(ok, ...)
    if ok then
      return ...
    elseif ... == TOO_HARD then
      return nil, "the level is too hard to solve exactly: estimate = true gives a health that is enough", "too_hard"
    end
    return nil, ...
  end
  return function(...)
    return finish(pcall(body, ...))
  end
end

-- The FFI would silently round or wrap anything else. `place` is a format for what follows it.
local function whole(value, least, most, place, ...)
  if type(value) ~= "number" or value % 1 ~= 0 or value < least or value > most then
    local shown = type(value) == "string" and ("%q"):format(value) or tostring(value)
    refuse("%s: %s is not a whole number from %.0f to %.0f", place:format(...), shown, least, most)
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
  if result < 0 then
    refuse("%s", ffi.string(C.dungeon_strerror(result)))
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

-- Copies a list of levels, each a table of rows. `name` gives the start of a message about one.
local function copy(levels, name)
  local rows = table.maxn(a_table(levels[1], "%sthe level", name(1)))
  local cols = rows > 0 and table.maxn(a_table(levels[1][1], "%srow 1", name(1))) or 0
  if cols == 0 then
    refuse("%sthe level is empty", name(1))
  end
  local buffer, at = new_buffer(rows, cols, table.maxn(levels)), 0
  for k = 1, buffer.levels do
    local place = name(k)
    local level = a_table(levels[k], "%sthe level", place)
    if table.maxn(level) ~= rows then
      refuse("%sit has %d rows, and the first has %d", place, table.maxn(level), rows)
    end
    for row = 1, rows do
      local cells = a_table(level[row], "%srow %d", place, row)
      if table.maxn(cells) ~= cols then
        refuse("%srow %d has %d cells, and the first has %d", place, row, table.maxn(cells), cols)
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

local function c_options(options, stride)
  local c = ffi.new("DungeonOptions", ffi.sizeof("DungeonOptions"), 0, stride)
  for name, value in pairs(a_table(options or {}, "options")) do
    if name == "wall" then
      c.flags, c.wall = c.flags + HEADER.USE_WALL, int(value, name)
    elseif name == "start" then
      set_room(c.start, value, name)
    elseif name == "goal" then
      c.flags = c.flags + HEADER.USE_GOAL
      set_room(c.goal, value, name)
    elseif name == "max_hp" then
      c.max_hp = value == math.huge and 0 or whole(value, 0, EXACT, name)
    elseif name == "movement" and MOVEMENTS[value] then
      c.flags = c.flags + MOVEMENTS[value]
    elseif SWITCHES[name] and type(value) == "boolean" then
      c.flags = c.flags + (value and SWITCHES[name] or 0)
    else
      refuse("there is no option %s = %s", tostring(name), tostring(value))
    end
  end
  return c
end

local function arguments(level, options)
  local buffer = getmetatable(level) == Buffer and checked(level) or copy({ level }, unnamed)
  return buffer.cells, buffer.rows, buffer.cols, c_options(options, buffer.stride)
end

---A buffer of zeroes, for one level or a batch.
---@type fun(rows: integer, cols: integer, levels?: integer, stride?: integer): dungeon.Buffer?, string?
dungeon.buffer = public(new_buffer)

---The least starting health, or math.huge.
---@type fun(level: dungeon.Level, options?: dungeon.Options): number?, string?
dungeon.solve = public(function(level, options)
  return number(C.dungeon_solve(arguments(level, options)))
end)

---@type fun(level: dungeon.Level): integer?, string?
dungeon.min_hp = dungeon.solve

---Every room of a route that the least starting health survives. It is empty if there is none.
---@type fun(level: dungeon.Level, options?: dungeon.Options): dungeon.Step[]?, string?
dungeon.route = public(function(level, options)
  local cells, rows, cols, c = arguments(level, options)
  -- Asking for the size repeats the search, so a generous guess comes first.
  local capacity = rows + cols + math.min(7 * (rows + cols), 2 ^ 16)
  local steps, route = Steps(capacity), {}
  local count = C.dungeon_route(cells, rows, cols, c, steps, capacity)
  if count == HEADER.ERR_BUFFER then
    capacity = number(C.dungeon_route(cells, rows, cols, c, nil, 0))
    steps = Steps(capacity)
    count = C.dungeon_route(cells, rows, cols, c, steps, capacity)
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
  local hp = number(C.dungeon_hp_map(cells, rows, cols, c, need, rows * cols))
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
  if next(a_table(levels, "levels")) == nil then
    return {}, 0
  end
  local buffer = getmetatable(levels) == Buffer and levels or copy(levels, numbered)
  local cells, rows, cols, c = arguments(buffer, options)
  local needs, answers = Needs(buffer.levels), {}
  local solvable = number(C.dungeon_solve_batch(cells, rows, cols, c, buffer.levels, needs, buffer.levels))
  for k = 1, buffer.levels do
    answers[k] = number(needs[k - 1])
  end
  return answers, solvable
end)

---@return string
function dungeon.version()
  return ffi.string(C.dungeon_version())
end

---The instruction set in use, such as "avx2" or "neon".
---@return string
function dungeon.simd()
  return ffi.string(C.dungeon_simd())
end

return dungeon

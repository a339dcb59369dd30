-- The rules of the game, and every use of the library.
local dungeon = require("dungeon")
local levels = require("levels")

local WALL, CANDIDATES = levels.WALL, 64
-- Enough for any level of this size, and well within a frame.
local HINT_WORK = 100000
local WAYS = { up = { -1, 0 }, down = { 1, 0 }, left = { 0, -1 }, right = { 0, 1 } }

local MODES = {
  { name = "four ways", movement = "four_way", generate = levels.rooms, ways = WAYS, scale = 0.5 },
  { name = "right and down", generate = levels.field, ways = { down = WAYS.down, right = WAYS.right }, scale = 1 },
}

-- How cruel the traps are, the health that a kept level may need (times the mode's scale), and how
-- much more the knight gets.
local DIFFICULTIES = {
  { name = "easy", worst = -6, least = 4, most = 8, spare = 5 },
  { name = "normal", worst = -9, least = 12, most = 20, spare = 0 },
  { name = "hard", worst = -15, least = 40, most = 60, spare = 0 },
}

---@class Game
---@field level integer[][] as it was dealt or edited
---@field cells integer[][] the same, with 0 for all that he has used up
---@field keys table<integer, integer> how many he has of each colour
---@field need number[][] the health needed to enter each room
---@field trail dungeon.Room[] the rooms walked so far
---@field route dungeon.Step[] a way to win from the knight's room, or nothing
---@field outlook "winnable"|"lost"|"locked"|"unknown" "locked" if no health at all would win
local Game = { MODES = MODES, DIFFICULTIES = DIFFICULTIES }
Game.__index = Game

---@param mode integer
---@param keys? table<integer, integer>
---@return dungeon.Options
local function rules(mode, keys)
  local is_free = MODES[mode].movement ~= nil
  return { wall = WALL, movement = MODES[mode].movement, entities = is_free, estimate = is_free, keys = keys }
end

---Whether he can reach every thing and cannot get stuck, and the best route needs a door and a ledge.
---@param level integer[][]
---@param mode integer
---@return boolean
local function is_good_dungeon(level, mode)
  local audit, used = dungeon.audit(level, rules(mode)), {}
  if not (audit and audit.sound) then
    return false
  end
  for _, step in ipairs((assert(dungeon.route(level, rules(mode))))) do
    used[levels.content(level[step.row][step.col])] = true
  end
  return used.door and used.ledge or false
end

---Generates levels until one is sound, and winnable at the wanted difficulty.
---@param random love.RandomGenerator
---@param mode integer an index into MODES
---@param difficulty integer an index into DIFFICULTIES
---@return Game
function Game.new(random, mode, difficulty)
  local wanted, scale = DIFFICULTIES[difficulty], MODES[mode].scale
  while true do
    local candidates = {}
    for k = 1, CANDIDATES do
      candidates[k] = MODES[mode].generate(random, wanted.worst)
    end
    for k, hp in ipairs((assert(dungeon.solve_batch(candidates, rules(mode))))) do
      local level = candidates[k]
      local is_fair = hp >= wanted.least * scale and hp <= wanted.most * scale
      if is_fair and (not MODES[mode].movement or is_good_dungeon(level, mode)) then
        local game = setmetatable({ level = level, rows = #level, cols = #level[1], mode = mode, difficulty = difficulty }, Game)
        game:restart()
        return game
      end
    end
  end
end

---Solves the level afresh, and starts the knight with the health it needs and the spare.
function Game:restart()
  self.cells = {}
  for row, cells in ipairs(self.level) do
    self.cells[row] = { unpack(cells) }
  end
  self.start_hp = (dungeon.solve(self.cells, rules(self.mode)) or math.huge) + DIFFICULTIES[self.difficulty].spare
  self.hp = self.start_hp < math.huge and self.start_hp or 1
  self.lowest, self.trail, self.keys = self.hp, {}, {}
  self:enter(1, 1)
end

---@param row integer
---@param col integer
function Game:enter(row, col)
  self.row, self.col = row, col
  self.trail[#self.trail + 1] = { row = row, col = col }
  local kind, number = levels.content(self.cells[row][col])
  if kind == "key" or kind == "door" then
    self.keys[number] = (self.keys[number] or 0) + (kind == "key" and 1 or -1)
  else
    self.hp = self.hp + number
  end
  self.lowest = math.min(self.lowest, self.hp)
  if kind ~= "ledge" then
    self.cells[row][col] = math.min(self.cells[row][col], 0)
  end
  -- From the goal the level is never too hard, so there is always a map.
  local options = rules(self.mode, self.keys)
  options.start = options.movement and { row = self.rows, col = self.cols }
  self.need = assert(dungeon.hp_map(self.cells, options))
  self.outlook, self.route = self:look_ahead()
end

---@return "winnable"|"lost"|"locked"|"unknown", dungeon.Step[]
function Game:look_ahead()
  if self.hp <= 0 then
    return "lost", {}
  end
  local options = rules(self.mode, self.keys)
  options.start, options.work_limit = { row = self.row, col = self.col }, HINT_WORK
  -- The route pays for its first room, and he has done that already.
  options.hp = self.hp - math.min(self.cells[self.row][self.col], 0)
  local route, message, is_too_hard = dungeon.route(self.cells, options)
  if is_too_hard then
    return "unknown", {}
  elseif assert(route, message)[1] then
    return "winnable", route
  end
  options.hp = 2 ^ 40
  return options.entities and dungeon.solve(self.cells, options) == math.huge and "locked" or "lost", {}
end

---Which way still wins, if any.
---@return string?
function Game:hint()
  local step = self.route[2]
  for way, move in pairs(WAYS) do
    if step and step.row == self.row + move[1] and step.col == self.col + move[2] then
      return way
    end
  end
end

---@return "dead"|"won"|"winnable"|"lost"|"locked"|"unknown"
function Game:status()
  if self.hp <= 0 then
    return "dead"
  elseif self.row == self.rows and self.col == self.cols then
    return "won"
  end
  return self.outlook
end

---Does nothing unless `way` is a move that the knight can make.
---@param way string
function Game:move(way)
  local move, status = MODES[self.mode].ways[way], self:status()
  if move and status ~= "dead" and status ~= "won" then
    local row, col = self.row + move[1], self.col + move[2]
    local cell = self.cells[row] and self.cells[row][col] or WALL
    local kind, colour = levels.content(cell)
    local is_shut = kind == "wall" or kind == "door" and (self.keys[colour] or 0) == 0
    local touches_ledge = cell == levels.LEDGE or self.cells[self.row][self.col] == levels.LEDGE
    if not is_shut and (way == "down" or not touches_ledge) then
      self:enter(row, col)
    end
  end
end

---Plays the game again, without its last move.
function Game:undo()
  local trail = self.trail
  self:restart()
  for i = 2, #trail - 1 do
    self:enter(trail[i].row, trail[i].col)
  end
end

---Changes a room by `change`, or without one builds a wall. Anything but a trap or a potion becomes
---floor first. The start stays as it is.
---@param row integer
---@param col integer
---@param change? integer
function Game:edit(row, col, change)
  if row == 1 and col == 1 then
    return
  end
  local cell = self.level[row][col]
  if levels.content(cell) ~= "plain" then
    self.level[row][col] = 0
  else
    self.level[row][col] = change and math.max(-50, math.min(50, cell + change)) or WALL
  end
  self:restart()
end

return Game

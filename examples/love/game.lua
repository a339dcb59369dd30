-- The rules of the game, and every use of the library.
local dungeon = require("dungeon")
local levels = require("levels")

local WALL, CANDIDATES = levels.WALL, 64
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
---@field cells integer[][] the same, with 0 for each potion that has been drunk
---@field need number[][] the health needed to enter each room
---@field trail dungeon.Room[] the rooms walked so far
---@field route dungeon.Step[] a way to win from the knight's room, or nothing
local Game = { WALL = WALL, MODES = MODES, DIFFICULTIES = DIFFICULTIES }
Game.__index = Game

---@param mode integer
---@param start? dungeon.Room
---@return dungeon.Options
local function rules(mode, start)
  local movement = MODES[mode].movement
  return { wall = WALL, movement = movement, estimate = movement ~= nil, start = start }
end

---Whether the best route doubles back for a potion, without which the level would need more health.
---@param level integer[][]
---@param mode integer
---@return boolean
local function fetching_matters(level, mode)
  local route = assert(dungeon.route(level, rules(mode)))
  for i = 2, #route - 1 do
    if route[i - 1].row == route[i + 1].row and route[i - 1].col == route[i + 1].col then
      local cells, col = level[route[i].row], route[i].col
      local potion = cells[col]
      cells[col] = 0
      local without = assert(dungeon.solve(level, rules(mode)))
      cells[col] = potion
      return without > route[1].hp_before
    end
  end
  return false
end

---Generates levels until one is winnable at the wanted difficulty.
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
      if is_fair and (not MODES[mode].movement or fetching_matters(level, mode)) then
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
  self.start_hp = assert(dungeon.solve(self.cells, rules(self.mode))) + DIFFICULTIES[self.difficulty].spare
  self.hp = self.start_hp < math.huge and self.start_hp or 1
  self.lowest, self.trail, self.route = self.hp, {}, {}
  self:enter(1, 1)
end

---@param row integer
---@param col integer
function Game:enter(row, col)
  self.row, self.col = row, col
  self.trail[#self.trail + 1] = { row = row, col = col }
  self.hp = self.hp + self.cells[row][col]
  self.lowest = math.min(self.lowest, self.hp)
  self.cells[row][col] = math.min(self.cells[row][col], 0)
  self.need = assert(dungeon.hp_map(self.cells, rules(self.mode)))

  -- The hint follows one route, and asks for another only when the knight leaves it.
  table.remove(self.route, 1)
  if not (self.route[1] and self.route[1].row == row and self.route[1].col == col) then
    local route = assert(dungeon.route(self.cells, rules(self.mode, { row = row, col = col })))
    -- The route pays for its first room, and he has done that already.
    self.route = route[1] and self.hp - self.cells[row][col] >= route[1].hp_before and route or {}
  end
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

---@return "dead"|"won"|"winnable"|"lost"
function Game:status()
  if self.hp <= 0 then
    return "dead"
  elseif self.row == self.rows and self.col == self.cols then
    return "won"
  end
  return self:hint() and "winnable" or "lost"
end

---Does nothing unless `way` is a move that the knight can make.
---@param way string
function Game:move(way)
  local move, status = MODES[self.mode].ways[way], self:status()
  if move and status ~= "dead" and status ~= "won" then
    local row, col = self.row + move[1], self.col + move[2]
    if self.cells[row] and (self.cells[row][col] or WALL) ~= WALL then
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

---Changes a room by `change`, or without one builds or removes a wall. The start stays as it is.
---@param row integer
---@param col integer
---@param change? integer
function Game:edit(row, col, change)
  if row == 1 and col == 1 then
    return
  end
  local cell = self.level[row][col]
  if cell == WALL then
    self.level[row][col] = 0
  else
    self.level[row][col] = change and math.max(-50, math.min(50, cell + change)) or WALL
  end
  self:restart()
end

return Game

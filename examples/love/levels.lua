-- Makes random levels. It does not know whether they can be won: game.lua asks the library.
local dungeon = require("dungeon")

local levels = { WALL = 99, COLOURS = 3, LEDGE = dungeon.one_way(dungeon.DOWN, dungeon.DOWN) }

---What a cell holds: "wall", "ledge", "key", "door", "monster" or "plain". The number is a colour, or else
---what it adds to his health.
---@param cell integer
---@return string, integer
function levels.content(cell)
  if cell == levels.LEDGE then
    return "ledge", 0
  elseif cell >= dungeon.door(0) then
    return "door", cell - dungeon.door(0)
  elseif cell >= dungeon.key(0) then
    return "key", cell - dungeon.key(0)
  elseif cell >= dungeon.monster(0) then
    return "monster", dungeon.monster(0) - cell
  end
  return cell == levels.WALL and "wall" or "plain", cell
end

---@param rows integer
---@param cols integer
---@param cell fun(): integer
---@return integer[][]
local function grid(rows, cols, cell)
  local cells = {}
  for row = 1, rows do
    cells[row] = {}
    for col = 1, cols do
      cells[row][col] = cell()
    end
  end
  return cells
end

---Traps, potions and walls, strewn anywhere.
---@param random love.RandomGenerator
---@param worst integer the cruellest trap
---@return integer[][]
function levels.field(random, worst)
  local cells = grid(8, 14, function()
    return random:random() < 0.16 and levels.WALL or random:random(worst, 5)
  end)
  cells[1][1] = 0
  return cells
end

---Three rows of four rooms, with corridors between most neighbours. Each corridor has a door, a
---ledge, a monster or a trap, and many rooms have a key or a potion.
---@param random love.RandomGenerator
---@param worst integer the cruellest trap
---@return integer[][]
function levels.rooms(random, worst)
  local cells = grid(12, 21, function()
    return levels.WALL
  end)
  local function dig(top, left, bottom, right)
    for row = top, bottom do
      for col = left, right do
        cells[row][col] = 0
      end
    end
  end
  local function obstacle(leads_down)
    local roll = random:random()
    if roll < 0.25 then
      return dungeon.door(random:random(0, levels.COLOURS - 1))
    elseif roll < 0.5 and leads_down then
      return levels.LEDGE
    end
    return roll < 0.85 and dungeon.monster(random:random(1, -worst)) or random:random(worst, -1)
  end
  local function prize()
    local roll = random:random()
    return roll < 0.45 and dungeon.key(random:random(0, levels.COLOURS - 1)) or roll < 0.75 and random:random(2, -worst) or 0
  end
  local function corridor(top, left, bottom, right, leads_down)
    if top <= bottom and left <= right and random:random() < 0.8 then
      dig(top, left, bottom, right)
      cells[random:random(top, bottom)][random:random(left, right)] = obstacle(leads_down)
    end
  end
  local tops, bottoms, lefts, rights = { 1, 5, 10 }, { 3, 7, 12 }, { 1, 7, 12, 18 }, { 4, 9, 15, 21 }
  for y, top in ipairs(tops) do
    for x, left in ipairs(lefts) do
      local row, col = random:random(top, bottoms[y]), random:random(left, rights[x])
      dig(top, left, bottoms[y], rights[x])
      corridor(row, rights[x] + 1, row, (lefts[x + 1] or 0) - 1, false)
      corridor(bottoms[y] + 1, col, (tops[y + 1] or 0) - 1, col, true)
      cells[random:random(top, bottoms[y])][col] = random:random(worst, -1)
      cells[row][random:random(left, rights[x])] = prize()
    end
  end
  cells[1][1], cells[12][21] = 0, 0
  return cells
end

return levels

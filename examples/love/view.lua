-- Draws the game. Nothing is told by hue alone: rooms carry signs and shapes, walls are bricks, and
-- the heat map runs from dark to light with its numbers written in. A key and its doors share a letter.
local Game = require("game")
local dungeon = require("dungeon")
local levels = require("levels")

local graphics = love.graphics
-- A room is drawn TILE wide, and the whole grid is then scaled to WIDTH.
local TILE, LEFT, TOP, WIDTH, HEIGHT = 64, 24, 104, 896, 512

local BACKGROUND, FLOOR, BRICK = { 0.07, 0.08, 0.11 }, { 0.16, 0.18, 0.23 }, { 0.33, 0.33, 0.37 }
local TEXT, FAINT, INK = { 0.95, 0.95, 0.93 }, { 0.62, 0.65, 0.71 }, { 0.05, 0.05, 0.08 }
local TRAP, POTION = { 1, 0.66, 0.2 }, { 0.42, 0.76, 1 }
local MONSTER = { 1, 0.42, 0.42 }
local KEYS = { [0] = { "Y", 1, 0.85, 0.25 }, { "G", 0.45, 0.9, 0.5 }, { "P", 0.9, 0.6, 1 } }
local HEAT = { { 0.16, 0.13, 0.38 }, { 0.15, 0.38, 0.56 }, { 0.36, 0.74, 0.62 }, { 0.98, 0.91, 0.38 } }

local MESSAGES = {
  winnable = "You can still win.",
  lost = "This level can no longer be won. U undoes a move.",
  locked = "You are stuck for good. U undoes a move.",
  unknown = "It is too soon to say whether you can win.",
  dead = "The knight has fallen. U undoes a move, and R tries again.",
  won = "You made it! N deals a new level.",
}
local HELP = "Arrows: move      U: undo      R: restart      N: new level      M: movement      1 2 3: difficulty\n"
  .. "T: hint      H: heat map      B: best route\n"
  .. "Left click: worse room      Right click: better room      Shift-click: wall"

local new_font = graphics.newFont
local fonts = { tiny = new_font(15), small = new_font(13), text = new_font(19), room = new_font(23), large = new_font(24) }
local view = {}

local function corner(row, col)
  return (col - 1) * TILE, (row - 1) * TILE
end

local function write(text, font, colour, x, y, width, align)
  graphics.setFont(fonts[font])
  graphics.setColor(colour)
  graphics.printf(text, x, y, width, align or "center")
end

local function draw_wall(x, y)
  graphics.setColor(BRICK)
  for course = 0, 3 do
    local left, joints = 2, course % 2 == 0 and { 32, 63 } or { 17, 47, 63 }
    for _, joint in ipairs(joints) do
      graphics.rectangle("fill", x + left, y + 2 + course * 15.5, joint - left - 1, 13.5, 1)
      left = joint + 1
    end
  end
end

local function heat_colour(share)
  local stop, between = math.modf(1 + share * (#HEAT - 1))
  local colour = {}
  for i = 1, 3 do
    colour[i] = HEAT[stop][i] + (HEAT[stop + 1][i] - HEAT[stop][i]) * between
  end
  return colour
end

local function draw_key(x, y, colour)
  local look = KEYS[colour]
  graphics.setColor(INK)
  graphics.rectangle("fill", x + 4, y + 5, TILE - 8, 33, 10)
  graphics.setColor(unpack(look, 2))
  graphics.circle("fill", x + 20, y + 21, 13)
  graphics.rectangle("fill", x + 30, y + 18, 26, 6)
  graphics.rectangle("fill", x + 42, y + 22, 5, 10)
  graphics.rectangle("fill", x + 51, y + 22, 5, 10)
  write(look[1], "text", INK, x, y + 10, 40)
end

local function draw_door(x, y, colour)
  graphics.setColor(unpack(KEYS[colour], 2))
  graphics.rectangle("fill", x + 9, y + 3, TILE - 18, 40, 20)
  graphics.rectangle("fill", x + 9, y + 22, TILE - 18, 39)
  write(KEYS[colour][1], "room", INK, x, y + 9, TILE)
end

local function draw_monster(x, y, damage)
  graphics.setColor(MONSTER)
  graphics.polygon("fill", x + 9, y + 3, x + 25, y + 12, x + 11, y + 22)
  graphics.polygon("fill", x + 55, y + 3, x + 39, y + 12, x + 53, y + 22)
  graphics.ellipse("fill", x + 32, y + 25, 24, 15)
  write(tostring(damage), "room", INK, x, y + 11, TILE)
end

local function draw_ledge(x, y)
  graphics.setColor(INK)
  graphics.rectangle("fill", x + 4, y + 5, TILE - 8, 33, 6)
  graphics.setColor(TEXT)
  graphics.rectangle("fill", x + 8, y + 9, TILE - 16, 6)
  graphics.polygon("fill", x + 18, y + 19, x + 46, y + 19, x + 32, y + 35)
end

local DRAW_ENTITY = { key = draw_key, door = draw_door, monster = draw_monster, ledge = draw_ledge }

local function draw_room(x, y, cell, need, most)
  local share = need and need < dungeon.UNDECIDED and (need - 1) / most
  graphics.setColor(share and heat_colour(share) or need and INK or FLOOR)
  graphics.rectangle("fill", x + 2, y + 2, TILE - 4, TILE - 4, 6)

  local ink = share and (share > 0.46 and INK or TEXT) or need and FAINT
  local kind, number = levels.content(cell)
  if DRAW_ENTITY[kind] then
    DRAW_ENTITY[kind](x, y, number)
    cell, ink = 0, kind == "door" and INK or ink
  end
  local colour = ink or cell < 0 and TRAP or cell > 0 and POTION or FAINT
  write(cell == 0 and "" or ("%+d"):format(cell), "room", colour, x, y + 9, TILE)
  if need then
    write(share and tostring(need) or need == math.huge and "-" or "?", "tiny", colour, x, y + 41, TILE)
  elseif cell < 0 then
    for spike = x + 20, x + 36, 8 do
      graphics.polygon("fill", spike, y + 51, spike + 4, y + 41, spike + 8, y + 51)
    end
  elseif cell > 0 then
    graphics.circle("fill", x + 32, y + 48, 5.5)
    graphics.rectangle("fill", x + 30, y + 39, 4, 6)
  end
end

-- Draws each step as an arrow to the right of its way, so that a way back does not cover it.
local function draw_path(rooms, colour, size)
  for i = 2, #rooms do
    local from, to = rooms[i - 1], rooms[i]
    graphics.push()
    graphics.translate(corner((from.row + to.row + 1) / 2, (from.col + to.col + 1) / 2))
    graphics.rotate(math.atan2(to.row - from.row, to.col - from.col))
    graphics.translate(0, 11)
    graphics.setColor(colour)
    graphics.polygon("fill", size, 0, -size, -size, -size, size)
    graphics.setColor(INK)
    graphics.polygon("line", size, 0, -size, -size, -size, size)
    graphics.pop()
  end
end

local function draw_exit(x, y, cell)
  graphics.setColor(TEXT)
  graphics.rectangle("fill", x + 2, y + 2, TILE - 4, TILE - 4, 6)
  write("EXIT", "text", INK, x, y + (cell == 0 and 21 or 8), TILE)
  write(cell == 0 and "" or ("%+d"):format(cell), "text", INK, x, y + 33, TILE)
end

local function draw_knight(x, y, alive)
  graphics.setColor(INK)
  graphics.rectangle("fill", x + 5, y + 5, TILE - 10, TILE - 10, 5)
  graphics.setColor(alive and TRAP or BRICK)
  graphics.ellipse("fill", x + 35, y + 14, 9, 5)
  graphics.setColor(alive and TEXT or BRICK)
  graphics.circle("fill", x + 32, y + 31, 15)
  graphics.rectangle("fill", x + 17, y + 31, 30, 22, 3)
  graphics.setColor(INK)
  graphics.rectangle("fill", x + 21, y + 30, 22, 5)
  graphics.rectangle("fill", x + 30, y + 30, 4, 17)
end

local function draw_text(game, show)
  local status = game:status()
  local message = MESSAGES[status]
  local about = ("%s, %s, started with %s, lowest %d"):format(
    Game.MODES[game.mode].name, Game.DIFFICULTIES[game.difficulty].name, game.start_hp, game.lowest
  )
  if game.start_hp == math.huge then
    message, about = "Walls, doors or ledges block every route.", ""
  elseif not show.hint and status ~= "dead" and status ~= "won" then
    status, message = "winnable", "Find the exit."
  elseif status == "winnable" then
    message = ("%s Hint: go %s."):format(message, game:hint())
  end
  write(("Health %d"):format(game.hp), "large", TEXT, LEFT, 22, WIDTH, "left")
  local x = LEFT + 150
  for colour = 0, levels.COLOURS - 1 do
    for _ = 1, game.keys[colour] or 0 do
      draw_key(x, 15, colour)
      x = x + TILE - 6
    end
  end
  write(about, "text", FAINT, LEFT, 26, WIDTH, "right")
  write(message, "text", (status == "winnable" or status == "won") and POTION or TRAP, LEFT, 62, WIDTH, "left")
  local caption = show.heat and "Small numbers: health needed to enter, with the keys in hand" or ""
  write(caption, "small", FAINT, LEFT, 87, WIDTH, "right")
  write(HELP, "small", FAINT, LEFT, TOP + HEIGHT + 20, WIDTH)
end

local function greatest(need)
  local most = 1
  for _, row in ipairs(need) do
    for _, value in ipairs(row) do
      most = value < dungeon.UNDECIDED and math.max(most, value) or most
    end
  end
  return most
end

---@param game Game
---@param show { heat: boolean, route: boolean, hint: boolean }
function view.draw(game, show)
  graphics.clear(BACKGROUND)
  draw_text(game, show)
  graphics.push()
  graphics.translate(LEFT, TOP)
  graphics.scale(WIDTH / (game.cols * TILE))
  local most = greatest(game.need)
  for row, cells in ipairs(game.cells) do
    for col, cell in ipairs(cells) do
      local x, y = corner(row, col)
      if cell == levels.WALL then
        draw_wall(x, y)
      elseif row == game.rows and col == game.cols then
        draw_exit(x, y, cell)
      else
        draw_room(x, y, cell, show.heat and game.need[row][col], most)
      end
    end
  end
  draw_path(game.trail, FAINT, 5)
  draw_path(show.route and game.route or {}, TEXT, 9)
  local x, y = corner(game.row, game.col)
  draw_knight(x, y, game.hp > 0)
  graphics.pop()
end

---The room under a point of the window, if any.
---@param game Game
---@param x number
---@param y number
---@return integer?, integer?
function view.room_at(game, x, y)
  local size = WIDTH / game.cols
  local row, col = math.floor((y - TOP) / size) + 1, math.floor((x - LEFT) / size) + 1
  if row >= 1 and row <= game.rows and col >= 1 and col <= game.cols then
    return row, col
  end
end

return view

-- Reach the exit with just enough health. `love . SEED` deals known levels.
local Game = require("game")
local view = require("view")

local show = { heat = false, route = false, hint = true }
local random, game

function love.load(arguments)
  random = love.math.newRandomGenerator(tonumber(arguments[1]) or os.time())
  game = Game.new(random, 1, 2)
  love.keyboard.setKeyRepeat(true)
end

function love.draw()
  view.draw(game, show)
end

function love.keypressed(key)
  if key == "u" or key == "backspace" then
    game:undo()
  elseif key == "t" then
    show.hint = not show.hint
  elseif key == "m" then
    game = Game.new(random, game.mode % #Game.MODES + 1, game.difficulty)
  elseif key == "h" then
    show.heat = not show.heat
  elseif key == "b" then
    show.route = not show.route
  elseif key == "r" then
    game:restart()
  elseif key == "n" or Game.DIFFICULTIES[tonumber(key)] then
    game = Game.new(random, game.mode, tonumber(key) or game.difficulty)
  elseif key == "f12" then
    love.graphics.captureScreenshot("screenshot.png")
  elseif key == "escape" then
    love.event.quit()
  else
    game:move(key)
  end
end

function love.mousepressed(x, y, button)
  local row, col = view.room_at(game, x, y)
  if row and (button == 3 or love.keyboard.isDown("lshift", "rshift")) then
    game:edit(row, col)
  elseif row then
    game:edit(row, col, button == 1 and -1 or 1)
  end
end

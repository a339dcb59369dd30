-- Plays the real game through LÖVE's event queue, knowing only the text that it draws.
require("real_main")

local screen
local printf, draw = love.graphics.printf, love.draw
function love.graphics.printf(text, ...)
  screen = screen .. text .. "\n"
  printf(text, ...)
end

local function send(...)
  love.event.push(...)
  coroutine.yield()
end

local function press(key)
  send("keypressed", key, key, false)
end

local function expect(pattern)
  return screen:match(pattern) or error(("no %q on the screen:\n%s"):format(pattern, screen), 2)
end

local function hints_win(spare)
  for _ = 1, 300 do
    local way = screen:match("Hint: go (%a+)")
    if not way then
      break
    end
    press(way)
  end
  expect("You made it")
  assert(tonumber(expect("lowest (%d+)")) <= spare + 1)
end

-- Some turns off the hinted route are as good, and some are walls. At least one must lose.
local function a_wrong_turn_loses_and_can_be_undone()
  press("r")
  local ways, random = { "right", "down", "left", "up" }, love.math.newRandomGenerator(1)
  for _ = 1, 2000 do
    local health = expect("Health %d+")
    press(random:random() < 0.5 and expect("Hint: go (%a+)") or ways[random:random(4)])
    if screen:find("can no longer be won") then
      press("u")
      expect(health .. "\n")
      return hints_win(0)
    elseif not screen:find("Hint") then
      press("r")
    end
  end
  error("no turn was reported as lost")
end

-- The first level dealt has a door that wastes the key. In the second, he can fetch the key only until a
-- wall is built beside the ledge.
local function only_a_sound_level_is_dealt()
  local dungeon, mode, levels = require("dungeon"), require("game").MODES[1], require("levels")
  local generate, W, dealt = mode.generate, levels.WALL, 0
  function mode.generate()
    dealt = dealt + 1
    return {
      { 0, 0, 0, dungeon.key(0), dealt == 1 and dungeon.door(0) or 0, W },
      { levels.LEDGE, W, dungeon.monster(9), W, W, W },
      { 0, 0, 0, dungeon.door(0), 0, dungeon.monster(dealt == 1 and 2 or 1) },
    }
  end
  press("1")
  mode.generate = generate
  expect("started with 7")
  hints_win(5)
  send("mousepressed", 400, 330, 3)
  send("mousepressed", 400, 330, 3)
  press("down")
  press("up")
  expect("You are stuck for good")
  press("u")
  hints_win(5)
end

local function clicks_are_solved_at_once()
  local goal_x, goal_y = 900, 600
  press("r")
  local before = tonumber(expect("started with (%d+)"))
  for _ = 1, 40 do
    send("mousepressed", goal_x, goal_y, 1)
  end
  assert(tonumber(expect("started with (%d+)")) > before)
  hints_win(0)
  send("mousepressed", goal_x, goal_y, 3)
  expect("Walls, doors or ledges block every route")
end

local script = coroutine.wrap(function()
  for _, mode in ipairs({ "four ways", "right and down" }) do
    for _, level in ipairs({ { "1", "easy", 5 }, { "3", "hard", 0 }, { "2", "normal", 0 } }) do
      press(level[1])
      expect(mode .. ", " .. level[2])
      hints_win(level[3])
    end
    a_wrong_turn_loses_and_can_be_undone()
    clicks_are_solved_at_once()
    press("m")
  end

  only_a_sound_level_is_dealt()
  press("2")
  expect("EXIT")
  press("t")
  assert(not screen:find("Hint") and not screen:find("still win"))
  press("t")
  for _ = 1, 12 do
    press(expect("Hint: go (%a+)"))
  end
  assert(not screen:find("health needed"))
  press("h")
  expect("health needed")
  press("b")
  press("f12")
  print("played")
  press("escape")
end)

function love.draw()
  screen = ""
  draw()
  script()
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end

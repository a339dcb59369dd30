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
  expect(("lowest %d\n"):format(spare + 1))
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

-- The first key fits both the door to the right and the one below, which leads nowhere.
local function a_wasted_key_loses()
  local dungeon, mode = require("dungeon"), require("game").MODES[1]
  local generate, W = mode.generate, require("levels").WALL
  function mode.generate()
    return {
      { 0, dungeon.key(0), dungeon.door(0), dungeon.key(1), dungeon.door(1), dungeon.monster(3) },
      { W, dungeon.door(0), W, W, W, 0 },
    }
  end
  press("1")
  mode.generate = generate
  press("down")
  press("right")
  expect("\nY\nfour ways")
  press("down")
  expect("A key was wasted")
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
  expect("Walls or doors block every route")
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

  a_wasted_key_loses()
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

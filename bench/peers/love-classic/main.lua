-- The Classic arena with nobody at the keys, in flat shapes: the picture to time LÖVE on.
local walls = {
  { 200, 150, 400, 24 }, { 200, 426, 400, 24 }, { 388, 174, 24, 80 },
  { 100, 220, 24, 160 }, { 676, 220, 24, 160 },
}
local coins = {
  { 81, 442 }, { 181, 165 }, { 514, 383 }, { 514, 529 },
  { 659, 111 }, { 671, 428 }, { 732, 73 }, { 760, 554 },
}
local drones = { { x = 60, y = 80, vx = 220 }, { x = 740, y = 520, vx = -180 } }
local g, due = love.graphics, 0

function love.update(dt)
  local now = love.timer.getTime() -- hold 60 frames a second where the display has no vsync
  due = math.max(due + 1 / 60, now)
  love.timer.sleep(due - now)
  for _, d in ipairs(drones) do
    d.x = d.x + d.vx * dt
    if d.x < 16 then d.vx = math.abs(d.vx) elseif d.x > 784 then d.vx = -math.abs(d.vx) end
  end
end

function love.draw()
  g.clear(0.06, 0.08, 0.13)
  g.setColor(0.41, 0.45, 0.53)
  for _, w in ipairs(walls) do g.rectangle("fill", unpack(w)) end
  g.setColor(1, 0.8, 0.24)
  for _, c in ipairs(coins) do g.circle("fill", c[1], c[2], 10) end
  g.setColor(1, 0.37, 0.37)
  for _, d in ipairs(drones) do g.circle("fill", d.x, d.y, 16) end
  g.setColor(0.35, 0.75, 1)
  g.rectangle("fill", 384, 284, 32, 32)
  g.setColor(1, 1, 1)
  g.print("Coins 0/8   Health 3/3", 12, 12)
end

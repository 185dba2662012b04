-- A hero fights one goblin after another until she falls. Only the last five lines know of Tickwright.
local json = require("dkjson")

local function duel(seed, dials)
  math.randomseed(seed)
  local health, goblins = dials["hero.health"], 0
  while true do
    if math.random() < dials["hero.aim"] then
      goblins = goblins + 1
    else
      health = health - 1
      if health == 0 then return { goblins = goblins } end
    end
  end
end

for line in io.lines() do
  local request = json.decode(line)
  print(json.encode({ seed = request.seed, metrics = duel(request.seed, request.dials) }))
  io.stdout:flush()
end

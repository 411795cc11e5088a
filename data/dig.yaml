# yaml-language-server: $schema=world.schema.json
#
# The hunt that never needs luck. With `winnable: fair` the game works out par, the least energy with
# which the hoard is sure to be found, and starts you with that and the spare. docs/hunts.md tells how.

name: The Dig
intro: >
  The king's hoard lies under a lettered barrow. Each numbered stone gives its bearing or distance.
  You have just enough strength, so first "ask" what a stone might show.

map:
  width: 13
  height: 9
  winnable: fair

player:
  spare_energy: 1
  max_energy: 40
  start_land: heath

text:
  won: The hoard is yours, on move {moves}!
  exhausted: You can hardly lift the spade. The king sleeps on. Game over.

lands:
  heath:
    description: open heath
    outcome: You tramp through the heather
    energy: -1
    weight: 66
    symbol: "."
    color: "#87875f"

  bog:
    description: a quaking bog
    outcome: You flounder through the bog
    energy: -3
    weight: 16
    symbol: "~"
    icon: 💧
    color: "#2f8fa8"

  tor:
    type: barrier
    description: a granite tor
    outcome: There is no climbing it with a spade on your back
    weight: 12
    symbol: "#"
    icon: 🗻
    color: "#8a8a8a"

  pointer:
    type: signpost
    description: a pointing stone
    outcome: You scrape the lichen from a carved hand
    energy: -1
    count: 3
    min_distance: 2
    symbol: "!"
    icon: 🧭
    color: "#5f87d7"

  milestone:
    type: milestone
    description: a milestone
    outcome: You count the notches in the stone
    energy: -1
    count: 2
    min_distance: 2
    symbol: "="
    icon: 📏
    color: "#5fafaf"

  barrow:
    description: a grassy barrow
    outcome: You dig down to the bedrock. Nothing but bones
    energy: -3
    count: 7
    min_distance: 3
    symbol: "^"
    icon: 🪦
    color: "#d7af5f"

  hoard:
    type: ruins
    looks_like: barrow
    description: the king's barrow
    outcome: Your spade rings on a helmet, and the earth around it is full of gold
    count: 1
    min_distance: 3
    symbol: X
    icon: 👑
    color: "#c75fd7"

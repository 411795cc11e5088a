# yaml-language-server: $schema=world.schema.json
#
# The classic hunt grown up. `patch` deals the land in woods, lagoons and ranges of hills. The sands
# have a second form on a clock, and so have the crocodiles, which rest on every other turn.
# After any change, see what it did: treasure simulate --world data/island.yaml
name: The Island
intro: >
  A pirate's hoard lies 6 to 12 steps from your boat. The sands flood while the tide is 4 to 7. Two
  crocodiles have your scent: they move every other turn, and swim, but cannot climb a hill.

map:
  width: 14
  height: 11

player:
  energy: 18
  max_energy: 24
  start_land: grass

items:
  tide: {max: 7, each_move: 1, wraps: true}
  doze: {max: 1, each_move: 1, wraps: true, hidden: true}

lands:
  grass:
    description: salt grass
    outcome: You cross the springy turf
    energy: -1
    weight: 36
    symbol: "."
    color: "#87af5f"

  wood:
    description: a tangled wood
    outcome: You duck and push through the creepers
    energy: -2
    weight: 20
    patch: 14
    symbol: T
    icon: 🌴
    color: "#3a9a4a"

  lagoon:
    description: a green lagoon
    outcome: You swim, holding your pack over your head
    energy: -3
    weight: 14
    patch: 11
    symbol: "~"
    icon: 🌊
    color: "#2f8fd8"

  sand:
    description: bare, rippled sand
    outcome: The firm sand is easy going
    when: {has: {tide: 4}, is: flood}
    weight: 14
    patch: 10
    symbol: ":"
    color: "#d7c787"

  flood:
    description: sand under racing water
    outcome: You wade against the tide
    energy: -3
    symbol: "="
    icon: 💧
    color: cyan

  hill:
    type: lookout
    description: a steep hill
    outcome: You scramble up, and look about you
    energy: -2
    radius: 3
    weight: 9
    patch: 6
    symbol: ^
    icon: 🗻
    color: "#af875f"

  crag:
    type: barrier
    description: a sheer crag
    outcome: Not even the goats go up there
    weight: 7
    patch: 4
    symbol: "#"
    color: "#8a8a8a"

  palm:
    description: a palm with ripe coconuts
    outcome: You knock the nuts down, and drink them dry
    energy: +6
    count: 9
    becomes: grass
    symbol: o
    icon: 🥥
    color: "#d7875f"

  skeleton:
    type: signpost
    description: a sprawled skeleton
    outcome: Somebody laid these bones out as a pointer
    energy: -1
    count: 4
    max_distance: 6
    symbol: "!"
    icon: 💀
    color: "#e4e4e4"

  hoard:
    type: ruins
    description: a cross of black stones
    outcome: You dig under the cross, and strike an iron lid
    count: 1
    min_distance: 6
    max_distance: 12
    symbol: X
    icon: 💰
    color: bright_yellow

  crocodile:
    type: hazard
    motion: chase
    keeps_to: [grass, wood, lagoon, sand, flood, palm, skeleton]
    when: {has: doze, is: resting_crocodile}
    description: a wakeful crocodile
    outcome: The crocodile is quicker than it looks
    count: 2
    min_distance: 6
    symbol: C
    icon: 🐊
    color: bright_red

  resting_crocodile:
    type: hazard
    motion: still
    label: crocodile, resting
    description: a resting crocodile
    outcome: The crocodile was only resting
    symbol: c
    icon: 🐊
    color: gray

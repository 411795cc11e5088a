# yaml-language-server: $schema=world.schema.json
#
# The hunt in which every step counts. All food `becomes` something that costs, so there is no
# endless energy; cairns and hills are the cheap way to narrow the search.
# After any change, see what it did: treasure simulate --world data/expedition.yaml

name: Expedition
intro: >
  A lost temple stands deep in this valley, 11 to 15 steps from your camp. Cairns point to it,
  hills show the land around, and food once eaten is gone.

map:
  width: 19
  height: 17

player:
  energy: 15
  max_energy: 20
  start_land: meadow

lands:
  meadow:
    description: open meadow
    outcome: You stride through the long grass
    energy: -1
    weight: 44
    symbol: "."
    icon: 🌾
    color: "#87875f"

  jungle:
    description: tangled jungle
    outcome: You hack a way through, and leave a trail behind you
    energy: -2
    weight: 20
    becomes: trail
    symbol: T
    icon: 🌳
    color: "#3a9a4a"

  swamp:
    description: a sucking swamp
    outcome: You drag yourself through the mud, waist deep
    energy: -4
    weight: 10
    symbol: "~"
    icon: 🐊
    color: "#2f8fa8"

  cliff:
    type: barrier
    description: a sheer cliff
    outcome: The rock is sheer. You must go round
    weight: 15
    symbol: "#"
    icon: 🗻
    color: "#8a8a8a"

  berries:
    description: a bush heavy with berries
    outcome: You pick the bush bare
    energy: +3
    weight: 9
    becomes: trail
    symbol: o
    icon: 🍓
    color: "#d75f5f"

  supplies:
    description: a crate left by an earlier expedition
    outcome: Biscuits, tins and tea! You take it all
    energy: +8
    count: 8
    min_distance: 4
    becomes: trail
    symbol: "+"
    icon: 🎒
    color: "#d7741f"

  hill:
    type: lookout
    description: a high, bare hill
    outcome: You climb to the top and shade your eyes
    energy: -2
    radius: 3
    weight: 6
    symbol: "^"
    icon: 🔭
    color: "#af875f"

  cairn:
    type: signpost
    description: a cairn with a carved stone on top
    outcome: The carving is an arrow
    energy: -1
    weight: 2
    count: 1 # one more, next to camp, so that no game begins with a blind guess
    max_distance: 1
    symbol: "!"
    icon: 🗿
    color: "#5f87d7"

  trail:
    description: your own trail
    outcome: You follow your old footprints
    energy: -1
    symbol: ","
    icon: 👣
    color: "#87875f"

  temple:
    type: ruins
    description: the steps of the lost temple
    outcome: You climb the steps. In the cool dark, a golden idol smiles
    count: 1
    min_distance: 11
    max_distance: 15
    symbol: X
    icon: 💎
    color: "#c75fd7"

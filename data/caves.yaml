# yaml-language-server: $schema=world.schema.json
#
# Hidden pits, found out from their warnings. A pit `looks_like` a passage until it is too late, and
# its `warning` is told in the four cells beside it. None is placed next to the start.

name: The Caves
intro: >
  The Star Sapphire lies 9 to 12 steps from the cave mouth. Any dark passage may hide a pit, but
  you will feel a draught in each of the four cells beside one. Lit ground is always safe.

map:
  width: 15
  height: 11

player:
  energy: 50
  max_energy: 50
  start_land: trodden

text:
  banner: "Torch: {energy} | Moves: {moves} | Position: {x},{y}"
  exhausted: Your torch hisses out, and you dare not take another step. Game over.
  reason_energy: to feed your torch

lands:
  passage:
    description: a dark passage
    outcome: The floor holds. You chalk the wall
    energy: -1
    weight: 80
    becomes: trodden
    symbol: "."
    color: "#8a8a8a"

  pit:
    type: hazard
    looks_like: passage
    warning: A cold draught stirs your flame. There is a pit close by
    description: a pit
    outcome: Your foot comes down on nothing at all
    count: 13
    min_distance: 3
    symbol: O
    icon: ⚫
    color: red

  trodden:
    description: your own chalk marks
    outcome: You follow your chalk marks
    energy: -1
    symbol: ","
    icon: 👣
    color: "#d7d7af"

  rock:
    type: barrier
    description: solid rock
    outcome: There is no way through the rock
    weight: 8
    symbol: "#"
    icon: 🗻
    color: "#6c6c6c"

  moss:
    description: a floor of glowing moss
    outcome: By its green light you can see every step
    energy: -1
    weight: 10
    symbol: "\""
    icon: 🌿
    color: "#5faf5f"

  pitch:
    description: a gleaming seep of pitch
    outcome: You roll your torch in it, and the flame stands tall
    energy: +8
    count: 4
    min_distance: 4
    becomes: trodden
    symbol: o
    icon: 🔥
    color: "#d7875f"

  handprint:
    type: signpost
    description: an ochre hand, lit by a crack in the roof
    outcome: Somebody pressed it here ten thousand years ago, with one finger pointing
    energy: -1
    weight: 3
    count: 1
    max_distance: 1
    symbol: "!"
    icon: ✋
    color: "#5f87d7"

  sapphire:
    type: ruins
    description: a blue spark in the wall
    outcome: It comes away in your hand, with a six-rayed star afloat inside
    count: 1
    min_distance: 9
    max_distance: 12
    symbol: X
    icon: 💎
    color: "#c75fd7"

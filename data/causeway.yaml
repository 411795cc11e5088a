# yaml-language-server: $schema=world.schema.json
#
# A drawn puzzle. Every stone `becomes` sea once it is stood on, so there is no turning back, and
# the straight way runs out of energy. After any change, prove it again:
#
#     treasure solve --world data/causeway.yaml

name: Causeway
intro: >
  The sea tower lies due east, over a causeway whose every stone sinks behind you. The straight
  way is longer than your strength. Climb the beacon, count the cost, and plan before you step.

map:
  layout: |
    ~~o.%%..%~%~~
    ~~%~.~o~.~.~~
    @B..%...%.%.X
    ~~%~.~~~.~.~~
    ~~%...o..%o~~

player:
  energy: 7
  max_energy: 10
  start_land: stone

lands:
  stone:
    description: a worn stepping stone
    outcome: The stone groans, and starts to sink
    energy: -1
    becomes: sea
    symbol: "."
    icon: 🧱
    color: "#87875f"

  weed:
    description: a stone slick with weed
    outcome: You slip, cling on, and haul yourself up as it sinks
    energy: -2
    becomes: sea
    symbol: "%"
    icon: 🌿
    color: "#3a9a4a"

  mussels:
    description: a rock thick with mussels
    outcome: You eat your fill while the rock settles under you
    energy: +5
    becomes: sea
    symbol: o
    icon: 🐚
    color: "#d7741f"

  beacon:
    type: lookout
    description: a leaning beacon
    outcome: From the top you see the whole causeway. Then the beacon topples
    radius: 14
    becomes: sea
    symbol: B
    icon: 🔭
    color: "#d75f5f"

  sea:
    type: barrier
    description: deep grey sea
    outcome: The current would take you in a moment
    symbol: "~"
    icon: 🌊
    color: "#2f8fa8"

  tower:
    type: ruins
    description: the door of the sea tower
    outcome: The door gives, and pearls pour down the stairs
    symbol: X
    icon: 🏰
    color: "#c75fd7"

text:
  trapped: The last stone sinks, with the sea on every side. Game over.

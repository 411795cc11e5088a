# yaml-language-server: $schema=world.schema.json
#
# The classic treasure hunt. Change anything here, save, and play it at once:
#
#     treasure --world data/default.yaml
#
# `treasure check data/default.yaml` explains any mistake. Indent with spaces, never tabs, and put
# a text in "quotes" if it holds a colon or a #. docs/worlds.md lists every key.

name: Treasure Hunt
intro: Find the hidden ruins before your energy runs out.
outro: "For a harder hunt, in which food runs out: treasure --world expedition"

map:
  width: 10 # each from 1 to 1000; the player starts in the middle
  height: 10

player:
  energy: 5 # at the start; at 0 the game is lost

# Each land has a name of your choosing. Its `type` is how it behaves: plain, forest, desert,
# orchard, lake, ruins, barrier, lookout or signpost. A land named after one of these has that type,
# and any other is plain unless it says otherwise. docs/cookbook.md shows more, such as ice.
lands:
  desert:
    description: an arid hot desert # seen from next door
    outcome: You walk through the hot and dry desert # told on each visit
    energy: -2 # added on each visit
    weight: 1 # how common it is: a land of weight 2 is twice as common, and 0 is never dealt
    symbol: "." # on the map
    icon: 🌵 # on the full-screen map, with icons turned on
    color: yellow # a terminal colour, or "#rrggbb" in quotes

  forest:
    description: a tropical dense forest
    outcome: You trek through the dense forest
    energy: -1
    weight: 1
    symbol: T
    icon: 🌴
    color: green

  orchard:
    description: an orchard filled with apples
    outcome: You eat an apple in the orchard
    energy: +2
    weight: 1
    symbol: o
    icon: 🍎
    color: red

  lake:
    description: a water body to quench your thirst
    outcome: You are hydrated
    energy: +1
    weight: 1
    symbol: "~"
    icon: 💧
    color: cyan

  ruins:
    description: ancient ruins half buried in vines
    outcome: Under a fallen arch, your hand closes on cold gold
    count: 1 # exactly this many are placed, on top of the weighted lands,
    min_distance: 3 # at least this many steps from the start
    symbol: X
    icon: 💎
    color: magenta

  # To add a land, remove the "# " from the start of these lines.
  # swamp:
  #   description: a reeking swamp
  #   outcome: You wade through the mud
  #   energy: -3
  #   weight: 0.5

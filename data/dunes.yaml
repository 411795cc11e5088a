# yaml-language-server: $schema=world.schema.json
#
# The hunt that is won by thinking. With `insights` the game deals maps that never need a guess, and
# on which clues must be put together just so many times. docs/hunts.md tells how.

name: The Dunes
intro: >
  The sand hides quicksand, and one treasure. A number counts both.

map:
  width: 6
  height: 6
  fog: false
  insights: 2

player:
  energy: 5
  start_land: cairn

week:
  - map: {width: 5, height: 5, insights: 0}
    lands: {cairn: {count: 4}, quicksand: {count: 4}, milestone: {count: 0}, rock: {count: 1}, lake: {count: 1}, orchard: {count: 0}, forest: {count: 0}}
  - map: {width: 5, height: 6, insights: 1}
    lands: {cairn: {count: 5}, quicksand: {count: 5}, rock: {count: 1}, lake: {count: 1}, orchard: {count: 0}, forest: {count: 0}}
  - map: {insights: 2}
  - map: {height: 7, insights: 3}
    lands: {cairn: {count: 6}, tower: {count: 1}, quicksand: {count: 8}}
  - map: {width: 7, height: 7, insights: 3}
    lands: {cairn: {count: 7}, tower: {count: 1}, quicksand: {count: 9}, milestone: {count: 0}, lake_scroll: {count: 1}, lake: {count: 3}}
  - map: {width: 7, height: 7, insights: 4}
    lands: {cairn: {count: 7}, tower: {count: 2}, quicksand: {count: 10}, signpost: {count: 0}, lake_scroll: {count: 1}, lake: {count: 3}}
  - map: {width: 7, height: 7, insights: 4, depth: 3}
    lands: {cairn: {count: 8}, tower: {count: 2}, quicksand: {count: 11}, milestone: {count: 0}, lake_scroll: {count: 1}, tree_scroll: {count: 1}, lake: {count: 2}, rock: {count: 1}}

text:
  won: Steps lead down into the dark. The treasure is yours!
  exhausted: The sand has taken the last of your strength. Game over.

lands:
  sand:
    description: smooth sand
    weight: 1
    symbol: "."
    color: "#d7af5f"

  quicksand:
    description: quicksand
    outcome: Quicksand! You drag yourself to the surface
    looks_like: sand
    energy: -2
    count: 6
    symbol: O
    icon: 🌀
    color: "#af5f00"

  ruins:
    label: treasure
    description: the buried ruins
    looks_like: sand
    count: 1
    min_distance: 2
    symbol: X
    icon: 👑
    color: "#ffd700"

  cairn:
    type: counter
    description: a cairn
    counts: [quicksand, ruins]
    count: 6
    symbol: "^"
    icon: 🪨
    color: "#a8a8a8"

  tower:
    type: counter
    description: a tower
    counts: [quicksand, ruins]
    area: [row, column]
    symbol: "+"
    icon: 🗼
    color: "#af87d7"

  signpost:
    description: a signpost
    count: 1
    min_distance: 2
    symbol: "!"
    icon: 🧭
    color: "#5f87d7"

  milestone:
    type: milestone
    description: a milestone
    count: 1
    min_distance: 2
    symbol: "="
    icon: 📏
    color: "#5f87d7"

  lake_scroll:
    type: counter
    label: lake scroll
    description: a scroll about lakes
    counts: lake
    from: treasure
    symbol: "%"
    icon: 📜
    color: "#5fafd7"

  tree_scroll:
    type: counter
    label: tree scroll
    description: a scroll about trees
    counts: [orchard, forest]
    from: treasure
    area: [row, column]
    symbol: "&"
    icon: 📜
    color: "#5faf5f"

  rock:
    type: barrier
    description: a rock
    outcome: It is too steep to climb
    count: 2
    symbol: "#"
    icon: 🗻
    color: "#8a8a8a"

  lake:
    description: a shallow lake
    count: 1
    symbol: "~"
    icon: 💧
    color: "#2f8fa8"

  orchard:
    description: a date orchard
    count: 1
    symbol: o
    icon: 🌴
    color: "#87af00"

  forest:
    description: a cedar forest
    count: 1
    symbol: T
    icon: 🌲
    color: "#2e8b57"

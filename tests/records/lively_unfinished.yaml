# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.
format: 3
started: "2026-12-30T06:39:23.153955Z"
seed: "1"
world:
  name: "Lively"
  map:
    width: 6
    height: 3
    layout:
      - "....o:"
      - "l#._.:"
      - "...=.S"
    things:
      - "..$..."
      - "...$.."
      - "W...>."
    fog: false
  player:
    energy: 5
    start: [0, 0]
    start_land: "floor"
  items:
    "red":
      start: 0
      max: 1
      hidden: true
    "hour":
      start: 0
      max: 5
      each_move: 1
      wraps: true
    "oil":
      start: 40
      max: 40
      runs_out: "It is dark"
      each_move: -1
  lands:
    "floor":
      type: "plain"
      description: "a floor"
      symbol: "."
    "wall":
      type: "barrier"
      description: "a wall"
      when: [{has: {"red": 1}, is: "floor"}]
      symbol: "#"
    "lever":
      type: "plain"
      label: "handle"
      description: "a lever"
      gives: {"red": 1}
      symbol: "l"
    "plate":
      type: "plain"
      description: "a plate"
      symbol: "_"
    "hole":
      type: "hazard"
      description: "a hole"
      filled: "floor"
      symbol: "o"
    "ice":
      type: "ice"
      description: "ice"
      symbol: "="
    "sand":
      type: "plain"
      description: "sand"
      when: [{has: {"hour": 4}, lacks: {"red": 1}, is: "hole"}]
      symbol: ":"
    "seal":
      type: "barrier"
      description: "a seal"
      when: [{covered: "plate", is: "ruins"}]
      symbol: "S"
    "ruins":
      type: "ruins"
      description: "the ruins"
      symbol: "r"
    "crate":
      type: "barrier"
      description: "a crate"
      motion: "pushed"
      over: {"plate": "*"}
      symbol: "$"
    "wolf":
      type: "plain"
      description: "a wolf"
      when: [{has: {"red": 1}, is: "cub"}]
      motion: "chase"
      speed: 2
      keeps_to: ["floor", "sand"]
      symbol: "W"
    "cub":
      type: "plain"
      description: "a cub"
      motion: "flee"
      symbol: "c"
    "guard":
      type: "plain"
      description: "a guard"
      direction: "west"
      motion: "march"
      turns: "weed"
      symbol: ">"
    "weed":
      type: "plain"
      description: "a weed"
      motion: "spread"
      keeps_to: ["ice"]
      symbol: "w"
map:
  - "....o:"
  - "l#._.:"
  - "...=.S"
things:
  - "..$..."
  - "...$.."
  - "W...>."
moves: |
  z
  undo
  e
  e
  s
  s
  e

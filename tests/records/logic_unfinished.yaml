# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.
format: 5
started: "2027-01-02T13:11:50.048791Z"
seed: "1"
world:
  name: "Depths 1 2 1 1"
  map:
    width: 5
    height: 5
    layout:
      - ".!c#c"
      - "#O.O."
      - "O.cc."
      - "..c.c"
      - "O...X"
    winnable: logic
    fog: false
  player:
    energy: 5
    start: [2, 2]
  lands:
    "sand":
      type: "plain"
      description: "sand"
      symbol: "."
    "quicksand":
      type: "plain"
      description: "quicksand"
      energy: -2
      looks_like: "sand"
      symbol: "O"
    "ruins":
      type: "ruins"
      description: "the ruins"
      looks_like: "sand"
      symbol: "X"
    "rock":
      type: "barrier"
      description: "a rock"
      symbol: "#"
    "cairn":
      type: "counter"
      description: "a cairn"
      counts: ["quicksand", "ruins"]
      symbol: "c"
    "tower":
      type: "counter"
      description: "a tower"
      counts: ["quicksand", "ruins"]
      area: ["row", "column"]
      symbol: "+"
    "signpost":
      type: "signpost"
      description: "a signpost"
      symbol: "!"
    "milestone":
      type: "milestone"
      description: "a milestone"
      symbol: "="
map:
  - ".!c#c"
  - "#O.O."
  - "O.cc."
  - "..c.c"
  - "O...X"
moves: |
  flag 1,1
  s
  safe 2,1
  hint
  flag 4,4
  e
  e
  restart
  undo

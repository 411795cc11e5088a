# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.
format: 1
started: "2026-12-25T10:47:08.133823Z"
seed: "1"
world:
  name: "Tour"
  intro: "A little of everything."
  outro: "Come again."
  map:
    width: 6
    height: 3
    layout:
      - "..L..X"
      - "#.S.#."
      - ".bc##."
  player:
    energy: 6
    max_energy: 8
    start: [1, 1]
    start_land: "sand"
  lands:
    "sand":
      type: "plain"
      description: "sand"
      outcome: "You plod on"
      energy: -1
      symbol: "."
    "wall":
      type: "barrier"
      description: "a wall"
      outcome: "The wall is too high"
      symbol: "#"
    "lookout":
      type: "lookout"
      description: "a tower"
      outcome: "You climb up!"
      radius: 2
      symbol: "L"
    "signpost":
      type: "signpost"
      description: "a sign"
      outcome: "You read the sign"
      symbol: "S"
    "berries":
      type: "plain"
      description: "berries"
      outcome: "You eat"
      energy: 5
      becomes: "sand"
      symbol: "b"
    "crust":
      type: "plain"
      description: "a crust"
      outcome: "It cracks"
      becomes: "wall"
      symbol: "c"
    "ruins":
      type: "ruins"
      description: "old ruins"
      outcome: "You dig up a chest"
      symbol: "X"
map:
  - "..L..X"
  - "#.S.#."
  - ".bc##."
moves: |
  hint
  s
  e
  undo
  n
  n
  e
  e
  e
  e

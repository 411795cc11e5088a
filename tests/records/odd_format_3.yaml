# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.
format: 3
started: "2026-12-31T06:00:31.205308Z"
seed: "1"
world:
  name: "Odd"
  map:
    width: 5
    height: 1
    layout:
      - "babaX"
  player:
    energy: 5
    start: [0, 0]
    start_land: "ա"
  lands:
    "Ա":
      type: "plain"
      description: "one"
      energy: -1
      becomes: "ա"
      symbol: "a"
      icon: "कख"
    "ա":
      type: "plain"
      description: "other"
      energy: -2
      symbol: "b"
    "ruins":
      type: "ruins"
      description: "ruins"
      symbol: "X"
  text:
    look: "go on"
    restart: "go on"
    wait: "{x}"
map:
  - "babaX"
moves: |
  e
  e

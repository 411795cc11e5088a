# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.
format: 2
started: "2026-12-25T16:02:27.580334Z"
seed: "1"
level: 10
levels: 12
series: "glacier"
world:
  name: "The Ice Axe"
  intro: "That curtain of ice is a wall until you have the axe, and no brake at all afterwards."
  map:
    width: 11
    height: 7
    layout:
      - "#...#..#..."
      - ".k.#...#..."
      - ".......D.#."
      - "#......#.##"
      - ".....#.#.X."
      - "...#,..#..."
      - ".......#..."
    fog: false
  player:
    energy: 80
    start: [4, 5]
    start_land: "snow"
  lands:
    "ice":
      type: "ice"
      description: "bare blue ice"
      outcome: "Your boots go from under you"
      energy: -1
      symbol: "."
      color: "#5fafd7"
    "snow":
      type: "plain"
      description: "a patch of firm snow"
      outcome: "You crunch to a halt in the snow"
      energy: -1
      symbol: ","
      icon: "⚪"
      color: "white"
    "rock":
      type: "barrier"
      description: "a boulder"
      outcome: "The boulder has not moved in a century"
      symbol: "#"
      icon: "🗻"
      color: "#8a8a8a"
    "crevasse":
      type: "hazard"
      description: "a crevasse"
      outcome: "The ice opens, green and then black, and you go in"
      symbol: "O"
      icon: "⚫"
      color: "red"
    "north stream":
      type: "current"
      description: "meltwater running north"
      outcome: "The meltwater takes you with it"
      energy: -1
      direction: "north"
      symbol: "^"
      color: "blue"
    "south stream":
      type: "current"
      description: "meltwater running south"
      outcome: "The meltwater takes you with it"
      energy: -1
      direction: "south"
      symbol: "v"
      color: "blue"
    "west stream":
      type: "current"
      description: "meltwater running west"
      outcome: "The meltwater takes you with it"
      energy: -1
      direction: "west"
      symbol: "<"
      color: "blue"
    "east stream":
      type: "current"
      description: "meltwater running east"
      outcome: "The meltwater takes you with it"
      energy: -1
      direction: "east"
      symbol: ">"
      color: "blue"
    "drift":
      type: "plain"
      description: "a loose drift"
      outcome: "The drift stops you, and blows away"
      energy: -1
      becomes: "ice"
      symbol: "*"
      icon: "⛄"
      color: "white"
    "bridge":
      type: "ice"
      description: "a sagging snow bridge"
      outcome: "You shoot across the bridge, and hear it fall behind you"
      energy: -1
      becomes: "crevasse"
      symbol: "%"
      color: "yellow"
    "moulin":
      type: "portal"
      description: "the round mouth of a shaft"
      outcome: "You drop down a polished chute, and are spat out of another"
      energy: -1
      symbol: "M"
      icon: "🌀"
      color: "magenta"
    "hut":
      type: "ruins"
      description: "a hut with a smoking chimney"
      outcome: "You catch hold of the door handle"
      symbol: "X"
      icon: "🏠"
      color: "#d7875f"
    "axe":
      type: "plain"
      description: "an ice axe, stuck in the snow"
      outcome: "You work the axe free"
      energy: -1
      becomes: "snow"
      gives: {"axe": 1}
      symbol: "k"
      icon: "🔨"
      color: "yellow"
    "curtain":
      type: "ice"
      description: "a curtain of icicles"
      outcome: "You burst through, axe first"
      energy: -1
      becomes: "ice"
      needs: {"axe": 1}
      refusal: "You would need an axe for that"
      symbol: "D"
      icon: "🧊"
      color: "cyan"
  text:
    edge: "the valley wall"
    step_wins: "the hut!"
    banner: "Warmth: {energy} | Moves: {moves} | Position: {x},{y}"
    off_edge: "The valley wall is far too steep."
    goal: "Reach the hut before your warmth is gone. Each cell that you cross takes one. The number beside each direction is what the whole slide would take."
    won: "The stove is lit and the kettle is on. You came in on move {moves}."
    exhausted: "You are too cold to get up again. Game over."
    reason_treasure: "towards the hut"
map:
  - "#...#..#..."
  - ".k.#...#..."
  - ".......D.#."
  - "#......#.##"
  - ".....#.#.X."
  - "...#,..#..."
  - ".......#..."
moves: |
  e
  n
  w
  s
  w
  n
  undo

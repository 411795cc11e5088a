# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.
format: 3
started: "2026-12-30T06:39:22.997908Z"
seed: "5"
world:
  name: "The Labyrinth"
  intro: "The beast takes two steps for each of yours. But it is stupid: it goes east or west towards you if it can, otherwise north or south, and never round a hedge. Get it stuck, and slip out."
  map:
    width: 9
    height: 7
    shortest: 24
  player:
    energy: 5
    start: [4, 3]
    start_land: "path"
  lands:
    "path":
      type: "plain"
      description: "a gravel path"
      weight: 1
      symbol: "."
      color: "gray"
    "hedge":
      type: "barrier"
      description: "a yew hedge"
      outcome: "The hedge is a yard thick"
      count: 15
      symbol: "#"
      icon: "🌳"
      color: "#3a9a4a"
    "gate":
      type: "ruins"
      description: "the gate"
      outcome: "You squeeze through, and slam the gate"
      count: 1
      min_distance: 5
      symbol: "X"
      icon: "🚪"
      color: "bright_yellow"
    "beast":
      type: "hazard"
      description: "the beast"
      outcome: "Hot breath, and then horns"
      count: 1
      min_distance: 4
      motion: "chase"
      speed: 2
      symbol: "B"
      icon: "🐂"
      color: "bright_red"
  text:
    step_wins: "out!"
    banner: "Moves: {moves} | Position: {x},{y}"
    goal: "Reach the gate, in as few moves as you can. After each move the beast takes two steps, each east or west towards you if it can, and otherwise north or south. Waiting is a move too."
    won: "You are out, in {moves} moves. Behind you, something is still sniffing at a hedge."
map:
  - ".#...#..#"
  - "...#....."
  - "#...#...#"
  - "#..#...#."
  - "#........"
  - "X#....###"
  - "........."
things:
  - "........."
  - "........."
  - "........."
  - "........."
  - "........."
  - "........."
  - ".......B."
moves: |
  e
  e
  n
  n
  w
  e
  e
  e
  w
  w
  w
  w
  n
  w
  w
  s
  s
  s
  s
  s
  s
  w
  w

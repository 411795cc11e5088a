# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.
format: 2
started: "2026-12-25T19:40:30.114998Z"
seed: "2"
energy: 14
world:
  name: "The Dig"
  intro: "The king's hoard lies under one of these barrows. Pointing stones give its bearing, and milestones its distance. You have the strength to be sure of finding it, and very little more. Think first: \"ask 1\" tells what a clue might show, and \"go 1\" walks there."
  map:
    width: 13
    height: 9
    winnable: fair
  player:
    energy: 1
    max_energy: 40
    spare_energy: 1
    start: [6, 4]
    start_land: "heath"
  lands:
    "heath":
      type: "plain"
      description: "open heath"
      outcome: "You tramp through the heather"
      energy: -1
      weight: 66
      symbol: "."
      color: "#87875f"
    "bog":
      type: "plain"
      description: "a quaking bog"
      outcome: "You flounder through the bog"
      energy: -3
      weight: 16
      symbol: "~"
      icon: "💧"
      color: "#2f8fa8"
    "tor":
      type: "barrier"
      description: "a granite tor"
      outcome: "There is no climbing it with a spade on your back"
      weight: 12
      symbol: "#"
      icon: "🗻"
      color: "#8a8a8a"
    "pointer":
      type: "signpost"
      description: "a pointing stone"
      outcome: "You scrape the lichen from a carved hand"
      energy: -1
      count: 3
      min_distance: 2
      symbol: "!"
      icon: "👉"
      color: "#5f87d7"
    "milestone":
      type: "milestone"
      description: "a milestone"
      outcome: "You count the notches in the stone"
      energy: -1
      count: 2
      min_distance: 2
      symbol: "="
      icon: "📏"
      color: "#5fafaf"
    "barrow":
      type: "plain"
      description: "a grassy barrow"
      outcome: "You dig down to the bedrock. Nothing but bones"
      energy: -3
      count: 7
      min_distance: 3
      symbol: "^"
      icon: "🪦"
      color: "#d7af5f"
    "hoard":
      type: "ruins"
      description: "the king's barrow"
      outcome: "Your spade rings on a helmet, and the earth around it is full of gold"
      count: 1
      min_distance: 3
      looks_like: "barrow"
      symbol: "X"
      icon: "👑"
      color: "#c75fd7"
  text:
    won: "The hoard is yours, on move {moves}!"
    exhausted: "You can hardly lift the spade. The king sleeps on. Game over."
map:
  - "...^.....~#~~"
  - "....!....###^"
  - "~#~.........."
  - "..^..=#..#~#."
  - "^..^.....#.#."
  - ".#.^..#...X.."
  - ".~.......#!.~"
  - "#.^.~=.#~..!."
  - "~#..#~...#..#"
moves: |
  hint
  e
  undo
  e
  e
  s
  e

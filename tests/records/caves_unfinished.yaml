# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.
format: 2
started: "2026-12-25T19:40:29.800912Z"
seed: "2"
world:
  name: "The Caves"
  intro: "The Star Sapphire lies 9 to 12 steps from the cave mouth. Any dark passage may hide a pit, but you will feel a draught in each of the four cells beside one. Lit ground is always safe."
  map:
    width: 15
    height: 11
  player:
    energy: 50
    max_energy: 50
    start: [7, 5]
    start_land: "trodden"
  lands:
    "passage":
      type: "plain"
      description: "a dark passage"
      outcome: "The floor holds. You chalk the wall"
      energy: -1
      weight: 80
      becomes: "trodden"
      symbol: "."
      color: "#8a8a8a"
    "pit":
      type: "hazard"
      description: "a pit"
      outcome: "Your foot comes down on nothing at all"
      count: 13
      min_distance: 3
      looks_like: "passage"
      warning: "A cold draught stirs your flame. There is a pit close by"
      symbol: "O"
      icon: "⚫"
      color: "red"
    "trodden":
      type: "plain"
      description: "your own chalk marks"
      outcome: "You follow your chalk marks"
      energy: -1
      symbol: ","
      icon: "👣"
      color: "#d7d7af"
    "rock":
      type: "barrier"
      description: "solid rock"
      outcome: "There is no way through the rock"
      weight: 8
      symbol: "#"
      icon: "🗻"
      color: "#6c6c6c"
    "moss":
      type: "plain"
      description: "a floor of glowing moss"
      outcome: "By its green light you can see every step"
      energy: -1
      weight: 10
      symbol: "\""
      icon: "🌿"
      color: "#5faf5f"
    "pitch":
      type: "plain"
      description: "a gleaming seep of pitch"
      outcome: "You roll your torch in it, and the flame stands tall"
      energy: 8
      count: 4
      min_distance: 4
      becomes: "trodden"
      symbol: "o"
      icon: "🔥"
      color: "#d7875f"
    "handprint":
      type: "signpost"
      description: "an ochre hand, lit by a crack in the roof"
      outcome: "Somebody pressed it here ten thousand years ago, with one finger pointing"
      energy: -1
      weight: 3
      count: 1
      max_distance: 1
      symbol: "!"
      icon: "✋"
      color: "#5f87d7"
    "sapphire":
      type: "ruins"
      description: "a blue spark in the wall"
      outcome: "It comes away in your hand, with a six-rayed star afloat inside"
      count: 1
      min_distance: 9
      max_distance: 12
      symbol: "X"
      icon: "💎"
      color: "#c75fd7"
  text:
    banner: "Torch: {energy} | Moves: {moves} | Position: {x},{y}"
    exhausted: "Your torch hisses out, and you dare not take another step. Game over."
    reason_energy: "to feed your torch"
map:
  - ".o.\".....\"#\"\".."
  - "...O.....#.#oO#"
  - ".#\".O.....O...."
  - "....O.O...!#..."
  - "#.....\"!.#.#.\"."
  - ".o.....,......\""
  - ".!.......#.O\".."
  - "O......#\".O\"o.\""
  - "O....!...#..#.."
  - "......O...\"..O."
  - "..#....\"\"O#X..!"
moves: |
  hint
  s
  undo
  s
  e
  s
  s
  s
  e
  e
  e

# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.
format: 2
started: "2026-12-25T19:40:29.504239Z"
seed: "2"
world:
  name: "The Vault"
  intro: "The Sun Vault opens to three seals. Two stand in shrines, and the third lies in a strongroom that takes a key. Mirrors lead to one another. Find them all before your lamp burns out."
  map:
    width: 11
    height: 9
  player:
    energy: 56
    max_energy: 56
    start: [5, 4]
    start_land: "hall"
  lands:
    "hall":
      type: "plain"
      description: "a bare hall"
      outcome: "Your steps ring on the flagstones"
      energy: -1
      weight: 62
      symbol: "."
      color: "#8a8a8a"
    "rubble":
      type: "plain"
      description: "a fallen ceiling"
      outcome: "You climb over the rubble, slopping oil"
      energy: -3
      weight: 10
      symbol: ":"
      icon: "🪨"
      color: "#af875f"
    "wall":
      type: "barrier"
      description: "a wall of fitted stone"
      outcome: "Not even a knife would go between these blocks"
      weight: 20
      symbol: "#"
      icon: "🧱"
      color: "#6c6c6c"
    "oil":
      type: "plain"
      description: "a sealed jar of oil"
      outcome: "You break the wax and fill your lamp"
      energy: 10
      count: 3
      min_distance: 3
      becomes: "hall"
      symbol: "o"
      icon: "🏺"
      color: "#d7875f"
    "brazier":
      type: "lookout"
      description: "a great brazier, laid ready"
      outcome: "You touch your lamp to it, and the dark leaps back"
      energy: -1
      count: 4
      min_distance: 2
      radius: 3
      symbol: "^"
      icon: "🔥"
      color: "#ff8700"
    "mirror":
      type: "portal"
      description: "a tall mirror that shows another room"
      outcome: "The glass parts like water"
      energy: -1
      count: 2
      min_distance: 5
      symbol: "O"
      icon: "🌀"
      color: "#5fafff"
    "warden":
      type: "plain"
      description: "a dead warden, with a key on his belt"
      outcome: "He does not need it now. You take the key"
      energy: -1
      count: 2
      min_distance: 2
      becomes: "hall"
      gives: {"key": 1}
      symbol: "k"
      icon: "🔑"
      color: "yellow"
    "store":
      type: "plain"
      description: "the locked door of an oil store"
      outcome: "The key sticks fast in the lock. Inside there is oil to spare"
      energy: 20
      count: 2
      min_distance: 2
      becomes: "hall"
      takes: {"key": 1}
      needs: {"key": 1}
      refusal: "It is locked, and smells of oil"
      symbol: "+"
      icon: "🚪"
      color: "#d7875f"
    "strongroom":
      type: "plain"
      description: "the iron door of the strongroom"
      outcome: "The key turns once, and snaps. The Seal of Noon lies within"
      energy: -1
      count: 1
      min_distance: 3
      becomes: "hall"
      gives: {"seal": 1}
      takes: {"key": 1}
      needs: {"key": 1}
      refusal: "The iron does not so much as rattle. You need a key"
      symbol: "D"
      icon: "🔒"
      color: "#00afaf"
    "shrine":
      type: "plain"
      description: "a shrine, in which a seal gleams"
      outcome: "You lift the seal from its stand. It is warm"
      energy: -1
      count: 2
      min_distance: 3
      becomes: "hall"
      gives: {"seal": 1}
      symbol: "*"
      icon: "🔶"
      color: "#00afaf"
    "vault":
      type: "ruins"
      description: "the round door of the Sun Vault"
      outcome: "The three seals sink home, and daylight pours out of the ground"
      count: 1
      min_distance: 2
      max_distance: 3
      needs: {"seal": 3}
      refusal: "The door has three sockets, and will not move until all are filled"
      symbol: "X"
      icon: "🌞"
      color: "#c75fd7"
  text:
    banner: "Lamp: {energy} | Moves: {moves} | Position: {x},{y}"
    exhausted: "The flame shrinks to a bead, and goes out. The Vault keeps its sun. Game over."
    reason_energy: "to fill your lamp"
map:
  - "#...*...Dk#"
  - "..+#::..O##"
  - ".^o.:.:.:::"
  - "...:^.#o.#."
  - "##..:....^."
  - ".#:#X.#...:"
  - "..O.:..k^##"
  - "*......#..#"
  - ".#..#.o.+#."
moves: |
  hint
  e
  undo
  e
  e
  s
  s
  w
  s
  w
  w
  w
  w
  w
  w
  e
  e
  n
  n
  w
  w
  w
  w
  s
  s
  s
  s

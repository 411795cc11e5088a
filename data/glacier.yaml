# yaml-language-server: $schema=world.schema.json
#
# Sliding puzzles. The lands are set out once, and each level draws a map with them.
# `treasure check glacier` gives each level's shortest route, and `solve --level N` shows it.

name: Glacier

map:
  fog: false

player:
  start_land: snow

text:
  banner: "Warmth: {energy} | Moves: {moves} | Position: {x},{y}"
  goal: >
    Reach the hut before your warmth is gone. Each cell that you cross takes one. The number beside
    each direction is what the whole slide would take.
  edge: the valley wall
  off_edge: The valley wall is far too steep.
  step_wins: the hut!
  reason_treasure: towards the hut
  won: The stove is lit and the kettle is on. You came in on move {moves}.
  exhausted: You are too cold to get up again. Game over.

lands:
  ice:
    type: ice
    description: bare blue ice
    outcome: Your boots go from under you
    energy: -1
    symbol: "."
    color: "#5fafd7"

  snow:
    description: a patch of firm snow
    outcome: You crunch to a halt in the snow
    energy: -1
    symbol: ","
    color: white

  rock:
    type: barrier
    description: a boulder
    outcome: The boulder has not moved in a century
    symbol: "#"
    color: "#8a8a8a"

  crevasse:
    type: hazard
    description: a crevasse
    outcome: The ice opens, green and then black, and you go in
    symbol: O
    icon: ⚫
    color: red

  north stream: &stream
    type: current
    direction: north
    description: north-flowing meltwater
    outcome: The meltwater takes you with it
    energy: -1
    symbol: "^"
    color: blue
  south stream: {<<: *stream, direction: south, description: south-flowing meltwater, symbol: v}
  west stream: {<<: *stream, direction: west, description: west-flowing meltwater, symbol: "<"}
  east stream: {<<: *stream, direction: east, description: east-flowing meltwater, symbol: ">"}

  drift:
    description: a loose drift
    outcome: The drift stops you, and blows away
    energy: -1
    becomes: ice
    symbol: "*"
    icon: ⛄
    color: white

  bridge:
    type: ice
    description: a sagging snow bridge
    outcome: You shoot across the bridge, and hear it fall behind you
    energy: -1
    becomes: crevasse
    symbol: "%"
    color: yellow

  moulin:
    type: portal
    description: the round mouth of a shaft
    outcome: You drop down a polished chute, and are spat out of another
    energy: -1
    symbol: M
    icon: 🌀
    color: magenta

  hut:
    type: ruins
    description: a hut with a smoking chimney
    outcome: You catch hold of the door handle
    symbol: X
    icon: 🏠
    color: "#d7875f"

levels:
  - name: First Steps
    intro: On ice you slide until something stops you. Rocks are your brakes. Reach the hut.
    player: {energy: 25}
    map:
      layout: |
        @...#..
        .......
        #......
        ......X
        ...#...

  - name: In Passing
    intro: You need not stop at the hut. It is enough to be going its way.
    player: {energy: 40}
    map:
      layout: |
        ...#...
        .......
        ....X..
        .....#.
        @......

  - name: Soft Landing
    intro: Snow stops you dead, wherever it lies.
    player: {energy: 55}
    map:
      layout: |
        ....#..X
        .......#
        ..,.....
        .....,..
        ..#.....
        @.......

  - name: Mind the Gap
    intro: A crevasse is the one thing that you do not want to be stopped by.
    player: {energy: 55}
    map:
      layout: |
        .....#..X
        ..O.....#
        .....O#..
        .O.......
        ......O..
        @..O.....

  - name: The Gyre
    intro: Meltwater turns you. Find out where it lets you go.
    player: {energy: 55}
    map:
      layout: |
        .........
        ..>...v..
        .........
        ....X...#
        ..^..#<..
        @........

  - name: The Ford
    intro: >
      A stream cuts the glacier in two, and sweeps away whatever tries to cross. Ride it to where
      it ends.
    player: {energy: 50}
    map:
      layout: |
        #...v..#.
        ...#v....
        ....v#..X
        @..#v...#
        ....v....
        ....v.#..
        ....#..#.

  - name: One Brake Each
    intro: A drift stops you once, and is then worn down to ice. Spend them in the right order.
    player: {energy: 55}
    map:
      layout: |
        .........
        ...*...#.
        .......X#
        .........
        ..#..*#..
        @.....#..

  - name: No Way Back
    intro: A snow bridge bears you once, and leaves a crevasse behind.
    player: {energy: 60}
    map:
      layout: |
        #....#....
        ....%.....
        ........X.
        #.%......#
        .#....%#..
        ...##.....
        @.#.......

  - name: Down the Moulin
    intro: A ridge bars the way, but the two shafts are joined under the ice.
    player: {energy: 65}
    map:
      layout: |
        .....#.....
        ..M..#...#.
        #....###X..
        ....##.....
        .....##M...
        @....#.....
        .....#.....

  - name: The Ice Axe
    intro: That curtain of ice is a wall until you have the axe, and no brake at all afterwards.
    player: {energy: 80}
    map:
      layout: |
        #...#..#...
        .k.#...#...
        .......D.#.
        #......#.##
        .....#.#.X.
        ...#@..#...
        .......#...
    lands:
      axe:
        description: an ice axe, stuck in the snow
        outcome: You work the axe free
        energy: -1
        gives: axe
        becomes: snow
        symbol: k
        icon: 🔨
        color: yellow
      curtain:
        type: ice
        description: a curtain of icicles
        outcome: You burst through, axe first
        refusal: You would need an axe for that
        energy: -1
        needs: axe
        becomes: ice
        symbol: D
        icon: 🧊
        color: cyan

  - name: Survey Work
    intro: >
      The warden lets nobody in without all three marker flags. Until then, his hut is just
      another rock.
    player: {energy: 95}
    map:
      layout: |
        .#........
        .f....#.f.
        .........#
        ....X.....
        #.........
        ......f...
        @....#....
    lands:
      flag:
        type: ice
        description: a marker flag
        outcome: You snatch up a flag as you pass
        energy: -1
        gives: flag
        becomes: ice
        symbol: f
        icon: 🚩
        color: red
      hut:
        needs: {flag: 3}
        refusal: A voice calls through the door, "All three flags, if you please."

  - name: The Icefall
    intro: Streams, shafts, a drift and two crevasses. You have met them all.
    player: {energy: 95}
    map:
      layout: |
        ......v.....
        ............
        ....O.....X#
        ..>.....M#..
        .#....*..#..
        #M...#...<#.
        ......#.....
        @#......O..#
    outro: That was the last hut on the glacier. From here it is downhill, on grass.

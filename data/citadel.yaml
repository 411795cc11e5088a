# yaml-language-server: $schema=world.schema.json
#
# A pack of drawn puzzles in a world that moves. Nothing here costs energy. The levers, the gates
# and the tide are lands with forms (`when`), and whatever has a `motion` is a thing on top of the
# ground. The first six levels have one idea each, and the rest put them together.
name: The Citadel
intro: >
  The last king locked his crown in the keep, and left the castle to look after it. Nothing here is
  left to chance: watch how each thing moves, and make it work for you.
map: {fog: false}
player: {start_land: floor}
text:
  banner: "Moves: {moves} | Position: {x},{y}"
  goal: >
    Reach the stairs, in as few moves as you can. Whatever moves takes its turn after yours, and
    always by the same rule. Undo is free.
  step_wins: stairs!
  won: You are through, in {moves} {moves|move|moves}.
items:
  pulled: {max: 1, hidden: true}
lands:
  floor: {symbol: ".", color: gray, description: flagstones}
  wall:
    type: barrier
    symbol: "#"
    color: "#8a6a58"
    description: a wall
    outcome: The wall is solid
  stairs:
    type: ruins
    symbol: X
    icon: 🚪
    color: bright_yellow
    description: the stairs
    outcome: You climb the stairs

  lever:
    symbol: l
    icon: 🔼
    color: red
    description: a raised lever
    outcome: You pull the lever down. Chains rattle in the walls
    gives: pulled
    when: {has: pulled, is: pulled_lever}
  pulled_lever:
    label: lever, down
    symbol: L
    icon: 🔽
    color: blue
    description: a lowered lever
    outcome: The lever springs back up, and the chains rattle again
    takes: pulled
  blue_gate:
    label: blue gate
    type: barrier
    symbol: B
    color: blue
    description: a shut blue gate
    outcome: Blue gates open while the levers are down
    when: {has: pulled, is: open_blue_gate}
  open_blue_gate: {label: open blue gate, symbol: b, color: blue, description: an open blue gate}
  red_gate:
    label: red gate
    type: barrier
    symbol: R
    color: red
    description: a shut red gate
    outcome: Red gates open while the levers are up
    when: {lacks: pulled, is: open_red_gate}
  open_red_gate: {label: open red gate, symbol: r, color: red, description: an open red gate}

  crate:
    motion: pushed
    symbol: $
    over: {plate: "*"}
    color: "#d7a05f"
    description: a crate
    outcome: The crate will not go that way
  plate: {symbol: _, color: green, description: a pressure plate}
  seal:
    label: sealed stairs
    type: barrier
    symbol: S
    icon: 🔒
    color: yellow
    description: the sealed stairs
    outcome: The seal lifts while every plate is held down, but not by you
    when: {covered: plate, is: stairs}
  pit:
    type: hazard
    filled: floor
    symbol: O
    icon: ⚫
    color: "#5f5f87"
    description: a pit
    outcome: It is a long way down

  sentry_east: &sentry
    label: sentry
    type: hazard
    motion: march
    direction: east
    turns: sentry_west
    symbol: ">"
    icon: 💂
    color: bright_red
    description: an east-facing sentry
    outcome: The sentry marches you off to the dungeon
  sentry_west:
    <<: *sentry
    direction: west
    turns: sentry_east
    symbol: <
    icon: 💂
    description: a west-facing sentry
  sentry_north:
    <<: *sentry
    direction: north
    turns: sentry_south
    symbol: ^
    icon: 💂
    description: a north-facing sentry
  sentry_south:
    <<: *sentry
    direction: south
    turns: sentry_north
    symbol: v
    icon: 💂
    description: a south-facing sentry
  hound:
    type: hazard
    motion: chase
    symbol: h
    over: {plate: H}
    icon: 🐺
    color: bright_magenta
    description: the hound
    outcome: The hound has you by the heel

  straw: {symbol: ",", color: "#d7d75f", description: dry straw}
  fire:
    type: hazard
    motion: spread
    keeps_to: straw
    symbol: f
    icon: 🔥
    color: "#ff5f00"
    description: burning straw
    outcome: The flames close over you

levels:
  - name: The Gatehouse
    intro: >
      Each step on to a lever throws it. Blue gates are open while it is down, and red ones while
      it is up.
    map:
      layout: |
        .#X#.
        lRB..
        @.#.#
        ....#
  - name: The Weighing Room
    intro: >
      The seal on the stairs lifts while the plate is held down. A crate can be pushed, but never
      pulled.
    map:
      layout: |
        ..@..
        .$##.
        ..._.
        ..##.
        ##.S.
  - name: The Oubliettes
    intro: >
      A pit is deadly until a crate fills it. There are two of each, and no room for a wasted push.
    map:
      layout: |
        ##.#..
        #.#...
        ..$...
        OO.$..
        X###.@
  - name: The Rampart
    intro: >
      A sentry marches straight on, and takes a whole turn to face about. You can wait, too.
    map:
      layout: |
        #####..
        ...###X
        ...>.v.
        ..@.#.#
  - name: The Courtyard
    intro: >
      The hound steps east or west towards you if it can, and otherwise north or south. It never
      thinks of going round.
    map:
      layout: |
        ##@...
        ..##..
        X..##.
        .#...h
        ......
  - name: The Moat
    intro: >
      The tide counts from 0 to 5 and starts again. The sand is dry at 0, 1 and 2, and the weirs
      at 3, 4 and 5. Step only on to ground that is dry now, and be on ground that is still dry at
      the next count. You can wait.
    items: &tide
      tide: {max: 5, each_move: 1, wraps: true}
    lands: &shore
      sand:
        label: sand, dry at 0 to 2
        symbol: ":"
        color: "#d7af87"
        description: sand
        when: {has: {tide: 3}, is: flooded_sand}
      flooded_sand: &water
        label: flooded sand
        type: hazard
        symbol: "~"
        icon: 🌊
        color: blue
        description: water over sand
        outcome: The moat sweeps you away
      weir:
        label: weir, dry at 3 to 5
        symbol: ";"
        color: cyan
        description: a weir
        when: {lacks: {tide: 3}, is: flooded_weir}
      flooded_weir:
        <<: *water
        label: flooded weir
        symbol: "="
        icon: 💧
        color: cyan
        description: water over a weir
    map:
      layout: |
        :###:::
        :::..#;
        @.#:;;X
        ;#::;::
  - name: The Stables
    intro: >
      Fire spreads to the straw beside it after every move. It cannot pass a crate.
    map:
      layout: |
        f,.,,,,
        X,,#,##
        ,,$,,@,
        ,,####.
        .,,,.,,
  - name: Heel
    intro: >
      There is no crate here. But a plate does not care what stands on it.
    map:
      layout: |
        .S#...
        ...#.h
        .#@.#.
        ._###.
        ......
  - name: The Kennels
    intro: >
      A shut gate stops the hound as surely as it stops you.
    map:
      layout: |
        ..#.h.
        ...BX#
        l#..#.
        .##.#.
        R...@.
  - name: The Guardroom
    intro: >
      A sentry turns round at a crate, as at a wall.
    map:
      layout: |
        S..##.
        ....._
        .$..#.
        >.#@..
        .##...
  - name: The Flooded Cellar
    intro: >
      The tide runs as it did in the moat. A crate cannot be pushed into water. It can sit there
      quite happily, though.
    items: *tide
    lands: *shore
    map:
      layout: |
        .::$.;:
        #.;#@#.
        :$.:O..
        ..##X#.
        ;..#..#
  - name: The Keep
    intro: >
      The crown is at the top of these stairs. You know everything that you need.
    outro: The crown is yours. It is far too big for you.
    map:
      layout: |
        #_##...
        .Rl....
        #..#...
        Sh$..##
        ..B@.#.
        ..#...#

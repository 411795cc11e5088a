# yaml-language-server: $schema=world.schema.json
#
# A dealt puzzle. `map.shortest` asks for a route of that many moves, and the dealer moves the hedges,
# the gate and the beast about until it has one. The dailies ask for `twists` instead: the times that
# the route must turn back on itself, which here mostly means to lure the beast somewhere.
name: The Labyrinth
intro: >
  The beast takes two steps for each of yours. But it is stupid: it goes east or west towards you if
  it can, otherwise north or south, and never round a hedge. Get it stuck, and slip out.

map:
  width: 9
  height: 7
  shortest: 24

week:
  - map: {width: 7, height: 6, shortest: null, twists: 1}
    lands: {hedge: {count: 9}}
  - map: {width: 7, height: 7, shortest: null, twists: 2}
    lands: {hedge: {count: 11}}
  - map: {width: 8, height: 7, shortest: null, twists: 3}
    lands: {hedge: {count: 13}}
  - map: {width: 7, height: 9, shortest: null, twists: 4}
  - map: {width: 8, height: 8, shortest: null, twists: 5}
  - map: {width: 9, height: 8, shortest: null, twists: 6}
    lands: {hedge: {count: 17}}
  - map: {width: 9, height: 9, shortest: null, twists: 7}
    lands: {hedge: {count: 20}}

player:
  start_land: path

text:
  goal: >
    Reach the gate. The beast takes two steps to your one: east or west towards you if it can, and
    otherwise north or south. You can wait, too.
  step_wins: out!
  won: You are out, in {moves} moves. Behind you, something is still sniffing at a hedge.

lands:
  path:
    description: a gravel path
    weight: 1
    symbol: "."
    color: gray

  hedge:
    type: barrier
    description: a yew hedge
    outcome: The hedge is a yard thick
    count: 15
    symbol: "#"
    color: "#3a9a4a"

  gate:
    type: ruins
    description: the gate
    outcome: You squeeze through, and slam the gate
    count: 1
    min_distance: 5
    symbol: X
    icon: 🚪
    color: bright_yellow

  beast:
    type: hazard
    motion: chase
    speed: 2
    description: the beast
    outcome: Hot breath, and then horns
    count: 1
    min_distance: 4
    symbol: B
    icon: 🐂
    color: bright_red

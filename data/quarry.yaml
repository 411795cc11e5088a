# yaml-language-server: $schema=world.schema.json
#
# A dealt puzzle of things that are pushed. The gate takes ruins as its form once every sledge is
# `covered`, and `map.shortest` has the dealer move it all about until the way is that long. In
# so small a yard a long way has to be made of pushes, and not of walking. The dailies ask for
# `twists` instead: the times that the route must turn back on itself, to get behind a block.
name: The Quarry
intro: >
  Put a block on each sledge, and the gate opens: then walk out through it. You can push a block, but
  you cannot pull it, or push two at once. Think before you put one against the rock.

map:
  width: 5
  height: 5
  shortest: 34

week:
  - map: {width: 5, height: 4, shortest: null, twists: 3}
    lands: {rock: {count: 3}, sledge: {count: 2}, block: {count: 2}}
  - map: {shortest: null, twists: 5}
    lands: {sledge: {count: 2}, block: {count: 2}}
  - map: {width: 6, height: 4, shortest: null, twists: 6}
  - map: {shortest: null, twists: 8}
  - map: {width: 5, height: 6, shortest: null, twists: 9}
    lands: {rock: {count: 6}}
  - map: {width: 6, height: 5, shortest: null, twists: 11}
    lands: {rock: {count: 6}}
  - map: {width: 6, height: 6, shortest: null, twists: 13}
    lands: {rock: {count: 9}}

player:
  start_land: dust

text:
  goal: >
    Push a block on to each sledge, and then leave by the gate, in as few moves as you can. If a
    block is stuck, undo is free.
  progress_covered: "{count} of {total} sledges loaded"
  step_wins: home!
  won: The sledges are loaded, and you knock off after {moves} moves.

lands:
  dust:
    description: white dust
    weight: 1
    symbol: "."
    color: gray

  rock:
    type: barrier
    description: the rock face
    outcome: That one is still part of the hill
    count: 4
    symbol: "#"
    color: "#5f5f87"

  sledge:
    description: a sledge
    count: 3
    symbol: _
    color: green

  block:
    motion: pushed
    description: a block of marble
    outcome: You heave, but it has nowhere to go
    count: 3
    max_distance: 2
    symbol: $
    over: {sledge: "*"}
    color: "#d7af87"

  gate:
    type: barrier
    description: the locked gate
    outcome: The foreman points at the sledges
    when: {covered: sledge, is: open_gate}
    count: 1
    symbol: G
    icon: 🔒
    color: yellow

  open_gate:
    type: ruins
    label: open gate
    description: the open gate
    outcome: The foreman nods you through
    symbol: X
    icon: 🚪
    color: bright_yellow

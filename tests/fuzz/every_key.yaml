# Every key of forms, clocks and things, for the fuzzer to start from.
name: Lively
map:
  fog: false
  layout:
    - "@.$.o:"
    - "l#.*.:"
    - "...=.S"
  things:
    - "......"
    - "......"
    - "W...>."
items:
  red: {max: 1, hidden: true}
  hour: {max: 5, each_move: 1, wraps: true}
  oil: {start: 40, max: 40, each_move: -1, runs_out: It is dark}
lands:
  floor: {symbol: ., description: a floor}
  wall: {type: barrier, symbol: "#", description: a wall, when: {has: red, is: floor}}
  lever: {symbol: l, label: handle, gives: red, description: a lever}
  plate: {symbol: _, description: a plate}
  hole: {type: hazard, symbol: o, filled: floor, description: a hole}
  ice: {type: ice, symbol: "=", description: ice}
  sand: {symbol: ":", description: sand, when: [{has: {hour: 4}, lacks: red, is: hole}]}
  seal: {type: barrier, symbol: S, description: a seal, when: {covered: plate, is: ruins}}
  ruins: {description: the ruins}
  crate: {motion: pushed, symbol: $, over: {plate: "*"}, description: a crate}
  wolf:
    motion: chase
    symbol: W
    speed: 2
    keeps_to: [floor, sand]
    description: a wolf
    when: {has: red, is: cub}
  cub: {motion: flee, description: a cub}
  guard: {motion: march, direction: west, turns: weed, symbol: ">", description: a guard}
  weed: {motion: spread, keeps_to: ice, description: a weed}

# A dealt world with a little of everything that moves, for the catalogue of maps.
name: Lively
map: {width: 7, height: 6, fog: false}
player: {energy: 30}
items:
  hour: {max: 3, each_move: 1, wraps: true}
lands:
  floor: {symbol: ., energy: -1, weight: 6, description: a floor}
  wall: {type: barrier, symbol: "#", weight: 2, description: a wall}
  sand: {symbol: ":", weight: 1, when: {has: {hour: 3}, is: sea}, description: sand}
  sea: {type: hazard, symbol: "~", description: the sea}
  plate: {symbol: _, count: 1, description: a plate}
  seal: {type: barrier, symbol: S, count: 1, when: {covered: plate, is: ruins}, description: a seal}
  ruins: {symbol: X, description: the way out}
  crate: {motion: pushed, symbol: $, count: 1, max_distance: 2, keeps_to: [floor, plate], description: a crate}
  wolf: {type: hazard, motion: chase, symbol: W, count: 1, min_distance: 4, description: a wolf}

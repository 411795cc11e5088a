# Most draws cannot be won, and every step of the dealer has work to do.
extends: classic.yaml
map: {width: 11, height: 7}
player: {energy: 6, max_energy: 9, start: [2, 3]}
lands:
  desert: {weight: 45}
  forest: {weight: 40.5}
  lake: {weight: 10}
  orchard: {weight: 0.000001, count: 3, min_distance: 2, max_distance: 2}
  ruins: {min_distance: 5}
  wall: {type: barrier, description: a wall, outcome: Too high, weight: 20, symbol: "#"}
  hut: {type: lookout, description: a hut, outcome: You look, count: 9, max_distance: 1}

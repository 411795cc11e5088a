# One of everything, drawn, so that tests know where it all is.
name: Tour
intro: A little of everything.
outro: Come again.
map:
  layout: |
    ..L..X
    #@S.#.
    .bc##.
player:
  energy: 6
  max_energy: 8
lands:
  sand: {description: sand, outcome: You plod on, energy: -1, symbol: "."}
  wall: {type: barrier, description: a wall, outcome: The wall is too high, symbol: "#"}
  lookout: {description: a tower, outcome: "You climb up!", radius: 2, symbol: L}
  signpost: {description: a sign, outcome: You read the sign, symbol: S}
  berries: {description: berries, outcome: You eat, energy: 5, becomes: sand, symbol: b}
  crust: {description: a crust, outcome: It cracks, becomes: wall, symbol: c}
  ruins: {description: old ruins, outcome: You dig up a chest, symbol: X}

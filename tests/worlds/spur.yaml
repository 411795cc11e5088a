# The way on lies past a cell from which the food behind looks better.
map:
  layout: ["#,+,*", "o,,++", ",#,#+", "#,#~+", "X,.,#"]
player: {energy: 9, max_energy: 10, start: [2, 2]}
lands:
  wall: {type: barrier, description: d, outcome: o, symbol: "#"}
  mire: {description: d, outcome: o, symbol: "~", energy: -2}
  road: {description: d, outcome: o, symbol: ".", energy: -1}
  turf: {description: d, outcome: o, symbol: ",", energy: -1}
  sign: {type: signpost, description: d, outcome: o, symbol: +, energy: 3}
  feast: {description: d, outcome: o, symbol: "*", energy: 2}
  snack: {description: d, outcome: o, symbol: o, energy: 1}
  ruins: {description: d, outcome: o, symbol: X}

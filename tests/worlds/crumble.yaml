# Most routes here end trapped. The dealer's trial keeps and counts those, and some maps depend on it.
map: {width: 5, height: 5}
player: {start: [2, 2], energy: 5}
lands:
  crust: {description: a crust, outcome: It crumbles, weight: 8, becomes: hole}
  hole: {type: barrier, description: a hole, outcome: It is too wide, weight: 2}
  chest: {description: a chest, outcome: You take a key, count: 3, gives: key, becomes: hole}
  ruins: {description: ruins, outcome: The keys fit, count: 1, needs: {key: 3}}

# A hunt by logic with every key of counters, small enough to deal quickly.
map: {width: 4, height: 4, fog: false, winnable: logic, insights: 1, depth: 2}
player: {start_land: cairn}
lands:
  sand: {weight: 1, description: sand}
  bog: {count: 2, looks_like: sand, energy: -1, description: a bog}
  pit: {type: hazard, count: 1, looks_like: sand, warning: A draught, description: a pit}
  ruins: {count: 1, looks_like: sand, description: the ruins}
  cairn: {type: counter, count: 2, counts: [bog, ruins], area: around, from: here, description: a cairn}
  tower: {type: counter, count: 1, counts: bog, area: [row, column], description: a tower}
  scroll: {type: counter, count: 1, symbol: "%", counts: cairn, area: beside, from: treasure, description: a scroll}

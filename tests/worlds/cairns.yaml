# A small hunt by logic that is dealt.
name: Cairns
map: {width: 5, height: 5, fog: false, winnable: logic}
player: {energy: 5, start_land: cairn}
lands:
  sand: {symbol: ., description: sand, weight: 1}
  quicksand: {symbol: O, description: quicksand, looks_like: sand, energy: -2, count: 4}
  ruins: {symbol: X, description: the ruins, looks_like: sand, count: 1, min_distance: 2}
  rock: {symbol: "#", type: barrier, description: a rock, count: 1}
  lake: {symbol: "~", description: a lake, count: 2}
  cairn: {symbol: c, type: counter, description: a cairn, counts: [quicksand, ruins], count: 5}
  signpost: {symbol: "!", description: a signpost, count: 1}

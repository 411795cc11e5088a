# Only a long stay at the start gathers enough, and every step changes the map: too much to search.
map:
  layout: ["fq@<[fqfqff<f<<[<<qff:q[q<q:<f[<qfff:[qf:q[f[fq:[[<qq:f<:[[f[q:qqff:qfff<ff<:q[qqq[q[[f<::k"]
player: {energy: 3, start_land: bush}
lands:
  lake: {description: d, outcome: o, symbol: "[", energy: 1}
  bush: {description: d, outcome: o, symbol: q, energy: -1, becomes: lake}
  bog: {description: d, outcome: o, symbol: <, energy: -2, becomes: path}
  sign: {type: signpost, description: d, outcome: o, symbol: f, energy: -2}
  path: {description: d, outcome: o, symbol: ":", energy: -1, becomes: sign}
  ruins: {description: d, outcome: o, symbol: k}

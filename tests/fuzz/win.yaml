extends: sokoban
levels: null
win: {covered: goal, gone: moss, has: gem, lacks: {gem: 3}}
map: {width: 4, height: 4}
week: [{map: {twists: 1}}, {}, {}, {}, {}, {}, {}]
lands:
  floor: {weight: 1}
  goal: {count: 1}
  crate: {count: 1}
  moss: {count: 1, gives: gem, becomes: floor, description: moss}

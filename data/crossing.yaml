# yaml-language-server: $schema=world.schema.json
#
# The classic game as a puzzle. Each orchard and lake is good for one visit, and `twists` has the
# dealer lay the five lands out, all in view, so that the way across must turn back for them.
extends: default
name: The Crossing
intro: >
  Cross to the ruins before your energy runs out. An orchard or a lake helps only once, and then is
  forest. Some are worth turning aside for.

map: {width: 7, height: 7, twists: 4}
player: {energy: 4, start: [0, 6], start_land: forest}

lands:
  desert: {energy: -2, weight: 0, count: 20}
  forest: {energy: -1}
  orchard: {energy: +2, weight: 0, count: 8, becomes: forest}
  lake: {energy: +1, weight: 0, count: 5, becomes: forest}
  ruins: {min_distance: 9}

%YAML 1.2
---
extends: default
map: {width: 4, height: 3, winnable: no}
player: {start: [1, 2], max_energy: 9, start_land: lake}
lands:
  desert: &costly {energy: -2, weight: !!float 0.25}
  forest: null
  bog:
    <<: [*costly]
    description: "a bog \u00e9"
    outcome: >
      You sink
    becomes: lake
    color: "#102030"
text:
  north: nord
  won: "{{ {energy} {moves}"

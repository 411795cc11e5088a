# The classic rules, kept apart from data/default.yaml so that editing that file breaks no test.
name: Classic
lands:
  desert:
    description: an arid hot desert
    outcome: You walk through the hot and dry desert
    energy: -2
    weight: 1
    symbol: "."
    icon: 🌵
    color: yellow
  forest:
    description: a tropical dense forest
    outcome: You trek through the dense forest
    energy: -1
    weight: 1
    symbol: T
    icon: 🌴
    color: green
  orchard:
    description: an orchard filled with apples
    outcome: You eat an apple in the orchard
    energy: 2
    weight: 1
    symbol: o
    icon: 🍎
    color: red
  lake:
    description: a water body to quench your thirst
    outcome: You are hydrated
    energy: 1
    weight: 1
    symbol: "~"
    icon: 💧
    color: "#2090d0"
  ruins:
    description: old ruins
    outcome: You dig up a chest
    count: 1
    min_distance: 3
    symbol: X
    icon: 💎

# A game of Treasure, for `treasure resume FILE` or `treasure replay FILE`.
format: 1
started: "2026-12-25T10:47:08.139465Z"
seed: "1"
world:
  name: "Chasse au \"trésor\""
  map:
    width: 10
    height: 10
  player:
    energy: 5
    start: [5, 5]
  lands:
    "desert":
      type: "desert"
      description: "an arid hot desert"
      outcome: "You walk through the hot and dry desert"
      energy: -2
      weight: 1
      symbol: "."
      icon: "🌵"
      color: "yellow"
    "forest":
      type: "forest"
      description: "a tropical dense forest"
      outcome: "You trek through the dense forest"
      energy: -1
      weight: 1
      symbol: "T"
      icon: "🌴"
      color: "green"
    "orchard":
      type: "orchard"
      description: "an orchard filled with apples"
      outcome: "You eat an apple in the orchard"
      energy: 2
      weight: 1
      symbol: "o"
      icon: "🍎"
      color: "red"
    "lake":
      type: "lake"
      description: "a water body to quench your thirst"
      outcome: "You are hydrated"
      energy: 1
      weight: 1.000001
      symbol: "~"
      icon: "💧"
      color: "#2090d0"
    "ruins":
      type: "ruins"
      description: "old ruins"
      outcome: "You dig up a chest"
      count: 1
      min_distance: 3
      symbol: "X"
      icon: "💎"
  text:
    north: "nord"
    exhausted: "Épuisé après {moves} pas."
map:
  - "oT.~o..~To"
  - "TT.oo~~o.o"
  - "~~.ooT~T~."
  - "~..oTo~oT~"
  - "~.T.o..T~T"
  - "TTT.ToTTo~"
  - "oT~X~oTT~T"
  - ".TT~.oo.T."
  - "o~.Too~oo~"
  - ".ToT..ToT~"
moves: |
  n
  e
  e

# yaml-language-server: $schema=world.schema.json
#
# Keys, doors, portals and three things to collect. The heart of it is on the last land: `needs`
# keeps the vault shut until the player holds all three seals.

name: The Vault
intro: >
  The Sun Vault opens to three seals. Two stand in shrines, and the third lies in a strongroom
  that takes a key. Mirrors lead to one another. Find them all before your lamp burns out.

map:
  width: 11
  height: 9

player:
  energy: 56
  max_energy: 56
  start_land: hall

text:
  banner: "Lamp: {energy} | Moves: {moves} | Position: {x},{y}"
  exhausted: The flame shrinks to a bead, and goes out. The Vault keeps its sun. Game over.
  reason_energy: to fill your lamp

lands:
  hall:
    description: a bare hall
    outcome: Your steps ring on the flagstones
    energy: -1
    weight: 62
    symbol: "."
    color: "#8a8a8a"

  rubble:
    description: a fallen ceiling
    outcome: You climb over the rubble, slopping oil
    energy: -3
    weight: 10
    symbol: ":"
    icon: 🪨
    color: "#af875f"

  wall:
    type: barrier
    description: a wall of fitted stone
    outcome: Not even a knife would go between these blocks
    weight: 20
    symbol: "#"
    icon: 🧱
    color: "#6c6c6c"

  oil:
    description: a sealed jar of oil
    outcome: You break the wax and fill your lamp
    energy: +10
    count: 3
    min_distance: 3
    becomes: hall
    symbol: o
    icon: 🏺
    color: "#d7875f"

  brazier:
    type: lookout
    description: a great unlit brazier
    outcome: You touch your lamp to it, and the dark leaps back
    energy: -1
    radius: 3
    count: 4
    min_distance: 2
    symbol: "^"
    icon: 🔥
    color: "#ff8700"

  mirror:
    type: portal
    description: a tall, strangely lit mirror
    outcome: The glass parts like water
    energy: -1
    count: 2
    min_distance: 5
    symbol: O
    icon: 🌀
    color: "#5fafff"

  warden:
    description: a dead warden, with a key on his belt
    outcome: He does not need it now. You take the key
    energy: -1
    gives: key
    count: 2
    min_distance: 2
    becomes: hall
    symbol: k
    icon: 🔑
    color: yellow

  store:
    description: the locked door of an oil store
    outcome: The key sticks fast in the lock. Inside there is oil to spare
    refusal: It is locked, and smells of oil
    energy: +20
    needs: key
    takes: key
    count: 2
    min_distance: 2
    becomes: hall
    symbol: "+"
    icon: 🚪
    color: "#d7875f"

  strongroom:
    description: the iron door of the strongroom
    outcome: The key turns once, and snaps. The Seal of Noon lies within
    refusal: The iron does not so much as rattle. You need a key
    energy: -1
    needs: key
    takes: key
    gives: seal
    count: 1
    min_distance: 3
    becomes: hall
    symbol: D
    icon: 🔒
    color: "#00afaf"

  shrine:
    description: a shrine, in which a seal gleams
    outcome: You lift the seal from its stand. It is warm
    energy: -1
    gives: seal
    count: 2
    min_distance: 3
    becomes: hall
    symbol: "*"
    icon: 🔶
    color: "#00afaf"

  vault:
    type: ruins
    description: the round door of the Sun Vault
    outcome: The three seals sink home, and daylight pours out of the ground
    refusal: The door has three sockets, and will not move until all are filled
    needs: {seal: 3}
    count: 1
    min_distance: 2
    max_distance: 3
    symbol: X
    icon: 🌞
    color: "#c75fd7"

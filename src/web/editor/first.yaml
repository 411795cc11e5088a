# Change a word below, or paint on the map. Then press Play.
name: My Castle
intro: Find your way to the stairs.
extends: citadel # which lends its walls, levers, gates, crates and sentries
lands:
  wall: { icon: 🧱 } # Try 🌲.
levels:
  - name: The Yard
    map:
      layout: |
        @..#..
        ...#.X
        ......

# yaml-language-server: $schema=world.schema.json
#
# A whole new theme on the same rules. It extends nothing, so every land is here, and `text` at the
# bottom replaces the game's own words.
#
#     treasure --world derelict

name: Derelict
intro: >
  Halcyon Station has been silent for nine years, and your shuttle has just torn itself off the
  dock. One lifeboat never launched. Reach it before your oxygen runs out.

map:
  width: 13
  height: 9

player:
  icon: 🧑‍🚀
  energy: 12
  max_energy: 16 # a full tank, so a locker is worth most when you are low
  start_land: airlock

# The colours are mid-tones, which show on dark and light backgrounds alike.
lands:
  airlock:
    description: your own airlock
    outcome: Through the port, what is left of your shuttle turns slowly in the sun
    energy: -1
    symbol: A
    icon: 🚪
    color: "#5f87af"

  corridor:
    description: an unlit corridor
    outcome: You pull yourself along the handrail, and frost glitters in your lamp
    energy: -1
    weight: 10
    symbol: "."
    icon: 🔦
    color: "#808080"

  wreckage:
    description: a tangle of wreckage
    outcome: You squeeze between buckled girders, breathing hard
    energy: -2
    weight: 4
    symbol: "%"
    icon: 🔩
    color: "#af5f00"

  breach:
    description: a starlit hole in the deck
    outcome: You jet across the gap, spending your own air for thrust
    energy: -4
    weight: 1.5
    symbol: "*"
    icon: 🌌
    color: "#d75f5f"

  bulkhead:
    type: barrier
    description: a sealed bulkhead
    outcome: It has been welded shut, from this side
    weight: 3
    symbol: "#"
    icon: 🚧
    color: "#878700"

  locker:
    description: an unopened emergency locker
    outcome: You screw in a fresh bottle, and take the first deep breath in hours
    energy: +5
    weight: 2
    becomes: empty locker # each serves once
    symbol: O
    icon: 💨
    color: "#0087d7"

  empty locker:
    description: an emptied locker
    outcome: Only your own spent bottle drifts inside
    energy: -1
    symbol: _
    icon: 📦
    color: "#808080"

  scrubber:
    description: a wheezing air scrubber
    outcome: You hold your intake to the vent, and win back a thin breath
    energy: +1
    weight: 1.5
    symbol: "+"
    icon: 🌀
    color: "#008787"

  # One of these is always close to the airlock, so that nobody need set out blind.
  deck plan:
    type: signpost
    description: a luminous deck plan
    outcome: You wipe off the frost, and trace the evacuation route with one finger
    count: 1
    max_distance: 1
    symbol: P
    icon: 🧭
    color: "#af5fd7"

  console:
    type: signpost
    description: a console with one blinking light
    outcome: The screen wakes, and picks up a faint beacon
    energy: -1
    count: 5
    min_distance: 3
    symbol: C
    icon: 💻
    color: "#af5fd7"

  sensors:
    type: lookout
    description: a sensor post on standby
    outcome: You crank the dynamo, and the nearby decks flicker onto the scope
    energy: -1
    radius: 3
    count: 4
    min_distance: 2
    symbol: S
    icon: 📡
    color: "#d75f00"

  lifeboat:
    type: ruins
    description: the green hatch light of the lifeboat
    outcome: The hatch closes behind you, and warm air roars into the cabin
    count: 1
    min_distance: 6
    max_distance: 8
    symbol: L
    icon: 🚀
    color: "#008700"

text:
  title: "{name} (log {source}, seed {seed})"
  title_built_in: "{name} (seed {seed})"
  see_heading: Your lamp picks out,
  edge: the outer hull
  off_edge: That is the outer hull. There is nothing beyond it for a very long way.
  step_blocked: sealed
  step_wins: lifeboat!
  banner: "Oxygen: {energy} | Moves: {moves} | Section: {x},{y}"
  goal_tireless: Reach the lifeboat, in as few moves as you can.
  goal: >
    Reach the lifeboat before your oxygen runs out. The number beside each direction is the oxygen
    that step gains or costs. Deck plans and consoles give the lifeboat's bearing, sensor posts
    show the decks around them, and a locker serves only once.

  lookout: "The scope shows, in sections:"
  known: "Your suit has logged, in sections:"
  signpost: The lifeboat is docked to the {bearing}.
  signpost_blank: There is only static.
  last_bearing: From section {place} the lifeboat is to the {bearing}.
  milestone: "Sections from here to the lifeboat: {steps}."
  last_distance: "Sections from {place} to the lifeboat: {steps}."
  legend_unseen: dark
  legend_possible: lifeboat?
  whereabouts: >
    Sections where the lifeboat can still be: {count}, between {from} and {to}. The nearest: {offset}.
  whereabouts_one: "The lifeboat can only be at {place}: {offset}."
  step_gamble: "{change} fatal, or the lifeboat!"
  review_par: A sure escape takes {par} oxygen, and you started with {start}
  ask_empty: no lifeboat
  daily_won: You got away today.
  daily_lost: You did not get away today.
  daily_streak: "Escapes in a row: {count}. The next alarm is in {hours} h {minutes} min."
  share: "Halcyon {seed}: {result} | moves {moves} | oxygen {energy} | hints {hints} | undos {undos}"
  share_world: "{line}"
  share_puzzle: >
    Halcyon {seed}: escaped | moves {moves} | shortest {shortest} | hints {hints} | undos {undos} |
    restarts {restarts}
  daily_earlier: This is the alarm of {seed}, and not today's.
  daily_past: That was the alarm of {seed}. There is a new one today.
  about_bearings: >
    A bearing names two ways, as in north-east, unless the lifeboat is at least twice as far along
    one as along the other.
  commands_fair: |
    go B        take the cheapest way to a bay or a console
    ask B       hear what it might tell, before you go
  reason_treasure: towards the lifeboat
  reason_energy: to top up your oxygen
  reason_lookout: towards a sensor post
  reason_signpost: to get a bearing
  reason_explore: to search new sections on little air

  # These are heard only in a mod that adds counters, disguises or `winnable: logic`.
  center_treasure: the lifeboat
  goal_logic: Reach the lifeboat without a guess. Steps are free, and there is always a safe way on.
  commands_notes: |
    go 3,4      walk to column 3, row 4, through sections that you know
    look 3,4    hear a reading again, and which sections it is about
    flag 3,4    note a trap or the lifeboat there; safe 3,4 notes neither
  clue_fits_lit: "From here the lifeboat is: {answer}. The lit sections fit that."
  clue_one_treasure: the count of one lifeboat
  why_fits: The lifeboat must fit {clues}.
  why_found: The lifeboat is known to be elsewhere.
  why_last_place: Only one place is left for the lifeboat.
  why_misfit: With the lifeboat there, {clue} would have said something else.
  why_treasure_fills: >
    {clue} has {wanted} left to find. Every place left for the lifeboat is among its sections, so
    that is the one.
  so_treasure: So {cell} is the lifeboat!
  headline_found: Lifeboat reached
  headline_missed: Lifeboat missed
  share_logic: "Halcyon {seed}: {result} | {strip} | hints {hints} | undos {undos}"

  won: The clamps let go on move {moves}, and Halcyon falls away behind you. You are going home.
  exhausted: The gauge reads zero. Your lamp burns on for a while, and Halcyon is silent again.
  trapped: Every way out is sealed. You switch off your lamp, and listen to the hull.
  goodbye: You clip on to a handrail, slow your breathing, and wait for rescue. Signing off.
  game_over: This log is closed.
  whole_map: "The whole station:"
  play_again: "To board this station again: {command}"

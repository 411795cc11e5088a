# yaml-language-server: $schema=world.schema.json
#
# A world with no ruins: `win` says when it is won. Every .xsb or .sok file extends this one, and
# draws its boards in these symbols.
name: Sokoban
intro: Push a crate on to every goal. You cannot pull one, or push two at once.

win: {covered: goal}

player:
  start_land: floor

text:
  goal: Push a crate on to every goal, in as few moves as you can. Undo is free.
  progress_covered: "{count} of {total} goals covered"
  won: Every crate is in its place, after {moves} {moves|move|moves}.

lands:
  floor:
    description: the floor
    symbol: "-"
    color: gray

  goal:
    description: a goal
    symbol: "."
    color: green

  wall:
    type: barrier
    description: a wall
    symbol: "#"
    color: "#af5f5f"

  outside:
    type: barrier
    description: the dark outside
    symbol: _
    color: black

  crate:
    motion: pushed
    description: a crate
    outcome: It will not go that way
    keeps_to: [floor, goal] # A crate that is drawn as $ lies on the first of these.
    symbol: $
    over: {goal: "*"}
    color: "#d7af5f"

levels:
  - name: Round the Back
    map:
      layout: |
        ######
        #----#
        #.@$-#
        #----#
        ######

  - name: Two Abreast
    map:
      layout: |
        #######
        #--.--#
        #-$#$-#
        #--.-@#
        ##---##
        _#####_

  - name: The Far One First
    map:
      layout: |
        ########
        #---####
        #-$$-..#
        #@--####
        #---#___
        #####___

  - name: Out and In Again
    map:
      layout: |
        _######
        ##----#
        #-$#--#
        #-.*.@#
        #--#$-#
        ##----#
        _#--###
        _####__

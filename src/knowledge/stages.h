/* Playing a hunt by logic through, as the reasoner would, to see how hard it is. */
#pragma once

#include "knowledge/reasoner.h"

/* In each stage the reasoner deduces until it can reach an unread clue or the treasure. */
struct stages {
    bool won; /* if not, it came to where it needs a guess */
    int count;
    uint8_t depths[WORLD_MAX_PUZZLE_CELLS];
    int insights;  /* the stages of depth 2 or 3 */
    int depth;     /* of the deepest */
    int clues;     /* the cells whose lands have a `count`, and are clues */
    int unread;    /* those that were not read before the treasure was in reach */
    int unvisited; /* the cells that hold neither a trap nor a barrier, and were not visited */
    int last_clue; /* the cell of the last clue that was read, or else the start */
    int zeros;     /* the counters that were read, and counted nothing round them */
    int rivals;    /* the other unvisited cells that fit all that was said of the treasure */
};

/* For the maps of one world. Free it with stager_destroy(). */
struct stager;
struct stager *stager_create(const struct map *map);
void stager_destroy(struct stager *stager);

/* Plays with steps of up to some depth, and adds its work to `effort`. */
struct stages stager_play(struct stager *stager, const struct map *map, int depth, int64_t *effort);

/* The same for just one map, at any depth. */
struct stages stages_of(const struct map *map);

/* What the scout is looking for, and where: the treasure, or first what the treasure needs. */
#pragma once

#include "base/arena.h"
#include "engine/clue.h"
#include "knowledge/knowledge.h"

/* A lead is a cell in which that may lie. An even sample of this many stands for them all. */
enum { AIM_SAMPLE = 64 };

struct aim {
    struct knowledge *knowledge;
    const struct view *view;
    uint64_t lands; /* those that are sought; set this to 0 at the start of a game */
    bool fetching;  /* they give items, and are not the treasure */
    int glimpses_read;
    int sighted; /* a cell that shows one of them, or GRID_NOWHERE */

    /* Of several treasures, it hunts the one that the latest clue spoke of. */
    int clues_read;
    bool follows_clue;

    struct position *leads; /* some may have been seen to be empty since they were listed */
    int lead_count;
    struct position sample[AIM_SAMPLE];
    int sample_count;
    struct position goal; /* the sighted cell, or else the lead to make for */
};

/* Its memory is the arena's. */
struct aim aim_of(struct arena *arena, struct knowledge *knowledge);

/* Takes in what has been seen and read since the last call, and picks the goal. */
void aim_update(struct aim *aim);

bool aim_is_lead(const struct aim *aim, int cell);

/* How many leads a lookout at `position` would show, and how many a clue would rule out. */
int aim_within(const struct aim *aim, struct position position, int radius);
int aim_ruled_out(const struct aim *aim, struct clue clue);

/* What the scout is looking for, and where: the treasure, or first what the treasure needs. */
#pragma once

#include "bots/whereabouts.h"

/* A lead is a cell in which that may lie. An even sample of this many stands for them all. */
enum { AIM_SAMPLE = 64 };

struct aim {
    struct whereabouts where;
    bool fetching;  /* the lands sought give items, and are not the treasure */
    bool exhausted; /* no cell is left to search */
    int seen_read;  /* how many of the cells seen have been looked at */
    int sighted;    /* a cell that shows one of them, or GRID_NOWHERE */

    struct position sample[AIM_SAMPLE];
    int sample_count;
    struct position goal; /* that cell, or else the lead to make for */
};

/* Set `where.lands` to 0 at the start of a game. Takes in what has been seen and read since the
 * last call, and picks the goal. */
void aim_update(struct aim *aim);

/* How many leads a lookout at `position` would show, and how many a clue there would rule out. */
int aim_within(const struct aim *aim, struct position position, int radius);
int aim_ruled_out(const struct aim *aim, struct position position, struct sight sight);

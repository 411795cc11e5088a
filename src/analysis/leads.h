/* The scout's leads: the unseen cells in which the treasure may still lie. */
#pragma once

#include "engine/diamond.h"
#include "treasure/view.h"

/* On a big map, an even sample of this many stands for them all. */
enum { LEADS_SAMPLE = 256 };

struct leads {
    const struct world *rules;
    bool *possible; /* for each cell, row by row, whether or not it has been seen since */
    struct position *cells;
    int count;
    int clues_read;
    struct span *searched; /* for each row, a stretch that has been looked through for treasure */
    bool all_seen;         /* no cell is left in the fog */

    struct position sample[LEADS_SAMPLE];
    int sample_count;
    struct position goal; /* the lead to make for, */
    bool sighted;         /* or treasure that has been seen */
};

void leads_create(struct leads *leads, const struct world *rules);
void leads_destroy(struct leads *leads);

/* Starts a game, knowing only how far from the start the rules put the treasure. */
void leads_begin(struct leads *leads);

/* Looks for treasure in what a move onto new ground has shown. */
void leads_look_around(struct leads *leads, struct view *view, struct move move);

/* Takes in what has been seen and read since the last call, and picks the goal. */
void leads_update(struct leads *leads, struct view *view);

bool leads_include(const struct leads *leads, struct position unseen);

/* How many leads a lookout at `position` would show, and how many a signpost would rule out. */
int leads_within(const struct leads *leads, struct position position, int radius);
int leads_ruled_out(const struct leads *leads, struct position position);

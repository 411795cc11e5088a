/* The scout is the strongest bot, and gives the hints. Like every bot, it sees only the view. */
#pragma once

#include "bots/plan.h"

struct scout;

/* For the games of one view. The knowledge of it must outlive the scout. */
struct scout *scout_create(struct knowledge *knowledge);
void scout_destroy(struct scout *scout);

/* Forgets the last game. Call it before each one. */
void scout_begin(struct scout *scout);

/* The scout's move in a game that is in play, whoever made the moves so far. */
struct advice scout_advise(struct scout *scout);

/* Its move in a fair hunt, with these sites left. It needs no memory for that. */
struct advice scout_advise_fairly(const struct par *par, unsigned sites,
                                  const struct player *player);

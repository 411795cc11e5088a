/* Telling the user of a deal that fell short, and what to change. */
#pragma once

#include "load/world/loaded_world.h"
#include "search/routes.h"
#include "treasure/dealer.h"

/* Reports a deal that is not what the world asks for, given the solver's answer on its map. Returns
 * false if it cannot be played. */
bool deal_report(struct diagnostics *diagnostics, const struct loaded_world *loaded,
                 struct deal deal, enum answer winnable);

void deal_report_crowding(struct diagnostics *diagnostics, const struct loaded_world *loaded);

/* Each adds to the latest diagnostic what to change. The first is for maps on which no win was
 * found, and `proved` says that there is none. The second is for puzzles whose routes have so many
 * moves and twists, and not as many as the world asks. */
void deal_advise(struct diagnostics *diagnostics, const struct loaded_world *loaded, bool proved);
void deal_advise_on_target(struct diagnostics *diagnostics, const struct world *world, int moves,
                           int twists);

/* What a world asks of its puzzles, such as "24 moves and 4 twists", with other numbers put in.
 * The text lasts as long as the world. */
const char *deal_say_target(const struct loaded_world *loaded, int moves, int twists);

/* The same two for a hunt by logic. */
const char *deal_say_insights(const struct loaded_world *loaded);
void deal_advise_on_insights(struct diagnostics *diagnostics, const struct world *world,
                             int reached);

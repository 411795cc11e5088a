/* What the program's own bots and faces may ask of a view, beyond treasure/view.h. */
#pragma once

#include "engine/board.h"
#include "engine/census.h"
#include "treasure/view.h"

/* The map as it shows to the player, with GRID_FOG where nothing has been seen. */
const struct map *known_map(const struct view *view);

/* Makes a board of the same world a copy of that map, on which to try moves or guesses. */
void known_copy_to(const struct view *view, struct board *board);

/* What a step would do, going by that map. */
struct preview known_preview(const struct view *view, enum direction direction);

/* The cells that have come out of the fog, in the order in which they did. */
int known_seen_count(const struct view *view);
int known_seen_cell(const struct view *view, int index);

/* A cell on which a warning was told, and the set of lands that it was about. */
struct alarm {
    int cell;
    uint64_t lands;
};
int known_alarm_count(const struct view *view);
struct alarm known_alarm(const struct view *view, int index);

/* The set of lands that a cell may be in disguise. A visit rules them all out, and so does standing
 * beside the cell for each land whose warning is not told there. */
uint64_t known_hidden(const struct view *view, int cell);

/* Which lands can turn up. That is no secret, for the legend tells it. */
const struct census *known_census(const struct view *view);

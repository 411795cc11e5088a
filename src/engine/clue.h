/* What a clue answers. Play asks with the true place of the treasure, and whoever reasons about a
 * clue asks with each place that they suppose. */
#pragma once

#include "engine/grid.h"
#include "treasure/view.h"

/* Whether a visit to a land, which showed this sight, tells anything of where the treasure is. */
static inline bool clue_locates(const struct land *land, struct sight sight)
{
    return sight.bearing || sight.distance || land->type->answer != NULL ||
           (land->type->area != NULL && land->from_treasure);
}

/* Whether it tells anything at all, of that or of the cells round it. */
static inline bool clue_is_told(const struct land *land, struct sight sight)
{
    return clue_locates(land, sight) || land->type->area != NULL;
}

/* Whether a land is a counter of the cells round itself. */
static inline bool clue_counts_here(const struct land *land)
{
    return land->type->area != NULL && !land->from_treasure;
}

/* A counter's number on a map, with its area round some centre. */
int clue_count(const struct land *land, const struct map *map, struct position center);

/* The clue of such a visit, with no answer yet. */
static inline struct clue clue_at(struct position here, const struct land *land, struct sight sight)
{
    return (struct clue){here, .has_bearing = sight.bearing, .has_distance = sight.distance,
                         .land = land};
}

/* The same for a visit to a cell of a map. */
static inline struct clue clue_of_cell(const struct map *map, int cell)
{
    return clue_at(grid_position(map->stride, cell), grid_land(map, cell),
                   grid_effect(map, cell).sight);
}

/* The clue as it would be, were the nearest treasure at some place. `shown` is the map as it showed
 * before the first move, or NULL in a world with fog. */
static inline struct clue clue_if(struct clue clue, const struct map *shown, struct position place)
{
    const struct land_type *type = clue.land->type;
    clue.bearing = clue.has_bearing ? position_bearing(clue.position, place) : (struct bearing){0};
    clue.distance = clue.has_distance ? position_distance(clue.position, place) : 0;
    clue.answer = type->answer != NULL ? type->answer(clue.land, shown, clue.position, place) : 0;
    if (type->area != NULL && clue.land->from_treasure) {
        clue.answer = clue_count(clue.land, shown, place);
    }
    return clue;
}

/* All that a clue tells, as one number. Two places get the same number from a clue just when it
 * cannot tell them apart. */
static inline int64_t clue_number(struct clue clue)
{
    enum { BEARINGS = 9, DISTANCES = 2 * WORLD_MAX_SIDE + 1 };
    int bearing = 3 * (clue.bearing.south + 1) + clue.bearing.east + 1;
    return ((int64_t)clue.answer * DISTANCES + clue.distance) * BEARINGS + bearing;
}

/* Whether a clue would have told what it did, were the nearest treasure at some place. */
static inline bool clue_fits(struct clue clue, const struct map *shown, struct position place)
{
    return clue_number(clue_if(clue, shown, place)) == clue_number(clue);
}

/* The clue as it truly is on the map that was `dealt`, whose nearest treasure is on some cell, or
 * else GRID_NOWHERE. */
struct clue clue_read(struct clue clue, const struct map *dealt, const struct map *shown,
                      int treasure);

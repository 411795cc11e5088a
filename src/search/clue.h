/* What a clue tells, as one number. Two places get the same number just when the clue cannot tell
 * them apart. */
#pragma once

#include "treasure/land.h"

enum { CLUE_BEARINGS = 9 };

static inline int clue_number(struct bearing bearing, int distance)
{
    return CLUE_BEARINGS * distance + 3 * (bearing.south + 1) + bearing.east + 1;
}

/* The number for a clue at `from`, were the treasure at `to`. */
static inline int clue_answer(struct sight sight, struct position from, struct position to)
{
    return clue_number(sight.bearing ? position_bearing(from, to) : (struct bearing){0},
                       sight.distance ? position_distance(from, to) : 0);
}

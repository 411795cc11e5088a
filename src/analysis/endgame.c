/* The scout's endgame. */
#include "analysis/endgame.h"

#include <limits.h>
#include <stdlib.h>

#include "engine/known.h"

enum { MOST_CELLS = 10000, MOST_SEARCHES = 4, BUDGET = 2000 };

void endgame_reset(struct endgame *endgame)
{
    free(endgame->route.steps);
    *endgame = (struct endgame){0};
}

static bool is_on_route(const struct endgame *endgame, const struct view *view)
{
    int taken = view_move_count(view) - endgame->first_move;
    bool on_route = taken < endgame->route.length;
    for (int i = 0; on_route && i < taken; i++) {
        on_route = view_move(view, endgame->first_move + i).direction == endgame->route.steps[i];
    }
    return on_route;
}

static void search_known_ground(struct endgame *endgame, struct view *view)
{

    int64_t budget = BUDGET;
    free(endgame->route.steps);
    *endgame =
        (struct endgame){.first_move = view_move_count(view), .searches = endgame->searches + 1};
    search_shortest((struct origin){view_known(view)->map, *view_player(view)}, INT_MAX, &budget,
                    &endgame->route);
}

bool endgame_next(struct endgame *endgame, struct view *view, enum direction *step)
{
    const struct world *rules = view_rules(view);
    if (!is_on_route(endgame, view) && endgame->searches < MOST_SEARCHES &&
        rules->width * rules->height <= MOST_CELLS) {
        search_known_ground(endgame, view);
    }
    if (!is_on_route(endgame, view)) {
        return false;
    }
    *step = endgame->route.steps[view_move_count(view) - endgame->first_move];
    return true;
}

/* The scout's endgame. */
#include "analysis/endgame.h"

#include <limits.h>
#include <stdlib.h>

#include "engine/grid.h"

enum { MOST_CELLS = 10000, MOST_SEARCHES = 4, BUDGET = 2000 };

void endgame_reset(struct endgame *endgame)
{
    free(endgame->route.steps);
    *endgame = (struct endgame){0};
}

/* The map as the player knows it, with the fog as closed as the edge of the world. */
static struct map *known_map(struct view *view)
{
    struct map *map = map_create(view_rules(view));
    for (struct position at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            const struct land *land = view_land_at(view, at);
            if (land != NULL) {
                map_set_land(map, at, land);
            } else {
                map->cells[grid_cell(map, at)] = GRID_EDGE;
            }
        }
    }
    return map;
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
    const struct player *player = view_player(view);
    struct map *map = known_map(view);
    int64_t budget = BUDGET;
    free(endgame->route.steps);
    *endgame =
        (struct endgame){.first_move = view_move_count(view), .searches = endgame->searches + 1};
    search_shortest((struct origin){map, player_position(player), player_energy(player)}, INT_MAX,
                    &budget, &endgame->route);
    map_destroy(map);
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

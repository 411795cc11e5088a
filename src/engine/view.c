/* What the player knows. A bot that never asks about the fog never pays for it. */
#include "treasure/view.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/game_state.h"
#include "engine/grid.h"

const struct world *view_rules(const struct view *view)
{
    return &view->rules;
}

const struct player *view_player(const struct view *view)
{
    return &view->game->player;
}

enum game_status view_status(const struct view *view)
{
    return view->game->status;
}

const struct land *view_neighbor(const struct view *view, enum direction direction)
{
    return map_land_at(view->game->map, position_step(view->game->player.position, direction));
}

bool view_can_step(const struct view *view, enum direction direction)
{
    const struct game *game = view->game;
    return grid_is_open(game->map, game->cell + game->map->offsets[direction]);
}

int view_move_count(const struct view *view)
{
    return view->game->move_count;
}

struct move view_move(const struct view *view, int index)
{
    assert(index >= 0 && index < view->game->move_count);
    struct footprint footprint = view->game->moves[index];
    const struct land *land = &view->rules.lands[footprint.land];
    return (struct move){
        .direction = (enum direction)footprint.direction,
        .position = grid_position(view->game->map, footprint.cell),
        .energy = footprint.energy,
        .land = land,
        .sight = rules_try(&view->rules, land, footprint.energy).sight,
    };
}

static void reveal(struct view *view, struct position center, int radius)
{
    const struct map *map = view->game->map;
    int bottom = number_min(center.y + radius, map->height - 1);
    for (int y = number_max(center.y - radius, 0); y <= bottom; y++) {
        int across = radius - abs(y - center.y);
        struct position left = {number_max(center.x - across, 0), y};
        int width = number_min(center.x + across + 1, map->width) - left.x;
        memset(&view->seen[grid_cell(map, left)], true, (size_t)width * sizeof(bool));
    }
}

/* An entry of `nearest` is the distance times ONE_STEP, plus the treasure's cell. So the smaller of
 * two is the nearer treasure or, at one distance, the first in row order. */
static const uint64_t ONE_STEP = UINT64_C(1) << 32;
static const uint64_t NO_TREASURE = UINT64_C(1) << 62;

static void take_nearer(uint64_t *entry, uint64_t beside, uint64_t other_beside)
{
    uint64_t offered = (beside < other_beside ? beside : other_beside) + ONE_STEP;
    *entry = offered < *entry ? offered : *entry;
}

/* One sweep from the north-west and one back carry every treasure to every cell. The dealt map is
 * asked, since treasure that has been found may have become something else. */
static void find_nearest(struct view *view)
{
    const struct map *map = view->game->dealt;
    size_t stride = (size_t)map->stride;
    if (view->nearest == NULL) {
        view->nearest = memory_allocate(map->cell_count, sizeof *view->nearest);
    }
    uint64_t *nearest = view->nearest;
    for (size_t cell = 0; cell < map->cell_count; cell++) {
        nearest[cell] = NO_TREASURE;
        if (map->cells[cell] != GRID_EDGE) {
            nearest[cell] = grid_land(map, (int)cell)->type->wins ? cell : NO_TREASURE;
            take_nearer(&nearest[cell], nearest[cell - 1], nearest[cell - stride]);
        }
    }
    for (size_t cell = map->cell_count - 1; cell > 0; cell--) {
        if (map->cells[cell] != GRID_EDGE) {
            take_nearer(&nearest[cell], nearest[cell + 1], nearest[cell + stride]);
        }
    }
}

static void read_clue(struct view *view, struct position position)
{
    const struct map *map = view->game->dealt;
    if (view->clue_count == 0) {
        find_nearest(view);
    }
    struct clue clue = {.position = position};
    uint64_t nearest = view->nearest[grid_cell(map, position)];
    if (nearest < NO_TREASURE) {
        clue.bearing = position_bearing(position, grid_position(map, (int)(nearest % ONE_STEP)));
    }
    view->clues =
        memory_grow(view->clues, &view->clue_capacity, (size_t)view->clue_count + 1, sizeof clue);
    view->clues[view->clue_count++] = clue;
}

void view_catch_up(struct view *view)
{
    const struct game *game = view->game;
    if (!view->begun) {
        memset(view->seen, false, game->map->cell_count * sizeof(bool));
        view->begun = true;
        view->moves_seen = 0;
        view->clue_count = 0;
        reveal(view, view->rules.start, 1);
    }
    while (view->moves_seen < game->move_count) {
        struct move move = view_move(view, view->moves_seen++);
        reveal(view, move.position, number_max(move.sight.radius, 1));
        if (move.sight.bearing) {
            read_clue(view, move.position);
        }
    }
}

bool view_has_seen(struct view *view, struct position position)
{
    const struct map *map = view->game->map;
    if (!view->begun || view->moves_seen < view->game->move_count) {
        view_catch_up(view);
    }
    return map_contains(map, position) && view->seen[grid_cell(map, position)];
}

const struct land *view_land_at(struct view *view, struct position position)
{
    bool visible = view->game->status != GAME_PLAYING || view_has_seen(view, position);
    return visible ? map_land_at(view->game->map, position) : NULL;
}

int view_clue_count(struct view *view)
{
    view_catch_up(view);
    return view->clue_count;
}

struct clue view_clue(struct view *view, int index)
{
    view_catch_up(view);
    assert(index >= 0 && index < view->clue_count);
    return view->clues[index];
}

/* What the player knows. A bot that never asks about the fog never pays for it. */
#include "treasure/view.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/diamond.h"
#include "engine/game_state.h"
#include "engine/known.h"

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
    return map_land_at(view->game->board.map,
                       position_step(player_position(view_player(view)), direction));
}

bool view_can_step(const struct view *view, enum direction direction)
{
    return board_can_step(&view->game->board, view_player(view), direction);
}

int view_move_count(const struct view *view)
{
    return view->game->move_count;
}

struct move view_move(const struct view *view, int index)
{
    assert(index >= 0 && index < view->game->move_count);
    struct footprint footprint = view->game->moves[index];
    struct visit visit = view->game->board.visits[footprint.visit_count - 1];
    return (struct move){footprint.direction,
                         grid_position(view->game->dealt->stride, footprint.cell), footprint.energy,
                         &view->rules.lands[visit.land], visit.sight};
}

static void reveal(struct view *view, int center, int radius)
{
    const struct map *map = view->game->board.map;
    uint8_t *known = view->known.map->cells;
    struct position position = grid_position(map->stride, center);
    struct span rows = diamond_rows(&view->rules, position, radius);
    for (int y = rows.first; y < rows.end; y++) {
        struct span row = diamond_row(&view->rules, position, radius, y);
        uint8_t *at = grid_row(view->known.map, y) + row.first;
        const uint8_t *end = at + (row.end - row.first);
        while ((at = memchr(at, GRID_FOG, (size_t)(end - at))) != NULL) {
            for (; at < end && *at == GRID_FOG; at++) {
                *at = map->cells[at - known];
            }
        }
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

static void read_clue(struct view *view, int cell)
{
    const struct map *map = view->game->dealt;
    if (view->clue_count == 0) {
        find_nearest(view);
    }
    struct clue clue = {.position = grid_position(map->stride, cell)};
    uint64_t nearest = view->nearest[cell];
    if (nearest < NO_TREASURE) {
        clue.bearing =
            position_bearing(clue.position, grid_position(map->stride, (int)(nearest % ONE_STEP)));
    }
    view->clues =
        memory_grow(view->clues, &view->clue_capacity, (size_t)view->clue_count + 1, sizeof clue);
    view->clues[view->clue_count++] = clue;
}

struct board *view_known(struct view *view)
{
    const struct board *board = &view->game->board;
    if (!view->begun) {
        grid_fill(view->known.map, GRID_FOG);
        view->begun = true;
        view->visits_seen = 0;
        view->clue_count = 0;
        reveal(view, grid_cell(board->map, view->rules.start), 1);
    }
    while (view->visits_seen < board->visit_count) {
        struct visit visit = board->visits[view->visits_seen++];
        view->known.map->cells[visit.cell] = board->map->cells[visit.cell];
        reveal(view, visit.cell, number_max(visit.sight.radius, 1));
        if (visit.sight.bearing) {
            read_clue(view, visit.cell);
        }
    }
    return &view->known;
}

void view_take_back(struct view *view, struct board *board, size_t visit_count)
{
    uint8_t *known = view_known(view)->map->cells;
    while (view->visits_seen > visit_count) {
        struct visit visit = board->visits[--view->visits_seen];
        known[visit.cell] = visit.land;
    }
    board_take_back(board, visit_count);
}

struct preview view_preview(struct view *view, enum direction direction)
{
    struct board *known = view_known(view);
    struct player player = *view_player(view);
    if (!board_can_step(known, &player, direction)) {
        return (struct preview){.open = false};
    }
    enum game_status status = board_try(known, &player, direction);
    return (struct preview){true, status, player.cell, grid_effect(known->map, player.cell)->gain};
}

bool view_has_seen(struct view *view, struct position position)
{
    return map_land_at(view_known(view)->map, position) != NULL;
}

const struct land *view_land_at(struct view *view, struct position position)
{
    bool over = view_status(view) != GAME_PLAYING;
    return map_land_at(over ? view->game->board.map : view_known(view)->map, position);
}

int view_clue_count(struct view *view)
{
    view_known(view);
    return view->clue_count;
}

struct clue view_clue(struct view *view, int index)
{
    view_known(view);
    assert(index >= 0 && index < view->clue_count);
    return view->clues[index];
}

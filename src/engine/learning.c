/* How the view takes each move in: the fog lifts, and clues and warnings are kept. */
#include "engine/learning.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/clue.h"
#include "engine/game.h"

void learning_create(struct view *view, const struct game *game)
{
    const struct map *map = game->board.map;
    const struct world *world = map->world;
    *view = (struct view){game, *world, census_take(world), .first_look = map_copy(map)};
    view->board = arena_allocate(&view->arena, 1, sizeof *view->board);
    view->jumps = arena_allocate(&view->arena, map->cell_count, sizeof *view->jumps);
    view->visited = arena_allocate(&view->arena, map->cell_count, sizeof *view->visited);
    view->listened = arena_allocate(&view->arena, map->cell_count, sizeof *view->listened);
    view->warned = arena_allocate(&view->arena, map->cell_count, sizeof *view->warned);
    view->glimpses = arena_allocate(&view->arena, 2 * map->cell_count, sizeof *view->glimpses);
    view->rules.layout = NULL;
    view->rules.things = NULL;
    *view->board = board_of(map);
    view->board->fresh = world->fogless ? view->first_look : NULL;
    view->board->jumps = view->jumps;
    for (int value = 0; value < GRID_VALUES; value++) {
        view->forms[value] = (uint8_t)value;
    }
    for (int i = 0; i < world->land_count; i++) {
        view->warning_lands |= world->lands[i].warning != NULL ? grid_bit(i) : 0;
    }
}

void learning_free(struct view *view)
{
    board_free(view->board);
    map_destroy(view->first_look);
    arena_free(&view->arena);
    free(view->clues);
    free(view->alarms);
}

/* Whether a visit has changed a cell, or a pushed thing has filled it. The player saw either. */
static bool has_changed(const struct view *view, int cell)
{
    return view->game->board.map->cells[cell] != view->game->board.fresh->cells[cell];
}

static void glimpse(struct view *view, int cell)
{
    uint64_t lands = view->visited[cell] || has_changed(view, cell)
                         ? grid_bit(view->game->board.fresh->cells[cell])
                         : known_lookalikes(view, cell);
    view->glimpses[view->glimpse_count++] = (struct glimpse){cell, lands};
}

/* Lifts the fog from the cells from `first` up to, but not including, `end`. */
static void see(struct view *view, int first, int end)
{
    const uint8_t *truth = view->game->board.map->cells;
    uint8_t *shown = view->board->map->cells;
    for (int cell = first; cell < end; cell++) {
        if (shown[cell] == GRID_FOG) {
            shown[cell] = view->board->map->disguises[truth[cell]];
            glimpse(view, cell);
        }
    }
}

/* The player sees the cell that they are on, and then its neighbours. */
static void see_around(struct view *view, int cell)
{
    see(view, cell, cell + 1);
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + view->board->map->offsets[way];
        see(view, next, next + 1);
    }
}

/* The cells of row `y` that are within so many steps of a centre. There may be none. */
static struct span row_within(const struct map *map, int y, struct position center, int radius)
{
    int across = number_clamp(radius - abs(y - center.y), -1, map->width);
    int row = grid_cell(map, (struct position){0, y});
    int first = row + number_max(center.x - across, 0);
    return (struct span){first,
                         number_max(row + number_min(center.x + across + 1, map->width), first)};
}

/* Lifts the fog within so many steps of a centre. A lookout may see very far and show little that
 * is new, so each row begins at its first fog. */
static void see_within(struct view *view, struct position center, int radius)
{
    const struct map *shown = view->board->map;
    for (int y = 0; y < shown->height; y++) {
        struct span row = row_within(shown, y, center, radius);
        int fog = grid_find(shown, row.first, row.end, GRID_FOG);
        if (fog != GRID_NOWHERE) {
            see(view, fog, row.end);
        }
    }
}

/* The treasure nearest to a cell, and of equals the first in row order; or GRID_NOWHERE. It goes by
 * the map as it was dealt, since treasure may have become something else. Each one that is found
 * narrows the rows that are still to be searched. */
static int find_treasure(const struct view *view, struct position from)
{
    const struct map *dealt = view->game->board.fresh;
    int nearest = GRID_NOWHERE;
    int least = dealt->width + dealt->height;
    for (uint8_t land = 0; land < view->rules.land_count; land++) {
        for (int y = 0; y < dealt->height && census_is_treasure(dealt->lands[land]); y++) {
            struct span row = row_within(dealt, y, from, least);
            int cell = grid_find(dealt, row.first, row.end, land);
            for (; cell != GRID_NOWHERE; cell = grid_find(dealt, cell + 1, row.end, land)) {
                int distance = position_distance(from, grid_position(dealt->stride, cell));
                if (distance < least || (distance == least && cell < nearest)) {
                    nearest = cell;
                    least = distance;
                }
            }
        }
    }
    return nearest;
}

static void read_clue(struct view *view, const struct visit *visit)
{
    int stride = view->board->map->stride;
    struct clue clue =
        clue_at(grid_position(stride, visit->cell), &view->rules.lands[visit->land], visit->sight);
    int treasure = clue_counts_here(clue.land) ? GRID_NOWHERE : find_treasure(view, clue.position);
    clue = clue_read(clue, view->game->board.fresh, view->board->fresh, treasure);
    view->clues =
        memory_grow(view->clues, &view->clue_capacity, (size_t)view->clue_count + 1, sizeof clue);
    view->clues[view->clue_count++] = clue;
}

static void learn_visit(struct view *view, const struct visit *visit)
{
    if (!view->visited[visit->cell]) {
        see_around(view, visit->cell);
        view->visited[visit->cell] = true;
        glimpse(view, visit->cell);
        learning_change(view, visit->cell);
    }
    if (visit->sight.radius > 1) {
        see_within(view, grid_position(view->board->map->stride, visit->cell), visit->sight.radius);
    }
}

/* The warnings of a cell, or its silence, are kept when they are first heard. */
static void hear_warnings(struct view *view)
{
    if (view->warning_lands == 0) {
        return;
    }
    int cell = view->game->player.cell;
    struct alarm alarm = {cell, .lands = view_warnings(view)};
    if (view->listened[cell] && (alarm.lands & ~view->warned[cell]) == 0) {
        return;
    }
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        int next = cell + view->board->map->offsets[way];
        uint64_t shown = grid_bit(view->board->map->cells[next]);
        alarm.explained |= known_lookalikes(view, next) == shown ? alarm.lands & shown : 0;
        alarm.ways |=
            shown != 0 && !view->visited[next] && !has_changed(view, next) ? 1U << way : 0;
    }
    view->listened[cell] = true;
    view->warned[cell] |= alarm.lands;
    view->alarms = memory_grow(view->alarms, &view->alarm_capacity, (size_t)view->alarm_count + 1,
                               sizeof alarm);
    view->alarms[view->alarm_count++] = alarm;
}

void learning_start(struct view *view)
{
    struct map *shown = view->board->map;
    view->rules.energy = shown->energy = view->game->player.energy;
    for (int i = 0; i < view->alarm_count; i++) {
        view->warned[view->alarms[i].cell] = 0;
        view->listened[view->alarms[i].cell] = false;
    }
    view->game_number++;
    view->glimpse_count = view->clue_count = view->alarm_count = 0;
    grid_fill(shown, GRID_FOG);
    shown->has_turns = view->game->board.map->has_turns;
    memcpy(shown->things, view->game->board.map->things, shown->cell_count);
    learning_forms(view);
    memset(view->jumps, 0, shown->cell_count * sizeof *view->jumps);
    memset(view->visited, 0, shown->cell_count * sizeof *view->visited);
    if (view->rules.fogless) {
        see_within(view, view->rules.start, INT_MAX);
        grid_assign(view->first_look, shown);
    }
    int cell = view->game->player.cell;
    struct visit first = {cell, .land = view->forms[view->game->board.map->cells[cell]]};
    learn_visit(view, &first);
    if (view->rules.lands[first.land].type->area != NULL) {
        read_clue(view, &first);
    }
    hear_warnings(view);
}

void learning_move(struct view *view, struct moment before)
{
    const struct game *game = view->game;
    const struct board *board = &game->board;
    for (int i = before.visits; i < board->now.visits; i++) {
        const struct visit *visit = &board->visits[i];
        learn_visit(view, visit);
        if (clue_is_told(&view->rules.lands[visit->land], visit->sight)) {
            read_clue(view, visit);
        }
        /* A portal that led nowhere may only have found its exit shut, so that teaches nothing. */
        if (visit->sight.carry == LAND_CARRY_JUMP && visit->cell != game->player.cell) {
            view->jumps[visit->cell] = (struct jump){game->player.cell, visit->land};
            see_around(view, game->player.cell);
        }
    }
    for (int i = before.changes; i < board->now.changes; i++) {
        learning_change(view, board->changes[i].cell);
    }

    learning_forms(view);
    hear_warnings(view);
}

void learning_change(struct view *view, int cell)
{
    uint8_t truth = view->game->board.map->cells[cell];
    uint8_t *shown = &view->board->map->cells[cell];
    if (*shown != GRID_FOG) {
        bool is_thing = cell >= (int)view->board->map->cell_count;
        *shown = is_thing || view->visited[cell] ? truth : view->board->map->disguises[truth];
    }
}

void learning_forms(struct view *view)
{
    const struct game *game = view->game;
    if (!game->board.map->has_forms_or_things) {
        return;
    }
    view->board->counts = game->board.counts;
    view->reformed = 0;
    for (int i = 0; i < view->rules.land_count; i++) {
        uint8_t form = board_form(&game->board, &game->player, (uint8_t)i);
        view->reformed |= form != view->forms[i] ? grid_bit(i) : 0;
        view->forms[i] = form;
    }
}

/* How the view takes each move in: the fog lifts, and clues and warnings are kept. */
#include "engine/game_state.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "engine/diamond.h"

/* A visit rules out every disguise. */
static const uint64_t VISITED = UINT64_MAX;

void learning_create(struct view *view, const struct game *game)
{
    const struct map *map = game->board.map;
    const struct world *world = map->world;
    *view = (struct view){game, *world, census_take(world), .first_look = map_copy(map)};
    view->board = arena_allocate(&view->arena, 1, sizeof *view->board);
    view->jumps = arena_allocate(&view->arena, map->cell_count, sizeof *view->jumps);
    view->ruled_out = arena_allocate(&view->arena, map->cell_count, sizeof *view->ruled_out);
    view->warned = arena_allocate(&view->arena, map->cell_count, sizeof *view->warned);
    view->seen = arena_allocate(&view->arena, map->cell_count, sizeof *view->seen);
    view->rules.layout = NULL;
    view->rules.things = NULL;
    *view->board = board_of(map);
    view->board->fresh = world->fogless ? view->first_look : NULL;
    view->board->jumps = view->jumps;
    for (int value = 0; value < GRID_VALUES; value++) {
        view->forms[value] = (uint8_t)value;
    }
    for (int i = 0; i < world->land_count; i++) {
        const struct land *land = &world->lands[i];
        view->disguises[i] = grid_value(world, land->looks_like != NULL ? land->looks_like : land);
        view->disguised_as[view->disguises[i]] |= land->looks_like != NULL ? grid_bit(i) : 0;
        view->warning_lands |= land->warning != NULL ? grid_bit(i) : 0;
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

/* Lifts the fog from the cells from `first` up to, but not including, `end`. */
static void see(struct view *view, int first, int end)
{
    const uint8_t *truth = view->game->board.map->cells;
    uint8_t *shown = view->board->map->cells;
    for (int cell = first; cell < end; cell++) {
        if (shown[cell] == GRID_FOG) {
            view->seen[view->seen_count++] = cell;
            shown[cell] = view->disguises[truth[cell]];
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

/* A lookout may see very far and show little that is new, so each row begins at its first fog. */
static void see_within(struct view *view, struct position center, int radius)
{
    const struct map *shown = view->board->map;
    struct span rows = diamond_rows(shown, center, radius);
    for (int y = rows.first; y < rows.end; y++) {
        struct span row = diamond_row(shown, center, radius, y);
        int fog = grid_find(shown, row.first, row.end, GRID_FOG);
        if (fog != GRID_NOWHERE) {
            see(view, fog, row.end);
        }
    }
}

/* The nearest treasure that has been found so far. */
struct nearest {
    int distance;
    int cell;
};

/* Looks for a land that is nearer still, or as near and earlier in row order. */
static void find_nearer(struct nearest *nearest, const struct map *map, struct position here,
                        uint8_t land)
{
    for (int y = 0; y < map->height; y++) {
        struct span row = diamond_row(map, here, nearest->distance, y);
        int cell = grid_find(map, row.first, row.end, land);
        for (; cell != GRID_NOWHERE; cell = grid_find(map, cell + 1, row.end, land)) {
            int distance = position_distance(here, grid_position(map->stride, cell));
            if (distance < nearest->distance ||
                (distance == nearest->distance && cell < nearest->cell)) {
                *nearest = (struct nearest){distance, cell};
            }
        }
    }
}

/* A clue goes by the map as it was dealt, since treasure may have become something else. */
static void read_clue(struct view *view, const struct visit *visit)
{
    const struct map *dealt = view->game->board.fresh;
    struct position here = grid_position(dealt->stride, visit->cell);
    struct nearest nearest = {DIAMOND_EVERYWHERE, visit->cell};
    for (int i = 0; i < view->rules.land_count; i++) {
        if (census_is_treasure(&view->rules.lands[i])) {
            find_nearer(&nearest, dealt, here, (uint8_t)i);
        }
    }
    struct clue clue = {here, .has_bearing = visit->sight.bearing,
                        .has_distance = visit->sight.distance};
    if (clue.has_bearing) {
        clue.bearing = position_bearing(here, grid_position(dealt->stride, nearest.cell));
    }
    if (clue.has_distance) {
        clue.distance = nearest.distance < DIAMOND_EVERYWHERE ? nearest.distance : -1;
    }
    view->clues =
        memory_grow(view->clues, &view->clue_capacity, (size_t)view->clue_count + 1, sizeof clue);
    view->clues[view->clue_count++] = clue;
}

static void learn_visit(struct view *view, const struct visit *visit)
{
    if (view->ruled_out[visit->cell] != VISITED) {
        view->ruled_out[visit->cell] = VISITED;
        see_around(view, visit->cell);
        learn_change(view, visit->cell);
    }
    if (visit->sight.radius > 1) {
        see_within(view, grid_position(view->board->map->stride, visit->cell), visit->sight.radius);
    }
    if (sight_is_clue(visit->sight)) {
        read_clue(view, visit);
    }
}

/* A warning that is not told where the player stands rules its land out on all four sides. */
static void hear_warnings(struct view *view)
{
    if (view->warning_lands == 0) {
        return;
    }
    int cell = view->game->player.cell;
    uint64_t told = view_warnings(view);
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        view->ruled_out[cell + view->board->map->offsets[way]] |= view->warning_lands & ~told;
    }
    if (told != 0) {
        view->warned[cell] |= told;
        view->alarms = memory_grow(view->alarms, &view->alarm_capacity,
                                   (size_t)view->alarm_count + 1, sizeof *view->alarms);
        view->alarms[view->alarm_count++] = (struct alarm){cell, told};
    }
}

void learn_start(struct view *view)
{
    struct map *shown = view->board->map;
    view->rules.energy = shown->energy = view->game->player.energy;
    for (int i = 0; i < view->alarm_count; i++) {
        view->warned[view->alarms[i].cell] = 0;
    }
    view->seen_count = view->clue_count = view->alarm_count = 0;
    grid_fill(shown, GRID_FOG);
    shown->last_way = view->game->board.map->last_way;
    memcpy(shown->things, view->game->board.map->things, shown->lively ? shown->cell_count : 0);
    learn_forms(view);
    memset(view->jumps, 0, shown->cell_count * sizeof *view->jumps);
    memset(view->ruled_out, 0, shown->cell_count * sizeof *view->ruled_out);
    if (view->rules.fogless) {
        see_within(view, view->rules.start, DIAMOND_EVERYWHERE);
        grid_assign(view->first_look, shown);
    }
    learn_visit(view, &(struct visit){.cell = view->game->player.cell});
    hear_warnings(view);
}

void learn_move(struct view *view, struct moment before)
{
    const struct game *game = view->game;
    const struct board *board = &game->board;
    for (int i = before.visits; i < board->now.visits; i++) {
        const struct visit *visit = &board->visits[i];
        learn_visit(view, visit);
        /* A portal that led nowhere may only have found its exit shut, so that teaches nothing. */
        if (visit->sight.carry == LAND_CARRY_JUMP && visit->cell != game->player.cell) {
            view->jumps[visit->cell] = (struct jump){game->player.cell, visit->land};
            see_around(view, game->player.cell);
        }
    }
    for (int i = before.changes; i < board->now.changes; i++) {
        learn_change(view, board->changes[i].cell);
    }

    learn_forms(view);
    hear_warnings(view);
}

void learn_change(struct view *view, int cell)
{
    uint8_t truth = view->game->board.map->cells[cell];
    uint8_t *shown = &view->board->map->cells[cell];
    if (*shown != GRID_FOG) {
        bool is_thing = cell >= (int)view->board->map->cell_count;
        *shown = is_thing || view->ruled_out[cell] == VISITED ? truth : view->disguises[truth];
    }
}

void learn_forms(struct view *view)
{
    const struct game *game = view->game;
    if (!game->board.map->lively) {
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

/* Finding the way to a cell that the player points at, or to a target that they name. */
#include "play/way_finding.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "engine/known.h"
#include "engine/rules.h"
#include "knowledge/danger.h"

enum { DEAREST_STEP = 1000 };

/* The energy that a walk loses in crossing a cell, going by what the player has now. */
static int toll_of(const struct board *board, const struct player *player, int cell)
{
    const struct map *map = board->map;
    struct player after = *player;
    after.cell = cell;
    if (!board_admits(board, player, cell) || map->things[cell] != GRID_NO_THING ||
        rules_visit(map->world, &after, map->lands[board_form(board, player, map->cells[cell])])
                .carry != LAND_CARRY_NONE ||
        rules_judge(&after) != GAME_PLAYING) {
        return WAYS_CLOSED;
    }
    for (int i = 0; i < map->world->item_count; i++) {
        if (after.items[i] < player->items[i] && map->world->items[i].runs_out == NULL) {
            return WAYS_CLOSED;
        }
    }
    return number_clamp(player->energy - after.energy, 0, DEAREST_STEP);
}

/* In a hunt by logic a walk keeps to what is plainly safe, or what the player has noted as safe. */
static bool is_trusted(const struct playthrough *play, int cell)
{
    enum note note = playthrough_note_at(play, cell);
    if (note != NOTE_NONE || !play->loaded->world.logic) {
        return note != NOTE_FLAG;
    }
    return cell == view_player(play->view)->cell ||
           knowledge_is_plainly_safe(play->knowledge, cell);
}

struct route way_to_place(const struct playthrough *play, struct position goal)
{
    const struct knowledge *knowledge = playthrough_knowledge(play);
    const struct view *view = knowledge->view;
    if (!view_has_seen(view, goal)) {
        return (struct route){0};
    }
    const struct player *player = view_player(view);
    struct board board = board_of(known_of(view).map);
    danger_draw(&board, knowledge, DANGER_LONGEST_ODDS);
    int *tolls = memory_allocate(board.map->cell_count, sizeof *tolls);
    for (int cell = 0; cell < (int)board.map->cell_count; cell++) {
        tolls[cell] = is_trusted(play, cell) ? toll_of(&board, player, cell) : WAYS_CLOSED;
    }
    struct ways ways = ways_to(board.map, tolls, grid_cell(board.map, goal));
    struct route route = ways_cost(&ways, player->cell) < WAYS_NONE
                             ? ways_route(&ways, player->cell)
                             : (struct route){0};
    free(ways.lengths);
    free(tolls);
    board_free(&board);
    return route;
}

/* Each site that is ruled out is closed in turn, and stays closed if the way costs no more without
 * it. */
struct route way_to_target(struct targets *targets, int target, int *crossed)
{
    const struct par *par = targets_par(targets);
    int start = view_player(targets->view)->cell;
    int *tolls = memory_allocate(par->map->cell_count, sizeof *tolls);
    memcpy(tolls, par->tolls, par->map->cell_count * sizeof *tolls);
    struct route route = ways_route(&par->targets[target].ways, start);
    for (int site = 0; site < par->site_count; site++) {
        int cell = par->targets[site].cell;
        if (targets_is_worth_a_visit(targets, site)) {
            continue;
        }
        tolls[cell] = WAYS_CLOSED;
        struct ways round = ways_to(par->map, tolls, par->targets[target].cell);
        if (ways_cost(&round, start) == par_walk(par, target, start)) {
            free(route.steps);
            route = ways_route(&round, start);
        } else {
            tolls[cell] = par->tolls[cell];
            *crossed = site;
        }
        free(round.lengths);
    }
    free(tolls);
    return route;
}

/* The questions that a view answers. None of them changes it. */
#include "treasure/view.h"

#include <assert.h>
#include <string.h>

#include "engine/game.h"
#include "engine/known.h"
#include "engine/player.h"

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
    int next = view_player(view)->cell + view->board->map->offsets[direction];
    const struct land *thing = known_thing(view, next);
    return thing != NULL ? thing : known_ground(view, next);
}

bool view_can_step(const struct view *view, enum direction direction)
{
    return move_is_possible(&view->game->board, view_player(view), direction);
}

uint64_t view_warnings(const struct view *view)
{
    const struct map *map = view->game->board.map;
    uint64_t neighbors = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        neighbors |= grid_bit(map->cells[view->game->player.cell + map->offsets[way]]);
    }
    return neighbors & view->warning_lands;
}

int view_move_count(const struct view *view)
{
    return view->game->move_count;
}

/* How things stood after a move, which is how they stood before the next. */
static struct snapshot snapshot_after(const struct game *game, int index)
{
    assert(index >= 0 && index < game->move_count);
    if (index + 1 < game->move_count) {
        return game->history[index + 1];
    }
    return (struct snapshot){game->player, .moment = game->board.now};
}

struct move_visit view_move_visit(const struct view *view, int index, int visit)
{
    const struct game *game = view->game;
    int end = snapshot_after(game, index).moment.visits;
    int at = game->history[index].moment.visits + visit;
    assert(visit >= 0 && at < end);
    struct visit made = game->board.visits[at];
    return (struct move_visit){grid_position(game->player.stride, made.cell),
                               &view->rules.lands[made.land], made.sight};
}

struct move view_move(const struct view *view, int index)
{
    struct snapshot after = snapshot_after(view->game, index);
    const struct snapshot *before = &view->game->history[index];
    struct move move = {.direction = before->direction,
                        .position = player_position(&after.player),
                        .energy = after.player.energy,
                        .visit_count = after.moment.visits - before->moment.visits,
                        .waited = before->direction == DIRECTION_WAIT};
    if (move.visit_count > 0) {
        const struct visit *last = &view->game->board.visits[after.moment.visits - 1];
        move.land = &view->rules.lands[last->land];
        move.sight = last->sight;
    }
    memcpy(move.items, after.player.items, sizeof move.items);
    return move;
}

const struct land *view_land_at(const struct view *view, struct position position)
{
    bool over = view_status(view) != GAME_PLAYING;
    const struct map *map = over ? view->game->board.map : view->board->map;
    return map_contains(map, position)
               ? map->lands[view->forms[map->cells[grid_cell(map, position)]]]
               : NULL;
}

const struct land *view_thing_at(const struct view *view, struct position position)
{
    const struct map *map = view->board->map;
    return map_contains(map, position) ? known_thing(view, grid_cell(map, position)) : NULL;
}

bool view_has_seen(const struct view *view, struct position position)
{
    return map_land_at(view->board->map, position) != NULL;
}

int view_clue_count(const struct view *view)
{
    return view->clue_count;
}

struct clue view_clue(const struct view *view, int index)
{
    assert(index >= 0 && index < view->clue_count);
    return view->clues[index];
}

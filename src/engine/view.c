/* The questions that a view answers. None of them changes it. */
#include "treasure/view.h"

#include <assert.h>
#include <string.h>

#include "engine/game_state.h"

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
    return board_can_step(&view->game->board, view_player(view), direction);
}

uint64_t view_warnings(const struct view *view)
{
    const struct map *map = view->game->board.map;
    uint64_t neighbors = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        neighbors |= grid_bit(map->cells[view_player(view)->cell + map->offsets[way]]);
    }
    return neighbors & view->warning_lands;
}

int view_move_count(const struct view *view)
{
    return view->game->move_count;
}

/* How things stood after a move, which is how they stood before the next. */
static struct footprint footprint_after(const struct game *game, int index)
{
    assert(index >= 0 && index < game->move_count);
    if (index + 1 < game->move_count) {
        return game->footprints[index + 1];
    }
    return (struct footprint){game->player, .moment = game->board.now};
}

struct move_visit view_move_visit(const struct view *view, int index, int visit)
{
    const struct game *game = view->game;
    int end = footprint_after(game, index).moment.visits;
    int at = game->footprints[index].moment.visits + visit;
    assert(visit >= 0 && at < end);
    struct visit made = game->board.visits[at];
    return (struct move_visit){grid_position(game->player.stride, made.cell),
                               &view->rules.lands[made.land], made.sight};
}

struct move view_move(const struct view *view, int index)
{
    struct footprint after = footprint_after(view->game, index);
    const struct footprint *before = &view->game->footprints[index];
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

struct known known_of(const struct view *view)
{
    return (struct known){view->board->map, &view->census,     view->seen,  view->seen_count,
                          view->alarms,     view->alarm_count, view->forms, view->reformed};
}

const struct land *known_ground(const struct view *view, int cell)
{
    return view->board->map->lands[view->forms[view->board->map->cells[cell]]];
}

const struct land *known_thing(const struct view *view, int cell)
{
    return view->board->map->lands[view->forms[grid_thing(view->board->map, cell)]];
}

const struct land *known_obstacle(const struct view *view, enum direction direction)
{
    int next = view_player(view)->cell + view->board->map->offsets[direction];
    bool admitted = board_admits(view->board, view_player(view), next);
    return admitted ? known_thing(view, next) : known_ground(view, next);
}

struct changes known_changes(const struct view *view, int moves)
{
    const struct game *game = view->game;
    int end = game->board.now.changes;
    int first = moves < game->move_count ? game->footprints[moves].moment.changes : end;
    return (struct changes){first < end ? &game->board.changes[first] : NULL, end - first};
}

void known_copy_to(const struct view *view, struct board *board)
{
    board_restart(board, view->board->map);
    board->fresh = view->board->fresh;
    board->jumps = view->board->jumps;
}

struct preview known_preview(const struct view *view, enum direction direction)
{
    return known_preview_on(view, view->board, direction);
}

/* Fog or a disguise may hide what lies beyond a thing, and so whether it can be pushed. */
struct preview known_preview_on(const struct view *view, struct board *board,
                                enum direction direction)
{
    if (!board->map->lively) {
        return board_preview(board, view_player(view), direction);
    }
    struct preview preview = board_preview(board, view_player(view), direction);
    if (preview.open != view_can_step(view, direction)) {
        return (struct preview){!preview.open, .player = *view_player(view), .unsure = true};
    }
    return preview;
}

uint64_t known_warned(const struct view *view, int cell)
{
    return view->warned[cell];
}

uint64_t known_hidden(const struct view *view, int cell)
{
    return view->disguised_as[view->board->map->cells[cell]] & ~view->ruled_out[cell];
}

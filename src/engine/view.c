/* What the player knows. A bot that never asks about the fog never pays for it. */
#include "treasure/view.h"

#include <assert.h>

#include "base/compiler.h"
#include "base/number.h"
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

/* In a world with secrets, the game keeps the known map up to date. */
const struct land *view_neighbor(const struct view *view, enum direction direction)
{
    const struct map *map = view->game->board.map;
    return map_land_at(map->has_secrets ? view->known.board.map : map,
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

uint64_t view_warnings(const struct view *view)
{
    return known_warnings(view->game->board.map, view_player(view)->cell);
}

struct move_visit view_move_visit(const struct view *view, int index, int visit)
{
    const struct game *game = view->game;
    assert(index >= 0 && index < game->move_count);
    size_t at = game_visits_in(game, index) + (size_t)visit;
    assert(visit >= 0 && at < game_visits_in(game, index + 1));
    struct visit made = game->board.visits[at];
    return (struct move_visit){grid_position(game->dealt->stride, made.cell),
                               &view->rules.lands[made.land], made.sight};
}

struct move view_move(const struct view *view, int index)
{
    const struct game *game = view->game;
    assert(index >= 0 && index < game->move_count);
    struct footprint footprint = game->moves[index];
    struct visit last = game->board.visits[footprint.visit_count - 1];
    struct move move = {.direction = footprint.direction,
                        .position = grid_position(game->dealt->stride, footprint.cell),
                        .energy = footprint.energy,
                        .land = &view->rules.lands[last.land],
                        .sight = last.sight,
                        .visit_count = footprint.visit_count - (int)game_visits_in(game, index)};
    for (int i = 0; i < view->rules.item_count; i++) {
        move.items[i] = game->items[index * view->rules.item_count + i];
    }
    return move;
}

RARE static void catch_up(struct view *view)
{
    const struct game *game = view->game;
    const struct map *map = game->board.map;
    if (!view->begun) {
        known_begin(&view->known, game->dealt);
        view->begun = true;
        view->moves_seen = 0;
    }
    for (; view->moves_seen < game->move_count; view->moves_seen++) {
        struct footprint move = game->moves[view->moves_seen];
        for (size_t i = game_visits_in(game, view->moves_seen); i < (size_t)move.visit_count; i++) {
            known_visit(&view->known, map, game->dealt, game->board.visits[i]);
        }
        struct visit last = game->board.visits[move.visit_count - 1];
        if (last.cell != move.cell || map->has_secrets) {
            known_stand(&view->known, map, move.cell);
        }
        /* A jump that went nowhere may only have found its exit shut, so it teaches nothing. */
        if (last.cell != move.cell) {
            jumps_learn(view->known.board.jumps, last.cell, last.land, move.cell);
        }
    }
}

struct known *view_known(struct view *view)
{
    if (!view->begun || view->moves_seen < view->game->move_count) {
        catch_up(view);
    }
    return &view->known;
}

struct preview view_preview(struct view *view, enum direction direction)
{
    struct board *board = &view_known(view)->board;
    const struct player *player = view_player(view);
    struct preview preview = {.open = board_can_step(board, player, direction), .player = *player};
    if (!preview.open) {
        return preview;
    }
    int next = player->cell + board->map->offsets[direction];
    const struct effect *effect = grid_effect(board->map, next);
    board->unsure = false;
    preview.status = board_try(board, &preview.player, direction);
    preview.carried = preview.player.cell != next;
    preview.unsure = board->unsure;
    bool as_ever =
        !effect->varies && !preview.carried &&
        preview.player.energy == number_clamp(player->energy + effect->gain, 0, player->max_energy);
    preview.change = as_ever ? effect->gain : preview.player.energy - player->energy;
    return preview;
}

bool view_has_seen(struct view *view, struct position position)
{
    return map_land_at(view_known(view)->board.map, position) != NULL;
}

const struct land *view_land_at(struct view *view, struct position position)
{
    bool over = view_status(view) != GAME_PLAYING;
    return map_land_at(over ? view->game->board.map : view_known(view)->board.map, position);
}

int view_clue_count(struct view *view)
{
    return view_known(view)->clue_count;
}

struct clue view_clue(struct view *view, int index)
{
    assert(index >= 0 && index < view_clue_count(view));
    return view_known(view)->clues[index];
}

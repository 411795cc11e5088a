/* The turn. Play, replay and the simulator all take this one step. */
#include "treasure/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"
#include "base/memory.h"
#include "engine/game_state.h"

/* A map has at least two cells, so it takes a barrier or a lock to trap the player. */
static void judge(struct game *game, enum game_status status)
{
    const struct map *map = game->board.map;
    bool trapped = status == GAME_PLAYING && (map->has_barriers || map->has_needs);
    for (enum direction way = 0; trapped && way <= DIRECTION_EAST; way++) {
        trapped = !board_can_step(&game->board, &game->player, way);
    }
    game->status = trapped ? GAME_TRAPPED : status;
}

/* Puts the player where the moves that stand have left them, in a game not yet ended. */
static void place_player(struct game *game)
{
    game->player = player_new(&game->view.rules);
    if (game->move_count > 0) {
        struct move move = view_move(&game->view, game->move_count - 1);
        game->player.cell = grid_cell(game->dealt, move.position);
        game->player.energy = move.energy;
        memcpy(game->player.items, move.items, sizeof move.items);
    }
    judge(game, GAME_PLAYING);
}

struct game *game_create(const struct map *map)
{
    struct game *game = memory_allocate(1, sizeof *game);
    game->board = board_of(map);
    game->view.game = game;
    game->view.rules = *map->world;
    game->view.rules.layout = NULL;
    known_create(&game->view.known, map);
    game_restart(game, map);
    return game;
}

void game_destroy(struct game *game)
{
    if (game != NULL) {
        known_free(&game->view.known);
        free(game->items);
        free(game->moves);
        board_free(&game->board);
        free(game);
    }
}

void game_restart(struct game *game, const struct map *map)
{
    grid_assign(game->board.map, map);
    board_begin(&game->board);
    game->dealt = map;
    game->view.rules.energy = map->energy;
    game->move_count = 0;
    game->view.begun = false;
    place_player(game);
    if (map->has_secrets) {
        view_known(&game->view);
    }
}

enum game_status game_status(const struct game *game)
{
    return game->status;
}

static enum step_result why_not(const struct map *map, int cell)
{
    if (map->cells[cell] == GRID_EDGE) {
        return STEP_EDGE;
    }
    return grid_is_open(map, cell) ? STEP_SHUT : STEP_BLOCKED;
}

RARE static void note_items(struct game *game)
{
    size_t count = (size_t)game->view.rules.item_count;
    size_t end = (size_t)game->move_count * count;
    game->items = memory_grow(game->items, &game->item_capacity, end, sizeof(int));
    memcpy(&game->items[end - count], game->player.items, count * sizeof(int));
}

enum step_result game_step(struct game *game, enum direction direction)
{
    struct player *player = &game->player;
    if (game->status != GAME_PLAYING) {
        return STEP_GAME_OVER;
    }
    if (!board_can_step(&game->board, player, direction)) {
        return why_not(game->board.map, player->cell + game->board.map->offsets[direction]);
    }
    judge(game, board_move(&game->board, player, direction));
    game->moves = memory_grow(game->moves, &game->move_capacity, (size_t)game->move_count + 1,
                              sizeof *game->moves);
    game->moves[game->move_count++] =
        (struct footprint){player->cell, player->energy, (int)game->board.visit_count, direction};
    if (game->view.rules.item_count > 0) {
        note_items(game);
    }
    if (game->board.map->has_secrets) {
        view_known(&game->view); /* a warning is of the lands as they are now */
    }
    return STEP_MOVED;
}

void game_quit(struct game *game)
{
    if (game->status == GAME_PLAYING) {
        game->status = GAME_QUIT;
    }
}

bool game_undo(struct game *game)
{
    if (game->move_count == 0) {
        return false;
    }
    struct known *known = view_known(&game->view); /* what the move showed stays seen */
    game->view.moves_seen = --game->move_count;
    for (size_t kept = game_visits_in(game, game->move_count); game->board.visit_count > kept;) {
        struct visit visit = game->board.visits[game->board.visit_count - 1];
        known->board.map->cells[visit.cell] = visit.land;
        board_take_back(&game->board, game->board.visit_count - 1);
    }
    place_player(game);
    return true;
}

struct view *game_view(struct game *game)
{
    return &game->view;
}

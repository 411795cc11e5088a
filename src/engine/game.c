/* The turn. Play, replay and the simulator all take this one step. */
#include "treasure/game.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/game_state.h"

/* A map has at least two cells, so it takes a barrier to trap the player. */
static void judge(struct game *game, enum game_status status)
{
    bool trapped = status == GAME_PLAYING && game->board.map->has_barriers;
    for (enum direction way = 0; trapped && way <= DIRECTION_EAST; way++) {
        trapped = !board_can_step(&game->board, &game->player, way);
    }
    game->status = trapped ? GAME_TRAPPED : status;
}

/* Puts the player where the moves that stand have left them, in a game not yet ended. */
static void place_player(struct game *game)
{
    game->player = rules_new_player(game->dealt);
    if (game->move_count > 0) {
        game->player.cell = game->moves[game->move_count - 1].cell;
        game->player.energy = game->moves[game->move_count - 1].energy;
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
    game->view.known = board_of(map);
    game_restart(game, map);
    return game;
}

void game_destroy(struct game *game)
{
    if (game != NULL) {
        board_free(&game->view.known);
        free(game->view.clues);
        free(game->view.nearest);
        free(game->moves);
        board_free(&game->board);
        free(game);
    }
}

void game_restart(struct game *game, const struct map *map)
{
    grid_assign(game->board.map, map);
    game->board.visit_count = 0;
    game->dealt = map;
    game->move_count = 0;
    game->view.begun = false;
    place_player(game);
}

enum game_status game_status(const struct game *game)
{
    return game->status;
}

enum step_result game_step(struct game *game, enum direction direction)
{
    struct player *player = &game->player;
    if (game->status != GAME_PLAYING) {
        return STEP_GAME_OVER;
    }
    if (!board_can_step(&game->board, player, direction)) {
        const struct map *map = game->board.map;
        return map->cells[player->cell + map->offsets[direction]] == GRID_EDGE ? STEP_EDGE
                                                                               : STEP_BLOCKED;
    }
    judge(game, board_move(&game->board, player, direction));
    game->moves = memory_grow(game->moves, &game->move_capacity, (size_t)game->move_count + 1,
                              sizeof *game->moves);
    game->moves[game->move_count++] =
        (struct footprint){player->cell, player->energy, (int)game->board.visit_count, direction};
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
    game->move_count--;
    int kept = game->move_count > 0 ? game->moves[game->move_count - 1].visit_count : 0;
    view_take_back(&game->view, &game->board, (size_t)kept);
    place_player(game);
    return true;
}

struct view *game_view(struct game *game)
{
    return &game->view;
}

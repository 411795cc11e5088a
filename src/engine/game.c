/* A game: one player on one board, with undo. */
#include "engine/game.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/known.h"
#include "engine/player.h"

struct game *game_create(const struct map *map)
{
    struct game *game = memory_allocate(1, sizeof *game);
    game->board = board_of(map);
    learning_create(&game->view, game);
    game_restart(game, map);
    return game;
}

void game_destroy(struct game *game)
{
    if (game != NULL) {
        learning_free(&game->view);
        board_free(&game->board);
        free(game->history);
        free(game);
    }
}

void game_restart(struct game *game, const struct map *map)
{
    board_restart(&game->board, map);
    game->player = player_on(map);
    game->status = move_judge(&game->board, &game->player);
    game->move_count = 0;
    learning_start(&game->view);
}

enum game_status game_status(const struct game *game)
{
    return game->status;
}

static enum step_result why_not_open(const struct game *game, enum direction direction)
{
    if (direction == DIRECTION_WAIT) {
        return STEP_BLOCKED;
    }
    const struct land *obstacle = known_obstacle(&game->view, direction);
    if (obstacle == NULL) {
        return STEP_EDGE;
    }
    return obstacle->type->blocks ? STEP_BLOCKED : STEP_SHUT;
}

enum step_result game_step(struct game *game, enum direction direction)
{
    if (game->status != GAME_PLAYING) {
        return STEP_GAME_OVER;
    }
    if (!move_is_possible(&game->board, &game->player, direction)) {
        return why_not_open(game, direction);
    }
    game->history = memory_grow(game->history, &game->history_capacity,
                                (size_t)game->move_count + 1, sizeof *game->history);
    struct snapshot *before = &game->history[game->move_count++];
    *before = (struct snapshot){game->player, direction, game->board.now};
    game->status = move_make(&game->board, &game->player, direction);
    learning_move(&game->view, before->moment);
    return STEP_MOVED;
}

enum step_result game_wait(struct game *game)
{
    return game_step(game, DIRECTION_WAIT);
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
    struct board *board = &game->board;
    const struct snapshot *before = &game->history[--game->move_count];
    board->now.visits = before->moment.visits;
    while (board->now.changes > before->moment.changes) {
        int cell = board->changes[board->now.changes - 1].cell;
        board_take_back(board, (struct moment){board->now.visits, board->now.changes - 1});
        learning_change(&game->view, cell);
    }
    game->player = before->player;
    game->status = GAME_PLAYING;
    learning_forms(&game->view);
    return true;
}

struct view *game_view(struct game *game)
{
    return &game->view;
}

/* The turn. Play, replay and the simulator all take this one step. */
#include "treasure/game.h"

#include <stdlib.h>

#include "engine/game_state.h"
#include "engine/grid.h"
#include "engine/memory.h"

static bool is_trapped(const struct game *game)
{
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        if (view_can_step(&game->view, way)) {
            return false;
        }
    }
    return true;
}

/* A map has at least two cells, so it takes a barrier to trap the player. */
static enum game_status judge(const struct game *game)
{
    enum game_status status = rules_judge(&game->player);
    return status == GAME_PLAYING && game->map->has_barriers && is_trapped(game) ? GAME_TRAPPED
                                                                                 : status;
}

/* Puts the player where the moves that stand have left them, in a game not yet won. */
static void place_player(struct game *game)
{
    const struct world *world = game->map->world;
    game->player = (struct player){
        .position = world->start, .energy = world->energy, .max_energy = world->max_energy};
    if (game->move_count > 0) {
        game->player.position = game->moves[game->move_count - 1].position;
        game->player.energy = game->moves[game->move_count - 1].energy;
    }
    game->cell = grid_cell(game->map, game->player.position);
    game->status = judge(game);
}

struct game *game_create(const struct map *map)
{
    struct game *game = memory_allocate(1, sizeof *game);
    game->map = map_create(map->world);
    game->view.game = game;
    game->view.rules = *map->world;
    game->view.rules.layout = NULL;
    game->view.seen = memory_allocate(map->cell_count, sizeof(bool));
    game_restart(game, map);
    return game;
}

void game_destroy(struct game *game)
{
    if (game != NULL) {
        free(game->view.seen);
        free(game->view.clues);
        free(game->view.treasures);
        free(game->moves);
        map_destroy(game->map);
        free(game);
    }
}

void game_restart(struct game *game, const struct map *map)
{
    grid_assign(game->map, map);
    game->dealt = map;
    game->move_count = 0;
    game->view.begun = false;
    place_player(game);
}

enum game_status game_status(const struct game *game)
{
    return game->status;
}

static void remember(struct game *game, struct move move)
{
    game->moves =
        memory_grow(game->moves, &game->move_capacity, (size_t)game->move_count + 1, sizeof move);
    game->moves[game->move_count++] = move;
}

enum step_result game_step(struct game *game, enum direction direction)
{
    struct player *player = &game->player;
    if (game->status != GAME_PLAYING) {
        return STEP_GAME_OVER;
    }
    if (!view_can_step(&game->view, direction)) {
        return view_neighbor(&game->view, direction) != NULL ? STEP_BLOCKED : STEP_EDGE;
    }
    player->position = position_step(player->position, direction);
    game->cell += game->map->offsets[direction];
    const struct land *land = grid_land(game->map, game->cell);
    struct sight sight = land->type->visit(land, player);
    if (land->becomes != NULL) {
        map_set_land(game->map, player->position, land->becomes);
    }
    remember(game, (struct move){direction, player->position, player->energy, land, sight});
    game->status = judge(game);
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
    view_catch_up(&game->view); /* what the move showed stays seen */
    struct move move = game->moves[--game->move_count];
    game->view.moves_seen = game->move_count;
    map_set_land(game->map, move.position, move.land);
    place_player(game);
    return true;
}

struct view *game_view(struct game *game)
{
    return &game->view;
}

struct origin game_origin(const struct game *game)
{
    return (struct origin){game->map, game->player.position, game->player.energy};
}

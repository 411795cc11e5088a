/* The turn. Play, replay and the simulator all take this one step. */
#include "treasure/game.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/game_state.h"
#include "engine/grid.h"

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
    game->cell = grid_cell(game->map, world->start);
    if (game->move_count > 0) {
        game->cell = game->moves[game->move_count - 1].cell;
        game->player.position = grid_position(game->map, game->cell);
        game->player.energy = game->moves[game->move_count - 1].energy;
    }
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
        free(game->view.nearest);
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

static struct footprint *next_footprint(struct game *game)
{
    game->moves = memory_grow(game->moves, &game->move_capacity, (size_t)game->move_count + 1,
                              sizeof *game->moves);
    return &game->moves[game->move_count++];
}

enum step_result game_step(struct game *game, enum direction direction)
{
    struct player *player = &game->player;
    if (game->status != GAME_PLAYING) {
        return STEP_GAME_OVER;
    }
    int next = game->cell + game->map->offsets[direction];
    uint8_t *cell = &game->map->cells[next];
    if (game->map->has_barriers && *cell != GRID_EDGE && !game->map->open[*cell]) {
        return STEP_BLOCKED;
    }
    if (!player_move(player, game->map, direction)) {
        return STEP_EDGE;
    }
    game->cell = next;
    const struct land *lands = game->view.rules.lands;
    const struct land *land = &lands[*cell];
    land->type->visit(land, player);
    *next_footprint(game) =
        (struct footprint){game->cell, player->energy, *cell, (uint8_t)direction};
    if (land->becomes != NULL) {
        *cell = (uint8_t)(land->becomes - lands);
    }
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
    struct footprint last = game->moves[--game->move_count];
    game->view.moves_seen = game->move_count;
    game->map->cells[last.cell] = last.land;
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

/* What the player knows, in the engine's own terms of cells and sets. */
#include "engine/known.h"

#include "engine/game.h"
#include "engine/player.h"

struct known known_of(const struct view *view)
{
    return (struct known){view->board->map,  &view->census,       view->board->fresh,
                          view->game_number, view->glimpses,      view->glimpse_count,
                          view->alarms,      view->alarm_count,   view->forms,
                          view->reformed,    &view->board->counts};
}

const struct land *known_ground(const struct view *view, int cell)
{
    return view->board->map->lands[view->forms[view->board->map->cells[cell]]];
}

const struct land *known_thing(const struct view *view, int cell)
{
    return view->board->map->lands[view->forms[view->board->map->things[cell]]];
}

const struct land *known_obstacle(const struct view *view, enum direction direction)
{
    int next = view->game->player.cell + view->board->map->offsets[direction];
    bool admitted = board_admits(view->board, &view->game->player, next);
    return admitted ? known_thing(view, next) : known_ground(view, next);
}

struct changes known_changes(const struct view *view, int moves)
{
    const struct game *game = view->game;
    int end = game->board.now.changes;
    int first = moves < game->move_count ? game->history[moves].moment.changes : end;
    return (struct changes){first < end ? &game->board.changes[first] : NULL, end - first};
}

void known_copy_to(const struct view *view, struct board *board)
{
    board_assign(board, view->board);
}

struct preview known_preview(const struct view *view, enum direction direction)
{
    return known_preview_on(view, view->board, direction);
}

/* Fog or a disguise may hide what lies beyond a thing, and so whether it can be pushed. The player
 * is told that much, but not what would come of it. */
struct preview known_preview_on(const struct view *view, struct board *board,
                                enum direction direction)
{
    const struct player *player = &view->game->player;
    if (board->counts.things > 0) {
        bool possible = move_is_possible(&view->game->board, player, direction);
        if (possible != move_is_possible(board, player, direction)) {
            return (struct preview){possible, .player = *player, .unsure = true};
        }
    }
    return preview_move(board, player, direction);
}

uint64_t known_warned(const struct view *view, int cell)
{
    return view->warned[cell];
}

uint64_t known_lookalikes(const struct view *view, int cell)
{
    uint8_t shown = view->board->map->cells[cell];
    return view->visited[cell] ? grid_bit(shown) : view->board->map->shown_as[shown];
}

bool known_is_visited(const struct view *view, int cell)
{
    return view->visited[cell];
}

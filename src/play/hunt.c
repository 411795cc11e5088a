/* A hunt in progress. */
#include "play/hunt.h"

#include <stdlib.h>

#include "engine/memory.h"

struct hunt *hunt_create(const struct scenario *scenario, const struct seed *seed,
                         const struct map *map)
{
    struct hunt *hunt = memory_allocate(1, sizeof *hunt);
    hunt->scenario = scenario;
    hunt->seed = *seed;
    hunt->map = map_copy(map);
    hunt->game = game_create(hunt->map);
    hunt->view = game_view(hunt->game);
    return hunt;
}

void hunt_destroy(struct hunt *hunt)
{
    if (hunt != NULL) {
        game_destroy(hunt->game);
        map_destroy(hunt->map);
        free(hunt);
    }
}

/* A new scout each time, since the player's moves and undos are not the ones that it expected. */
static struct advice ask_scout(struct view *view)
{
    struct scout *scout = scout_create(view_rules(view));
    scout_begin(scout);
    struct advice advice = scout_advise(scout, view);
    scout_destroy(scout);
    return advice;
}

struct reply hunt_do(struct hunt *hunt, enum command command)
{
    struct reply reply = {.command = command, .refused = command == COMMAND_UNKNOWN, .input = ""};
    if (command <= COMMAND_EAST) {
        reply.land = view_neighbor(hunt->view, (enum direction)command);
        reply.step = game_step(hunt->game, (enum direction)command);
        reply.refused = reply.step == STEP_GAME_OVER;
    } else if (command == COMMAND_HINT) {
        reply.refused = game_status(hunt->game) != GAME_PLAYING;
        if (!reply.refused) {
            reply.advice = ask_scout(hunt->view);
            hunt->hints++;
        }
    } else if (command == COMMAND_UNDO) {
        reply.refused = !game_undo(hunt->game);
        hunt->undos += !reply.refused;
    } else if (command == COMMAND_QUIT) {
        game_quit(hunt->game);
    }
    return reply;
}

struct reply hunt_do_line(struct hunt *hunt, const char *line)
{
    struct reply reply = hunt_do(hunt, command_parse(hunt->scenario, line));
    reply.input = line;
    return reply;
}

bool reply_is_move(struct reply reply)
{
    return reply.command <= COMMAND_EAST && reply.step == STEP_MOVED;
}

struct route hunt_route(const struct hunt *hunt)
{
    struct route route = {.length = view_move_count(hunt->view)};
    route.steps = memory_allocate((size_t)route.length, sizeof *route.steps);
    for (int i = 0; i < route.length; i++) {
        route.steps[i] = view_move(hunt->view, i).direction;
    }
    return route;
}

bool hunt_is_lost(const struct hunt *hunt)
{
    return game_status(hunt->game) == GAME_EXHAUSTED || game_status(hunt->game) == GAME_TRAPPED;
}

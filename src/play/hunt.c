/* A hunt in progress. */
#include "play/hunt.h"

#include <stdlib.h>

#include "base/memory.h"

struct hunt {
    struct record record;
    struct game *game;
};

struct hunt *hunt_create(const struct record *record, size_t count)
{
    struct hunt *hunt = memory_allocate(1, sizeof *hunt);
    hunt->record =
        (struct record){record->loaded, record->seed, record->started, map_copy(record->map), {0}};
    hunt->game = game_create(hunt->record.map);
    for (size_t i = 0; i < count; i++) {
        command_apply(hunt->game, record->log.items[i]);
        command_log_add(&hunt->record.log, record->log.items[i]);
    }
    return hunt;
}

void hunt_destroy(struct hunt *hunt)
{
    if (hunt != NULL) {
        game_destroy(hunt->game);
        record_free(&hunt->record);
        free(hunt);
    }
}

const struct record *hunt_record(const struct hunt *hunt)
{
    return &hunt->record;
}

const struct loaded_world *hunt_world(const struct hunt *hunt)
{
    return hunt->record.loaded;
}

struct view *hunt_view(const struct hunt *hunt)
{
    return game_view(hunt->game);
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
    if (command_is_step(command)) {
        reply.land = view_neighbor(hunt_view(hunt), (enum direction)command);
        reply.step = game_step(hunt->game, (enum direction)command);
        reply.refused = reply.step == STEP_GAME_OVER;
        reply.logged = reply.step == STEP_MOVED;
    } else if (command == COMMAND_HINT || command == COMMAND_UNDO) {
        reply.logged = command_apply(hunt->game, command);
        reply.refused = !reply.logged;
    } else if (command == COMMAND_QUIT) {
        game_quit(hunt->game);
    }
    if (reply.logged && command == COMMAND_HINT) {
        reply.advice = ask_scout(hunt_view(hunt));
    }
    if (reply.logged) {
        command_log_add(&hunt->record.log, command);
    }
    return reply;
}

bool reply_is_move(struct reply reply)
{
    return command_is_step(reply.command) && reply.step == STEP_MOVED;
}

struct route hunt_route(const struct hunt *hunt)
{
    struct route route = {.length = view_move_count(hunt_view(hunt))};
    route.steps = memory_allocate((size_t)route.length, sizeof *route.steps);
    for (int i = 0; i < route.length; i++) {
        route.steps[i] = view_move(hunt_view(hunt), i).direction;
    }
    return route;
}

const struct land *hunt_land_to_draw(const struct hunt *hunt, struct position position)
{
    return hunt_is_over(hunt) ? map_land_at(hunt->record.map, position)
                              : view_land_at(hunt_view(hunt), position);
}

bool hunt_is_over(const struct hunt *hunt)
{
    return game_status(hunt->game) != GAME_PLAYING;
}

bool hunt_is_lost(const struct hunt *hunt)
{
    return game_status(hunt->game) == GAME_EXHAUSTED || game_status(hunt->game) == GAME_TRAPPED;
}

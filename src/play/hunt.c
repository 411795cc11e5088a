/* A hunt in progress. */
#include "play/hunt.h"

#include <stdlib.h>

#include "base/memory.h"

struct hunt *hunt_create(const struct loaded_world *loaded, const struct seed *seed,
                         const struct map *map)
{
    struct hunt *hunt = memory_allocate(1, sizeof *hunt);
    hunt->loaded = loaded;
    hunt->record = (struct record){
        .loaded = loaded, .seed = *seed, .started = timestamp_now(), .map = map_copy(map)};
    hunt->game = game_create(hunt->record.map);
    hunt->view = game_view(hunt->game);
    return hunt;
}

struct hunt *hunt_restore(const struct record *record, size_t count)
{
    struct hunt *hunt = hunt_create(record->loaded, &record->seed, record->map);
    hunt->record.started = record->started;
    for (size_t i = 0; i < count; i++) {
        command_apply(hunt->game, (enum phrase)record->log.items[i]);
        command_log_add(&hunt->record.log, (enum phrase)record->log.items[i]);
    }
    return hunt;
}

void hunt_destroy(struct hunt *hunt)
{
    if (hunt != NULL) {
        game_destroy(hunt->game);
        autosave_close(&hunt->autosave);
        record_free(&hunt->record);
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
    bool done = false;
    if (command <= COMMAND_EAST) {
        reply.land = view_neighbor(hunt->view, (enum direction)command);
        reply.step = game_step(hunt->game, (enum direction)command);
        reply.refused = reply.step == STEP_GAME_OVER;
        done = reply.step == STEP_MOVED;
    } else if (command == COMMAND_HINT || command == COMMAND_UNDO) {
        done = command_apply(hunt->game, (enum phrase)command);
        reply.refused = !done;
    } else if (command == COMMAND_QUIT && autosave_path(&hunt->autosave) == NULL) {
        game_quit(hunt->game);
    }
    if (done && command == COMMAND_HINT) {
        reply.advice = ask_scout(hunt->view);
    }
    if (done) {
        command_log_add(&hunt->record.log, (enum phrase)command);
        autosave_save(&hunt->autosave, &hunt->record);
    }
    return reply;
}

struct reply hunt_do_line(struct hunt *hunt, const char *line)
{
    struct reply reply = hunt_do(hunt, command_parse(hunt->loaded, line));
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

const struct land *hunt_land_to_draw(const struct hunt *hunt, struct position position)
{
    return hunt_is_over(hunt) ? map_land_at(hunt->record.map, position)
                              : view_land_at(hunt->view, position);
}

bool hunt_is_over(const struct hunt *hunt)
{
    return game_status(hunt->game) != GAME_PLAYING;
}

bool hunt_is_lost(const struct hunt *hunt)
{
    return game_status(hunt->game) == GAME_EXHAUSTED || game_status(hunt->game) == GAME_TRAPPED;
}

/* A hunt in progress. */
#include "play/hunt.h"

#include <stdlib.h>

#include "base/memory.h"
#include "play/adviser.h"

struct hunt {
    struct record record;
    struct game *game;
    struct insight *insight;
    struct adviser *adviser; /* NULL until the first hint */
};

struct hunt *hunt_create(const struct record *record, size_t count)
{
    struct hunt *hunt = memory_allocate(1, sizeof *hunt);
    hunt->record = *record;
    hunt->record.map = map_copy(record->map);
    hunt->record.log = (struct command_log){0};
    hunt->game = game_create(hunt->record.map);
    hunt->insight = memory_allocate(1, sizeof *hunt->insight);
    hunt->insight->view = game_view(hunt->game);
    for (size_t i = 0; i < count; i++) {
        insight_note_chances(hunt->insight);
        command_apply(hunt->game, record->log.items[i]);
        command_log_add(&hunt->record.log, record->log.items[i]);
        hunt->insight->fresh = false;
    }
    return hunt;
}

void hunt_destroy(struct hunt *hunt)
{
    if (hunt != NULL) {
        insight_free(hunt->insight);
        free(hunt->insight);
        adviser_destroy(hunt->adviser);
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

struct insight *hunt_insight(const struct hunt *hunt)
{
    return hunt->insight;
}

struct reply hunt_do(struct hunt *hunt, enum command command)
{
    struct reply reply = {.command = command, .refused = command == COMMAND_UNKNOWN, .input = ""};
    if (command_is_step(command)) {
        insight_note_chances(hunt->insight);
        reply.sites = insight_sites(hunt->insight);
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
    if (reply.logged) {
        command_log_add(&hunt->record.log, command);
        hunt->insight->fresh = false;
    }
    if (reply.logged && command == COMMAND_HINT) {
        hunt->adviser = hunt->adviser != NULL ? hunt->adviser : adviser_create(&hunt->record);
        reply.advice = adviser_catch_up(hunt->adviser);
    }
    return reply;
}

bool reply_is_move(struct reply reply)
{
    return command_is_step(reply.command) && reply.step == STEP_MOVED;
}

struct move hunt_last_move(const struct hunt *hunt)
{
    return view_move(hunt_view(hunt), view_move_count(hunt_view(hunt)) - 1);
}

int hunt_fresh_clues(const struct hunt *hunt)
{
    const struct view *view = hunt_view(hunt);
    int count = 0;
    for (int i = hunt_last_move(hunt).visit_count - 1; i >= 0; i--) {
        struct sight sight = view_move_visit(view, view_move_count(view) - 1, i).sight;
        count += sight.bearing || sight.distance;
    }
    return count;
}

const struct world_item *hunt_spent_item(const struct hunt *hunt)
{
    const struct world *rules = view_rules(hunt_view(hunt));
    for (int i = 0; i < rules->item_count; i++) {
        if (rules->items[i].runs_out != NULL &&
            player_holds(view_player(hunt_view(hunt)), i) == 0) {
            return &rules->items[i];
        }
    }
    return NULL;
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
    enum game_status status = game_status(hunt->game);
    return status != GAME_PLAYING && status != GAME_WON && status != GAME_QUIT;
}

bool hunt_leads_on(const struct hunt *hunt)
{
    const struct loaded_world *loaded = hunt_world(hunt);
    return game_status(hunt->game) == GAME_WON && loaded->level < loaded->level_count &&
           loaded->series != NULL;
}

bool hunt_suits(const struct hunt *hunt, enum command command)
{
    const struct loaded_world *loaded = hunt_world(hunt);
    if (command >= COMMAND_COUNT || command_forms[command].key == 0) {
        return false;
    }
    if (command == COMMAND_GO || command == COMMAND_ASK) {
        return loaded->world.fair;
    }
    return command == COMMAND_NEXT ? loaded->level > 0
                                   : command != COMMAND_NEW || loaded->world.layout == NULL;
}

bool hunt_offers(const struct hunt *hunt, enum command command)
{
    bool any_time = command == COMMAND_UNDO || command == COMMAND_HELP || command == COMMAND_QUIT;
    bool at_end = command == COMMAND_AGAIN || command == COMMAND_NEW || command == COMMAND_MENU;
    if (command == COMMAND_NEXT) {
        return hunt_leads_on(hunt);
    }
    return hunt_suits(hunt, command) && (any_time || at_end == hunt_is_over(hunt));
}

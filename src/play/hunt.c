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

struct reply hunt_do(struct hunt *hunt, enum command command)
{
    struct reply reply = {.command = command, .input = ""};
    if (command <= COMMAND_EAST) {
        reply.land = view_neighbor(hunt->view, (enum direction)command);
        reply.step = game_step(hunt->game, (enum direction)command);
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

void hunt_advise_easier(struct report *report)
{
    report_help(report, "raise player.energy, make costly lands and barriers rarer, or bring the "
                        "ruins nearer with max_distance");
}

struct map *hunt_deal(const struct scenario *scenario, const struct seed *seed,
                      struct report *report)
{
    struct dealer *dealer = dealer_create(&scenario->world);
    struct deal deal = dealer_deal(dealer, seed->number);
    if (deal.hopeless) {
        report_warning(report, place_of_file(&(struct source){.name = scenario->origin}),
                       "none of the %d maps drawn was winnable, so this is the first of them",
                       deal.draws);
        hunt_advise_easier(report);
    }
    struct map *map = map_copy(deal.map);
    dealer_destroy(dealer);
    return map;
}

/* Doing what the player asks for. */
#include "play/orders.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "engine/known.h"
#include "play/narration.h"
#include "play/walk.h"

enum { LONGEST_ROUTE = 1000 };

/* Whether the last move did or showed anything that the player could not have counted on. */
static bool brings_news(const struct hunt *hunt, struct reply reply, const struct player *before,
                        int seen_before)
{
    struct view *view = hunt_view(hunt);
    struct move move = hunt_last_move(hunt);
    bool news = hunt_is_over(hunt) || move.land != reply.land || move.sight.radius > 0 ||
                move.sight.carry != LAND_CARRY_NONE || view_warnings(view) != 0;
    news |= view_rules(view)->fair ? insight_sites(hunt_insight(hunt)) != reply.sites
                                   : hunt_fresh_clues(hunt) > 0;
    for (int i = 0; i < view_rules(view)->item_count; i++) {
        news |= move.items[i] > before->items[i];
    }
    for (int i = seen_before; i < known_seen_count(view); i++) {
        news |= grid_land(known_map(view), known_seen_cell(view, i))->type->wins;
    }
    return news;
}

static bool is_fatal(const struct hunt *hunt, enum direction way)
{
    enum game_status status = known_preview(hunt_view(hunt), way).status;
    return !hunt_is_over(hunt) && status != GAME_PLAYING && status != GAME_WON &&
           !insight_may_win(hunt_insight(hunt), way);
}

/* Crossing five meadows is told once. */
static void tell_in_passing(const struct hunt *hunt, struct reply reply, struct buffer *passed)
{
    struct buffer told = {0};
    narrate_outcome(hunt, &told, reply);
    if (strstr(buffer_text(passed), buffer_text(&told)) == NULL) {
        buffer_add(passed, buffer_text(&told));
    }
    buffer_free(&told);
}

static struct reply walk(struct session *session, struct route route, struct buffer *passed)
{
    const struct hunt *hunt = session->hunt;
    struct reply reply = {.command = COMMAND_GO,
                          .halted = route.length > 0 && is_fatal(hunt, route.steps[0])};
    for (int i = 0; i < route.length && !reply.halted; i++) {
        struct player before = *view_player(hunt_view(hunt));
        int seen_before = known_seen_count(hunt_view(hunt));
        reply = session_do(session, (enum command)route.steps[i]);
        if (passed == NULL || i + 1 == route.length || !reply_is_move(reply) ||
            brings_news(hunt, reply, &before, seen_before)) {
            break;
        }
        reply.halted = is_fatal(hunt, route.steps[i + 1]);
        if (!reply.halted && (view_neighbor(hunt_view(hunt), route.steps[i + 1]) != reply.land ||
                              !view_can_step(hunt_view(hunt), route.steps[i + 1]))) {
            tell_in_passing(hunt, reply, passed);
        }
    }
    return reply;
}

struct reply orders_target(struct session *session, enum command command, const char *label,
                           struct buffer *passed)
{
    struct insight *insight = hunt_insight(session->hunt);
    const struct par *par = insight_par(insight);
    struct buffer trimmed = {0};
    utf8_add_trimmed(&trimmed, label);
    int target = insight_find_label(insight, buffer_text(&trimmed));
    int cell = view_player(hunt_view(session->hunt))->cell;
    buffer_free(&trimmed);
    if (target < 0 || command == COMMAND_ASK || par_walk(par, target, cell) == WAYS_NONE) {
        return (struct reply){COMMAND_ASK, .refused = target < 0, .advice.target = target,
                              .topic = label};
    }
    struct route route = ways_route(&par->targets[target].ways, cell);
    struct reply reply = walk(session, route, passed);
    free(route.steps);
    return reply;
}

/* The step that leads straight towards a place, or COMMAND_UNKNOWN. */
static enum command step_towards(struct position from, struct position to)
{
    if (from.x == to.x) {
        return to.y < from.y ? COMMAND_NORTH : COMMAND_SOUTH;
    }
    if (from.y == to.y) {
        return to.x < from.x ? COMMAND_WEST : COMMAND_EAST;
    }
    return COMMAND_UNKNOWN;
}

struct reply orders_place(struct session *session, struct position place, struct buffer *passed)
{
    struct view *view = hunt_view(session->hunt);
    struct position here = player_position(view_player(view));
    enum command step = step_towards(here, place);
    if (position_distance(here, place) <= 1) {
        return session_do(session, position_distance(here, place) == 1 ? step : COMMAND_LOOK);
    }
    struct route route = walk_plan(view, place);
    enum direction way = (enum direction)step;
    bool slides = route.length == 0 && command_is_step(step) && known_preview(view, way).carried;
    struct reply reply = walk(session, slides ? (struct route){&way, 1} : route, passed);
    reply.refused |= route.length == 0 && !slides;
    free(route.steps);
    return reply;
}

/* Reads one of n, nnn and 3n, and steps past it. A word of mixed letters, like "see", is none. */
static bool read_run(const char **text, struct route *route)
{
    const char *at = *text;
    size_t digits = strspn(at, "0123456789");
    long count = digits > 0 ? strtol(at, NULL, 10) : 0;
    char letter[] = {(char)tolower((unsigned char)at[digits]), '\0'};
    enum command step = command_find(NULL, letter);
    if (!command_is_step(step)) {
        return false;
    }
    for (at += digits + 1, count += digits == 0;
         digits == 0 && tolower((unsigned char)*at) == letter[0]; at++) {
        count++;
    }
    *text = at + strspn(at, " \t");
    if ((*at != '\0' && *text == at) || count < 1 || count > LONGEST_ROUTE - route->length) {
        return false;
    }
    while (count-- > 0) {
        route->steps[route->length++] = (enum direction)step;
    }
    return true;
}

static bool read_route(const char *line, struct route *route)
{
    line += strspn(line, " \t");
    while (*line != '\0') {
        if (!read_run(&line, route)) {
            return false;
        }
    }
    return true;
}

struct reply orders_line(struct session *session, const char *line, struct buffer *passed)
{
    const char *const *phrases = session->loaded->phrases;
    enum command command = command_parse(phrases, line);
    for (enum command verb = COMMAND_GO; verb <= COMMAND_ASK && command == COMMAND_UNKNOWN;
         verb++) {
        const char *label = command_topic(phrases, line, verb);
        if (label != NULL && session->loaded->world.fair) {
            return orders_target(session, verb, label, passed);
        }
    }
    enum direction steps[LONGEST_ROUTE];
    struct route route = {steps, 0};
    if (command == COMMAND_UNKNOWN && passed != NULL && read_route(line, &route)) {
        return walk(session, route, passed);
    }
    const char *topic =
        command == COMMAND_UNKNOWN ? command_topic(phrases, line, COMMAND_LOOK) : NULL;
    struct reply reply = session_do(session, topic != NULL ? COMMAND_LOOK : command);
    reply.topic = topic;
    reply.input = line;
    return reply;
}

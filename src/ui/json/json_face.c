/* The JSON face. */
#include "ui/json/json_face.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/numeral.h"
#include "base/utf8.h"
#include "engine/rules.h"
#include "play/narration.h"
#include "play/say.h"
#include "ui/input.h"
#include "ui/json/json_line.h"
#include "ui/text_map.h"

/* Names in JSON are never translated. */
static const char *english(enum phrase phrase)
{
    return phrase_forms[phrase].english;
}

static json_t *name_of(const struct land *land)
{
    return land != NULL ? json_string(land->name) : json_null();
}

/* The fields that every object has. Empties `text`. */
static json_t *describe_state(const struct hunt *hunt, const char *event, struct buffer *text)
{
    static const char *const statuses[] = {
        [GAME_PLAYING] = "playing", [GAME_WON] = "won",   [GAME_EXHAUSTED] = "lost",
        [GAME_TRAPPED] = "lost",    [GAME_QUIT] = "quit",
    };
    const struct player *player = view_player(hunt->view);
    enum game_status status = view_status(hunt->view);
    json_t *around = json_object();
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        json_line_set(around, english((enum phrase)way), name_of(view_neighbor(hunt->view, way)));
    }
    json_t *state = json_pack(
        "{ss ss ss si si si si so ss%}", "event", event, "status", statuses[status], "seed",
        hunt->record.seed.text, "x", player_position(player).x, "y", player_position(player).y,
        "energy", player_energy(player), "moves", view_move_count(hunt->view), "around", around,
        "text", buffer_text(text), text->length > 0 ? text->length - 1 : 0);
    if (hunt_is_lost(hunt)) {
        json_line_set(state, "reason",
                      json_string(status == GAME_TRAPPED ? "trapped" : "exhausted"));
    }
    buffer_free(text);
    return state;
}

static json_t *describe_land(const struct land *land)
{
    json_t *rules = json_pack("{ss si so sf si si}", "type", land->type->name, "energy",
                              rules_effect(land).gain, "becomes", name_of(land->becomes), "weight",
                              (double)land->weight / NUMERAL_ONE, "count", land->count,
                              "min_distance", land->min_distance);
    json_line_set(rules, "max_distance",
                  land->max_distance > 0 ? json_integer(land->max_distance) : json_null());
    json_line_set(rules, "radius",
                  land->type->has_radius ? json_integer(land->radius) : json_null());
    return rules;
}

static json_t *describe_start(const struct hunt *hunt)
{
    const struct world *rules = view_rules(hunt->view);
    struct buffer text = {0};
    narrate_title(hunt, &text);
    narrate_intro(hunt, &text);
    narrate_surroundings(hunt, &text);
    json_t *start = describe_state(hunt, "start", &text);
    json_t *lands = json_object();
    for (int i = 0; i < rules->land_count; i++) {
        json_line_set(lands, rules->lands[i].name, describe_land(&rules->lands[i]));
    }
    json_line_set(start, "width", json_integer(rules->width));
    json_line_set(start, "height", json_integer(rules->height));
    json_line_set(start, "max_energy", json_integer(rules->max_energy));
    json_line_set(start, "lands", lands);
    return start;
}

/* A lookout may show a million cells, so they are printed one by one and not built into a tree. */
static void print_with_revealed(const struct hunt *hunt, json_t *state, struct move move)
{
    const struct world *rules = view_rules(hunt->view);
    json_line_open_list(state, "revealed");
    bool first = true;
    for (struct position at = {0, 0}; at.y < rules->height; at.y++) {
        for (at.x = 0; at.x < rules->width && abs(at.y - move.position.y) <= move.sight.radius;
             at.x++) {
            if (position_distance(at, move.position) <= move.sight.radius) {
                json_line_print_item(json_pack("{si si so}", "x", at.x, "y", at.y, "land",
                                               name_of(view_land_at(hunt->view, at))),
                                     first);
                first = false;
            }
        }
    }
    json_line_close_list();
}

static void print_move(const struct hunt *hunt, json_t *state)
{
    struct move move = view_move(hunt->view, view_move_count(hunt->view) - 1);
    if (move.sight.bearing) {
        struct bearing bearing = view_clue(hunt->view, view_clue_count(hunt->view) - 1).bearing;
        bool points = bearing.east != 0 || bearing.south != 0;
        json_line_set(state, "bearing",
                      points ? json_string(english(say_bearing_phrase(bearing))) : json_null());
    }
    if (move.sight.radius > 0) {
        print_with_revealed(hunt, state, move);
    } else {
        json_line_print(state);
    }
}

static const char *event_of(struct reply reply)
{
    if (reply.refused) {
        return "error";
    }
    if (reply.command <= COMMAND_EAST) {
        return reply_is_move(reply) ? "moved" : "blocked";
    }
    return "info";
}

static void print_reply(const struct hunt *hunt, struct reply reply)
{
    struct buffer text = {0};
    bool over = hunt_is_over(hunt);
    narrate_reply(hunt, &text, reply);
    if (reply.command == COMMAND_LOOK) {
        narrate_surroundings(hunt, &text);
    } else if (reply.command == COMMAND_MAP && !over) {
        text_map_add_explored(hunt, &(struct terminal){0}, &text, false);
    } else if (reply.command == COMMAND_QUIT || (reply_is_move(reply) && over)) {
        narrate_ending(hunt, &text);
    }
    json_t *state = describe_state(hunt, event_of(reply), &text);
    if (reply.command == COMMAND_QUIT && !over) {
        json_line_set(state, "status", json_string("quit")); /* though it can be resumed */
    }
    if (reply.command == COMMAND_HINT && !reply.refused) {
        json_line_set(state, "hint", json_string(english((enum phrase)reply.advice.direction)));
    }
    if (reply_is_move(reply)) {
        print_move(hunt, state);
    } else {
        json_line_print(state);
    }
}

/* If the line is `new` or `new SEED`, starts that game and returns true. */
static bool start_anew(struct session *session, const char *line)
{
    struct buffer words = {0};
    utf8_add_trimmed(&words, line);
    const char *text = buffer_text(&words);
    bool started = false;
    if (strncasecmp(text, "new", 3) == 0 && strchr(" \t", text[3]) != NULL) {
        const char *seed = text + 3 + strspn(text + 3, " \t");
        started = session_deal(session, *seed != '\0' ? seed : NULL);
        diagnostics_flush(session->diagnostics, false);
    }
    buffer_free(&words);
    return started;
}

void json_face_play(struct session *session)
{
    struct buffer line = {0};
    json_line_print(describe_start(session->hunt));
    while (input_read_line(&line)) {
        if (start_anew(session, buffer_text(&line))) {
            json_line_print(describe_start(session->hunt));
            continue;
        }
        struct reply reply = hunt_do_line(session->hunt, buffer_text(&line));
        diagnostics_flush(session->diagnostics, false);
        print_reply(session->hunt, reply);
        if (reply.command == COMMAND_QUIT) {
            break;
        }
    }
    buffer_free(&line);
}

void json_face_replay(struct session *session)
{
    const struct command_log *log = &session->opened.log;
    json_line_print(describe_start(session->hunt));
    for (size_t i = 0; i < log->count; i++) {
        print_reply(session->hunt, hunt_do(session->hunt, (enum command)log->items[i]));
    }
}

/* The JSON face. */
#include "ui/json/json_face.h"

#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "engine/rules.h"
#include "play/narration.h"
#include "play/orders.h"
#include "play/say.h"
#include "ui/json/json_cells.h"
#include "ui/json/json_rules.h"
#include "ui/text_map.h"

/* The names of the lands that warn, in order. */
static json_t *describe_warnings(const struct view *view)
{
    const struct world *rules = view_rules(view);
    json_t *names = json_array();
    for (uint64_t left = view_warnings(view); left != 0;) {
        int first = 0;
        for (int i = 0; i < rules->land_count; i++) {
            if ((left >> i & 1) != 0 &&
                ((left >> first & 1) == 0 ||
                 strcmp(rules->lands[i].name, rules->lands[first].name) < 0)) {
                first = i;
            }
        }
        json_line_append(names, json_string(rules->lands[first].name));
        left &= ~(UINT64_C(1) << first);
    }
    return names;
}

static void add_what_the_world_has(json_t *state, const struct view *view)
{
    const struct world *rules = view_rules(view);
    bool warns = false;
    for (int i = 0; i < rules->land_count; i++) {
        warns |= rules->lands[i].warning != NULL;
    }
    if (rules->item_count > 0) {
        json_line_set(state, "items", json_rules_amounts(rules, view_player(view)->items, true));
    }
    if (warns) {
        json_line_set(state, "warnings", describe_warnings(view));
    }
}

static void add_fairness(json_t *state, const struct hunt *hunt)
{
    struct insight *insight = hunt_insight(hunt);
    const struct par *par = insight_par(insight);
    unsigned left = insight_sites(insight);
    json_t *sites = json_array();
    json_t *targets = json_array();
    for (int i = 0; i < par->target_count; i++) {
        struct position at = grid_position(par->map->stride, par->targets[i].cell);
        int walk = par_walk(par, i, view_player(hunt_view(hunt))->cell);
        if (i < par->site_count && (left >> i & 1) != 0) {
            json_line_append(sites, json_pack("[ii]", at.x, at.y));
        }
        json_line_append(targets, json_pack("{ss si si so}", "label", insight_label(par, i).text,
                                            "x", at.x, "y", at.y, "walk",
                                            walk < WAYS_NONE ? json_integer(walk) : json_null()));
    }
    json_line_set(state, "sites", sites);
    json_line_set(state, "targets", targets);
    if (hunt_is_lost(hunt)) {
        json_line_set(state, "slip", json_integer(insight_last_sure(insight)));
    }
}

/* The fields that every object has. Empties `text`. */
static json_t *describe_state(const struct hunt *hunt, const char *event, struct buffer *text)
{
    static const char *const words[] = {
        [GAME_PLAYING] = "playing",     [GAME_WON] = "won",         [GAME_QUIT] = "quit",
        [GAME_EXHAUSTED] = "exhausted", [GAME_TRAPPED] = "trapped", [GAME_KILLED] = "hazard",
        [GAME_RAN_OUT] = "ran_out",
    };
    const struct view *view = hunt_view(hunt);
    struct position position = player_position(view_player(view));
    enum game_status status = view_status(view);
    json_t *around = json_object();
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        json_line_set(around, command_forms[way].name, json_rules_name(view_neighbor(view, way)));
    }
    json_t *state =
        json_pack("{ss ss ss si si si si so ss%}", "event", event, "status",
                  hunt_is_lost(hunt) ? "lost" : words[status], "seed", hunt_record(hunt)->seed.text,
                  "x", position.x, "y", position.y, "energy", player_energy(view_player(view)),
                  "moves", view_move_count(view), "around", around, "text", buffer_text(text),
                  text->length > 0 ? text->length - 1 : 0);
    if (hunt_is_lost(hunt)) {
        json_line_set(state, "reason", json_string(words[status]));
    }
    if (status == GAME_RAN_OUT) {
        json_line_set(state, "item", json_string(hunt_spent_item(hunt)->name));
    }
    if (hunt_leads_on(hunt)) {
        json_line_set(state, "next_level", json_integer(hunt_world(hunt)->level + 1));
    }
    add_what_the_world_has(state, view);
    if (view_rules(view)->fair) {
        add_fairness(state, hunt);
    }
    buffer_free(text);
    return state;
}

char *json_face_start(const struct hunt *hunt)
{
    const struct loaded_world *loaded = hunt_world(hunt);
    struct buffer text = {0};
    narrate_title(hunt, &text);
    narrate_intro(hunt, &text);
    narrate_holding(hunt, &text);
    narrate_surroundings(hunt, &text);
    json_t *start = describe_state(hunt, "start", &text);
    json_rules_add(start, view_rules(hunt_view(hunt)));
    if (loaded->level > 0) {
        json_line_set(start, "level", json_integer(loaded->level));
        json_line_set(start, "levels", json_integer(loaded->level_count));
    }
    json_cells_add_start(&text, start, hunt_view(hunt));
    return buffer_release(&text);
}

/* Of several clues of one kind in a move, the last stands. */
static void add_clues(const struct hunt *hunt, json_t *state)
{
    int count = view_clue_count(hunt_view(hunt));
    for (int i = count - hunt_fresh_clues(hunt); i < count; i++) {
        struct clue clue = view_clue(hunt_view(hunt), i);
        bool points = clue.bearing.east != 0 || clue.bearing.south != 0;
        if (clue.has_bearing) {
            json_line_set(state, "bearing",
                          points
                              ? json_string(phrase_forms[say_bearing_phrase(clue.bearing)].english)
                              : json_null());
        }
        if (clue.has_distance) {
            json_line_set(state, "distance",
                          clue.distance >= 0 ? json_integer(clue.distance) : json_null());
        }
    }
}

static const char *event_of(struct reply reply)
{
    if (reply.refused) {
        return "error";
    }
    if (command_is_step(reply.command)) {
        return reply_is_move(reply) ? "moved" : "blocked";
    }
    return reply.halted ? "blocked" : "info";
}

char *json_face_reply(const struct hunt *hunt, struct reply reply)
{
    struct buffer text = {0};
    bool over = hunt_is_over(hunt);
    narrate_reply(hunt, &text, reply);
    if (reply.command == COMMAND_LOOK && reply.topic == NULL) {
        narrate_holding(hunt, &text);
        narrate_surroundings(hunt, &text);
    } else if (reply_is_move(reply) && !over) {
        narrate_warnings(hunt, &text);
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
        json_line_set(state, "hint", json_string(command_forms[reply.advice.direction].name));
    }
    if (reply_is_move(reply)) {
        add_clues(hunt, state);
        json_cells_add_move(&text, state, hunt_view(hunt));
    } else {
        json_line_add(&text, state);
    }
    return buffer_release(&text);
}

/* If the line is `new`, `new SEED`, or `next` after a level is won, starts that game and returns
 * true. */
static bool start_anew(struct session *session, const char *line)
{
    struct buffer words = {0};
    utf8_add_trimmed(&words, line);
    const char *text = buffer_text(&words);
    bool started = false;
    if (strncasecmp(text, "new", 3) == 0 && strchr(" \t", text[3]) != NULL) {
        const char *seed = text + 3 + strspn(text + 3, " \t");
        started = session_deal(session, *seed != '\0' ? seed : NULL);
    } else if (strcasecmp(text, command_forms[COMMAND_NEXT].name) == 0 &&
               hunt_leads_on(session->hunt) &&
               command_parse(session->loaded->phrases, text) == COMMAND_UNKNOWN) {
        started = session_next_level(session);
    }
    buffer_free(&words);
    return started;
}

char *json_face_answer(struct session *session, const char *line, bool *last)
{
    if (start_anew(session, line)) {
        return json_face_start(session->hunt);
    }
    struct reply reply = orders_line(session, line, NULL);
    *last = reply.command == COMMAND_QUIT;
    return json_face_reply(session->hunt, reply);
}

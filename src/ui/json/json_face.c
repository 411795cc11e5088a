/* The JSON face. */
#include "ui/json/json_face.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "engine/diamond.h"
#include "engine/rules.h"
#include "play/narration.h"
#include "play/say.h"
#include "ui/json/json_line.h"
#include "ui/text_map.h"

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
    const struct player *player = view_player(hunt_view(hunt));
    enum game_status status = view_status(hunt_view(hunt));
    json_t *around = json_object();
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        json_line_set(around, command_forms[way].name,
                      name_of(view_neighbor(hunt_view(hunt), way)));
    }
    json_t *state =
        json_pack("{ss ss ss si si si si so ss%}", "event", event, "status", statuses[status],
                  "seed", hunt_record(hunt)->seed.text, "x", player_position(player).x, "y",
                  player_position(player).y, "energy", player_energy(player), "moves",
                  view_move_count(hunt_view(hunt)), "around", around, "text", buffer_text(text),
                  text->length > 0 ? text->length - 1 : 0);
    if (hunt_is_lost(hunt)) {
        json_line_set(state, "reason",
                      json_string(status == GAME_TRAPPED ? "trapped" : "exhausted"));
    }
    buffer_free(text);
    return state;
}

static json_t *describe_land(const struct land *land)
{
    json_t *rules =
        json_pack("{ss si so sf si si}", "type", land->type->name, "energy", effect_of(land).gain,
                  "becomes", name_of(land->becomes), "weight", (double)land->weight / NUMERAL_ONE,
                  "count", land->count, "min_distance", land->min_distance);
    json_line_set(rules, "max_distance",
                  land->max_distance > 0 ? json_integer(land->max_distance) : json_null());
    json_line_set(rules, "radius",
                  land->type->has_radius ? json_integer(land->radius) : json_null());
    return rules;
}

char *json_face_start(const struct hunt *hunt)
{
    const struct world *rules = view_rules(hunt_view(hunt));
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
    struct buffer line = {0};
    json_line_add(&line, start);
    return buffer_release(&line);
}

/* A walk over the cells that a lookout shows, of which there may be a million. */
struct shown {
    struct view *view;
    struct move move;
    struct span rows; /* those after this one */
    struct span row;  /* what is left of this one */
};

static json_t *next_shown(void *context)
{
    struct shown *shown = context;
    if (shown->row.first == shown->row.end) {
        if (shown->rows.first == shown->rows.end) {
            return NULL;
        }
        shown->row = diamond_row(view_rules(shown->view), shown->move.position,
                                 shown->move.sight.radius, shown->rows.first++);
    }
    struct position at = {shown->row.first++, shown->rows.first - 1};
    return memory_check(json_pack("{si si so}", "x", at.x, "y", at.y, "land",
                                  name_of(view_land_at(shown->view, at))));
}

static void add_move(const struct hunt *hunt, struct buffer *line, json_t *state)
{
    struct move move = view_move(hunt_view(hunt), view_move_count(hunt_view(hunt)) - 1);
    if (move.sight.bearing) {
        struct bearing bearing =
            view_clue(hunt_view(hunt), view_clue_count(hunt_view(hunt)) - 1).bearing;
        bool points = bearing.east != 0 || bearing.south != 0;
        json_line_set(state, "bearing",
                      points ? json_string(phrase_forms[say_bearing_phrase(bearing)].english)
                             : json_null());
    }
    if (move.sight.radius > 0) {
        struct view *view = hunt_view(hunt);
        struct shown shown = {
            view, move, diamond_rows(view_rules(view), move.position, move.sight.radius), {0}};
        json_line_add_with_list(line, state, "revealed", next_shown, &shown);
    } else {
        json_line_add(line, state);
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
    return "info";
}

char *json_face_reply(const struct hunt *hunt, struct reply reply)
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
        json_line_set(state, "hint", json_string(command_forms[reply.advice.direction].name));
    }
    if (reply_is_move(reply)) {
        add_move(hunt, &text, state);
    } else {
        json_line_add(&text, state);
    }
    return buffer_release(&text);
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
    }
    buffer_free(&words);
    return started;
}

char *json_face_answer(struct session *session, const char *line, bool *last)
{
    if (start_anew(session, line)) {
        return json_face_start(session->hunt);
    }
    struct reply reply = session_do_line(session, line);
    *last = reply.command == COMMAND_QUIT;
    return json_face_reply(session->hunt, reply);
}

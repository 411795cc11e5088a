/* What came of a command, in words. */
#include "play/scene/narration.h"

#include "base/numeral.h"
#include "base/utf8.h"
#include "play/scene/deduction.h"
#include "play/scene/progress.h"
#include "play/scene/say.h"
#include "play/scene/sightings.h"
#include "play/scene/surroundings.h"

enum { MOST_CLUES = 40 };

/* A clue is told as it is read, or else `recalled`, with its place. */
static void narrate_clue(const struct hunt *hunt, struct buffer *text, int index, bool recalled)
{
    struct clue clue = view_clue(hunt->view, index);
    const char *place = say_position(hunt, clue.position);
    if (clue.distance < 0 ||
        (clue.has_bearing && clue.bearing.east == 0 && clue.bearing.south == 0)) {
        say_line(hunt, text, "signpost_blank", NULL);
        return;
    }
    if (clue.has_bearing) {
        const char *way = say(hunt, say_bearing_phrase(clue.bearing), NULL);
        say_line(hunt, text, recalled ? "last_bearing" : "signpost",
                 WITH(recalled ? place : way, way));
    }
    if (clue.has_distance) {
        struct numeral steps = numeral(clue.distance);
        say_line(hunt, text, recalled ? "last_distance" : "milestone",
                 WITH(recalled ? place : steps.text, steps.text));
    }
}

void narrate_goal(const struct hunt *hunt, struct buffer *text)
{
    if (hunt->loaded->world.win != NULL && say_goes_with(hunt, "goal_win", "goal")) {
        say_line(hunt, text, "goal_win", WITH(progress_say_aims(hunt)));
        return;
    }
    bool tireless = hunt->loaded->tireless && say_goes_with(hunt, "goal_tireless", "goal");
    say_line(hunt, text, tireless ? "goal_tireless" : "goal", NULL);
}

void narrate_measures(const struct hunt *hunt, struct buffer *text)
{
    bool bearings = false;
    bool distances = false;
    for (int i = 0; i < hunt->loaded->world.land_count; i++) {
        struct sight sight = hunt->record.map->effects[i].sight;
        bearings |= hunt->loaded->appears[i] && sight.bearing;
        distances |= hunt->loaded->appears[i] && sight.distance;
    }
    if (bearings) {
        say_line(hunt, text, "about_bearings", NULL);
    }
    if (distances) {
        say_line(hunt, text, "about_distances", NULL);
    }
}

void narrate_clues(const struct hunt *hunt, struct buffer *text)
{
    const struct view *view = hunt->view;
    int chosen[MOST_CLUES];
    int count = 0;
    for (int i = view_clue_count(view) - 1; i >= 0 && count < MOST_CLUES; i--) {
        struct clue clue = view_clue(view, i);
        bool repeated = false;
        for (int j = 0; j < count; j++) {
            struct clue later = view_clue(view, chosen[j]);
            repeated |= position_distance(later.position, clue.position) == 0 &&
                        later.has_bearing == clue.has_bearing;
        }
        if (!repeated) {
            chosen[count++] = i;
        }
    }
    while (count > 0) {
        narrate_clue(hunt, text, chosen[--count], true);
    }
}

/* `last` is the move's last visit to ground, and `cells` is how many of those it made. */
static void narrate_carry(const struct hunt *hunt, struct buffer *text, struct move_visit last,
                          int cells)
{
    const struct view *view = hunt->view;
    int index = view_move_count(view) - 1;
    struct position from =
        index > 0 ? view_move(view, index - 1).position : view_rules(view)->start;
    struct position end = hunt_last_move(hunt).position;
    bool jumped = position_distance(last.position, end) > 0;
    if (last.sight.carry == LAND_CARRY_JUMP && !jumped && !hunt_is_over(hunt)) {
        say_line(hunt, text, "jump_failed", NULL);
    }
    if (jumped || cells > 1) {
        const char *offset = say_offset(hunt, from, end);
        say_line(hunt, text, *offset != '\0' ? "carried" : "carried_back", WITH(offset));
    }
}

/* Each land of a long slide is told of once. A hazard's outcome is kept for the ending. */
void narrate_outcome(const struct hunt *hunt, struct buffer *text, unsigned sites)
{
    const struct view *view = hunt->view;
    struct move move = hunt_last_move(hunt);
    bool told[WORLD_MAX_LANDS] = {false};
    int clue = view_clue_count(view) - hunt_fresh_clues(hunt);
    int last = -1;
    int cells = 0;
    for (int i = 0; i < move.visit_count; i++) {
        if (hunt_last_visit(hunt, i).land->motion == NULL) {
            last = i;
            cells++;
        }
    }
    if (move.waited) {
        say_line(hunt, text, "waited", NULL);
    }
    for (int i = 0; i < move.visit_count; i++) {
        struct move_visit visit = hunt_last_visit(hunt, i);
        uint8_t land = grid_value(view_rules(view), visit.land);
        if (i == last && visit.sight.carry != LAND_CARRY_JUMP) {
            narrate_carry(hunt, text, visit, cells);
        }
        if (!told[land] && !visit.land->type->kills && visit.land->outcome != NULL) {
            buffer_format(text, "%s\n", say_sentence(hunt, visit.land->outcome));
        }
        told[land] = true;
        if (sight_is_clue(visit.sight)) {
            narrate_clue(hunt, text, clue++, i < last);
        }
        if (i == last && visit.sight.carry == LAND_CARRY_JUMP) {
            narrate_carry(hunt, text, visit, cells);
        }
    }
    if (!hunt_is_over(hunt)) {
        narrate_crossed(hunt, text, sites);
        progress_narrate_stuck(hunt, text);
    }
}

static void narrate_attempt(const struct hunt *hunt, struct buffer *text, struct reply reply)
{
    static const char *const phrases[] = {
        [STEP_EDGE] = "off_edge", [STEP_BLOCKED] = "way_shut", [STEP_GAME_OVER] = "game_over"};
    if (reply.step == STEP_MOVED) {
        narrate_outcome(hunt, text, reply.sites);
    } else if (reply.step == STEP_SHUT) {
        narrate_refusal(hunt, text, reply.land);
    } else if (reply.step == STEP_BLOCKED && reply.land != NULL && reply.land->outcome != NULL) {
        buffer_format(text, "%s\n", say_sentence(hunt, reply.land->outcome));
    } else {
        say_line(hunt, text, phrases[reply.step], NULL);
    }
}

static void narrate_loss(const struct hunt *hunt, struct buffer *text, struct hint hint)
{
    if (hint.take_back > 0) {
        say_line(hunt, text, hint.fewer_may_do ? "hint_take_back_at_most" : "hint_take_back",
                 WITH(numeral(hint.take_back).text));
    } else {
        say_line(hunt, text, hint.at_start == ANSWER_NO ? "hint_never" : "hint_lost", NULL);
    }
}

static void narrate_hint(const struct hunt *hunt, struct buffer *text, struct hint hint)
{
    static const char *const reasons[] = {
        [REASON_TREASURE] = "reason_treasure", [REASON_ENERGY] = "reason_energy",
        [REASON_LOOKOUT] = "reason_lookout",   [REASON_SIGNPOST] = "reason_signpost",
        [REASON_BEARING] = "reason_bearing",   [REASON_EXPLORE] = "reason_explore",
        [REASON_FETCH] = "reason_fetch",       [REASON_RISK] = "reason_risk",
        [REASON_SHORTEST] = "reason_shortest", [REASON_SURE] = "reason_sure",
        [REASON_HOPE] = "reason_hope",         [REASON_LAST_RESORT] = "reason_last_resort",
    };
    const struct par *par = insight_par(hunt->insight);
    struct advice advice = hint.advice;
    if (hint.lost) {
        narrate_loss(hunt, text, hint);
        return;
    }
    if (hint.none) {
        say_line(hunt, text, "hint_none", NULL);
        return;
    }
    if (advice.reason == REASON_DOOMED) {
        say_line(hunt, text, "hint_doomed", NULL);
        return;
    }
    if (advice.reason == REASON_LAST_RESORT && par != NULL) {
        say_line(hunt, text, "hint_unsure", NULL);
    }
    const char *reason = say(
        hunt, reasons[advice.reason],
        WITH(par != NULL ? insight_label(par, advice.target).text : numeral(hint.moves_left).text));
    if (advice.direction == DIRECTION_WAIT) {
        say_line(hunt, text, "hint_wait", WITH(reason));
    } else {
        say_line(hunt, text, "hint_move", WITH(say_direction(hunt, advice.direction), reason));
    }
}

static void narrate_refused(const struct hunt *hunt, struct buffer *text, struct reply reply)
{
    static const char *const reasons[] = {
        [COMMAND_HINT] = "game_over",       [COMMAND_UNDO] = "nothing_to_undo",
        [COMMAND_REDO] = "nothing_to_redo", [COMMAND_NEW] = "cannot_begin",
        [COMMAND_NEXT] = "needs_pack",      [COMMAND_GO] = "no_way",
        [COMMAND_ASK] = "no_target",        [COMMAND_UNKNOWN] = "unknown_command",
    };
    const char *topic = reply.topic != NULL ? reply.topic : "";
    bool typed = reply.command == COMMAND_ASK || reply.command == COMMAND_UNKNOWN;
    if (reply.command == COMMAND_ASK && *topic == '\0') {
        say_line(hunt, text, "which_label", NULL);
        narrate_targets(hunt, text);
    } else {
        say_line(hunt, text, reasons[reply.command],
                 WITH(typed ? utf8_excerpt(topic).text : topic));
    }
}

void narrate_reply(const struct hunt *hunt, struct buffer *text, struct reply reply)
{
    buffer_add(text, reply.passed != NULL ? reply.passed : "");
    if (command_is_move(reply.command)) {
        narrate_attempt(hunt, text, reply);
    } else if (reply.refused) {
        narrate_refused(hunt, text, reply);
    } else if (reply.command == COMMAND_LOOK && reply.topic != NULL) {
        narrate_named(hunt, text, reply.topic);
    } else if (reply.command == COMMAND_LOOK) {
        narrate_underfoot(hunt, text);
        narrate_whereabouts(hunt, text);
        narrate_clues(hunt, text);
        narrate_perils(hunt, text);
        narrate_notable(hunt, text);
        narrate_things(hunt, text);
    } else if (reply.command == COMMAND_MAP) {
        narrate_clues(hunt, text);
    } else if (reply.command == COMMAND_HINT) {
        narrate_hint(hunt, text, reply.hint);
    } else if (reply.command == COMMAND_UNDO) {
        const char *phrase = reply.undone > 1 ? "undone_many" : "undone";
        say_line(hunt, text, reply.undone > 0 ? phrase : "undone_restart",
                 WITH(numeral(reply.undone).text));
    } else if (reply.command == COMMAND_HELP) {
        narrate_goal(hunt, text);
        narrate_measures(hunt, text);
    } else if (reply.command == COMMAND_ASK) {
        narrate_prospect(hunt, text, reply.target);
    }
    buffer_add(text, reply.remark != NULL ? reply.remark : "");
}

/* What came of a command, in words. */
#include "play/scene/telling/narration.h"

#include "base/numeral.h"
#include "base/utf8.h"
#include "engine/clue.h"
#include "play/scene/say.h"
#include "play/scene/telling/counters.h"
#include "play/scene/telling/deduction.h"
#include "play/scene/telling/goal.h"
#include "play/scene/telling/notes.h"
#include "play/scene/telling/reasons.h"
#include "play/scene/telling/sightings.h"
#include "play/scene/telling/surroundings.h"

enum { MOST_CLUES = 40 };

/* A clue is told as it is read, or else `recalled`, with its place. */
static void narrate_clue(const struct playthrough *play, struct buffer *text, int index,
                         bool recalled)
{
    struct clue clue = view_clue(play->view, index);
    const char *place = say_position(play, clue.position);
    if (clue.answer < 0 ||
        (clue.has_bearing && clue.bearing.east == 0 && clue.bearing.south == 0)) {
        say_line(play, text, "signpost_blank", NULL);
        return;
    }
    if (clue.land->type->area != NULL) {
        buffer_format(
            text, "%s\n",
            counters_say_number(play, clue, recalled ? place : say(play, "center_you", NULL)));
    }
    if (clue.has_bearing) {
        const char *way = say(play, say_bearing_phrase(clue.bearing), NULL);
        say_line(play, text, recalled ? "last_bearing" : "signpost",
                 WITH(recalled ? place : way, way));
    }
    if (clue.has_distance) {
        struct numeral steps = numeral(clue.distance);
        say_line(play, text, recalled ? "last_distance" : "milestone",
                 WITH(recalled ? place : steps.text, steps.text));
    }
    if (clue.land->type->answer != NULL) {
        const char *words = clue.land->type->tell(clue.land, clue.answer);
        say_line(play, text, recalled ? "last_answer" : "answer",
                 WITH(recalled ? place : words, words));
    }
}

void narrate_goal(const struct playthrough *play, struct buffer *text)
{
    if (play->loaded->world.logic && say_goes_with(play, "goal_logic", "goal")) {
        say_line(play, text, "goal_logic", NULL);
        return;
    }
    if (play->loaded->world.win != NULL && say_goes_with(play, "goal_win", "goal")) {
        say_line(play, text, "goal_win", WITH(goal_say_aims(play)));
        return;
    }
    bool tireless = play->loaded->tireless && say_goes_with(play, "goal_tireless", "goal");
    say_line(play, text, tireless ? "goal_tireless" : "goal", NULL);
}

void narrate_measures(const struct playthrough *play, struct buffer *text)
{
    bool bearings = false;
    bool distances = false;
    for (int i = 0; i < play->loaded->world.land_count; i++) {
        struct sight sight = play->record.map->effects[i].sight;
        bearings |= play->loaded->appears[i] && sight.bearing;
        distances |= play->loaded->appears[i] && sight.distance;
        if (play->loaded->appears[i] && play->loaded->lands[i].type->area != NULL) {
            buffer_format(text, "%s\n", counters_say_rule(play, &play->loaded->lands[i]));
        }
    }
    if (bearings) {
        say_line(play, text, "about_bearings", NULL);
    }
    if (distances) {
        say_line(play, text, "about_distances", NULL);
    }
}

/* Tells the latest clues again: with those of the counters whose numbers are on the map, or
 * without. */
static void recall_clues(const struct playthrough *play, struct buffer *text, bool with_numbers)
{
    const struct view *view = play->view;
    int chosen[MOST_CLUES];
    int count = 0;
    for (int i = view_clue_count(view) - 1; i >= 0 && count < MOST_CLUES; i--) {
        struct clue clue = view_clue(view, i);
        bool repeated = !with_numbers && clue_counts_here(clue.land);
        for (int j = 0; j < count; j++) {
            struct clue later = view_clue(view, chosen[j]);
            repeated |=
                position_distance(later.position, clue.position) == 0 && later.land == clue.land;
        }
        if (!repeated) {
            chosen[count++] = i;
        }
    }
    while (count > 0) {
        narrate_clue(play, text, chosen[--count], true);
    }
}

void narrate_clues(const struct playthrough *play, struct buffer *text)
{
    recall_clues(play, text, false);
}

void narrate_start(const struct playthrough *play, struct buffer *text)
{
    if (view_clue_count(play->view) > 0) {
        struct clue clue = view_clue(play->view, 0);
        if (clue.land->type->area != NULL &&
            position_distance(clue.position, view_rules(play->view)->start) == 0) {
            narrate_clue(play, text, 0, false);
        }
    }
}

/* `last` is the move's last visit to ground, and `cells` is how many of those it made. */
static void narrate_carry(const struct playthrough *play, struct buffer *text,
                          struct move_visit last, int cells)
{
    const struct view *view = play->view;
    int index = view_move_count(view) - 1;
    struct position from =
        index > 0 ? view_move(view, index - 1).position : view_rules(view)->start;
    struct position end = playthrough_last_move(play).position;
    bool jumped = position_distance(last.position, end) > 0;
    if (last.sight.carry == LAND_CARRY_JUMP && !jumped && !playthrough_is_over(play)) {
        say_line(play, text, "jump_failed", NULL);
    }
    if (jumped || cells > 1) {
        const char *offset = say_offset(play, from, end);
        say_line(play, text, *offset != '\0' ? "carried" : "carried_back", WITH(offset));
    }
}

/* Each land of a long slide is told of once. A hazard's outcome is kept for the ending. */
void narrate_outcome(const struct playthrough *play, struct buffer *text, unsigned sites,
                     bool passing)
{
    const struct view *view = play->view;
    struct move move = playthrough_last_move(play);
    bool told[WORLD_MAX_LANDS] = {false};
    int clue = playthrough_first_clue(play);
    int last = -1;
    int cells = 0;
    for (int i = 0; i < move.visit_count; i++) {
        if (playthrough_last_visit(play, i).land->motion == NULL) {
            last = i;
            cells++;
        }
    }
    if (move.waited) {
        say_line(play, text, "waited", NULL);
    }
    for (int i = 0; i < move.visit_count; i++) {
        struct move_visit visit = playthrough_last_visit(play, i);
        uint8_t land = grid_value(view_rules(view), visit.land);
        if (i == last && visit.sight.carry != LAND_CARRY_JUMP) {
            narrate_carry(play, text, visit, cells);
        }
        if (!told[land] && !visit.land->type->kills && visit.land->outcome != NULL) {
            buffer_format(text, "%s\n", say_sentence(play, visit.land->outcome));
        }
        told[land] = true;
        if (clue_is_told(visit.land, visit.sight)) {
            narrate_clue(play, text, clue++, i < last || (passing && clue_counts_here(visit.land)));
        }
        if (i == last && visit.sight.carry == LAND_CARRY_JUMP) {
            narrate_carry(play, text, visit, cells);
        }
    }
    if (!playthrough_is_over(play)) {
        narrate_crossed(play, text, sites);
        goal_narrate_stuck(play, text);
    }
}

static void narrate_attempt(const struct playthrough *play, struct buffer *text, struct reply reply)
{
    static const char *const phrases[] = {
        [STEP_EDGE] = "off_edge", [STEP_BLOCKED] = "way_shut", [STEP_GAME_OVER] = "game_over"};
    if (reply.step == STEP_MOVED) {
        narrate_outcome(play, text, reply.sites, false);
    } else if (reply.step == STEP_SHUT) {
        narrate_refusal(play, text, reply.land);
    } else if (reply.step == STEP_BLOCKED && reply.land != NULL && reply.land->outcome != NULL) {
        buffer_format(text, "%s\n", say_sentence(play, reply.land->outcome));
    } else {
        say_line(play, text, phrases[reply.step], NULL);
    }
}

static void narrate_loss(const struct playthrough *play, struct buffer *text, struct hint hint)
{
    if (hint.take_back > 0) {
        say_line(play, text, hint.fewer_may_do ? "hint_take_back_at_most" : "hint_take_back",
                 WITH(numeral(hint.take_back).text));
    } else {
        say_line(play, text, hint.at_start == ANSWER_NO ? "hint_never" : "hint_lost", NULL);
    }
}

static void narrate_hint(const struct playthrough *play, struct buffer *text, struct hint hint)
{
    static const char *const reasons[] = {
        [REASON_TREASURE] = "reason_treasure", [REASON_ENERGY] = "reason_energy",
        [REASON_LOOKOUT] = "reason_lookout",   [REASON_SIGNPOST] = "reason_signpost",
        [REASON_BEARING] = "reason_bearing",   [REASON_EXPLORE] = "reason_explore",
        [REASON_FETCH] = "reason_fetch",       [REASON_RISK] = "reason_risk",
        [REASON_SHORTEST] = "reason_shortest", [REASON_SURE] = "reason_sure",
        [REASON_HOPE] = "reason_hope",         [REASON_LAST_RESORT] = "reason_last_resort",
    };
    const struct par *par = targets_par(play->targets);
    struct advice advice = hint.advice;
    if (hint.lost) {
        narrate_loss(play, text, hint);
        return;
    }
    if (hint.none) {
        say_line(play, text, "hint_none", NULL);
        return;
    }
    if (advice.reason == REASON_DOOMED) {
        say_line(play, text, "hint_doomed", NULL);
        return;
    }
    if (advice.reason == REASON_LAST_RESORT && par != NULL) {
        say_line(play, text, "hint_unsure", NULL);
    }
    const char *reason = say(
        play, reasons[advice.reason],
        WITH(par != NULL ? targets_label(par, advice.target).text : numeral(hint.moves_left).text));
    if (advice.direction == DIRECTION_WAIT) {
        say_line(play, text, "hint_wait", WITH(reason));
    } else {
        say_line(play, text, "hint_move", WITH(say_direction(play, advice.direction), reason));
    }
}

static void narrate_refused(const struct playthrough *play, struct buffer *text, struct reply reply)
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
        say_line(play, text, "which_label", NULL);
        narrate_targets(play, text);
    } else {
        bool unproved = reply.command == COMMAND_GO && play->loaded->world.logic;
        say_line(play, text, unproved ? "no_safe_way" : reasons[reply.command],
                 WITH(typed ? utf8_excerpt(topic).text : topic));
    }
}

/* What is known of one cell. For a clue, that takes in the cells that it bears on. */
static void narrate_cell(const struct playthrough *play, struct buffer *text, struct reply reply)
{
    const struct knowledge *knowledge = playthrough_knowledge(play);
    int cell = grid_cell(knowledge->map, reply.place);
    const struct land *land = view_land_at(play->view, reply.place);
    struct clue clue;
    if (!knowledge_clue_at(knowledge, cell, &clue)) {
        say_line(play, text, "sighting",
                 WITH(land != NULL ? land->type->describe(land) : say(play, "legend_unseen", NULL),
                      say_position(play, reply.place)));
    } else if (reply.on_board) {
        const char *answer = clue.land->type->area != NULL
                                 ? counters_say_number(play, clue, say(play, "center_it", NULL))
                                 : say(play, "clue_fits_lit", WITH(say_clue(play, clue)));
        buffer_format(text, "%s\n", answer);
    } else {
        narrate_clue(play, text, knowledge->clue_numbers[cell] - 1, true);
        narrate_lit(play, text, clue);
    }
}

/* The answer to a command that names a place. One that was refused has its reason in its remark. */
static void narrate_place(const struct playthrough *play, struct buffer *text, struct reply reply)
{
    static const char *const noted[] = {
        [NOTE_NONE] = "note_cleared", [NOTE_FLAG] = "note_flag", [NOTE_SAFE] = "note_safe"};
    if (reply.command == COMMAND_LOOK) {
        narrate_cell(play, text, reply);
    } else if (command_is_note(reply.command) && reply.refused) {
        say_line(play, text, "note_refused", NULL);
    } else if (command_is_note(reply.command)) {
        const char *cell =
            reply.on_board ? say(play, "cell_that", NULL) : say_position(play, reply.place);
        say_line(play, text,
                 noted[playthrough_note_at(play, grid_cell(play->record.map, reply.place))],
                 WITH(cell));
    }
}

void narrate_reply(const struct playthrough *play, struct buffer *text, struct reply reply)
{
    /* The board of a hunt by logic shows each clue that a walk has passed, and names no place. */
    bool is_shown = reply.on_board && play->loaded->world.logic;
    buffer_add(text, reply.passed != NULL && !is_shown ? reply.passed : "");
    if (command_is_move(reply.command)) {
        narrate_attempt(play, text, reply);
    } else if (reply.has_place) {
        narrate_place(play, text, reply);
    } else if (reply.refused) {
        narrate_refused(play, text, reply);
    } else if (reply.command == COMMAND_LOOK && reply.topic != NULL) {
        narrate_named(play, text, reply.topic);
    } else if (reply.command == COMMAND_LOOK) {
        narrate_underfoot(play, text);
        narrate_whereabouts(play, text);
        recall_clues(play, text, true);
        narrate_notes(play, text);
        narrate_perils(play, text);
        narrate_notable(play, text);
        narrate_things(play, text);
    } else if (reply.command == COMMAND_MAP) {
        narrate_clues(play, text);
    } else if (reply.hint.proof != NULL) {
        reasons_narrate_hint(play, text, reply.hint, reply.on_board);
    } else if (reply.command == COMMAND_HINT) {
        narrate_hint(play, text, reply.hint);
    } else if (reply.command == COMMAND_UNDO) {
        const char *phrase = reply.undone > 1 ? "undone_many" : "undone";
        say_line(play, text, reply.undone > 0 ? phrase : "undone_restart",
                 WITH(numeral(reply.undone).text));
    } else if (reply.command == COMMAND_HELP) {
        narrate_goal(play, text);
        narrate_measures(play, text);
    } else if (reply.command == COMMAND_ASK) {
        narrate_prospect(play, text, reply.target, reply.on_board);
    }
    buffer_add(text, reply.remark != NULL ? reply.remark : "");
}

/* The story of a hunt, in words. */
#include "play/narration.h"

#include <string.h>

#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "play/say.h"

void narrate_title(const struct hunt *hunt, struct buffer *text)
{
    struct buffer origin = {0};
    utf8_add_escaped(&origin, hunt_world(hunt)->origin, strlen(hunt_world(hunt)->origin));
    enum phrase title = hunt_world(hunt)->shipped ? PHRASE_TITLE_BUILT_IN : PHRASE_TITLE;
    say_line(hunt, text, title, WITH(buffer_text(&origin)));
    buffer_free(&origin);
    narrate_level(hunt, text);
}

void narrate_level(const struct hunt *hunt, struct buffer *text)
{
    const struct loaded_world *loaded = hunt_world(hunt);
    if (loaded->level > 0) {
        say_line(hunt, text, PHRASE_LEVEL,
                 WITH(numeral(loaded->level).text, numeral(loaded->level_count).text));
    }
}

void narrate_intro(const struct hunt *hunt, struct buffer *text)
{
    if (hunt_world(hunt)->intro != NULL) {
        buffer_format(text, "%s\n", hunt_world(hunt)->intro);
    }
}

void narrate_outro(const struct hunt *hunt, struct buffer *text)
{
    if (hunt_world(hunt)->outro != NULL && hunt_is_over(hunt)) {
        buffer_format(text, "%s\n", hunt_world(hunt)->outro);
    }
}

/* A clue is told as it is read, or else `recalled`, with its place. */
static void narrate_clue(const struct hunt *hunt, struct buffer *text, int index, bool recalled)
{
    struct clue clue = view_clue(hunt_view(hunt), index);
    struct coordinates place = say_position(clue.position);
    if (clue.distance < 0 ||
        (clue.has_bearing && clue.bearing.east == 0 && clue.bearing.south == 0)) {
        say_line(hunt, text, PHRASE_SIGNPOST_BLANK, NULL);
        return;
    }
    if (clue.has_bearing) {
        struct buffer bearing = {0};
        say(hunt, &bearing, say_bearing_phrase(clue.bearing), NULL);
        say_line(hunt, text, recalled ? PHRASE_LAST_BEARING : PHRASE_SIGNPOST,
                 WITH(buffer_text(&bearing), place.text));
        buffer_free(&bearing);
    }
    if (clue.has_distance) {
        say_line(hunt, text, recalled ? PHRASE_LAST_DISTANCE : PHRASE_MILESTONE,
                 WITH(numeral(clue.distance).text, place.text));
    }
}

void narrate_clues(const struct hunt *hunt, struct buffer *text, int most)
{
    struct view *view = hunt_view(hunt);
    int chosen[NARRATE_ALL_CLUES];
    int count = 0;
    for (int i = view_clue_count(view) - 1; i >= 0 && count < most; i--) {
        struct clue clue = view_clue(view, i);
        bool repeated = false;
        for (int j = 0; j < count; j++) {
            struct clue later = view_clue(view, chosen[j]);
            repeated |= position_distance(later.position, clue.position) == 0 &&
                        later.has_bearing == clue.has_bearing;
        }
        chosen[count] = i;
        count += !repeated;
    }
    while (count > 0) {
        narrate_clue(hunt, text, chosen[--count], true);
    }
}

static void add_line(struct buffer *text, const char *sentence)
{
    say_sentence(text, sentence);
    buffer_add_char(text, '\n');
}

static void narrate_carry(const struct hunt *hunt, struct buffer *text, struct move move)
{
    struct view *view = hunt_view(hunt);
    int index = view_move_count(view) - 1;
    struct position from =
        index > 0 ? view_move(view, index - 1).position : view_rules(view)->start;
    struct position last = view_move_visit(view, index, move.visit_count - 1).position;
    bool jumped = position_distance(last, move.position) > 0;
    if (move.sight.carry == LAND_CARRY_JUMP && !jumped && !hunt_is_over(hunt)) {
        say_line(hunt, text, PHRASE_JUMP_FAILED, NULL);
    }
    if (jumped || move.visit_count > 1) {
        struct buffer offset = {0};
        say_offset(hunt, &offset, from, move.position);
        say_line(hunt, text, offset.length > 0 ? PHRASE_CARRIED : PHRASE_CARRIED_BACK,
                 WITH(buffer_text(&offset)));
        buffer_free(&offset);
    }
}

/* Each land of a long slide is told of once. A hazard's outcome is kept for the ending. */
void narrate_outcome(const struct hunt *hunt, struct buffer *text, struct reply reply)
{
    struct view *view = hunt_view(hunt);
    struct move move = hunt_last_move(hunt);
    bool told[WORLD_MAX_LANDS] = {false};
    int clue = view_clue_count(view) - hunt_fresh_clues(hunt);
    for (int i = 0; i < move.visit_count; i++) {
        struct move_visit visit = view_move_visit(view, view_move_count(view) - 1, i);
        ptrdiff_t land = visit.land - view_rules(view)->lands;
        if (i + 1 == move.visit_count && move.sight.carry != LAND_CARRY_JUMP) {
            narrate_carry(hunt, text, move);
        }
        if (!told[land] && !visit.land->type->kills) {
            add_line(text, visit.land->outcome);
        }
        told[land] = true;
        if (visit.sight.bearing || visit.sight.distance) {
            narrate_clue(hunt, text, clue++, i + 1 < move.visit_count);
        }
    }
    if (move.sight.carry == LAND_CARRY_JUMP) {
        narrate_carry(hunt, text, move);
    }
    if (!hunt_is_over(hunt)) {
        narrate_crossed(hunt, text, reply.sites);
    }
}

/* How far from the player the last move's lookouts may have shown. */
static int reach_of_sight(const struct hunt *hunt)
{
    struct move move = hunt_last_move(hunt);
    int reach = 0;
    for (int i = 0; i < move.visit_count; i++) {
        struct move_visit visit =
            view_move_visit(hunt_view(hunt), view_move_count(hunt_view(hunt)) - 1, i);
        if (visit.sight.radius > 0) {
            reach = number_max(reach, number_min(visit.sight.radius, 2 * WORLD_MAX_SIDE) +
                                          position_distance(visit.position, move.position));
        }
    }
    return reach;
}

static void narrate_step(const struct hunt *hunt, struct buffer *text, struct reply reply)
{
    if (reply.step == STEP_MOVED) {
        narrate_outcome(hunt, text, reply);
        sightings_tell_around(hunt, text, reach_of_sight(hunt));
    } else if (reply.step == STEP_SHUT && reply.land->refusal == NULL) {
        narrate_lack(hunt, text, PHRASE_LACKING, reply.land);
        buffer_add_char(text, '\n');
    } else if (reply.step == STEP_SHUT || reply.step == STEP_BLOCKED) {
        add_line(text, reply.step == STEP_SHUT ? reply.land->refusal : reply.land->outcome);
    } else {
        say_line(hunt, text, reply.step == STEP_EDGE ? PHRASE_OFF_EDGE : PHRASE_GAME_OVER, NULL);
    }
}

static void narrate_typo(const struct hunt *hunt, struct buffer *text, enum phrase phrase,
                         const char *input)
{
    struct buffer trimmed = {0};
    utf8_add_trimmed(&trimmed, input);
    say_line(hunt, text, phrase, WITH(utf8_excerpt(buffer_text(&trimmed)).text));
    buffer_free(&trimmed);
}

static void narrate_hint(const struct hunt *hunt, struct buffer *text, struct advice advice)
{
    static const enum phrase reasons[] = {
        [REASON_TREASURE] = PHRASE_REASON_TREASURE,
        [REASON_ENERGY] = PHRASE_REASON_ENERGY,
        [REASON_LOOKOUT] = PHRASE_REASON_LOOKOUT,
        [REASON_SIGNPOST] = PHRASE_REASON_SIGNPOST,
        [REASON_BEARING] = PHRASE_REASON_BEARING,
        [REASON_EXPLORE] = PHRASE_REASON_EXPLORE,
        [REASON_FETCH] = PHRASE_REASON_FETCH,
        [REASON_RISK] = PHRASE_REASON_RISK,
        [REASON_SURE] = PHRASE_REASON_SURE,
        [REASON_HOPE] = PHRASE_REASON_HOPE,
        [REASON_LAST_RESORT] = PHRASE_REASON_LAST_RESORT,
    };
    struct buffer reason = {0};
    const struct par *par = insight_par(hunt_insight(hunt));
    if (advice.reason == REASON_DOOMED) {
        say_line(hunt, text, PHRASE_HINT_DOOMED, NULL);
        return;
    }
    if (advice.reason == REASON_LAST_RESORT && par != NULL) {
        say_line(hunt, text, PHRASE_HINT_UNSURE, NULL);
    }
    say(hunt, &reason, reasons[advice.reason],
        WITH(par != NULL ? insight_label(par, advice.target).text : ""));
    say_line(hunt, text, PHRASE_HINT_MOVE,
             WITH(say_direction(hunt, advice.direction), buffer_text(&reason)));
    buffer_free(&reason);
}

void narrate_reply(const struct hunt *hunt, struct buffer *text, struct reply reply)
{
    if (command_is_step(reply.command)) {
        narrate_step(hunt, text, reply);
    } else if (reply.command == COMMAND_LOOK && reply.topic != NULL) {
        if (!sightings_tell_named(hunt, text, reply.topic)) {
            narrate_typo(hunt, text, PHRASE_KNOWN_NONE, reply.topic);
        }
    } else if (reply.command == COMMAND_LOOK) {
        narrate_whereabouts(hunt, text);
        narrate_clues(hunt, text, NARRATE_ALL_CLUES);
        sightings_tell_notable(hunt, text);
    } else if (reply.command == COMMAND_MAP) {
        narrate_clues(hunt, text, NARRATE_ALL_CLUES);
    } else if (reply.command == COMMAND_HINT && reply.refused) {
        say_line(hunt, text, PHRASE_GAME_OVER, NULL);
    } else if (reply.command == COMMAND_HINT) {
        narrate_hint(hunt, text, reply.advice);
    } else if (reply.command == COMMAND_UNDO) {
        say_line(hunt, text, reply.refused ? PHRASE_NOTHING_TO_UNDO : PHRASE_UNDONE, NULL);
    } else if (reply.command == COMMAND_HELP) {
        say_line(hunt, text, PHRASE_GOAL, NULL);
        say_line(hunt, text, PHRASE_COMMANDS, NULL);
        if (hunt_world(hunt)->world.fair) {
            say_line(hunt, text, PHRASE_COMMANDS_FAIR, NULL);
        }
    } else if (reply.command == COMMAND_UNKNOWN) {
        narrate_typo(hunt, text, PHRASE_UNKNOWN_COMMAND, reply.input);
    } else if (reply.topic != NULL && reply.refused) {
        narrate_typo(hunt, text, PHRASE_NO_TARGET, reply.topic);
    } else if (reply.topic != NULL && reply.command == COMMAND_ASK) {
        narrate_prospect(hunt, text, reply.advice.target);
    } else if (reply.command == COMMAND_GO && reply.refused) {
        say_line(hunt, text, PHRASE_NO_WAY, NULL);
    }
    if (reply.halted) {
        say_line(hunt, text, PHRASE_WALK_HALTED, NULL);
    }
}

void narrate_ending(const struct hunt *hunt, struct buffer *text)
{
    static const enum phrase endings[] = {
        [GAME_PLAYING] = PHRASE_GOODBYE,     [GAME_WON] = PHRASE_WON,
        [GAME_EXHAUSTED] = PHRASE_EXHAUSTED, [GAME_TRAPPED] = PHRASE_TRAPPED,
        [GAME_QUIT] = PHRASE_GOODBYE,        [GAME_KILLED] = PHRASE_LOST_TO,
        [GAME_RAN_OUT] = PHRASE_LOST_TO,
    };
    enum game_status status = view_status(hunt_view(hunt));
    struct buffer cause = {0};
    if (endings[status] == PHRASE_LOST_TO) {
        say_sentence(&cause, status == GAME_KILLED ? hunt_last_move(hunt).land->outcome
                                                   : hunt_spent_item(hunt)->runs_out);
    }
    say_line(hunt, text, endings[status], WITH(buffer_text(&cause)));
    buffer_free(&cause);
}

void narrate_help_taken(const struct hunt *hunt, struct buffer *text)
{
    const struct command_log *log = &hunt_record(hunt)->log;
    if (log->hints + log->undos > 0) {
        say_line(hunt, text, PHRASE_ASSISTED,
                 WITH(numeral(log->hints).text, numeral(log->undos).text));
    }
}

void narrate_steps(struct buffer *text, struct route route, const char *separator)
{
    for (int i = 0; i < route.length; i++) {
        buffer_add(text, i > 0 ? separator : "");
        buffer_add(text, command_forms[route.steps[i]].letter);
    }
}

void narrate_route(const struct hunt *hunt, struct buffer *text, enum phrase phrase,
                   struct route route)
{
    struct buffer steps = {0};
    narrate_steps(&steps, route, " ");
    if (route.length > 0) {
        say_line(hunt, text, phrase, WITH(buffer_text(&steps)));
    }
    buffer_free(&steps);
}

/* The story of a hunt, in words. */
#include "play/narration.h"

#include <string.h>

#include "base/numeral.h"
#include "base/utf8.h"
#include "engine/known.h"
#include "play/say.h"

void narrate_title(const struct hunt *hunt, struct buffer *text)
{
    struct buffer origin = {0};
    utf8_add_escaped(&origin, hunt_world(hunt)->origin, strlen(hunt_world(hunt)->origin));
    enum phrase title = hunt_world(hunt)->shipped ? PHRASE_TITLE_BUILT_IN : PHRASE_TITLE;
    say_line(hunt, text, title, WITH(buffer_text(&origin)));
    buffer_free(&origin);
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

void narrate_land(struct buffer *text, const struct land *land)
{
    buffer_add(text, land->name);
    if (effect_of(land).gain != 0) {
        buffer_format(text, " %s", numeral_signed(effect_of(land).gain).text);
    }
}

void narrate_neighbor(const struct hunt *hunt, struct buffer *text, enum direction direction)
{
    const struct land *land = view_neighbor(hunt_view(hunt), direction);
    struct buffer sight = {0};
    if (land != NULL) {
        buffer_add(&sight, land->type->describe(land));
    } else {
        say(hunt, &sight, PHRASE_EDGE, NULL);
    }
    say_line(hunt, text, direction == DIRECTION_EAST ? PHRASE_SEE_LAST : PHRASE_SEE_ITEM,
             WITH(buffer_text(&sight), say_direction(hunt, direction)));
    buffer_free(&sight);
}

void narrate_surroundings(const struct hunt *hunt, struct buffer *text)
{
    say_line(hunt, text, PHRASE_SEE_HEADING, NULL);
    for (enum direction way = 0; way <= DIRECTION_EAST; way++) {
        narrate_neighbor(hunt, text, way);
    }
}

bool narrate_cost(const struct hunt *hunt, struct buffer *text, enum direction direction)
{
    struct preview preview = view_preview(hunt_view(hunt), direction);
    struct numeral change = numeral_signed(preview.change);
    if (!preview.open) {
        say(hunt, text, PHRASE_STEP_BLOCKED, NULL);
    } else if (preview.status == GAME_WON) {
        say(hunt, text, PHRASE_STEP_WINS, NULL);
    } else if (preview.status == GAME_EXHAUSTED) {
        say(hunt, text, PHRASE_STEP_FATAL, WITH(change.text));
    } else {
        buffer_add(text, change.text);
    }
    return preview.status == GAME_EXHAUSTED;
}

/* An outcome that ends in a digit, or a Latin, Greek or Cyrillic letter, is given a full stop. */
static void add_sentence(struct buffer *text, const char *sentence)
{
    int32_t last = 0;
    buffer_add(text, sentence);
    while (*sentence != '\0') {
        last = utf8_next(&sentence);
    }
    bool open = (last >= '0' && last <= '9') || (last >= 'A' && last <= 'Z') ||
                (last >= 'a' && last <= 'z') || (last >= 0xc0 && last < 0x530);
    buffer_add(text, open ? ".\n" : "\n");
}

static void narrate_clue(const struct hunt *hunt, struct buffer *text, enum phrase phrase)
{
    struct clue clue = view_clue(hunt_view(hunt), view_clue_count(hunt_view(hunt)) - 1);
    if (clue.bearing.east == 0 && clue.bearing.south == 0) {
        say_line(hunt, text, PHRASE_SIGNPOST_BLANK, NULL);
        return;
    }
    struct buffer bearing = {0};
    say(hunt, &bearing, say_bearing_phrase(clue.bearing), NULL);
    say_line(hunt, text, phrase, WITH(buffer_text(&bearing), say_position(clue.position).text));
    buffer_free(&bearing);
}

void narrate_last_bearing(const struct hunt *hunt, struct buffer *text)
{
    if (view_clue_count(hunt_view(hunt)) > 0) {
        narrate_clue(hunt, text, PHRASE_LAST_BEARING);
    }
}

static struct sight latest_sight(const struct hunt *hunt)
{
    return view_move(hunt_view(hunt), view_move_count(hunt_view(hunt)) - 1).sight;
}

void narrate_outcome(const struct hunt *hunt, struct buffer *text, struct reply reply)
{
    add_sentence(text, reply.land->outcome);
    if (latest_sight(hunt).bearing) {
        narrate_clue(hunt, text, PHRASE_SIGNPOST);
    }
}

static void narrate_step(const struct hunt *hunt, struct buffer *text, struct reply reply)
{
    switch (reply.step) {
    case STEP_MOVED:
        narrate_outcome(hunt, text, reply);
        sightings_tell(hunt, text, PHRASE_LOOKOUT, latest_sight(hunt).radius);
        break;
    case STEP_EDGE:
        say_line(hunt, text, PHRASE_OFF_EDGE, NULL);
        break;
    case STEP_BLOCKED:
        add_sentence(text, reply.land->outcome);
        break;
    case STEP_GAME_OVER:
        say_line(hunt, text, PHRASE_GAME_OVER, NULL);
        break;
    }
}

static void narrate_unknown(const struct hunt *hunt, struct buffer *text, const char *input)
{
    struct buffer trimmed = {0};
    utf8_add_trimmed(&trimmed, input);
    say_line(hunt, text, PHRASE_UNKNOWN_COMMAND, WITH(utf8_excerpt(buffer_text(&trimmed)).text));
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
        [REASON_LAST_RESORT] = PHRASE_REASON_LAST_RESORT,
    };
    struct buffer reason = {0};
    say(hunt, &reason, reasons[advice.reason], NULL);
    say_line(hunt, text, PHRASE_HINT_MOVE,
             WITH(say_direction(hunt, advice.direction), buffer_text(&reason)));
    buffer_free(&reason);
}

void narrate_reply(const struct hunt *hunt, struct buffer *text, struct reply reply)
{
    if (command_is_step(reply.command)) {
        narrate_step(hunt, text, reply);
    } else if (reply.command == COMMAND_LOOK) {
        narrate_last_bearing(hunt, text);
        sightings_tell(hunt, text, PHRASE_KNOWN, 2 * WORLD_MAX_SIDE);
    } else if (reply.command == COMMAND_MAP) {
        narrate_last_bearing(hunt, text);
    } else if (reply.command == COMMAND_HINT && reply.refused) {
        say_line(hunt, text, PHRASE_GAME_OVER, NULL);
    } else if (reply.command == COMMAND_HINT) {
        narrate_hint(hunt, text, reply.advice);
    } else if (reply.command == COMMAND_UNDO) {
        say_line(hunt, text, reply.refused ? PHRASE_NOTHING_TO_UNDO : PHRASE_UNDONE, NULL);
    } else if (reply.command == COMMAND_HELP) {
        say_line(hunt, text, PHRASE_GOAL, NULL);
        say_line(hunt, text, PHRASE_COMMANDS, NULL);
    } else if (reply.command == COMMAND_UNKNOWN) {
        narrate_unknown(hunt, text, reply.input);
    }
}

void narrate_ending(const struct hunt *hunt, struct buffer *text)
{
    static const enum phrase endings[] = {
        [GAME_PLAYING] = PHRASE_GOODBYE,     [GAME_WON] = PHRASE_WON,
        [GAME_EXHAUSTED] = PHRASE_EXHAUSTED, [GAME_TRAPPED] = PHRASE_TRAPPED,
        [GAME_QUIT] = PHRASE_GOODBYE,
    };
    say_line(hunt, text, endings[view_status(hunt_view(hunt))], NULL);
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

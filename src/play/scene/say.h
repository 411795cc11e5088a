/* Saying one of the game's phrases, with its placeholders filled in. Each text that is returned
 * lies in the playthrough's arena, and so lasts until the next command. */
#pragma once

#include "play/playthrough.h"

/* A phrase is named by its key in words/phrases.c. These are the values of its own placeholders, in
 * the order of its English. Pass NULL if it has none. */
#define WITH(...) ((const char *const[]){__VA_ARGS__})

const char *say(const struct playthrough *play, const char *phrase, const char *const *values);

/* Whether a phrase that varies or extends another may be said. It may not if the world has reworded
 * only that other, since the two would not be in one voice. */
bool say_goes_with(const struct playthrough *play, const char *phrase, const char *other);

/* A phrase with no placeholders of its own, as a line. */
const char *say_remark(const struct playthrough *play, const char *phrase);

/* Adds a phrase to a text, as a line. */
void say_line(const struct playthrough *play, struct buffer *text, const char *phrase,
              const char *const *values);

/* One of a world's own texts, with a full stop if it ends in a digit, or a Latin, Greek or Cyrillic
 * letter. */
const char *say_sentence(const struct playthrough *play, const char *sentence);

/* A list with one more item, after a comma. The empty list is "". */
const char *say_list(const struct playthrough *play, const char *list, const char *item);

/* A list of the names of a set of lands. */
const char *say_lands(const struct playthrough *play, uint64_t lands);

/* The way from one position to another, such as "2 north 3 east"; and a position, as "x,y". */
const char *say_offset(const struct playthrough *play, struct position from, struct position to);
const char *say_position(const struct playthrough *play, struct position position);

/* A route's letters, with a separator between them. */
const char *say_route(const struct playthrough *play, struct route route, const char *separator);

/* What the world calls a command, and a direction. */
const char *say_command(const struct playthrough *play, enum command command);
const char *say_direction(const struct playthrough *play, enum direction direction);

/* The phrase for a bearing, which must point somewhere. */
const char *say_bearing_phrase(struct bearing bearing);

/* What a clue answers: in a few words; and as a sign for the map, such as an arrow or a number. */
const char *say_clue(const struct playthrough *play, struct clue clue);
const char *say_clue_sign(const struct playthrough *play, struct clue clue);

/* Some items with commas between them, but for the last two, which a phrase such as "either" joins.
 */
const char *say_joined(const struct playthrough *play, const char *phrase, const char *const *items,
                       int count);

/* The names of a set of lands, with "or" before the last. */
const char *say_either_land(const struct playthrough *play, uint64_t lands);

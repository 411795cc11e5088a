/* Saying one of the game's phrases, with its placeholders filled in. Each text that is returned
 * lies in the hunt's arena, and so lasts until the next order. */
#pragma once

#include "play/hunt.h"

/* A phrase is named by its key in words/phrases.c. These are the values of its own placeholders, in
 * the order of its English. Pass NULL if it has none. */
#define WITH(...) ((const char *const[]){__VA_ARGS__})

const char *say(const struct hunt *hunt, const char *phrase, const char *const *values);

/* Whether a phrase that varies or extends another may be said. It may not if the world has reworded
 * only that other, since the two would not be in one voice. */
bool say_goes_with(const struct hunt *hunt, const char *phrase, const char *other);

/* Adds a phrase to a text, as a line. */
void say_line(const struct hunt *hunt, struct buffer *text, const char *phrase,
              const char *const *values);

/* One of a world's own texts, with a full stop if it ends in a digit, or a Latin, Greek or Cyrillic
 * letter. */
const char *say_sentence(const struct hunt *hunt, const char *sentence);

/* A list with one more item, after a comma. The empty list is "". */
const char *say_list(const struct hunt *hunt, const char *list, const char *item);

/* A list of the names of a set of lands. */
const char *say_lands(const struct hunt *hunt, uint64_t lands);

/* The way from one position to another, such as "2 north 3 east"; and a position, as "x,y". */
const char *say_offset(const struct hunt *hunt, struct position from, struct position to);
const char *say_position(const struct hunt *hunt, struct position position);

/* A route's letters, with a separator between them. */
const char *say_route(const struct hunt *hunt, struct route route, const char *separator);

/* What the world calls a command, and a direction. */
const char *say_command(const struct hunt *hunt, enum command command);
const char *say_direction(const struct hunt *hunt, enum direction direction);

/* The phrase for a bearing, which must point somewhere. */
const char *say_bearing_phrase(struct bearing bearing);

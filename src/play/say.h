/* Saying one of the game's phrases, with its placeholders filled in. */
#pragma once

#include "base/buffer.h"
#include "play/hunt.h"

/* The values of a phrase's own placeholders, in the order of its form. Pass NULL if it has none. */
#define WITH(...) ((const char *const[]){__VA_ARGS__})

void say(const struct hunt *hunt, struct buffer *text, enum phrase phrase,
         const char *const *values);

/* The same, and a line end. */
void say_line(const struct hunt *hunt, struct buffer *text, enum phrase phrase,
              const char *const *values);

/* Adds one of a world's texts, with a full stop if it ends in a digit, or a Latin, Greek or
 * Cyrillic letter. */
void say_sentence(struct buffer *text, const char *sentence);

/* Adds the way from one position to another, such as "2 north 3 east". */
void say_offset(const struct hunt *hunt, struct buffer *text, struct position from,
                struct position to);

/* Adds a phrase about an amount of an item to a list of them. */
void say_item(const struct hunt *hunt, struct buffer *list, enum phrase phrase, int item,
              const char *amount);

const char *say_direction(const struct hunt *hunt, enum direction direction);

/* The phrase for a bearing, which must point somewhere. */
enum phrase say_bearing_phrase(struct bearing bearing);

/* A position as "x,y", for use within one statement: say_position(start).text */
struct coordinates {
    char text[24];
};
struct coordinates say_position(struct position position);

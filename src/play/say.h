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

const char *say_direction(const struct hunt *hunt, enum direction direction);

/* The phrase for a bearing, which must point somewhere. */
enum phrase say_bearing_phrase(struct bearing bearing);

/* A position as "x,y", for use within one statement: say_position(start).text */
struct coordinates {
    char text[24];
};
struct coordinates say_position(struct position position);

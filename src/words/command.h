/* The commands of a game. Typing, the full-screen keys, the settings and saved games share them. */
#pragma once

#include "treasure/geometry.h"
#include "words/phrases.h"

enum command {
    COMMAND_NORTH = DIRECTION_NORTH,
    COMMAND_SOUTH = DIRECTION_SOUTH,
    COMMAND_WEST = DIRECTION_WEST,
    COMMAND_EAST = DIRECTION_EAST,
    COMMAND_LOOK = DIRECTION_COUNT,
    COMMAND_MAP,
    COMMAND_HINT,
    COMMAND_UNDO,
    COMMAND_HELP,
    COMMAND_QUIT,
    COMMAND_AGAIN,
    COMMAND_NEW,
    COMMAND_NEXT,
    COMMAND_MENU,
    COMMAND_GO, /* these two are followed by a label */
    COMMAND_ASK,
    COMMAND_COUNT,
    COMMAND_UNKNOWN = COMMAND_COUNT,
    COMMAND_BLANK
};

struct command_form {
    const char *name;   /* in English, for ever */
    const char *letter; /* for short, or NULL */
    enum phrase word;   /* what a world calls it */
    bool typed;         /* whether those three can be typed */
    char key;           /* its usual key in the full-screen view, or 0 */
};
extern const struct command_form command_forms[COMMAND_COUNT];

/* A step's command is its direction. */
bool command_is_step(enum command command);

/* Whether a phrase is the word of a command that can be typed. */
bool command_has_word(enum phrase phrase);

/* The command for a word in lower case: an English one, or else one of `phrases`, if not NULL. */
enum command command_find(const char *const *phrases, const char *word);

/* The same for a line as it was typed, with or without its accents. A first letter will do, if the
 * world has not taken it. */
enum command command_parse(const char *const *phrases, const char *line);

/* If a line is a command's word and something more, returns the start of that; or else NULL. */
const char *command_topic(const char *const *phrases, const char *line, enum command command);

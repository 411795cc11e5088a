/* The commands of a game. Typing, the full-screen keys, the settings and saved games share them. */
#pragma once

#include "base/arena.h"
#include "treasure/geometry.h"

enum command {
    COMMAND_NORTH = DIRECTION_NORTH,
    COMMAND_SOUTH = DIRECTION_SOUTH,
    COMMAND_WEST = DIRECTION_WEST,
    COMMAND_EAST = DIRECTION_EAST,
    COMMAND_WAIT = DIRECTION_COUNT,
    COMMAND_LOOK,
    COMMAND_MAP,
    COMMAND_HINT,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_HELP,
    COMMAND_QUIT,
    COMMAND_AGAIN,
    COMMAND_NEW,
    COMMAND_NEXT,
    COMMAND_MENU,
    COMMAND_GO, /* these are followed by a label, or by a place */
    COMMAND_ASK,
    COMMAND_FLAG,
    COMMAND_SAFE,
    COMMAND_COUNT,
    COMMAND_UNKNOWN = COMMAND_COUNT,
    COMMAND_BLANK,
    COMMAND_UNDO_MORE /* In a log, each further move that one undo has taken back. */
};

struct command_form {
    const char *name;   /* in JSON and in the settings */
    const char *letter; /* for short, or NULL */
    const char *word;   /* the key of the phrase for what a world calls it */
    char key;           /* its usual key in the full-screen view, or 0 */
    bool typed;         /* it can be typed as a line of its own */
    bool takes_topic;   /* it can be typed with more words after it */
};
extern const struct command_form command_forms[COMMAND_COUNT];

/* A move is a step or a wait. Its command is its direction. */
bool command_is_step(enum command command);
bool command_is_move(enum command command);

/* Whether a command sets or clears a note on a cell. */
bool command_is_note(enum command command);

/* Reads a place such as "3,4", "3, 4" or "3 4", which must be the whole text. */
bool command_read_place(const char *text, struct position *place);

/* Whether a phrase is the word of a command that can be typed. */
bool command_has_word(const char *phrase);

/* The command that a word names, in any case and with or without its accents. A world's own words
 * come before the English ones. `phrases` may be NULL, for English alone. */
enum command command_find(const char *const *phrases, const char *word);

/* A command's letter or, if the world has taken that for another command, its own word. */
const char *command_shortest_word(const char *const *phrases, enum command command);

/* A line as it was typed. */
struct typed {
    enum command command; /* what the whole line means, or COMMAND_UNKNOWN */
    enum command verb;    /* if it begins with one that takes a topic, that command */
    const char *topic;    /* and the rest of the line */
};

/* The topic is kept in the arena. */
struct typed command_parse(struct arena *arena, const char *const *phrases, const char *line);

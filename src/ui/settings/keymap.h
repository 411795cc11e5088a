/* The keys of the full-screen view, and what each one does. */
#pragma once

#include "load/source/diagnostics.h"
#include "words/command.h"

/* A key is a character, with letters in lower case, or one of these. */
enum {
    KEYMAP_ARROWS = 0x110000,
    KEYMAP_UP = KEYMAP_ARROWS + DIRECTION_NORTH,
    KEYMAP_DOWN = KEYMAP_ARROWS + DIRECTION_SOUTH,
    KEYMAP_LEFT = KEYMAP_ARROWS + DIRECTION_WEST,
    KEYMAP_RIGHT = KEYMAP_ARROWS + DIRECTION_EAST,
    KEYMAP_HOME = KEYMAP_ARROWS + DIRECTION_COUNT,
    KEYMAP_END,
    KEYMAP_PAGE_UP,
    KEYMAP_PAGE_DOWN,
    KEYMAP_BACKSPACE
};

enum { KEYMAP_SIZE = 256 };

struct binding {
    int key;
    enum command command; /* COMMAND_UNKNOWN if it has been taken away */
    enum command usual;
    int line; /* 0 for a default */
};

struct keymap {
    struct binding bindings[KEYMAP_SIZE];
    int count;
};

struct keymap keymap_default(void);
enum command keymap_command(const struct keymap *keymap, int key);

/* Gives a command the keys in `list`, such as "w, up", in place of its own. The list is written at
 * `location`, where any mistake is reported. */
void keymap_bind(struct keymap *keymap, enum command command, const char *list,
                 struct location location, struct diagnostics *diagnostics);

/* Warns, at the line to blame, if a step or quitting is left with no key. */
void keymap_check(const struct keymap *keymap, const struct source *source,
                  struct diagnostics *diagnostics);

/* The names of at most `most` of a command's keys, with '/' between them. */
const char *keymap_keys(struct arena *arena, const struct keymap *keymap, enum command command,
                        int most);

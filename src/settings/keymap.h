/* The keys of the full-screen view, and what each one does. */
#ifndef SETTINGS_KEYMAP_H
#define SETTINGS_KEYMAP_H

#include <stdbool.h>

#include "source/diagnostics.h"

/* The first four are in the order of enum direction. */
enum action {
    ACTION_NORTH,
    ACTION_SOUTH,
    ACTION_WEST,
    ACTION_EAST,
    ACTION_HINT,
    ACTION_UNDO,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_AGAIN,
    ACTION_NEW,
    ACTION_NONE
};

/* The actions' names in the settings, then NULL. */
extern const char *const action_names[];

/* A key is an ASCII character, with letters in lower case, or one of these. */
enum {
    KEYMAP_UP = 128,
    KEYMAP_DOWN,
    KEYMAP_LEFT,
    KEYMAP_RIGHT,
    KEYMAP_HOME,
    KEYMAP_END,
    KEYMAP_PAGE_UP,
    KEYMAP_PAGE_DOWN,
    KEYMAP_BACKSPACE,
    KEYMAP_SIZE
};

struct keymap {
    enum action actions[KEYMAP_SIZE];
    int bound_on_line[KEYMAP_SIZE]; /* 0 for a default */
};

struct keymap keymap_default(void);

/* Gives an action the keys in `list`, such as "w, up", in place of its own. The list is written at
 * `location`, where any mistake is reported. */
void keymap_bind(struct keymap *keymap, enum action action, const char *list,
                 struct location location, struct diagnostics *diagnostics);

/* Warns, at the line to blame, if a step or quitting is left with no key. */
void keymap_check(const struct keymap *keymap, const struct source *source,
                  struct diagnostics *diagnostics);

/* Adds the names of at most `most` of an action's keys, with '/' between them. */
void keymap_add_keys(const struct keymap *keymap, enum action action, int most,
                     struct buffer *text);

#endif

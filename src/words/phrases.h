/* Every word and sentence that the game itself says in play. A world's `text` overrides them. */
#pragma once

#include <stddef.h>

enum { PHRASE_COUNT = 351, PHRASE_MAX_PLACEHOLDERS = 4 };

struct phrase_form {
    const char *key;
    const char *english;
};

extern const struct phrase_form phrase_forms[];

/* The row of a key, which must be in the table. The program names a phrase by the same key as a
 * world does. */
int phrase_find(const char *key);

/* The placeholders that any phrase but a command word may use, then NULL. */
enum common_placeholder {
    COMMON_ENERGY,
    COMMON_MOVES,
    COMMON_X,
    COMMON_Y,
    COMMON_SEED,
    COMMON_NAME
};
extern const char *const phrase_common_placeholders[];

/* A phrase is a run of pieces, each either text to print or a placeholder. "{{" is one brace. */
struct piece {
    const char *text; /* to print, if it is no placeholder */
    size_t length;
    char placeholder[24]; /* its name, cut short if it is longer than any real one; or "" */
    const char *forms;    /* in {count|step|steps}, the first bar; or NULL */
    int form_count;
};

/* The placeholders that a phrase has besides the common ones. They are those of its English, in the
 * order in which they first come there. */
struct placeholders {
    struct piece pieces[PHRASE_MAX_PLACEHOLDERS];
    int count;
};
struct placeholders phrase_placeholders(int row);

/* The place of a name among them, or -1. */
int phrase_find_placeholder(const struct placeholders *own, const char *name);

/* Beside {direction} and its like there is {to_direction}. For such a name, returns the bare one;
 * and for any other, the name itself. */
const char *phrase_bare_placeholder(const char *name);

/* Reads the piece at the start of `phrase`, which must not be empty, and steps past it. */
struct piece phrase_next_piece(const char **phrase);

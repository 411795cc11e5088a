/* Checking that an edit of a world's text has done just what was asked. */
#pragma once

#include "base/arena.h"

enum edit_kind { EDIT_KEYS, EDIT_ADD_LEVEL, EDIT_REMOVE_LEVEL };

struct edit {
    const char *before; /* the paths of the two texts, whose files have the same name */
    const char *after;
    enum edit_kind kind;
    int level;                   /* that is changed, copied or removed; 0 if there are none */
    const char *const *settings; /* the changes of keys, each as KEY=VALUE */
    int setting_count;
};

/* A sentence on why the edit may not be kept, or NULL if it may. */
const char *edit_objection(struct arena *arena, struct edit edit);

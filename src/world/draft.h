/* A world in the making: the latest value for each key, as file is laid upon file. */
#pragma once

#include "treasure/world.h"
#include "world/value.h"

struct land_draft {
    const char *name;
    struct location location; /* where it was first named */
    struct value values[KEY_TOTAL];
};

/* Set `context` and `registry`, and zero the rest. */
struct draft {
    struct parse_context context;
    const struct land_type *registry;

    struct value values[KEY_TOTAL];
    struct value phrases[PHRASE_COUNT];
    struct land_draft *lands[WORLD_MAX_LANDS];
    int land_count;

    const struct source *source; /* the file that the user named */
    bool incomplete;             /* a file or a land could not be read at all */
    bool doubtful;               /* a mistake may have hidden something that shapes the map */
};

/* Lays a file's keys over the draft. `extends` is checked, but following it is up to the caller. */
void draft_apply(struct draft *draft, const struct node *root);

/* The index of the land with that name, or -1. */
int draft_find_land(const struct draft *draft, const char *name);

/* Adds to the latest diagnostic which land may have been meant. */
void draft_advise_land(const struct draft *draft, const char *typed);

/* A number from `values`, or its key's default. */
int64_t draft_number(const struct value *values, enum key_id id);

/* A text from `values`, or NULL. */
const char *draft_text(const struct value *values, enum key_id id);

/* The latest of the values that set the map's size. */
struct location draft_size_location(const struct draft *draft);
